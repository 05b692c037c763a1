#pragma once

#include <exception>
#include <functional>
#include <utility>

namespace sharkfuzz {

// Thrown to end cancelled work that has no partial result to save.
struct Cancelled : std::exception {};

// Tells one piece of work whether it should stop. It may be asked from any thread.
class Cancellation {
 public:
  // Never asks to stop.
  Cancellation() = default;
  explicit Cancellation(std::function<bool()> source) : source_(std::move(source)) {}

  bool requested() const { return source_ && source_(); }
  void throw_if_requested() const {
    if (requested()) throw Cancelled();
  }
  // A cancellation for part of the work: it fires when this one does, or when `reason` is true.
  Cancellation or_when(const std::function<bool()>& reason) const {
    return reason ? Cancellation([whole = *this, reason] { return whole.requested() || reason(); })
                  : *this;
  }

 private:
  std::function<bool()> source_;
};

}  // namespace sharkfuzz
