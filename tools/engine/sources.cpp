#include "tools/engine/sources.h"

namespace sharkfuzz {

std::optional<PlannedCase> ListedSource::next(std::uint64_t number) {
  return PlannedCase{[this, number] { return make_(number); }, {origin_}};
}

std::optional<PlannedCase> ScheduleSource::next(std::uint64_t number) {
  if (number < skipping_.end && skipping_.skips(number))
    return PlannedCase{[] { return std::nullopt; }};
  return scheduled_case(schedule_, number);
}

PlannedCase scheduled_case(const Schedule& schedule, std::uint64_t position) {
  PlannedCase planned{[&schedule, position] { return schedule.at(position); },
                      {.index = schedule.index_at(position)}};
  if (!schedule.plan().exhaustive)
    planned.provenance.profile =
        schedule.problem().info.profiles[schedule.profile_at(position)].name;
  return planned;
}

}  // namespace sharkfuzz
