#pragma once

// The inputs on which slow programs are slowest, and the time limit that follows from them.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/pack/scorecards.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {

// A limit should be at least twice an accepted program's time, and a slow program should need at
// least 1.5 times the limit. These are the margins of the Kattis format.
inline constexpr double kAcceptedMargin = 2;
inline constexpr double kSlowMargin = 1.5;

struct ProgramTime {
  std::string name;
  Seconds time{};
  // If the run was stopped, the program would have taken longer than `time`.
  bool was_stopped = false;
  // The extra time that the program's language gets on top of a stated limit.
  Allowance allowance;
};

// The slowest run that was found for a slow program.
struct SlowestRun {
  ProgramTime run;
  // The index of the input among the candidates, if the run was over the limit.
  std::optional<std::size_t> place;
};

// Runs a slow program on the largest candidates, the hard ones first, until it is well over its
// limit. If it never is, it tries the program's own costliest patterns, and cases like its slowest.
std::optional<SlowestRun> climb_to_slowest(const Scorecard& slow, Candidates& candidates,
                                           std::uint64_t seed);

struct TimeAdvice {
  Seconds stated{};
  // The round limit nearest to the stated one that keeps both margins. If there is none, this keeps
  // only the accepted programs' margin.
  Seconds advised{};
  bool has_safe_gap = true;
  // The programs that come nearest to the limit from each side, given their languages' allowances.
  ProgramTime slowest_accepted;
  std::optional<ProgramTime> fastest_slow;
};

// `accepted` must not be empty.
TimeAdvice advise_time_limit(Seconds stated, const std::vector<ProgramTime>& accepted,
                             const std::vector<ProgramTime>& slow);

// Gives the same advice from the scorecards. A slow program that was stopped too soon to tell runs
// again. Returns nothing if there is no accepted program.
std::optional<TimeAdvice> advise_time_limit(const Candidates& candidates,
                                            const std::vector<Scorecard>& cards,
                                            const std::vector<std::optional<SlowestRun>>& peaks);

}  // namespace sharkfuzz
