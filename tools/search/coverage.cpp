#include "tools/search/coverage.h"

#include <algorithm>
#include <mutex>

#include "tools/support/clock.h"
#include "tools/support/durations.h"

namespace sharkfuzz {

void Coverage::add(const Survey& survey) {
  ++surveyed;
  met |= survey.met;
  for (std::size_t i = 0; i < survey.measures.size(); ++i)
    extremes[i] = std::max(extremes[i], survey.measures[i]);
}

Words Coverage::untried_profiles(const Problem& problem) const {
  Words names;
  for (std::size_t p = 0; p < problem.info.profiles.size(); ++p) {
    if (p >= cases.size() || cases[p] == 0) names.emplace_back(problem.info.profiles[p].name);
  }
  return names;
}

Coverage coverage_of(const Problem& problem, const Schedule& schedule, std::uint64_t count,
                     const std::vector<std::uint64_t>& later, Pool& pool,
                     const Cancellation& cancellation) {
  constexpr std::uint64_t kMostSurveyed = 2000;
  Coverage coverage{.cases = std::vector<std::uint64_t>(problem.info.profiles.size())};
  if (const std::optional<int> only = schedule.plan().profile) {
    coverage.cases[*only] = count;
  } else {
    for (std::uint64_t i = 0; i < count; ++i) ++coverage.cases[schedule.profile_at(i)];
  }
  for (const std::uint64_t position : later) {
    ++coverage.cases[schedule.profile_at(position)];
    coverage.add(problem.insight.survey(schedule.at(position)));
  }
  std::mutex mutex;
  const Deadline deadline(durations::kCoverageSurvey);
  pool.for_each(std::min(count, kMostSurveyed), [&](int /*worker*/, std::size_t i) {
    if (cancellation.requested() || (i >= schedule.opening() && deadline.passed())) return;
    const Survey survey = problem.insight.survey(schedule.at(i));
    const std::lock_guard lock(mutex);
    coverage.add(survey);
  });
  return coverage;
}

Case climb(const Problem& problem, Case start, std::size_t measure, int steps, Rng& rng,
           const Cancellation& cancellation) {
  long long height = problem.insight.survey(start).measures[measure];
  for (; steps > 0 && !cancellation.requested(); --steps) {
    Case next = problem.inputs->mutate(start, rng);
    const long long reached = problem.insight.survey(next).measures[measure];
    if (reached < height) continue;
    height = reached;
    start = std::move(next);
  }
  return start;
}

}  // namespace sharkfuzz
