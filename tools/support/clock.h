#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace sharkfuzz {

using Seconds = std::chrono::duration<double>;

// Returns the time since some fixed moment. Tests pass a fake clock.
using Clock = Seconds (*)();
inline Seconds steady_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

// Parses a positive amount with its unit, such as 500ms, 10s, 5m or 8h.
std::optional<Seconds> parse_duration(const std::string& text);

class Stopwatch {
 public:
  Stopwatch() = default;
  explicit Stopwatch(Clock now) : clock_(now) {}

  Clock clock() const { return clock_; }
  Seconds elapsed() const { return clock_() - start_; }

 private:
  Clock clock_ = steady_time;
  Seconds start_ = clock_();
};

class Deadline {
 public:
  // Never passes.
  Deadline() = default;
  explicit Deadline(Seconds from_now, Clock now = steady_time) : watch_(now), length_(from_now) {}

  Clock clock() const { return watch_.clock(); }
  Seconds left() const { return length_ - watch_.elapsed(); }
  bool passed() const { return left().count() <= 0; }

 private:
  Stopwatch watch_;
  Seconds length_ = Seconds::max();
};

}  // namespace sharkfuzz
