#include "tools/engine/corpus_sources.h"

#include "tools/engine/sources.h"

namespace sharkfuzz {
namespace {

// A new case is drawn from the first kRoundsOfRecipes * kRecipes cases of its profile.
constexpr int kRoundsOfRecipes = 1 << 20;

}  // namespace

PlannedCase mutated_case(const Problem& problem, Case parent, std::uint64_t seed,
                         std::uint64_t number) {
  return {[&problem, parent = std::move(parent), seed, number] {
            Rng rng(Rng::mix(~seed, number));
            return problem.inputs->mutate(parent, rng);
          },
          {Origin::mutated}};
}

std::optional<PlannedCase> RareAnswerSource::next(std::uint64_t number) {
  Rng rng(Rng::mix(seed_, number));
  const std::optional<Case> parent = corpus_.pick_rare(rng);
  if (!parent) return std::nullopt;
  return mutated_case(problem_, *parent, seed_, number);
}

SlowestSource::SlowestSource(const Problem& problem, const Corpus& corpus, std::uint64_t seed)
    : problem_(problem),
      corpus_(corpus),
      seed_(seed),
      schedules_(schedules_by_profile(problem, seed)) {}

std::optional<PlannedCase> SlowestSource::next(std::uint64_t number) {
  const Case& slowest = corpus_.slowest().input;
  if (!slowest.instance) return std::nullopt;
  const Provenance& origin = corpus_.origin_of_slowest();
  // One change does little to a large case, so three turns in four draw a new one instead. For a
  // small case it is the other way round.
  const std::uint64_t turn = turn_++ % 4;
  if (!origin.profile || problem_.inputs->is_large(slowest) == (turn == 1))
    return mutated_case(problem_, slowest, seed_, number);
  // The slowest case's own recipe is the likeliest to give slower cases. But another recipe may
  // have a structure that no mutation of this case would reach.
  Rng rng(Rng::mix(seed_, number));
  const std::uint64_t recipe =
      turn % 2 == 0 ? origin.index.value() % kRecipes : rng.below(kRecipes);
  const std::uint64_t round = rng.below(kRoundsOfRecipes);
  return scheduled_case(schedules_[problem_.profile_named(*origin.profile)],
                        kRecipes * round + recipe);
}

}  // namespace sharkfuzz
