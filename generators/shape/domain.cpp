#include "generators/shape/domain.h"

#include "generators/shape/limit_survey.h"
#include "generators/shape/mutation.h"
#include "generators/shape/profiles.h"
#include "generators/shape/shrinks.h"
#include "generators/shape/worlds.h"

namespace sharkfuzz {

Domain<Value> domain_of_shape(std::string_view shape) {
  const auto rules = std::make_shared<const ShapeRules>(Shape::parse(shape));
  const std::shared_ptr<const Shape> parsed(rules, &rules->shape);
  const auto surveyor = std::make_shared<const LimitSurveyor>(parsed);
  const auto same = [](const Value& value) { return value; };
  return {.shape = parsed,
          .from_value = same,
          .to_value = same,
          .profiles = profiles_of(rules),
          .size = [rules](const Value& value) { return size_of(*rules, value); },
          .passes = shrink_passes_of(rules),
          .is_large =
              [rules](const Value& value) {
                return size_of(*rules, value).extent > kMostValuesIfSmall;
              },
          .changed = [rules](const Value& value, Rng& rng) { return mutated(*rules, value, rng); },
          .worlds = [rules] { return worlds_of(rules); },
          .situations = surveyor->situations(),
          .survey = [surveyor](const Value& value) { return surveyor->survey(value); }};
}

}  // namespace sharkfuzz
