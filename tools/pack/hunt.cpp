#include "tools/pack/hunt.h"

#include <algorithm>

#include "tools/data/goals.h"
#include "tools/engine/sources.h"

namespace sharkfuzz {
namespace {

constexpr std::uint64_t kCasesPerProgram = 3000;
constexpr std::size_t kMutantsPerProgram = 200;
// Each time-out costs the whole limit, so a search that meets this many moves on.
constexpr int kMostTimeOuts = 3;
// A short input that is not done in this many time limits never will be.
constexpr int kEndlessFactor = 5;

}  // namespace

void Hunt::find_failures(std::uint64_t seed, std::size_t first_record) {
  referee_.listener().progress(
      phrase({"looking for failures of {0}", "반례를 찾는 중: {0}"}, opponent_.spec.name), -1);
  search_schedule(seed);
  const std::map<std::size_t, Verdict>& fails = opponent_.fails;
  for (std::size_t c = first_record; c < candidates_.all().size() && fails.size() < 2; ++c) {
    if (!would_time_out(c)) attempt(Case(candidates_.all()[c].input));
  }
  Rng rng(seed);
  slow_attempts_ = 0;
  for (std::size_t i = 0;
       i < kMutantsPerProgram && fails.size() == 1 && slow_attempts_ < kMostTimeOuts; ++i)
    attempt(referee_.problem().inputs->mutate(candidates_.all()[fails.begin()->first].input, rng));
}

void Hunt::search_schedule(std::uint64_t seed) {
  const Problem& problem = referee_.problem();
  const Schedule schedule(problem, {.seed = seed});
  std::vector<int> time_outs(problem.info.profiles.size());
  const auto is_spent = [&](std::uint64_t position) {
    const int profile = schedule.profile_at(position);
    const bool expensive = problem.info.profiles[profile].cost >= Cost::large;
    return time_outs[profile] >= (expensive ? 1 : kMostTimeOuts);
  };
  ScheduleSource source(schedule, 0, {is_spent, kNoLimit});
  for (std::uint64_t next = 0; opponent_.fails.size() < 2;) {
    const RunSummary found = run_cases(referee_, source, {next, kCasesPerProgram});
    referee_.listener().cancellation.throw_if_requested();
    if (found.failures.empty()) return;
    next = found.end;
    if (!record(found.failures[0].input, found.failures[0].trial))
      ++time_outs[schedule.profile_at(next - 1)];
  }
}

void Hunt::attempt(const Case& input) {
  const Trial trial = referee_.run_confirmed(0, input);
  referee_.listener().cancellation.throw_if_requested();
  if (trial.failed() && !record(input, trial)) ++slow_attempts_;
}

bool Hunt::record(const Case& input, const Trial& trial) {
  if (trial.verdict() == Verdict::time_limit) {
    const std::size_t bytes = referee_.problem().inputs->write(input).size();
    opponent_.shortest_time_out = std::min(opponent_.shortest_time_out, bytes);
    const RunOptions patient{.time_limit = kEndlessFactor * referee_.target().limits.time,
                             .cold = true};
    const bool is_short = bytes <= kShortInput && !referee_.problem().inputs->is_large(input);
    const bool fails_anyway = is_short && referee_.run(0, input, patient).failed();
    referee_.listener().cancellation.throw_if_requested();
    if (!fails_anyway) {
      opponent_.too_slow = true;
      return false;
    }
  }
  opponent_.fails[candidates_.add({input}, "a failure of " + opponent_.name)[0]] =
      trial.verdict().value();
  return true;
}

void Hunt::try_on(std::vector<std::size_t> places) {
  std::erase_if(places, [&](std::size_t place) {
    return would_time_out(place) || opponent_.fails.contains(place);
  });
  std::vector<Case> inputs(places.size());
  std::ranges::transform(places, inputs.begin(),
                         [&](std::size_t place) { return candidates_.all()[place].input; });
  const std::vector<Trial> trials =
      run_all(referee_, inputs, {}, Patience::thrifty, Doubt::warm_failures);
  referee_.listener().cancellation.throw_if_requested();
  for (std::size_t i = 0; i < places.size(); ++i) {
    const std::optional<Verdict> verdict = trials[i].verdict();
    if (verdict && verdict != Verdict::passed && verdict != Verdict::time_limit)
      opponent_.fails[places[i]] = *verdict;
  }
}

bool Hunt::would_time_out(std::size_t place) const {
  return candidates_.all()[place].text.size() >= opponent_.shortest_time_out;
}

}  // namespace sharkfuzz
