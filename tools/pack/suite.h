#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tools/data/candidates.h"
#include "tools/pack/mutants.h"
#include "tools/pack/timing.h"
#include "tools/support/folder_walk.h"

namespace sharkfuzz {

struct SuiteRequest {
  // The samples and the tests made by hand count towards this, but for at most half of it.
  std::size_t tests = kUsualTests;
  std::uint64_t seed = 0;
  int jobs = 1;
  // Wrong programs, or folders of them, and how to run them.
  std::vector<Path> against;
  TargetSpec run_as;
  std::vector<Path> campaigns;
  std::size_t mutants = kDefaultMutants;
  // The limit for the problem's own programs, if the judge gives every language the same time.
  std::optional<Seconds> time_limit;
  // False if the judge has a place of its own for the samples.
  bool starts_with_samples = true;
  std::shared_ptr<Memo> memo = std::make_shared<Memo>();
};

struct Test {
  Candidate candidate;
  StoredText answer;
  std::vector<Dimension> sizes;
  // Whether the reference gave the answer. If it was too slow, the fast solver did.
  bool confirmed = true;
  // Why the test was chosen, with the rarest reason first.
  std::vector<Aim> reasons;
};

// A solution that is not put into the pack, since it would get another verdict from the judge.
struct LeftBehind {
  std::string name;
  Phrase why;
};

struct Suite {
  std::uint64_t seed = 0;
  std::vector<Test> tests;
  // The problem's own samples, or else small cases that are not among the tests.
  std::vector<Test> samples;
  std::vector<Scorecard> cards;
  MutantScore mutants;
  std::optional<TimeAdvice> time_advice;
  // The promised goals that the tests miss, apart from those of catching programs.
  std::vector<Aim> unmet_goals;
  // The promised goals that more tests would reach.
  std::vector<Aim> crowded_out;
  // The number of candidates that were skipped because no solver answered them in time.
  std::size_t unanswered = 0;
  // The length in bytes of the largest of them.
  std::size_t largest_unanswered = 0;
  // The subtasks that one constant output would earn.
  Words constant_subtasks;
  // The files in the folders of --against that were not used as programs, and unusable tests.
  std::vector<UnusedFile> unused;
  std::vector<LeftBehind> left_behind;
  std::optional<Phrase> disputes;

  std::size_t unconfirmed() const { return std::ranges::count(tests, false, &Test::confirmed); }
  std::vector<SubtaskSet> subtasks_of_tests() const;
  std::vector<std::size_t> tests_in(std::size_t subtask) const;
  std::vector<Phrase> surprises(const Problem& problem) const;
  // Each program that is not caught as often as promised is in exactly one of the next four lists.
  // Survivors failed on no input, and may be correct.
  Words survivors() const;
  // Given programs that ran out of time, and failed in no other way.
  Words too_slow() const;
  // Slow programs that no input timed out.
  Words never_slow() const;
  // The programs that can fail but are caught too seldom, followed by `unmet_goals`.
  std::vector<Aim> left_out() const;
  // The aims in left_out() that a larger number of tests would meet.
  std::vector<Aim> wanting_room() const;
};

Suite make_suite(const Catalog& catalog, const Problem& problem, const SuiteRequest& request,
                 Listener& listener);

// The large candidates among the tests that would be chosen for these goals, the hardest first.
Places likely_large_tests(const Candidates& candidates, const std::vector<Goal>& goals,
                          std::size_t tests);
// The names of the subtasks in which the answer to one of these tests is right for them all.
Words constant_subtasks_of(const Candidates& candidates, const Places& tests);

// Makes tests of the chosen candidates, but for those that turn out to be disputed. Throws
// UserError rather than guess an answer.
std::vector<Test> answer_tests(const Candidates& candidates, const Places& chosen);

}  // namespace sharkfuzz
