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

// A limit should be twice what an accepted program takes, and a slow one should take half as long
// again as the limit. These are the margins of the Kattis format.
inline constexpr double kAcceptedMargin = 2;
inline constexpr double kSlowMargin = 1.5;

struct ProgramTime {
  std::string name;
  Seconds time{};
  // If so, the program would have taken longer than `time`.
  bool was_stopped = false;
  // What its language gets on top of a stated limit.
  Allowance allowance;
};

// The worst that a slow program was seen to do.
struct Peak {
  ProgramTime run;
  // Among the candidates.
  std::size_t place = 0;
  bool is_over_the_limit = false;
};

// Tries the largest candidate of each kind, and then climbs from the slowest, until the program is
// well over its limit. Adds that case to the candidates. Nothing if none can be a test.
std::optional<Peak> climb_to_slowest(const Problem& problem, const Scorecard& slow,
                                     Candidates& candidates, std::uint64_t seed, int jobs,
                                     Listener& listener);

struct TimeAdvice {
  Seconds stated{};
  // The round limit that is nearest to the stated one and keeps both margins. Without a safe gap,
  // the least that keeps the accepted programs' margin.
  Seconds advised{};
  bool has_safe_gap = true;
  // The nearest to the limit from each side, given their languages' allowances.
  ProgramTime slowest_accepted;
  std::optional<ProgramTime> fastest_slow;
};

// `accepted` is not empty.
TimeAdvice advise_time_limit(Seconds stated, const std::vector<ProgramTime>& accepted,
                             const std::vector<ProgramTime>& slow);

// The same, from what has been seen. A slow program that was stopped too soon to tell runs again.
// Nothing if there is no accepted program.
std::optional<TimeAdvice> advise_time_limit(const Problem& problem, const Candidates& candidates,
                                            const std::vector<Scorecard>& cards,
                                            std::vector<std::optional<Peak>> peaks,
                                            Listener& listener);

}  // namespace sharkfuzz
