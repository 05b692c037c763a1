#include "tools/diagnosis/slow_mistakes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

#include "tools/problem/schedule.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostWatchedCases = 48;
constexpr std::size_t kMostWatchedRounds = 16;
constexpr std::size_t kFewestWatchedCases = 6;
// How often a profile's cases are halved at first, indexed by the profile's Cost.
constexpr std::array<int, 4> kFirstHalvings = {0, 0, 4, 7};
// A profile is dropped once this many of its cases have not finished.
constexpr int kMostUnfinished = 2;
// Below these, a line's figures are mostly chance and overhead.
constexpr long long kFewestVisits = 200;
constexpr double kMostDisproportion = 0.6;
// The best mistake must fit this many times better than any rival that is not much the same series.
constexpr double kLeastAdvantage = 1.5;
constexpr double kAlike = 0.3;

using Series = std::vector<double>;

struct WatchedCase {
  double visits = 0;
  // The line's time less the overhead of watching it, or 0 if that overhead is most of the time.
  Seconds own_time{};
  // The work of each candidate, then each of the problem's measures, then the input's length.
  Series work;
};

Seconds own_time_of(const WatchedLines& seen, const LineUse& use) {
  std::vector<Seconds> for_each_visit;
  for (const auto& [line, each] : seen.lines) {
    if (each.visits >= kFewestVisits) for_each_visit.push_back(each.time / each.visits);
  }
  const Seconds own = use.time - use.visits * std::ranges::min(for_each_visit);
  return own > use.time / 2 && own > durations::kLeastLineTime ? own : Seconds(0);
}

Series work_in(const Problem& problem, const Case& input, const std::vector<Solver>& candidates) {
  Series work;
  for (const Solver candidate : candidates)
    work.push_back(static_cast<double>(problem.solvers->solve(candidate, input).work));
  const Survey survey = problem.insight.survey(input);
  for (std::size_t measure = 0; measure < problem.info.situations.measures.size(); ++measure)
    work.push_back(static_cast<double>(survey.measures[measure]));
  work.push_back(static_cast<double>(problem.inputs->write(input).size()));
  return work;
}

// Watches cases from every profile but the first, halving them so that the program ends in time.
std::vector<WatchedCase> watched_cases(Referee& referee, const LineWatch& program, int line,
                                       const std::vector<Solver>& candidates, Seconds budget) {
  const Problem& problem = referee.problem();
  const Deadline deadline(budget);
  std::vector<int> halvings;
  for (const ProfileInfo& profile : problem.info.profiles)
    halvings.push_back(kFirstHalvings[static_cast<int>(profile.cost)]);
  const std::size_t profiles = halvings.size() - 1;
  std::vector<int> unfinished(halvings.size());
  std::vector<WatchedCase> cases;
  std::mutex mutex;
  referee.pool().for_each(kMostWatchedRounds * profiles, [&](int /*worker*/, std::size_t i) {
    const auto profile = static_cast<int>(1 + i % profiles);
    std::unique_lock lock(mutex);
    if (deadline.passed() || referee.cancelled() || cases.size() >= kMostWatchedCases ||
        unfinished[profile] >= kMostUnfinished)
      return;
    const int times = halvings[profile];
    lock.unlock();
    Case input = Schedule(problem, {.profile = profile}).at(i / profiles * 5);
    for (int done = 0; done < times; ++done)
      input = problem.inputs->halved(input, "").value_or(input);
    const Stopwatch took;
    WatchedLines seen =
        program.watch(problem.inputs->write(input), {}, durations::kWatchedRun, line);
    const LineUse use = seen.lines[line];
    std::optional<WatchedCase> watched;
    if (seen.has_ended && use.visits >= kFewestVisits)
      watched = {static_cast<double>(use.visits), own_time_of(seen, use),
                 work_in(problem, input, candidates)};
    lock.lock();
    if (watched) cases.push_back(std::move(*watched));
    unfinished[profile] += seen.has_ended ? 0 : 1;
    halvings[profile] = std::max(times + (!seen.has_ended                               ? 3
                                          : took.elapsed() < durations::kWatchedRun / 2 ? -1
                                                                                        : 0),
                                 0);
  });
  return cases;
}

// The index of the candidate whose work `costs` clearly follow, if there is one.
std::optional<std::size_t> followed_by(const Series& costs, const std::vector<Series>& works,
                                       const std::vector<Solver>& candidates) {
  if (costs.size() < kFewestWatchedCases) return std::nullopt;
  const auto closest = std::min_element(works.begin(), works.begin() + std::ssize(candidates),
                                        [&](const Series& a, const Series& b) {
                                          return disproportion(costs, a) < disproportion(costs, b);
                                        });
  const double own = disproportion(costs, *closest);
  for (std::size_t rival = 0; rival < works.size(); ++rival) {
    // A measure is no rival if it counts much the same thing as the mistake does.
    const bool is_the_same =
        rival < candidates.size()
            ? candidates[rival].mistake == candidates[closest - works.begin()].mistake
            : disproportion(works[rival], *closest) < kAlike;
    if (!is_the_same && disproportion(costs, works[rival]) < kLeastAdvantage * own)
      return std::nullopt;
  }
  return own < kMostDisproportion ? std::optional(closest - works.begin()) : std::nullopt;
}

}  // namespace

double disproportion(const Series& a, const Series& b) {
  double sum = 0;
  double squares = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const double gap = std::log(std::max(a[i], 1.0) / std::max(b[i], 1.0));
    sum += gap;
    squares += gap * gap;
  }
  const auto count = static_cast<double>(a.size());
  return std::sqrt(std::max(squares / count - std::pow(sum / count, 2), 0.0));
}

std::optional<Solver> slow_mistake_of(Referee& referee, const LineWatch& program, int hottest_line,
                                      Seconds budget) {
  const Problem& problem = referee.problem();
  std::vector<Solver> candidates;
  for (int mistake = 0; mistake < std::ssize(problem.info.mistakes); ++mistake) {
    const MistakeInfo& info = problem.info.mistakes[mistake];
    for (int variant = 0; variant < info.variants && info.is_slow(); ++variant)
      candidates.push_back({Solver::Kind::mistake, mistake, variant});
  }
  if (candidates.empty()) return std::nullopt;
  const std::vector<WatchedCase> cases =
      watched_cases(referee, program, hottest_line, candidates, budget);
  // Try visits and then time, since a line that calls the library has few visits but long ones.
  for (const bool by_time : {false, true}) {
    Series costs;
    std::vector<Series> works(cases.empty() ? 0 : cases[0].work.size());
    for (const auto& [visits, own_time, work] : cases) {
      if (by_time && own_time == Seconds(0)) continue;
      costs.push_back(by_time ? own_time.count() * 1e9 : visits);
      for (std::size_t i = 0; i < work.size(); ++i) works[i].push_back(work[i]);
    }
    if (const std::optional<std::size_t> place = followed_by(costs, works, candidates))
      return Solver{Solver::Kind::mistake, candidates[*place].mistake};
  }
  return std::nullopt;
}

}  // namespace sharkfuzz
