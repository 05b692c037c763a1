#pragma once

// Makes the domain of a built-in problem, whose inputs have their own C++ type. The templates here
// only wrap that type in a Case, because each problem instantiates them, which slows the build.

#include <string_view>

#include "core/edition.h"
#include "core/shape/writer.h"
#include "generators/common/domain.h"

namespace sharkfuzz {

// What a built-in problem does better than its shape can. Whatever is left out comes from the
// shape.
template <class Instance>
struct Tuning {
  // These replace all of the shape's profiles.
  std::vector<Profile<Instance>> profiles;
  // These are added to the shape's profiles, and replace any that has the same name.
  std::vector<Profile<Instance>> more_profiles;
  // Early passes run after the shape's cutting passes, and late passes after all of the shape's.
  std::vector<ShrinkPass<Instance>> early_passes;
  std::vector<ShrinkPass<Instance>> late_passes;
  std::function<Size(const Instance&)> size;
  std::function<bool(const Instance&)> is_large;
  // Returns an input that takes about half the work to solve. A shape knows only an input's length,
  // so this is applied to the inputs of its cheap profiles until `is_large` is false.
  std::function<Instance(const Instance&)> lighter;
  // Set this if a script needs seconds for the largest inputs. The shape's `max-*` and `narrow`
  // profiles then count as huge.
  bool is_heavy = false;
  std::vector<World<Instance>> worlds;
  // Checks a rule that the shape cannot express. Returns why the instance is invalid, or nothing.
  std::function<std::optional<std::string>(const Instance&)> objection;
  // Returns a similar instance that obeys that rule, if it can. Every new input goes through this.
  std::function<Instance(const Instance&)> mended;
  std::vector<std::string_view> out_of_reach;
};

// Feeds the numbers of a valid input to `Instance::read`.
struct NumberReader {
  const Number* next;
  const Number* end;
  Edition edition;

  Number wide_number() { return *next++; }
  int number() { return static_cast<int>(wide_number()); }
};

// Converts between a problem's instances and the flat numbers of its inputs.
struct Conversion {
  Edition edition;
  Case (*read)(NumberReader&);
  Numbers (*numbers)(const Case&);
};

Domain<Case> tuned_domain(std::string_view shape, const Conversion& conversion,
                          Tuning<Case> tuning);

template <class Instance>
struct CaseWrapper {
  Edition edition;

  Case hold(Instance instance) const {
    if constexpr (requires { instance.edition; }) instance.edition = edition;
    return case_holding(std::move(instance));
  }

  template <class Result>
  auto operator()(std::function<Result(const Instance&)> look) const {
    constexpr bool kGivesAnInstance = std::is_same_v<Result, Instance>;
    std::function<std::conditional_t<kGivesAnInstance, Case, Result>(const Case&)> wrapped;
    if (!look) return wrapped;
    return wrapped = [*this, look = std::move(look)](const Case& input) {
      if constexpr (kGivesAnInstance)
        return hold(look(instance_in<Instance>(input)));
      else
        return look(instance_in<Instance>(input));
    };
  }

  Profile<Case> operator()(const Profile<Instance>& profile) const {
    return {profile.info,
            [*this, make = profile.make](Rng& rng, int recipe) { return hold(make(rng, recipe)); }};
  }

  World<Case> operator()(const World<Instance>& world) const {
    return {world.info, [*this, at = world.at](std::uint64_t index) { return hold(at(index)); }};
  }

  ShrinkPass<Case> operator()(ShrinkPass<Instance> pass) const {
    return [*this, pass = std::move(pass)](const Case& input) {
      ShrinkSteps<Instance> steps = pass(instance_in<Instance>(input));
      return ShrinkSteps<Case>{steps.count, [*this, at = std::move(steps.at)](int step) {
                                 std::optional<Instance> smaller = at(step);
                                 return smaller ? std::optional(hold(std::move(*smaller)))
                                                : std::nullopt;
                               }};
    };
  }

  template <class Item>
  auto each(const std::vector<Item>& items) const {
    std::vector<decltype((*this)(items[0]))> wrapped;
    wrapped.reserve(items.size());
    for (const Item& item : items) wrapped.push_back((*this)(item));
    return wrapped;
  }
};

// `Instance` has `static Instance read(Reader&)`, which takes the numbers of a valid input in
// order, and `std::vector<long long> numbers() const`. If it has a twin, it has an `edition` too.
template <class Instance>
Domain<Case> domain_of(std::string_view shape, const Tuning<Instance>& tuning = {},
                       Edition edition = Edition::original) {
  const CaseWrapper<Instance> wrap{edition};
  return tuned_domain(
      shape,
      {edition, [](NumberReader& in) { return case_holding(Instance::read(in)); },
       [](const Case& input) { return instance_in<Instance>(input).numbers(); }},
      {wrap.each(tuning.profiles), wrap.each(tuning.more_profiles), wrap.each(tuning.early_passes),
       wrap.each(tuning.late_passes), wrap(tuning.size), wrap(tuning.is_large),
       wrap(tuning.lighter), tuning.is_heavy, wrap.each(tuning.worlds), wrap(tuning.objection),
       wrap(tuning.mended), tuning.out_of_reach});
}

}  // namespace sharkfuzz
