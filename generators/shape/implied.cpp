#include "generators/shape/implied.h"

#include <charconv>

#include "core/shape/expression_parser.h"
#include "core/shape/scope.h"

namespace sharkfuzz {
namespace {

Expr plus(Expr a, Expr b) { return apply_op(Op::add, {std::move(a), std::move(b)}); }
Expr times(Expr a, Expr b) { return apply_op(Op::multiply, {std::move(a), std::move(b)}); }
Expr at_most(Expr a, Expr b) { return apply_op(Op::at_most, {std::move(a), std::move(b)}); }

// Rewrites a bound without the fields of its own list, by putting in their bounds on the same side.
// For l:1..N r:l..N, the lower bound of r becomes 1.
Expr outer_bound(const Shape& shape, const Expr& bound, NodeId list, Expr Bounds::*side,
                 int depth = 0) {
  constexpr int kLongestChain = 2;
  if (bound.scope < list) return bound;
  if (bound.op == Op::field && !bound.is_list() && depth < kLongestChain)
    return outer_bound(shape, shape[bound.field].bounds[0].*side, list, side, depth + 1);
  if (bound.op == Op::field || bound.op == Op::element || takes_lists(bound.op))
    return constant(side == &Bounds::low ? kLeastNumber : kGreatestNumber);
  std::vector<Expr> args;
  args.reserve(bound.args.size());
  for (const Expr& arg : bound.args) args.push_back(outer_bound(shape, arg, list, side, depth));
  return apply_op(bound.op, std::move(args));
}

Expr count_between(Expr low, Expr high) {
  return apply_op(
      Op::max,
      {plus(apply_op(Op::subtract, {std::move(high), std::move(low)}), constant(1)), constant(0)});
}

Expr choices_of(const Shape& shape, const Expr& list) {
  const Node& field = shape[list.field];
  if (field.bounds.size() > 1) return constant(to_number(Wide{field.extent.last_index()} + 1));
  return count_between(outer_bound(shape, field.bounds[0].low, list.list, &Bounds::low),
                       outer_bound(shape, field.bounds[0].high, list.list, &Bounds::high));
}

// The number of vertices that the two lists range over, as in Scope::vertices.
Expr vertex_count(const Shape& shape, const Expr& call) {
  const auto outermost = [&](Op op, Expr Bounds::*side) {
    std::vector<Expr> ends;
    for (const Expr& arg : call.args) {
      for (const Bounds& bounds : shape[arg.field].bounds) {
        ends.push_back(outer_bound(shape, bounds.*side, arg.list, side));
        if (ends.size() == 2) ends = {apply_op(op, ends)};
      }
    }
    return ends[0];
  };
  return count_between(outermost(Op::min, &Bounds::low), outermost(Op::max, &Bounds::high));
}

Expr pair_count(const Expr& values, bool ordered, bool unequal) {
  const Expr pairs = times(values, plus(values, constant(unequal ? -1 : ordered ? 1 : 0)));
  return ordered ? apply_op(Op::divide, {pairs, constant(2)}) : pairs;
}

}  // namespace

std::optional<Expr> length_within(const Shape& shape, NodeId field, NodeId block) {
  Expr length = constant(1);
  for (NodeId id = shape[field].parent; id != block; id = shape[id].parent) {
    if (shape[id].kind != Node::Kind::repeat || shape[id].expr.scope > block) return std::nullopt;
    length = times(std::move(length), apply_op(Op::max, {shape[id].expr, constant(0)}));
  }
  return length;
}

std::optional<Expr> implied_by_bounds(const Node& field) {
  if (field.bounds.size() > 1 || field.scope == kNoNode) return std::nullopt;
  return at_most(field.bounds[0].low, field.bounds[0].high);
}

std::vector<Expr> implied_by_clause(const Shape& shape, const Clause& clause,
                                    const std::vector<const Clause*>& others) {
  using Kind = Clause::Kind;
  if (clause.kind == Kind::other) return {};
  const std::vector<Expr>& lists = clause.call.args;
  const std::optional<Expr> length =
      length_within(shape, lists[0].field, shape[lists[0].list].parent);
  if (!length) return {};
  const PairOrder order = clause.order;
  if (clause.kind == Kind::count && clause.least) {
    Expr needed = *clause.least;
    for (const Clause* other : others) {
      if (other->kind == Kind::count && other->least &&
          other->call.args[0].field == lists[0].field && other->call.args[1].op == Op::constant &&
          other->call.args[1].number != lists[1].number && other->least->is_constant())
        needed = plus(std::move(needed), *other->least);
    }
    return {at_most(needed, *length)};
  }
  if (clause.kind == Kind::distinct || clause.kind == Kind::increasing) {
    if (order.rising || order.falling || order.unequal)
      return {at_most(*length, pair_count(vertex_count(shape, clause.call),
                                          order.rising || order.falling, order.unequal))};
    Expr room = constant(1);
    for (const Expr& list : lists) room = times(std::move(room), choices_of(shape, list));
    return {at_most(*length, room)};
  }
  if (clause.kind != Kind::graph) return {};
  const Expr vertices = vertex_count(shape, clause.call);
  const Expr joined = plus(*length, constant(1));
  if (clause.call.op == Op::tree) return {apply_op(Op::equal, {vertices, joined})};
  if (clause.call.op == Op::connected) return {at_most(vertices, joined)};
  const Expr pairs = pair_count(vertices, true, true);
  return {at_most(*length, clause.call.op == Op::simple ? pairs : times(pairs, *length))};
}

std::optional<Expr> implied_by_last_line(const Shape& shape, NodeId repeat) {
  const std::vector<Tell>& tells = shape[repeat].tells;
  if (tells.empty()) return std::nullopt;
  Expr differs = constant(0);
  NodeId id = repeat + 1;
  for (const Tell& tell : tells) {
    Number number = 0;
    const char* end = tell.text.data() + tell.text.size();
    if (!shape[id].is_field() || shape[id].type != Node::Type::number || shape[id].places > 0 ||
        std::from_chars(tell.text.data(), end, number).ptr != end)
      return std::nullopt;
    differs = apply_op(
        Op::logical_or,
        {differs, apply_op(Op::unequal, {field_seen_from(shape, id++, repeat), constant(number)})});
  }
  if (shape[id].kind != Node::Kind::line_end) return std::nullopt;
  return differs;
}

}  // namespace sharkfuzz
