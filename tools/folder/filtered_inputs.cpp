#include "tools/folder/filtered_inputs.h"

namespace sharkfuzz {

Case FilteredInputs::mutate(const Case& input, Rng& rng) const {
  for (int tries = is_large(input) ? 1 : 4; tries > 0 && can_shrink(); --tries) {
    if (Case changed = inner_.mutate(input, rng); admits(changed)) return changed;
  }
  return input;
}

// A world's cases are numbered, so a rejected case is replaced rather than left out.
std::vector<World<Case>> FilteredInputs::find_worlds() const {
  std::vector<World<Case>> worlds = inner_.find_worlds();
  for (World<Case>& world : worlds) {
    world.at = [this, unchecked = std::move(world.at)](std::uint64_t index) {
      const Case input = unchecked(index);
      return admits(input) ? input : problem_.inputs->generate(0, 0, 0);
    };
  }
  return worlds;
}

std::optional<World<Case>> FilteredInputs::whole_domain(std::size_t most) const {
  std::optional<World<Case>> domain = inner_.whole_domain(most);
  if (!domain) return domain;
  domain->at = [this, unchecked = std::move(domain->at)](std::uint64_t index) {
    const Case input = unchecked(index);
    return input.instance && admits(input) ? input : Case{};
  };
  return domain;
}

ShrinkSteps<Case> FilteredInputs::shrink_steps(const Case& input, int pass) const {
  if (!can_shrink()) return {};
  ShrinkSteps<Case> steps = inner_.shrink_steps(input, pass);
  // The steps point into the input, so capture it to keep it alive.
  return {steps.count,
          [this, input, at = std::move(steps.at)](int step) { return admitted(at(step)); }};
}

}  // namespace sharkfuzz
