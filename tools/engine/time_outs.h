#pragma once

// The rules for runs that go on too long, which every command shares.

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "tools/engine/referee.h"
#include "tools/support/durations.h"

namespace sharkfuzz {

// A run that goes this far past its limit is not there by chance, so it need not be repeated.
inline Seconds grace_for(const Target& target) {
  return std::min(durations::kGrace, target.limits.time / 4);
}

// A time limit that exposes an endless loop, and within which other runs of small cases finish.
inline Seconds short_limit_for(const Target& target) {
  return std::min(target.limits.time,
                  durations::kShortLimit + (target.is_warm() ? 1 : 3) * target.start_up);
}

// Whether a run finished just inside the limit. That points to a slow program and not an endless
// loop, with which a smaller case either hangs or finishes at once.
inline bool is_near_miss(const Outcome& outcome, Seconds limit) {
  return outcome.verdict != Verdict::time_limit && outcome.cpu > limit * 0.6;
}

// Whether a time-out on a profile of cost `timed_out` also ends the search of a profile of cost
// `other`. It does if the other profile is large, and costs more.
inline bool rules_out(Cost timed_out, Cost other) {
  return other > timed_out && other >= Cost::large;
}

// Keeps count of one program's time-outs. Each costs a whole time limit, so the program is not
// waited for again and again. Every call is safe from any thread.
class TimeOuts {
 public:
  // A search stops drawing from the profile that timed out, and from those that this rules out. A
  // cheap profile whose cost is only a guess may give cases of any size, so it gets a few
  // time-outs.
  void note_time_out_in(const Problem& problem, int profile);
  bool rules_out(int profile) const;

  // Records the verdict on a test, which cannot be skipped. `subtasks` holds its subtasks, sorted.
  void note(Verdict verdict, const std::vector<std::size_t>& subtasks = {});
  // After two time-outs, a program gets only a short wait on the tests that cannot change its
  // score. Returns nothing while the program gets its whole limit.
  std::optional<Seconds> short_wait(Seconds start_up,
                                    const std::vector<std::size_t>& subtasks = {}) const;

  bool has_any() const;

 private:
  mutable std::mutex mutex_;
  int count_ = 0;
  std::map<int, int> count_by_profile_;
  std::set<int> ruled_out_;
  std::set<std::size_t> failed_subtasks_;
};

// As Referee::run_confirmed, but a small case that seems to hang is stopped early, as a suspect.
Trial run_suspecting_hangs(Referee& referee, int worker, const Case& input,
                           const RunOptions& options, Checking checking = Patience::thrifty);

}  // namespace sharkfuzz
