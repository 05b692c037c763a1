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

// A profile without its generator, so that shapes and validators can share the list of profiles.
struct ProfilePlan {
  ProfileInfo info;
  std::function<Manner(Rng& rng, int recipe)> manner;
};

// The plans of the profiles that suit a problem. The first two make the smallest inputs.
std::vector<ProfilePlan> profile_plans(const Extent& extent);

// Whether a profile is one of those that go through the families of hard inputs.
bool is_hard(const ProfileInfo& profile);

}  // namespace sharkfuzz
