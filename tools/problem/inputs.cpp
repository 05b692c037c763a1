#include "tools/problem/inputs.h"

#include <algorithm>

namespace sharkfuzz {

const std::vector<World<Case>>& Inputs::found_worlds() const {
  std::call_once(worlds_found_, [&] { worlds_ = find_worlds(); });
  return worlds_;
}

std::vector<WorldInfo> Inputs::worlds() const {
  std::vector<WorldInfo> infos;
  for (const World<Case>& world : found_worlds()) infos.push_back(world.info);
  return infos;
}

Case Inputs::world_case(int world, std::uint64_t index) const {
  return found_worlds()[world].at(index);
}

InputColumns Inputs::columns_of(const Case& input) const {
  InputColumns found;
  edited(input, [&](InputColumns& columns) {
    found = std::move(columns);
    return false;
  });
  return found;
}

std::vector<Dimension> Inputs::dimensions_of(const Case& input) const {
  return {{"(input size)", size(input).extent}};
}

std::optional<Case> Inputs::halved(const Case& input, std::string_view /*dimension*/) const {
  constexpr int kMostSteps = 16;
  const ShrinkSteps<Case> steps = can_shrink() ? shrink_steps(input, 0) : ShrinkSteps<Case>{};
  for (int step = 0; step < std::min(steps.count, kMostSteps); ++step) {
    std::optional<Case> smaller = steps.at(step);
    const long long tenths =
        smaller ? 10 * size(*smaller).extent / std::max(size(input).extent, 1LL) : 0;
    if (tenths >= 2 && tenths <= 6) return smaller;
  }
  return std::nullopt;
}

}  // namespace sharkfuzz
