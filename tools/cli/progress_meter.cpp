#include "tools/cli/progress_meter.h"

#include <algorithm>
#include <utility>

namespace sharkfuzz {

void ProgressMeter::set(Status status) {
  const bool is_current_step = current_ && current_->step == status.step;
  if (status.fraction == 1) {
    if (is_current_step) current_ = std::exchange(interrupted_, std::nullopt);
    return;
  }
  if (!is_current_step) interrupted_ = std::move(current_);
  current_ = std::move(status);
}

void ProgressMeter::clear() {
  current_.reset();
  interrupted_.reset();
}

std::optional<Status> ProgressMeter::take_due(Seconds now) {
  if (!current_) return std::nullopt;
  const Seconds wait = steps_shown_.contains(current_->step)
                           ? std::clamp(last_shown_, pace_.shortest, pace_.longest)
                           : pace_.new_step;
  if (now - last_shown_ < wait) return std::nullopt;
  steps_shown_.insert(current_->step);
  last_shown_ = now;
  return current_;
}

}  // namespace sharkfuzz
