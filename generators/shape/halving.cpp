#include "generators/shape/halving.h"

#include <algorithm>

#include "core/shape/scope.h"
#include "generators/shape/builder.h"
#include "generators/shape/cuts.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostHalvedCases = 32;
constexpr Number kLeastDimension = 4;

Value without_half(const ShapeRules& rules, const Value& value, SizeAt size) {
  const auto count = static_cast<int>(value[size.field][size.place]);
  const std::vector<NodeId> ends = edge_ends_of(rules, size.field);
  const Number edges = ends.empty() ? 0 : value[rules.shape[ends[0]].parent][size.place];
  if (edges > 0 && edges == count - 1)
    return with_edges_contracted(rules, value, size, {count / 2, count - 1});
  const Chunk half{(count + 1) / 2, count};
  return without_positions(rules, value, size, half, half);
}

}  // namespace

std::vector<NodeId> dimensions_of(const ShapeRules& rules, const Value& value) {
  std::vector<NodeId> dimensions;
  for (const NodeId field : rules.fields()) {
    const Node& node = rules.shape[field];
    const Value::Column& column = value[field];
    const bool is_lone_number = node.type == Node::Type::number && node.places == 0 &&
                                rules.shape.repeat_round(field) == kNoNode &&
                                rules[field].label_of == kNoNode;
    if ((rules[field].degree > 0 || is_lone_number) && !column.empty() &&
        column.size() <= kMostHalvedCases && std::ranges::max(column) >= kLeastDimension)
      dimensions.push_back(field);
  }
  return dimensions;
}

std::optional<Value> halved(const ShapeRules& rules, const Value& value, NodeId dimension) {
  Value draft = value;
  // Halve the labels first. Otherwise the cut would drop each round that refers to the upper half.
  for (const NodeId field : rules.fields()) {
    if (rules[field].label_of != dimension || rules[field].is_distinct || rules[field].degree > 0)
      continue;
    const Number first = rules.shape[field].extent.low;
    const bool is_tree = !edge_ends_of(rules, dimension).empty() && rules[field].is_edge_end &&
                         draft[field].size() < static_cast<std::size_t>(value[dimension][0]);
    for (Number& label : draft[field]) label = is_tree ? label : first + (label - first) / 2;
  }
  for (std::size_t place = 0; place < draft[dimension].size(); ++place) {
    if (rules[dimension].degree == 0)
      draft[dimension][place] /= 2;
    else if (draft[dimension][place] > 1)
      draft = without_half(rules, draft, {dimension, place});
  }
  return mend(rules, draft);
}

}  // namespace sharkfuzz
