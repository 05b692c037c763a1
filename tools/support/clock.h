#pragma once

#include <chrono>

namespace sharkfuzz {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class Stopwatch {
 public:
  Seconds elapsed() const { return Clock::now() - start_; }

 private:
  Clock::time_point start_ = Clock::now();
};

class Deadline {
 public:
  // Never passes.
  Deadline() = default;
  explicit Deadline(Seconds from_now) : length_(from_now) {}

  Seconds left() const { return length_ - watch_.elapsed(); }
  bool passed() const { return left().count() <= 0; }

 private:
  Stopwatch watch_;
  Seconds length_ = Seconds::max();
};

}  // namespace sharkfuzz
