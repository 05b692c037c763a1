#include "tools/diagnosis/neighbours.h"

#include <unordered_set>

#include "tools/search/time_outs.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostNeighbours = 800;
constexpr std::size_t kMostDraws = 4 * kMostNeighbours;
constexpr std::size_t kNeighboursAtOnce = 8;
constexpr std::size_t kOneFreshIn = 4;

}  // namespace

std::vector<Neighbour> explore_round(Referee& referee, const Finding& finding, Seconds budget) {
  const Problem& problem = referee.problem();
  const Deadline deadline(budget);
  const std::vector<int> profiles = problem.profiles_of(Cost::small);
  std::vector<Neighbour> neighbours = {{finding.input, finding.trial, true}};
  if (const std::optional<Failure>& first = finding.unshrunk;
      first && first->trial.trust != Trust::none)
    neighbours.push_back({first->input, first->trial, true});
  std::vector<Case> parents;
  std::unordered_set<std::string> seen;
  std::erase_if(neighbours, [&](const Neighbour& each) {
    return !seen.insert(problem.write(each.input)).second;
  });
  for (const Neighbour& each : neighbours) {
    if (parents.empty() || !problem.is_large(each.input)) parents.push_back(each.input);
  }

  const RunOptions options{
      .abandon_if = [&] { return deadline.passed(); },
      .budget = finding.short_limit.value_or(4 * short_limit_for(referee.target()) +
                                             2 * finding.trial.outcome.cpu)};
  Rng rng(1);
  for (std::size_t draws = 0; draws < kMostDraws && neighbours.size() < kMostNeighbours &&
                              !deadline.passed() && !referee.cancelled() &&
                              problem.makes_new_inputs();) {
    std::vector<Case> inputs;
    std::vector<bool> is_near;
    for (std::size_t i = 0; i < kNeighboursAtOnce && !deadline.passed(); ++i) {
      const bool is_fresh = ++draws % kOneFreshIn == 0 && !profiles.empty();
      // The latest, half of the time, so that the walk gets away from where it began.
      const Case parent = draws % 2 == 0 ? rng.pick(parents) : parents.back();
      const Case input = is_fresh
                             ? problem.generate(rng.pick(profiles), Rng::mix(1, draws),
                                                static_cast<int>(draws / kOneFreshIn % kRecipes))
                             : problem.mutate(parent, rng);
      if ((problem.is_large(input) && !problem.is_large(finding.input)) ||
          !seen.insert(problem.write(input)).second)
        continue;
      inputs.push_back(input);
      is_near.push_back(!is_fresh);
    }
    std::vector<Trial> trials = referee.run_all(inputs, options, Patience::steady);
    for (std::size_t i = 0; i < trials.size(); ++i) {
      const Trial& trial = trials[i];
      const bool was_cut_short = trial.verdict() == Verdict::time_limit && !finding.short_limit;
      if (trial.trust == Trust::none || was_cut_short) continue;
      if (is_near[i] && trial.verdict() == finding.verdict()) parents.push_back(inputs[i]);
      neighbours.push_back({inputs[i], std::move(trials[i]), is_near[i]});
    }
  }
  return neighbours;
}

}  // namespace sharkfuzz
