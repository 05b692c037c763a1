#pragma once

#include <functional>
#include <vector>

#include "generators/common/profile.h"
#include "generators/shape/habits.h"

namespace sharkfuzz {

// What a problem's inputs have, which decides the profiles that suit it.
struct Extent {
  bool has_lists = false;
  bool has_grids = false;
  std::size_t sizes = 0;
  // Roughly the size of the largest input.
  double bytes = 0;
};

// For profiles that must be listed before anything is known of the input.
inline constexpr Extent kAnyExtent = {
    .has_lists = true, .has_grids = true, .sizes = 2, .bytes = 1e6};

// A profile without its generator, so that shapes and validators can share the list of profiles.
struct ProfilePlan {
  ProfileInfo info;
  std::function<Manner(Rng& rng, int recipe)> manner;
};

// The plans of the profiles that suit a problem. The first two make the smallest inputs.
std::vector<ProfilePlan> profile_plans(const Extent& extent);

}  // namespace sharkfuzz
