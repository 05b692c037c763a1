#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <vector>

#include "tools/process/outcome.h"

namespace sharkfuzz {

// How often a long run is looked at.
inline constexpr std::chrono::milliseconds kWatchInterval{10};

std::vector<pid_t> children_of(pid_t process);
// Of a process or a thread. Nothing if there is no such one.
std::optional<pid_t> parent_of(pid_t process);

// Holds a process and its descendants to their limits. Time is CPU time. Wall-clock time counts
// only while they all sleep, so waiting for a core on a busy machine is never held against them.
class Watchdog {
 public:
  // CPU time counts from the first look if the process is older than this run.
  enum class Age { new_process, old_process };

  Watchdog(pid_t process, Limits limits, Seconds grace, Age age)
      : process_(process), limits_(limits), grace_(grace) {
    if (age == Age::new_process) cpu_at_start_ = Seconds{};
  }

  // If a limit is broken, the outcome that says so.
  std::optional<Outcome> look();

  // The program has waited for the keeper to answer a call, which is not sleep of its own.
  void excuse_a_wait();

  long peak_kilobytes() const { return peak_kilobytes_; }

 private:
  pid_t process_;
  Limits limits_;
  Seconds grace_;
  std::optional<Seconds> cpu_at_start_;
  Seconds last_cpu_{};
  Stopwatch since_last_look_;
  Seconds asleep_{};
  long peak_kilobytes_ = 0;
  long last_together_ = 0;
};

}  // namespace sharkfuzz
