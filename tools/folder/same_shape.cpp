#include "tools/folder/same_shape.h"

#include <algorithm>
#include <tuple>

namespace sharkfuzz {
namespace {

bool is_same_expression(const Expr& a, const Expr& b) {
  return std::tie(a.op, a.number, a.field, a.places) ==
             std::tie(b.op, b.number, b.field, b.places) &&
         std::ranges::equal(a.args, b.args, is_same_expression);
}

bool is_same_range(const Bounds& a, const Bounds& b) {
  return is_same_expression(a.low, b.low) && is_same_expression(a.high, b.high);
}

bool is_same_node(const Node& a, const Node& b) {
  // Do not compare a condition's text, since that includes its spacing.
  return std::tie(a.kind, a.parent, a.type, a.places, a.words, a.rounds, a.is_open) ==
             std::tie(b.kind, b.parent, b.type, b.places, b.words, b.rounds, b.is_open) &&
         (a.kind == Node::Kind::condition || a.text == b.text) &&
         is_same_expression(a.expr, b.expr) &&
         std::ranges::equal(a.bounds, b.bounds, is_same_range);
}

}  // namespace

bool mean_the_same(const Shape& a, const Shape& b) {
  return std::ranges::equal(a.nodes, b.nodes, is_same_node);
}

}  // namespace sharkfuzz
