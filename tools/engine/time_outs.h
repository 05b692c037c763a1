#pragma once

// What is known about runs that go on too long, for the search and the investigation alike.

#include <algorithm>

#include "tools/engine/referee.h"

namespace sharkfuzz {

// A run that goes this far past its limit is not there by chance, so it need not be repeated.
inline Seconds grace_for(const Target& target) {
  return std::min(Seconds(0.4), target.limits.time / 4);
}

// A limit under which an endless loop shows, and honest runs of small cases finish.
inline Seconds short_limit_for(const Target& target) {
  return std::min(target.limits.time, Seconds(0.05) + (target.is_warm() ? 1 : 3) * target.start_up);
}

// Once a program has run out of time this often on a set of tests, it gets only the short wait on
// those that cannot change its score.
inline constexpr int kTimeOutsWaitedFor = 2;
inline Seconds short_wait_for(const Target& target) { return Seconds(0.25) + target.start_up; }

// An endless loop is all or nothing: a smaller case either hangs or finishes at once. A slow
// program has cases that finish just inside any limit.
inline bool is_near_miss(const Outcome& outcome, Seconds limit) {
  return outcome.verdict != Verdict::time_limit && outcome.cpu > limit * 0.6;
}

// As Referee::run_confirmed, but a small case that seems to hang is stopped early, as a suspect.
Trial run_suspecting_hangs(Referee& referee, int worker, const Case& input,
                           const RunOptions& options, Checking checking = Patience::thrifty);

}  // namespace sharkfuzz
