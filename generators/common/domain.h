#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/shape/shape.h"
#include "core/survey.h"
#include "generators/common/case.h"
#include "generators/common/profile.h"
#include "generators/common/shrink.h"

namespace sharkfuzz {

// An input with more values is large: from about here, a quadratic program in a slow language needs
// a good part of a second.
inline constexpr long long kMostValuesIfSmall = 2000;
// A person takes in a case of at most this many values at a glance.
inline constexpr long long kMostValuesIfTiny = 12;

struct WorldInfo {
  std::string description;
  std::uint64_t cases;
};

// A set of small inputs that can be walked completely, by number.
template <class Instance>
struct World {
  WorldInfo info;
  std::function<Instance(std::uint64_t index)> at;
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

// How the inputs of one problem are made and made smaller. A shape gives a Domain<Value>, and
// generators/shape/tuning.h makes a built-in problem's Domain<Case> of that.
template <class Instance>
struct Domain {
  std::shared_ptr<const Shape> shape;
  std::function<Instance(const Value&)> from_value;
  std::function<Value(const Instance&)> to_value;

  std::vector<Profile<Instance>> profiles;
  std::function<Size(const Instance&)> size;
  std::vector<ShrinkPass<Instance>> passes;
  // Whether an honest but slow program might need a good part of its time limit.
  std::function<bool(const Instance&)> is_large;
  // With a few small changes.
  std::function<Instance(const Instance&, Rng&)> changed;
  // Smallest first. They may take a while to find.
  std::function<std::vector<World<Instance>>()> worlds;
  // Those of the shape's limits, for a problem that reports none of its own.
  Situations situations;
  std::function<Survey(const Instance&)> survey;
  // Why an instance that fits the shape is invalid all the same. The functions below keep to it.
  std::function<std::optional<std::string>(const Instance&)> objection;
  // The names of the problem's events and mistakes that none of these inputs can show. NAME:K
  // stands for the variants of a mistake from K on.
  std::vector<std::string_view> out_of_reach;

  bool allows(const Instance& instance) const { return !objection || !objection(instance); }

  // Throws ShapeError if the objection leaves none.
  Instance make(const Profile<Instance>& profile, Rng& rng, int recipe) const {
    constexpr int kTriesOfEach = 100;
    for (int tries = 0;; ++tries) {
      Instance instance = tries < kTriesOfEach ? profile.make(rng, recipe)
                                               : profiles[0].make(rng, tries % kRecipes);
      const std::optional<std::string> why = objection ? objection(instance) : std::nullopt;
      if (!why) return instance;
      if (tries == 100 * kTriesOfEach)
        throw ShapeError({}, "no input was found that the problem accepts: " + *why);
    }
  }

  Instance mutated(const Instance& instance, Rng& rng) const {
    Instance result = changed(instance, rng);
    return allows(result) ? result : instance;
  }

  // Only those that are smaller. The domain and the instance must outlive them.
  ShrinkSteps<Instance> shrink_steps(const Instance& instance, std::size_t pass) const {
    ShrinkSteps<Instance> steps = passes[pass](instance);
    steps.at = [this, before = size(instance), at = std::move(steps.at)](int step) {
      std::optional<Instance> smaller = at(step);
      if (smaller && !(size(*smaller) < before && allows(*smaller))) smaller.reset();
      return smaller;
    };
    return steps;
  }
};

}  // namespace sharkfuzz
