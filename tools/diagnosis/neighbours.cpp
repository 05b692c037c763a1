#include "tools/diagnosis/neighbours.h"

#include <unordered_set>

#include "tools/engine/time_outs.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostNeighbours = 800;
constexpr std::size_t kMostDraws = 4 * kMostNeighbours;
constexpr std::size_t kNeighboursAtOnce = 8;
constexpr std::size_t kOneFreshIn = 4;

// Walks by small changes through the cases that fail as a counterexample does.
class NeighbourSource final : public CaseSource {
 public:
  NeighbourSource(const Problem& problem, const Finding& finding)
      : inputs_(*problem.inputs), finding_(finding), profiles_(problem.profiles_of(Cost::small)) {
    start_from(finding);
    if (finding.unshrunk && finding.unshrunk->trial.trust != Trust::none)
      start_from(*finding.unshrunk);
  }

  // The case is made here and not by a worker, so that repeats are dropped in a fixed order.
  std::optional<PlannedCase> next(std::uint64_t number) override {
    if (neighbours.size() >= kMostNeighbours) return std::nullopt;
    const bool is_fresh = number % kOneFreshIn == 0 && !profiles_.empty();
    // Use the latest parent half of the time, so that the walk moves away from where it began.
    const Case parent = number % 2 == 0 ? rng_.pick(parents_) : parents_.back();
    const Case input = is_fresh
                           ? inputs_.generate(rng_.pick(profiles_), Rng::mix(1, number),
                                              static_cast<int>(number / kOneFreshIn % kRecipes))
                           : inputs_.mutate(parent, rng_);
    const bool is_wanted = (!inputs_.is_large(input) || inputs_.is_large(finding_.input)) &&
                           seen_.insert(inputs_.write(input)).second;
    return PlannedCase{[=] { return is_wanted ? std::optional(input) : std::nullopt; },
                       {is_fresh ? Origin::generated : Origin::mutated}};
  }

  void observe(const PlannedCase& planned, const Feedback& feedback) override {
    const Trial& trial = feedback.trial;
    const bool was_cut_short = trial.verdict() == Verdict::time_limit && !finding_.short_limit;
    if (trial.trust == Trust::none || was_cut_short) return;
    const bool is_near = planned.provenance.origin == Origin::mutated;
    if (is_near && trial.verdict() == finding_.verdict()) parents_.push_back(feedback.input);
    neighbours.push_back({feedback.input, trial, is_near});
  }

  std::vector<Neighbour> neighbours;

 private:
  void start_from(const Failure& failure) {
    if (!seen_.insert(inputs_.write(failure.input)).second) return;
    neighbours.push_back({failure.input, failure.trial, true});
    if (parents_.empty() || !inputs_.is_large(failure.input)) parents_.push_back(failure.input);
  }

  const Inputs& inputs_;
  const Finding& finding_;
  const std::vector<int> profiles_;
  std::vector<Case> parents_;
  std::unordered_set<std::string> seen_;
  Rng rng_{1};
};

}  // namespace

std::vector<Neighbour> explore_round(Referee& referee, const Finding& finding, Seconds budget) {
  NeighbourSource source(referee.problem(), finding);
  if (!referee.problem().inputs->can_generate()) return std::move(source.neighbours);
  const Deadline deadline(budget);
  const Seconds each = finding.short_limit.value_or(4 * short_limit_for(referee.target()) +
                                                    2 * finding.trial.outcome.cpu);
  run_cases(referee, source, {1, 1 + kMostDraws, deadline, kNoLimit},
            {.options = {.abandon_if = [&] { return deadline.passed(); }, .budget = each},
             .checking = Patience::steady,
             .doubt = Doubt::none,
             .order = ResultOrder::in_step,
             .lag = kNeighboursAtOnce});
  return std::move(source.neighbours);
}

}  // namespace sharkfuzz
