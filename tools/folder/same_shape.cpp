#include "tools/folder/same_shape.h"

#include <algorithm>
#include <tuple>

#include "core/shape/big_int.h"
#include "core/shape/word_pattern.h"

namespace sharkfuzz {
namespace {

bool is_same_expression(const Expr& a, const Expr& b) {
  return std::tie(a.op, a.number, a.field, a.places) ==
             std::tie(b.op, b.number, b.field, b.places) &&
         (!a.big || *a.big == *b.big) && (!a.pattern || *a.pattern == *b.pattern) &&
         std::ranges::equal(a.args, b.args, is_same_expression);
}

bool is_same_range(const Bounds& a, const Bounds& b) {
  return is_same_expression(a.low, b.low) && is_same_expression(a.high, b.high);
}

bool is_same_node(const Node& a, const Node& b) {
  const auto form = [](const Node& node) {
    return std::tie(node.kind, node.parent, node.type, node.places, node.padding, node.words,
                    node.rounds, node.is_open, node.is_glued, node.separator);
  };
  // Do not compare the text of a condition or of a big number's bounds, since it has their spacing.
  return form(a) == form(b) &&
         (a.kind == Node::Kind::condition || a.is_big_number() || a.text == b.text) &&
         is_same_expression(a.expr, b.expr) &&
         std::ranges::equal(a.bounds, b.bounds, is_same_range);
}

}  // namespace

bool mean_the_same(const Shape& a, const Shape& b) {
  return std::ranges::equal(a.nodes, b.nodes, is_same_node);
}

}  // namespace sharkfuzz
