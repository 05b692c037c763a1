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
  // The index of the input among the candidates.
  std::size_t place = 0;
  bool is_over_the_limit = false;
};

// Runs a slow program on the largest candidate of each source, and climbs from the slowest until
// the program is well over its limit. Adds that case to the candidates, if any can be a test.
std::optional<SlowestRun> climb_to_slowest(const Problem& problem, const Scorecard& slow,
                                           Candidates& candidates, std::uint64_t seed, int jobs,
                                           Listener& listener);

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
std::optional<TimeAdvice> advise_time_limit(const Problem& problem, const Candidates& candidates,
                                            const std::vector<Scorecard>& cards,
                                            std::vector<std::optional<SlowestRun>> peaks,
                                            Listener& listener);

}  // namespace sharkfuzz
