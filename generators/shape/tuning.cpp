#include "generators/shape/tuning.h"

#include <algorithm>

#include "generators/shape/domain.h"
#include "generators/shape/profile_plans.h"

namespace sharkfuzz {
namespace {

// The number of a shape's passes that cut sizes. They come before the passes that lower values.
constexpr std::size_t kCuttingPasses = 2;
constexpr int kMostLightenings = 12;

// What the functions of a tuned domain share.
struct TunedShape {
  Domain<Value> plain;
  Conversion conversion;
  Tuning<Case> tuning;

  Case from_value(const Value& value) const {
    const Numbers numbers = to_numbers(*plain.shape, value);
    NumberReader reader{numbers.data(), numbers.data() + numbers.size(), conversion.edition};
    return conversion.read(reader);
  }
  Value to_value(const Case& input) const {
    return from_numbers(*plain.shape, conversion.numbers(input));
  }
  Case mended(const Case& input) const { return tuning.mended ? tuning.mended(input) : input; }

  Case made_by(const Profile<Value>& profile, Rng& rng, int recipe) const {
    Case input = from_value(profile.make(rng, recipe));
    int left = tuning.lighter && profile.info.cost < Cost::large ? kMostLightenings : 0;
    for (; left > 0 && tuning.is_large(input); --left) input = tuning.lighter(input);
    return mended(input);
  }
};
using SharedShape = std::shared_ptr<const TunedShape>;

std::vector<Profile<Case>> inherited_profiles(const SharedShape& shape) {
  std::vector<Profile<Case>> profiles;
  for (const Profile<Value>& profile : shape->plain.profiles) {
    // A built-in problem has tuned profiles instead, and its stored tests rely on their numbering.
    if (profile.info.is_hard) continue;
    profiles.push_back({profile.info, [shape, &profile](Rng& rng, int recipe) {
                          return shape->made_by(profile, rng, recipe);
                        }});
    const std::string_view name = profile.info.name;
    if (shape->tuning.is_heavy && (name.starts_with("max-") || name == "narrow"))
      profiles.back().info.cost = Cost::huge;
  }
  return profiles;
}

std::vector<Profile<Case>> tuned_profiles(const SharedShape& shape) {
  std::vector<Profile<Case>> profiles;
  if (shape->tuning.profiles.empty()) profiles = inherited_profiles(shape);
  for (const auto* own : {&shape->tuning.profiles, &shape->tuning.more_profiles}) {
    for (const Profile<Case>& profile : *own) {
      const auto namesake = std::ranges::find(profiles, profile.info.name,
                                              [](const auto& each) { return each.info.name; });
      const auto place = namesake != profiles.end() ? namesake : profiles.insert(namesake, profile);
      place->info = profile.info;
      place->make = [shape, &profile](Rng& rng, int recipe) {
        return shape->mended(profile.make(rng, recipe));
      };
    }
  }
  return profiles;
}

std::vector<ShrinkPass<Case>> tuned_passes(const SharedShape& shape) {
  std::vector<ShrinkPass<Case>> passes;
  for (const ShrinkPass<Value>& pass : shape->plain.passes) {
    passes.emplace_back([shape, &pass](const Case& input) {
      const auto value = std::make_shared<const Value>(shape->to_value(input));
      ShrinkSteps<Value> steps = pass(*value);
      return ShrinkSteps<Case>{steps.count, [shape, value, at = std::move(steps.at)](int step) {
                                 const std::optional<Value> smaller = at(step);
                                 return smaller ? std::optional(shape->from_value(*smaller))
                                                : std::nullopt;
                               }};
    });
  }
  const Tuning<Case>& tuning = shape->tuning;
  passes.insert(passes.begin() + kCuttingPasses, tuning.early_passes.begin(),
                tuning.early_passes.end());
  passes.insert(passes.end(), tuning.late_passes.begin(), tuning.late_passes.end());
  if (!tuning.mended) return passes;
  for (ShrinkPass<Case>& pass : passes) {
    pass = [shape, unmended = pass](const Case& input) {
      ShrinkSteps<Case> steps = unmended(input);
      return ShrinkSteps<Case>{steps.count, [shape, at = std::move(steps.at)](int step) {
                                 const std::optional<Case> smaller = at(step);
                                 return smaller ? std::optional(shape->mended(*smaller))
                                                : std::nullopt;
                               }};
    };
  }
  return passes;
}

std::vector<World<Case>> tuned_worlds(const SharedShape& shape) {
  std::vector<World<Case>> worlds;
  for (const World<Case>& world : shape->tuning.worlds)
    worlds.push_back({world.info, [shape, &world](std::uint64_t index) {
                        return shape->mended(world.at(index));
                      }});
  if (!worlds.empty()) return worlds;
  for (const World<Value>& world : shape->plain.worlds()) {
    worlds.push_back({world.info, [shape, world](std::uint64_t index) {
                        return shape->mended(shape->from_value(world.at(index)));
                      }});
  }
  return worlds;
}

}  // namespace

Domain<Case> tuned_domain(std::string_view shape, const Conversion& conversion,
                          Tuning<Case> tuning) {
  const auto all = std::make_shared<const TunedShape>(
      TunedShape{domain_of_shape(shape), conversion, std::move(tuning)});
  Domain<Case> domain{
      .shape = all->plain.shape,
      .from_value = [all](const Value& value) { return all->from_value(value); },
      .to_value = [all](const Case& input) { return all->to_value(input); },
      .profiles = tuned_profiles(all),
      .size = all->tuning.size,
      .passes = tuned_passes(all),
      .is_large = all->tuning.is_large,
      .changed =
          [all](const Case& input, Rng& rng) {
            return all->mended(all->from_value(all->plain.changed(all->to_value(input), rng)));
          },
      .worlds = [all] { return tuned_worlds(all); },
      .situations = all->plain.situations,
      .survey = [all](const Case& input) { return all->plain.survey(all->to_value(input)); },
      .objection = all->tuning.objection,
      .out_of_reach = all->tuning.out_of_reach};
  if (!domain.size)
    domain.size = [all](const Case& input) { return all->plain.size(all->to_value(input)); };
  if (!domain.is_large)
    domain.is_large = [all](const Case& input) {
      return all->plain.is_large(all->to_value(input));
    };
  return domain;
}

}  // namespace sharkfuzz
