#include "generators/shape/scalars.h"

#include <algorithm>

#include "core/shape/scope.h"
#include "generators/shape/builder.h"

namespace sharkfuzz {
namespace {

std::vector<NodeId> scalars_of(const ShapeRules& rules) {
  const Shape& shape = rules.shape;
  // The block of the test cases is the repeat that follows a first line with only their number.
  constexpr NodeId kAfterOneNumber = 3;
  std::vector<NodeId> scalars;
  for (const NodeId field : rules.fields()) {
    const NodeId block = shape.repeat_round(field);
    const bool stands_alone =
        block == kNoNode || (block == kAfterOneNumber &&
                             shape[block].rounds == Node::Rounds::lines && !rules[field].is_grid);
    if (stands_alone && shape[field].type == Node::Type::number && shape[field].places == 0 &&
        rules[field].degree == 0 && rules[field].label_of == kNoNode)
      scalars.push_back(field);
  }
  return scalars;
}

}  // namespace

std::optional<Value> with_small_scalars(const ShapeRules& rules, const Value& value, Number most,
                                        Rng& rng) {
  std::vector<NodeId> scalars = scalars_of(rules);
  std::vector<Number> rooms(scalars.size());
  for (Number& room : rooms) room = std::min<Number>(most, rng.pick({5, 7, 7, 10, 15, 25, 40, 99}));
  // The bounds mostly show which number is the greater where it matters, as k is beside n.
  const auto range_of = [&](NodeId field) { return rules.shape[field].extent.last_index(); };
  std::ranges::stable_sort(scalars, {}, range_of);
  if (rng.percent(75)) std::ranges::sort(rooms);

  Value draft = value;
  for (std::size_t i = 0; i < scalars.size(); ++i) {
    const Allowed& extent = rules.shape[scalars[i]].extent;
    const Wide simplest = rules[scalars[i]].simplest;
    const Number low = extent.nearest(to_number(simplest - rooms[i]));
    const Number high = extent.nearest(to_number(simplest + rooms[i]));
    if (low == extent.low && high == extent.high) continue;
    for (Number& each : draft[scalars[i]])
      each = low + static_cast<Number>(rng.up_to(gap(high, low)));
  }
  return draft == value ? std::nullopt : mend(rules, draft);
}

std::optional<Value> with_greatest_scalars(const ShapeRules& rules, const Value& value) {
  if (std::ranges::any_of(rules.sizes(), [&](NodeId size) { return rules[size].degree > 0; }))
    return std::nullopt;
  Value draft = value;
  for (const NodeId field : rules.fields()) {
    if (rules.shape.repeat_round(field) == kNoNode && rules.shape[field].type == Node::Type::number)
      std::ranges::fill(draft[field], kGreatestNumber);
  }
  return mend(rules, draft);
}

std::optional<Value> lowered(const ShapeRules& rules, const Value& value,
                             const std::map<NodeId, std::uint64_t>& distances) {
  Value draft = value;
  for (const auto& [field, most] : distances) {
    const Number simplest = rules[field].simplest;
    for (Number& each : draft[field])
      each = to_number(simplest + (Wide{each} - simplest) % (Wide{most} + 1));
  }
  return draft == value ? std::nullopt : mend(rules, draft);
}

}  // namespace sharkfuzz
