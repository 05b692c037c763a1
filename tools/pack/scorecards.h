#pragma once

// How each program fares on each test. Whatever a report says was caught is read from here.

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/data/candidates.h"
#include "tools/runner/target.h"

namespace sharkfuzz {

struct Scorecard {
  // What is expected of the program. A `given` program comes from --against.
  enum class Kind { accepted, wrong, slow, given };
  static constexpr std::array<std::string_view, 4> kKindNames = {"accepted", "wrong", "slow",
                                                                 "given"};

  std::string name;
  Kind kind = Kind::wrong;
  TargetSpec spec;
  std::optional<Solver> solver;
  // A verdict is missing if the run was not judged, as when it was cut short after time-outs.
  std::vector<std::optional<Verdict>> on_tests;
  std::vector<std::optional<Verdict>> on_samples;
  // Whether the program was seen to fail on any input at all, among the tests or not.
  bool can_fail = false;
  // Set if a package's accepted program failed a stored test. It then disputes no input.
  bool is_discredited = false;
  // A time-out does not catch a given program, since it depends on the machine. This is the length
  // in bytes of an input on which it timed out, and it is not run on one that long again.
  std::optional<std::size_t> too_slow_from;
  // The time of the longest run, for an accepted program.
  Seconds longest{};
  // Each run so far, by candidate index, so that another choice of tests repeats none.
  struct Run {
    std::optional<Verdict> verdict;
    Seconds time{};
    bool is_timed_cold = false;
  };
  std::map<std::size_t, Run> runs;

  // The indexes of the tests that the program fails.
  std::vector<std::size_t> catches() const;
  bool passes_all() const {
    return std::ranges::count(on_tests, Verdict::passed) == std::ssize(on_tests);
  }
  std::size_t catches_wanted() const { return kind == Kind::slow ? 1 : 2; }
  bool is_caught() const { return kind != Kind::accepted && catches().size() >= catches_wanted(); }
  bool is_only_too_slow() const { return too_slow_from && !can_fail; }
  // Whether a program that should be wrong never failed, and so may be correct.
  bool is_a_survivor() const {
    return kind != Kind::accepted && kind != Kind::slow && !can_fail && !too_slow_from;
  }
  bool is_never_slow() const { return kind == Kind::slow && !can_fail; }
};

// An empty scorecard for each of the problem's programs. `limit` replaces every language's limit.
std::vector<Scorecard> blank_scorecards(const Problem& problem, std::optional<Seconds> limit);

// An empty scorecard for a folder's reference, to time it by if there is no other right solution.
Scorecard card_of_reference(const Problem& problem, std::optional<Seconds> limit);

// The verdicts that a program is known to get, by candidate index.
using KnownVerdicts = std::map<std::size_t, Verdict>;
KnownVerdicts verdicts_seen(const Candidates& candidates, const Scorecard& card);

// Runs the program where its verdict is not known. If an accepted program crashes or gives a wrong
// answer, that is a ProblemFault in a folder of the user's own, and a dispute in a package.
void fill_scorecard(const Candidates& candidates, KnownVerdicts known, const Places& tests,
                    const Places& samples, Scorecard& card);

Score score_of(const Problem& problem, const Scorecard& card, const std::vector<SubtaskSet>& tests);

// Says where a program did not behave as its folder, or a subtask's `passes`, says it should.
std::vector<Phrase> surprises_of(const Problem& problem, const Scorecard& card,
                                 const std::vector<SubtaskSet>& tests);

}  // namespace sharkfuzz
