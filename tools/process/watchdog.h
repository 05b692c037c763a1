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
// The same for the calling thread alone, which is several times as quick.
std::vector<pid_t> own_children();
// The parent of a process or thread, or nothing if it does not exist.
std::optional<pid_t> parent_of(pid_t process);
// Whether a process exists, and has a thread that has not ended.
bool is_alive(pid_t process);

// What some processes are doing together. With `listening`, some threads wait for input, as in a
// Java program that reads, and the rest sleep and might wake.
enum class Activity { reading_a_pipe, listening, asleep, running };
// The activity of these processes and all their descendants.
Activity activity_of(std::vector<pid_t> family);

// Enforces limits on a process and its descendants. The time limit is on CPU time. Wall-clock time
// counts only while they all sleep, so waiting for a core on a busy machine is never penalised.
class Watchdog {
 public:
  // For an old process, such as a warm server, CPU time counts from the first look().
  enum class Age { new_process, old_process };

  Watchdog(pid_t process, Limits limits, const Job& job, Age age)
      : process_(process), limits_(limits), grace_(job.grace), may_sleep_(job.streams.are_given()) {
    if (age == Age::new_process) cpu_at_start_ = Seconds{};
  }

  // Samples the processes. If they have broken a limit, returns the outcome that says so.
  std::optional<Outcome> look();

  // Call this after answering a trapped call, so that the wait does not count as sleep.
  void excuse_a_wait();

  long peak_kilobytes() const { return peak_kilobytes_; }

 private:
  pid_t process_;
  Limits limits_;
  Seconds grace_;
  bool may_sleep_;
  std::optional<Seconds> cpu_at_start_;
  Seconds last_cpu_{};
  Stopwatch since_last_look_;
  Seconds asleep_{};
  long peak_kilobytes_ = 0;
  long last_together_ = 0;
};

}  // namespace sharkfuzz
