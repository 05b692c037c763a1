#include "tools/engine/feedback_sources.h"

#include "tools/feedback/aimed_edits.h"
#include "tools/feedback/hash_collisions.h"

namespace sharkfuzz {
namespace {

// A middling case costs as much as dozens of small ones, and a search for a collision hundreds.
constexpr int kOneMiddlingIn = 25;
constexpr int kOneCollisionIn = 4;

}  // namespace

PlannedCase grown_case(const Problem& problem, Case pattern, Growing way, Case base) {
  return {[&problem, pattern = std::move(pattern), way, base = std::move(base)] {
            const InputColumns small = problem.inputs->columns_of(pattern);
            return problem.inputs->edited(
                base, [&](InputColumns& columns) { return grow_pattern(small, way, columns); });
          },
          {Origin::mutated}};
}

std::optional<PlannedCase> AimedSource::next(std::uint64_t number) {
  Rng rng(Rng::mix(seed_ + 1, number));
  std::optional<PlannedCase> planned =
      rng.below(kOneMiddlingIn) == 0 ? from_middling_case(rng) : std::nullopt;
  if (!planned) {
    std::optional<Frontier::Lead> lead = corpus_.frontier().pick_lead(rng);
    if (const std::optional<Case> rare = lead ? std::nullopt : corpus_.pick_rare(rng))
      lead = {*rare};
    if (!lead) return std::nullopt;
    planned = {[this, lead = std::move(*lead), seed = rng.next()] {
                 Rng own(seed);
                 return changed(lead, own);
               },
               {Origin::mutated}};
  }
  planned->is_probed = true;
  return planned;
}

std::optional<PlannedCase> AimedSource::from_middling_case(Rng& rng) {
  const Case base = corpus_.largest_probed();
  const std::optional<Frontier::Pattern> pattern = corpus_.frontier().pick_small_pattern(rng);
  if (!base.instance) return std::nullopt;
  if (rng.below(kOneCollisionIn) == 0) {
    const Case input = pattern && rng.coin() ? pattern->input : base;
    return PlannedCase{[this, input, seed = rng.next()] {
                         Rng own(seed);
                         return problem_.inputs->edited(input, [&](InputColumns& columns) {
                           return plant_collision(columns, constants_, own);
                         });
                       },
                       {Origin::mutated}};
  }
  if (!pattern) return std::nullopt;
  return grown_case(problem_, pattern->input, static_cast<Growing>(rng.below(kWaysOfGrowing)),
                    base);
}

Case AimedSource::changed(const Frontier::Lead& lead, Rng& rng) const {
  const int way = rng.below(100);
  const auto edit = [&](InputColumns& columns) {
    if (lead.operands && way < 60) return close_the_gap(columns, *lead.operands, rng);
    if (lead.operands) return plant_constant(columns, lead.operands->right, rng);
    if (way < 25 && !constants_.empty()) return plant_constant(columns, rng.pick(constants_), rng);
    return push_to_a_bound(columns, rng);
  };
  const std::optional<Case> aimed =
      way < (lead.operands ? 70 : 35) ? problem_.inputs->edited(lead.input, edit) : std::nullopt;
  return aimed ? *aimed : problem_.inputs->mutate(lead.input, rng);
}

std::optional<PlannedCase> GrowingSource::next(std::uint64_t number) {
  Rng rng(Rng::mix(seed_ + 2, number));
  const std::optional<Frontier::Pattern> pattern =
      corpus_.frontier().pick_middling_pattern(rng, kWaysOfGrowing);
  if (!pattern) return std::nullopt;
  return grown_case(problem_, pattern->input, static_cast<Growing>(pattern->times_grown),
                    corpus_.largest());
}

}  // namespace sharkfuzz
