#pragma once

#include <functional>
#include <string_view>

#include "core/wording.h"
#include "generators/common/rng.h"

namespace sharkfuzz {

// What a profile's cases cost a slow target. The schedule gives more expensive profiles fewer
// cases.
enum class Cost { small, medium, large, huge };

// Consecutive cases of a profile take the recipes 0 to kRecipes - 1 in turn. A profile that picks
// its construction by `recipe % n`, with n dividing 8, therefore misses none in any 8 cases, on any
// seed.
inline constexpr int kRecipes = 24;

struct ProfileInfo {
  std::string_view name;
  Cost cost;
  Wording purpose;
  // How many profiles' worth of time a search should give this one.
  int weight = 1;
  // Whether the recipes go through the families of hard inputs, the likeliest family first.
  bool is_hard = false;
};

template <class Instance>
struct Profile {
  ProfileInfo info;
  std::function<Instance(Rng& rng, int recipe)> make;
};

}  // namespace sharkfuzz
