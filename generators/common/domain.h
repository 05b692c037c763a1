#pragma once

#include <vector>

#include "generators/common/profile.h"
#include "generators/common/shrink.h"

namespace sharkfuzz {

struct WorldInfo {
  std::string_view description;
  std::uint64_t cases;
};

// A set of small inputs that can be walked completely, by number.
template <class Instance>
struct World {
  WorldInfo info;
  Instance (*at)(std::uint64_t index);
};

// Takes a number apart into digits of mixed bases, to number the inputs of a world.
struct Digits {
  std::uint64_t rest;

  int take(int base) {
    const auto digit = static_cast<int>(rest % base);
    rest /= base;
    return digit;
  }
};

// How the inputs of one problem are made and made smaller. Only `profiles` and `size` are required.
template <class Instance>
struct Domain {
  std::vector<Profile<Instance>> profiles;
  Size (*size)(const Instance&) = nullptr;
  std::vector<ShrinkPass<Instance>> passes;
  // Whether an honest but slow program might need a good part of its time limit.
  bool (*is_large)(const Instance&) = nullptr;
  // Makes one small, valid change.
  void (*mutate)(Instance&, Rng&) = nullptr;
  // Smallest first.
  std::vector<World<Instance>> worlds;

  std::optional<Instance> shrink_step(const Instance& instance, const ShrinkPass<Instance>& pass,
                                      int index) const {
    std::optional<Instance> smaller = pass.step(instance, index);
    if (smaller && !(size(*smaller) < size(instance))) smaller.reset();
    return smaller;
  }
};

}  // namespace sharkfuzz
