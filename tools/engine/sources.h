#pragma once

// The sources whose cases do not depend on the results of earlier ones.

#include "tools/engine/engine.h"

namespace sharkfuzz {

// Cases that are known beforehand. The budget of a run says how many there are.
class ListedSource final : public CaseSource {
 public:
  // Makes the case with this number, on any thread, or returns nothing to skip it.
  using Maker = std::function<std::optional<Case>(std::uint64_t number)>;

  // The first `sure` cases run however little time is left.
  explicit ListedSource(Maker make, Origin origin = Origin::generated, std::uint64_t sure = 0)
      : make_(std::move(make)), origin_(origin), sure_(sure) {}
  // The list must outlive the source.
  explicit ListedSource(const std::vector<Case>& inputs, Origin origin = Origin::generated)
      : ListedSource([&inputs](std::uint64_t number) { return inputs[number]; }, origin) {}

  std::optional<PlannedCase> next(std::uint64_t number) override;
  bool insists_on(std::uint64_t number) const override { return number < sure_; }

 private:
  Maker make_;
  Origin origin_;
  std::uint64_t sure_;
};

// The positions of a schedule that are to be skipped.
struct Skipping {
  std::function<bool(std::uint64_t position)> skips;
  // Nothing is skipped from here on, so that a built-in solver can run the rest in batches.
  std::uint64_t end = 0;
};

// The cases of a schedule, numbered by their positions. The schedule must outlive the source, and
// Budget::end must not exceed the schedule's length.
class ScheduleSource final : public CaseSource {
 public:
  // The first `sure` cases run however little time is left.
  explicit ScheduleSource(const Schedule& schedule, std::uint64_t sure = 0, Skipping skipping = {})
      : schedule_(schedule), sure_(sure), skipping_(std::move(skipping)) {}

  std::optional<PlannedCase> next(std::uint64_t number) override;
  bool insists_on(std::uint64_t number) const override { return number < sure_; }
  const Schedule* schedule_from(std::uint64_t number) const override {
    return number >= skipping_.end ? &schedule_ : nullptr;
  }

 private:
  const Schedule& schedule_;
  std::uint64_t sure_;
  Skipping skipping_;
};

// The schedule must outlive the result.
PlannedCase scheduled_case(const Schedule& schedule, std::uint64_t position);

}  // namespace sharkfuzz
