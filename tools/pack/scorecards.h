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
  // What is expected of it. A given one comes from --against.
  enum class Kind { accepted, wrong, slow, given };
  static constexpr std::array<std::string_view, 4> kKindNames = {"accepted", "wrong", "slow",
                                                                 "given"};

  std::string name;
  Kind kind = Kind::wrong;
  TargetSpec spec;
  std::optional<Solver> solver;
  // Nothing where it was not judged, as when it had run out of time before and was not waited for.
  std::vector<std::optional<Verdict>> on_tests;
  std::vector<std::optional<Verdict>> on_samples;
  // Whether it was seen to fail on any input at all, among the tests or not.
  bool can_fail = false;
  // A given program is not caught by being slow, since that depends on the machine. It is not run
  // on an input of this many bytes, where it has been.
  std::optional<std::size_t> too_slow_from;
  // For an accepted one.
  Seconds longest{};

  // The tests that it fails, by place.
  std::vector<std::size_t> catches() const;
  bool passes_all() const {
    return std::ranges::count(on_tests, Verdict::passed) == std::ssize(on_tests);
  }
  std::size_t catches_wanted() const { return kind == Kind::slow ? 1 : 2; }
  bool is_caught() const { return kind != Kind::accepted && catches().size() >= catches_wanted(); }
  bool is_only_too_slow() const { return too_slow_from && !can_fail; }
  // It should have failed somewhere, and may be correct.
  bool is_a_survivor() const { return kind != Kind::accepted && !can_fail && !too_slow_from; }
};

// The problem's own programs, with nothing run. `limit` takes the place of every language's own.
std::vector<Scorecard> blank_scorecards(const Problem& problem, std::optional<Seconds> limit);

// Verdicts that a program is known to get, by place among the candidates.
using KnownVerdicts = std::map<std::size_t, Verdict>;
KnownVerdicts verdicts_seen(const Problem& problem, const Candidates& candidates,
                            const Scorecard& card);

// Runs the program where its verdict is not known. Throws ProblemFault if one of a folder's
// accepted programs crashes or gives a wrong answer.
void fill_scorecard(const Problem& problem, const Candidates& candidates, KnownVerdicts known,
                    const std::vector<std::size_t>& tests, const std::vector<std::size_t>& samples,
                    Scorecard& card, Listener& listener);

Score score_of(const Problem& problem, const Scorecard& card, const std::vector<SubtaskSet>& tests);

// Where a program did not do as its folder, or a subtask's `passes`, says.
std::vector<Phrase> surprises_of(const Problem& problem, const Scorecard& card,
                                 const std::vector<SubtaskSet>& tests);

}  // namespace sharkfuzz
