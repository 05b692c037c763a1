#include "generators/shape/implied.h"

#include <algorithm>
#include <charconv>

#include "core/shape/expression_parser.h"
#include "core/shape/word_pattern.h"

namespace sharkfuzz {
namespace {

Expr plus(Expr a, Expr b) { return apply_op(Op::add, {std::move(a), std::move(b)}); }
Expr times(Expr a, Expr b) { return apply_op(Op::multiply, {std::move(a), std::move(b)}); }
Expr at_most(Expr a, Expr b) { return apply_op(Op::at_most, {std::move(a), std::move(b)}); }

// A generated input has at most this many indexes or pairs for one condition to look at.
constexpr Number kMostGeneratedSteps = kMostConditionSteps / 10;

// The side on which an argument must be bounded, for a bound on the whole: the other side for the
// `b` of `a - b` and of `a / b`.
Expr Bounds::*side_of_argument(const Expr& expr, const Expr& arg, Expr Bounds::*side) {
  if ((expr.op != Op::subtract && expr.op != Op::divide) || &arg == expr.args.data()) return side;
  return side == &Bounds::low ? &Bounds::high : &Bounds::low;
}

// Whether an operation only rises, or only falls, with each of its arguments.
bool is_monotonic(const Shape& shape, const Expr& expr) {
  const Op op = expr.op;
  if (op == Op::add || op == Op::subtract || op == Op::min || op == Op::max) return true;
  if (op != Op::multiply && op != Op::divide && op != Op::power) return false;
  return any_value_of(shape, expr.args[0]).low >= (op == Op::power ? 1 : 0) &&
         any_value_of(shape, expr.args[1]).low >= (op == Op::divide ? 1 : 0);
}

// Rewrites a bound without the fields of its own list, by putting in their bounds on the same side.
// For l:1..N r:l..N, the lower bound of r becomes 1. The result must never be too tight, or valid
// inputs would be missing from a list that is said to have them all.
Expr outer_bound(const Shape& shape, const Expr& bound, NodeId list, Expr Bounds::*side,
                 int depth = 0) {
  constexpr int kLongestChain = 2;
  if (bound.scope < list) return bound;
  if (bound.op == Op::field && !bound.is_list() && shape[bound.field].bounds.size() == 1 &&
      depth < kLongestChain)
    return outer_bound(shape, shape[bound.field].bounds[0].*side, list, side, depth + 1);
  if (bound.op == Op::index)
    return side == &Bounds::low ? constant(1)
                                : outer_bound(shape, shape[bound.field].expr, list, side, depth);
  if (!is_monotonic(shape, bound)) {
    const Interval values = any_value_of(shape, bound);
    return constant(to_number(side == &Bounds::low ? values.low : values.high));
  }
  std::vector<Expr> args;
  args.reserve(bound.args.size());
  for (const Expr& arg : bound.args)
    args.push_back(outer_bound(shape, arg, list, side_of_argument(bound, arg, side), depth));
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
      if (!arg.is_list()) continue;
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

// Rewrites a bound of a quantifier without the variables of those round it, whose bounds are given.
Expr without_variables(const Expr& bound, const std::vector<Bounds>& outer, Expr Bounds::*side) {
  if (!bound.uses_a_variable()) return bound;
  if (bound.op == Op::variable) return outer[bound.number].*side;
  if (!is_arithmetic(bound.op)) return constant(1);
  std::vector<Expr> args;
  args.reserve(bound.args.size());
  for (const Expr& arg : bound.args)
    args.push_back(without_variables(arg, outer, side_of_argument(bound, arg, side)));
  return apply_op(bound.op, std::move(args));
}

// Roughly how many indexes, or pairs of them, evaluating an expression looks at.
Expr steps_of(const Expr& expr, std::vector<Bounds> outer) {
  if (!is_quantifier(expr.op)) {
    const auto arg = std::ranges::find_if(expr.args, has_quantifier);
    return arg == expr.args.end() ? constant(1) : steps_of(*arg, std::move(outer));
  }
  Bounds range{without_variables(expr.args[0], outer, &Bounds::low),
               without_variables(expr.args[1], outer, &Bounds::high)};
  Expr count = count_between(range.low, range.high);
  outer.push_back(std::move(range));
  return times(std::move(count), steps_of(expr.args[2], std::move(outer)));
}

// The condition that a list of strings has no more of them than there are different strings.
std::vector<Expr> implied_by_distinct_strings(const Shape& shape, const Expr& list) {
  const NodeId string = shape[list.field].parent;
  const std::optional<Expr> count = length_within(shape, string, shape[list.list].parent);
  const Wide letters = Wide{shape[list.field].extent.last_index()} + 1;
  if (!count || list.is_big) return {};
  if (shape[string].expr.scope < list.list)
    return {
        at_most(*count, apply_op(Op::power, {constant(to_number(letters)), shape[string].expr}))};
  if (!shape[string].is_open) return {};
  const Allowed& lengths = shape[string - 1].extent;
  if (letters == 1)
    return {at_most(*count, count_between(constant(lengths.low), constant(lengths.high)))};
  Wide room = 0;
  for (Number length = lengths.low; length <= lengths.high && room < kGreatestNumber; ++length)
    room += calculate(Op::power, letters, length);
  return {at_most(*count, constant(to_number(room)))};
}

std::vector<Expr> implied_by_polygon(const Shape& shape, const Clause& clause,
                                     const Expr& corners) {
  // A convex polygon on a square of W by W points has at most about 3.52 W^(2/3) corners.
  constexpr Number kCubedCornersOfAPoint = 44;
  const Expr width = choices_of(shape, clause.call.args[0]);
  const Expr height = choices_of(shape, clause.call.args[1]);
  std::vector<Expr> guards = {at_most(constant(3), corners),
                              at_most(corners, times(width, height))};
  if (clause.kind == Clause::Kind::polygon) return guards;
  guards.push_back(at_most(corners, times(constant(2), apply_op(Op::min, {width, height}))));
  guards.push_back(at_most(apply_op(Op::power, {plus(corners, constant(-1)), constant(3)}),
                           times(constant(kCubedCornersOfAPoint), times(width, height))));
  return guards;
}

// Replaces the index of a repeat with the variable of a quantifier.
Expr with_variable_for(NodeId repeat, Expr expr) {
  if (expr.op == Op::index && expr.field == repeat) return variable(0);
  if (expr.scope < repeat) return expr;
  for (Expr& arg : expr.args) arg = with_variable_for(repeat, std::move(arg));
  return apply_op(expr.op, std::move(expr.args));
}

}  // namespace

Interval any_value_of(const Shape& shape, const Expr& expr) {
  Value empty;
  Scope scope(shape, empty);
  return Estimator(scope, 0).of(expr);
}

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

std::vector<Expr> implied_by_clause(const Shape& shape, NodeId at, const Clause& clause,
                                    const std::vector<const Clause*>& others) {
  using Kind = Clause::Kind;
  if (clause.kind == Kind::other) return {};
  if (clause.kind == Kind::solved) {
    // Inside a repeat, a clause on an earlier list goes through that list in every round.
    const Expr steps = steps_of(clause.test, {});
    const Expr rounds = length_within(shape, at, steps.scope).value_or(constant(1));
    return {at_most(times(steps, rounds), constant(kMostGeneratedSteps))};
  }
  const std::vector<Expr>& lists = clause.call.args;
  const Op op = clause.call.op;
  if (clause.kind == Kind::strings && lists.size() == 1 && op < Op::disjoint && op != Op::sorted)
    return implied_by_distinct_strings(shape, lists[0]);
  const std::optional<Expr> length =
      length_within(shape, lists[0].field, shape[lists[0].list].parent);
  if (!length) return {};
  const PairOrder order = clause.order;
  if (clause.kind == Kind::count && clause.least) {
    Expr needed = *clause.least;
    for (const Clause* other : others) {
      if (other->kind == Kind::count && other->least &&
          other->call.args[0].field == lists[0].field && other->call.args[1].op == Op::constant &&
          lists[1].op == Op::constant && other->call.args[1].number != lists[1].number &&
          other->least->is_constant())
        needed = plus(std::move(needed), *other->least);
    }
    return {at_most(needed, *length)};
  }
  if (clause.kind == Kind::convex || clause.kind == Kind::polygon)
    return implied_by_polygon(shape, clause, *length);
  if (clause.kind == Kind::distinct || clause.kind == Kind::monotonic) {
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
  if (op == Op::tree) return {apply_op(Op::equal, {vertices, joined})};
  if (op == Op::connected || reaches_all(clause.call)) return {at_most(vertices, joined)};
  if (op == Op::reachable) return {at_most(apply_op(Op::unequal, {lists[2], lists[3]}), *length)};
  const auto is_asked = [&](Op wanted) {
    return op == wanted || std::ranges::any_of(others, [&](const Clause* other) {
             return other->call.op == wanted && other->call.args[0].field == lists[0].field;
           });
  };
  const Expr pairs = is_asked(Op::bipartite)
                         ? apply_op(Op::divide, {times(vertices, vertices), constant(4)})
                         : pair_count(vertices, true, true);
  return {at_most(*length, is_asked(Op::simple) ? pairs : times(pairs, *length))};
}

std::vector<Expr> implied_by_string(const Shape& shape, const Expr& test) {
  const Node& letters = shape[test.args[0].field];
  const Expr& length = shape[letters.parent].expr;
  if (test.op == Op::matches) {
    Expr fits = apply_op(Op::fits_length, {length});
    fits.pattern = test.pattern;
    const Span lengths = test.pattern->lengths();
    return {at_most(constant(lengths.low), length), at_most(length, constant(lengths.high)), fits};
  }
  const auto brackets = static_cast<std::uint64_t>(std::ranges::count_if(
      kBrackets, [&](char bracket) { return letters.extent.allows(bracket); }));
  if (test.op != Op::balanced || brackets <= letters.extent.last_index()) return {};
  return {apply_op(Op::equal, {apply_op(Op::remainder, {length, constant(2)}), constant(0)})};
}

std::vector<Expr> implied_by_earlier_lists(const Shape& shape, NodeId repeat) {
  std::vector<Expr> tests;
  for (NodeId id = repeat + 1; id < shape[repeat].end; id = shape[id].end) {
    const std::optional<Expr> fits =
        shape[id].is_field() ? implied_by_bounds(shape[id]) : std::nullopt;
    if (!fits || fits->last != repeat ||
        !has_part(*fits, [](const Expr& part) { return part.op == Op::element; }) ||
        has_part(*fits, [](const Expr& part) { return is_quantifier(part.op) || part.is_big; }))
      continue;
    if (!any_value_of(shape, *fits).may_be_false()) continue;
    tests.push_back(
        quantified(Op::all, 0, constant(1), shape[repeat].expr, with_variable_for(repeat, *fits)));
  }
  return tests;
}

std::optional<Expr> implied_by_last_line(const Shape& shape, NodeId repeat) {
  const std::vector<Tell>& tells = shape[repeat].tells;
  if (tells.empty()) return std::nullopt;
  Expr differs = constant(0);
  NodeId id = repeat + 1;
  for (const Tell& tell : tells) {
    Number number = 0;
    const char* end = tell.text.data() + tell.text.size();
    const auto [stop, error] = std::from_chars(tell.text.data(), end, number);
    if (!shape[id].is_field() || shape[id].type != Node::Type::number || shape[id].places > 0 ||
        stop != end || error != std::errc())
      return std::nullopt;
    differs = apply_op(
        Op::logical_or,
        {differs, apply_op(Op::unequal, {field_seen_from(shape, id++, repeat), constant(number)})});
  }
  if (shape[repeat].rounds == Node::Rounds::lines && shape[id].kind != Node::Kind::line_end)
    return std::nullopt;
  return differs;
}

}  // namespace sharkfuzz
