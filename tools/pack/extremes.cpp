#include "tools/pack/extremes.h"

#include <fmt/core.h>

#include <cstring>
#include <set>

#include "tools/pack/right_solutions.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostWatchedSolutions = 2;

// A branch that more than one candidate in this many takes will be in the tests by chance.
constexpr std::size_t kOneInIfRare = 8;

struct AmountRule {
  Aim::Kind aim;
  // A smaller record is not worth a test.
  std::uint64_t least;
};
// Indexed by the kinds of Reading, but for a branch.
constexpr auto kAmountRules = std::to_array<AmountRule>({{Aim::Kind::costs_most, 1000},
                                                         {Aim::Kind::goes_deepest, 10},
                                                         {Aim::Kind::runs_a_line_most, 100},
                                                         {Aim::Kind::raises_a_value, 100},
                                                         {Aim::Kind::raises_an_index, 100}});

}  // namespace

Extremes::Extremes(Candidates& candidates) : candidates_(candidates) {
  const Problem& problem = candidates.problem();
  const Words light = light_texts(candidates);
  if (light.empty()) return;
  candidates.listener().progress(phrase({"building probed copies of the right solutions",
                                         "정답 코드의 관찰용 사본을 만드는 중"}),
                                 -1);
  for (const Path& file : right_solutions_of(problem.info.files, kMostWatchedSolutions))
    solutions_.emplace_back(problem, file, candidates.listener());
  candidates.pool().for_each(solutions_.size(), [&](int /*worker*/, std::size_t s) {
    Solution& solution = solutions_[s];
    const std::optional<Blueprint> blueprint = solution.program.built().blueprint();
    if (!blueprint) return;
    solution.probed =
        ProbedProgram::make(*blueprint, light[0], candidates.listener(), Probing::at_full_size);
    if (solution.probed &&
        !solution.probed->is_steady_on(light, candidates.listener().cancellation))
      solution.probed = nullptr;
  });
}

std::vector<Extremes::Reading> Extremes::readings_of(const Solution& solution,
                                                     std::size_t place) const {
  const Cancellation& cancellation = candidates_.listener().cancellation;
  const ProbedRun run = solution.probed->run(candidates_.all()[place].text.str(), cancellation);
  cancellation.throw_if_requested();
  using enum Reading::Kind;
  std::map<std::tuple<Reading::Kind, std::uint32_t, std::uint64_t>, std::uint64_t> amounts;
  const auto note = [&](Reading::Kind kind, std::uint64_t line, std::uint64_t amount,
                        std::uint64_t way = 0) {
    if (amount == 0) return;
    std::uint64_t& greatest = amounts[{kind, static_cast<std::uint32_t>(line), way}];
    greatest = std::max(greatest, amount);
  };
  note(steps, 0, run.steps);
  for (const Site& site : run.sites) {
    if (site.kind == Site::Kind::statement) note(count, site.line, site.count());
    note(site.kind == Site::Kind::depth ? depth : value,
         site.kind == Site::Kind::depth ? 0 : site.line, site.greatest);
    note(index, site.line, site.index);
    for (std::size_t order = 0; order < site.counts.size() && site.kind == Site::Kind::comparison;
         ++order)
      note(branch, site.line, site.counts[order], site.key + order);
  }
  std::vector<Reading> readings;
  readings.reserve(amounts.size());
  for (const auto& [name, amount] : amounts)
    readings.push_back({std::get<0>(name), std::get<1>(name), std::get<2>(name), amount});
  return readings;
}

void Extremes::rate() {
  const std::vector<Candidate>& all = candidates_.all();
  for (Solution& solution : solutions_) {
    if (!solution.probed) continue;
    const Target& target = solution.program.built();
    const std::size_t first = solution.readings.size();
    solution.readings.resize(all.size());
    candidates_.pool().for_each(all.size() - first, [&](int /*worker*/, std::size_t i) {
      candidates_.listener().progress(
          phrase({"watching {0} on the candidates", "후보마다 실행을 관찰하는 중: {0}"},
                 solution.program.name()),
          static_cast<double>(i) / static_cast<double>(all.size() - first));
      const std::size_t place = first + i;
      // Python's probe is too slow to get past the reading of a large input.
      const bool is_in_vain =
          target.language->syntax == Syntax::python && all[place].values > kMostValuesProbed;
      if (!all[place].can_be_a_test() || is_in_vain) return;
      const std::string bytes = candidates_.memo().result_of(
          Memo::key_of({"readings", target.fingerprint, all[place].hash}), [&] {
            const std::vector<Reading> readings = readings_of(solution, place);
            return std::string(reinterpret_cast<const char*>(readings.data()),
                               readings.size() * sizeof(Reading));
          });
      if (bytes.empty()) return;
      std::vector<Reading>& readings = solution.readings[place];
      readings.resize(bytes.size() / sizeof(Reading));
      std::memcpy(readings.data(), bytes.data(), bytes.size());
      if (&solution == &solutions_.front()) candidates_.note_steps(place, readings[0].amount);
    });
  }
}

void Extremes::add_goals_of(const Solution& solution, double share,
                            std::vector<Goal>& goals) const {
  const std::vector<Candidate>& all = candidates_.all();
  std::map<std::tuple<Reading::Kind, std::uint32_t, std::uint64_t>, std::vector<std::uint64_t>>
      tables;
  for (std::size_t c = 0; c < solution.readings.size(); ++c) {
    for (const Reading& reading : solution.readings[c]) {
      std::vector<std::uint64_t>& amounts = tables[{reading.kind, reading.line, reading.branch}];
      amounts.resize(all.size());
      amounts[c] = reading.amount;
    }
  }
  // Many lines rise and fall together, and would outweigh the other goals if each had its own.
  std::set<Places> known;
  for (const auto& [name, amounts] : tables) {
    const auto [kind, line, branch] = name;
    const std::string place =
        line == 0 ? solution.program.name() : fmt::format("{}:{}", solution.program.name(), line);
    const auto add = [&, &amounts = amounts](Aim::Kind aim, Goal::Rank rank, double of_record) {
      std::optional<Goal> goal =
          near_the_record({{aim, place}, rank}, all, of_record,
                          [&](std::size_t c) { return static_cast<double>(amounts[c]); });
      const bool is_common = goal && aim == Aim::Kind::takes_a_rare_branch &&
                             goal->served_by.size() * kOneInIfRare > all.size();
      if (goal && !is_common && known.insert(goal->served_by).second)
        goals.push_back(std::move(*goal));
    };
    if (kind == Reading::Kind::branch) {
      add(Aim::Kind::takes_a_rare_branch, Goal::Rank::desirable, kAnyOfIt);
      continue;
    }
    if (kind == Reading::Kind::count)
      add(Aim::Kind::reaches_a_line, Goal::Rank::promised, kAnyOfIt);
    const AmountRule& rule = kAmountRules.at(static_cast<std::size_t>(kind));
    if (std::ranges::max(amounts) < rule.least) continue;
    add(rule.aim, Goal::Rank::promised, share);
    add(rule.aim, Goal::Rank::desirable, kNearlyAll);
  }
}

std::vector<Goal> Extremes::goals(double share) const {
  std::vector<Goal> goals;
  for (const Solution& solution : solutions_) add_goals_of(solution, share, goals);
  return goals;
}

}  // namespace sharkfuzz
