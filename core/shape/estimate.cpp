#include "core/shape/estimate.h"

#include <algorithm>

namespace sharkfuzz {
namespace {

// A bound may name fields whose bounds name others. Following all could take exponential time.
constexpr int kLongestChain = 2;

Interval truth(bool may_be_false, bool may_be_true) {
  return {may_be_false ? 0 : 1, may_be_true ? 1 : 0};
}

// The range of an operation that is monotonic in each argument, so its extremes are at corners.
Interval by_corners(Op op, Interval a, Interval b) {
  const auto [low, high] =
      std::minmax({calculate(op, a.low, b.low), calculate(op, a.low, b.high),
                   calculate(op, a.high, b.low), calculate(op, a.high, b.high)});
  return {low, high};
}

Interval of_remainder(Interval a, Interval b) {
  if (b.low <= 0) return {};
  if (b.low == b.high &&
      calculate(Op::divide, a.low, b.low) == calculate(Op::divide, a.high, b.low))
    return by_corners(Op::remainder, a, b);
  return {0, b.high - 1};
}

Interval of_operation(Op op, Interval a, Interval b) {
  const bool overlap = a.low <= b.high && b.low <= a.high;
  const bool are_one = a.low == a.high && b.low == b.high;
  if (are_one) return by_corners(op, a, b);
  switch (op) {
    case Op::divide:
      return b.may_be_false() ? Interval{} : by_corners(op, a, b);
    case Op::remainder:
      return of_remainder(a, b);
    case Op::power:
      return a.low < 0 || b.low < 0 ? Interval{} : by_corners(op, a, b);
    case Op::abs:
      return {std::max({a.low, -a.high, Wide{0}}), std::max(-a.low, a.high)};
    case Op::gcd:
      return {0, std::max({a.high, -a.low, b.high, -b.low})};
    case Op::prime:
      return truth(true, a.high >= 2);
    case Op::equal:
      return truth(true, overlap);
    case Op::unequal:
      return truth(overlap, true);
    case Op::logical_and:
      return truth(a.may_be_false() || b.may_be_false(), a.may_be_true() && b.may_be_true());
    case Op::logical_or:
      return truth(a.may_be_false() && b.may_be_false(), a.may_be_true() || b.may_be_true());
    case Op::logical_not:
      return truth(a.may_be_true(), a.may_be_false());
    default:
      return by_corners(op, a, b);
  }
}

// Whether saturation may have lost what an operation needs, as in 10^99 - 10^98.
bool is_blurred(Op op, Interval a, Interval b) {
  return needs_all_digits(op, is_saturated(a.low) || is_saturated(a.high),
                          is_saturated(b.low) || is_saturated(b.high));
}

}  // namespace

Interval Estimator::of(const Expr& expr) {
  try {
    if (expr.last < unknown_ && !expr.is_list()) {
      const Wide value = scope_.evaluate(expr);
      return {value, value};
    }
    if (expr.op == Op::field) return of_field(expr.field);
    if (expr.op == Op::element) return of_field(expr.args[0].field);
    if (expr.op == Op::index)
      return {1, std::max<Wide>(1, of(scope_.shape()[expr.field].expr).high)};
    if (is_quantifier(expr.op) || expr.op == Op::fits_length) return {0, 1};
    if (expr.op == Op::big_field) return of_big_number(expr.args[0].field);
    if (takes_lists(expr.op)) return expr.is_big ? Interval{} : of_lists(expr);
    const Interval a = of(expr.args[0]);
    const Interval b = expr.args.size() > 1 ? of(expr.args[1]) : Interval{0, 0};
    if (!is_blurred(expr.op, a, b)) return of_operation(expr.op, a, b);
    if (expr.op == Op::remainder && !is_saturated(b.high)) return of_remainder({}, b);
    return is_comparison(expr.op) ? Interval{0, 1} : Interval{};
  } catch (const Undefined&) {
    return {};
  } catch (const TooCostly&) {
    return {};
  }
}

// A big number's extent stops at 64 bits, so an end that is there stands for any size.
Interval Estimator::of_big_number(NodeId digits) const {
  const Allowed& extent = scope_.shape()[scope_.shape()[digits].parent].extent;
  return {extent.low == kLeastNumber ? -kHuge : extent.low,
          extent.high == kGreatestNumber ? kHuge : extent.high};
}

Allowed Estimator::allowed(NodeId field) {
  std::vector<Span> spans;
  for (const Bounds& bounds : scope_.shape()[field].bounds)
    spans.push_back({to_number(of(bounds.low).low), to_number(of(bounds.high).high)});
  return Allowed::of(std::move(spans));
}

Interval Estimator::of_field(NodeId field) {
  if (field == unknown_ && assumed_) return {assumed_->low, assumed_->high};
  const Node& node = scope_.shape()[field];
  const Interval widest{node.extent.low, node.extent.high};
  if (unknown_ == 0 || field < unknown_ || node.scope == kNoNode || node.bounds.size() > 1 ||
      depth_ == kLongestChain)
    return widest;
  ++depth_;
  const Interval now{std::max(widest.low, of(node.bounds[0].low).low),
                     std::min(widest.high, of(node.bounds[0].high).high)};
  --depth_;
  return now.low <= now.high ? now : widest;
}

Interval Estimator::of_lists(const Expr& expr) {
  if (expr.op >= Op::distinct) return {0, 1};
  const Shape& shape = scope_.shape();
  const Expr& list = expr.args[0];
  Interval length{1, 1};
  for (NodeId block = list.field; block != list.list;) {
    block = shape[block].parent;
    const bool is_ahead = shape[block].kind == Node::Kind::repeat && list.list >= unknown_;
    const Interval rounds = is_ahead
                                ? of(shape[block].expr)
                                : Interval{0, shape[block].kind == Node::Kind::repeat ? kHuge : 1};
    length = by_corners(Op::multiply, length, by_corners(Op::max, rounds, {0, 0}));
  }
  if (expr.op == Op::len) return length;
  if (expr.op == Op::count) return {0, length.high};
  const Interval each = of(list);
  if (expr.op == Op::gcd_of) return of_operation(Op::gcd, each, {0, 1});
  if (expr.op == Op::sum) return by_corners(Op::multiply, length, each);
  if (length.low > 0) return each;
  return expr.op == Op::least_of ? Interval{each.low, kHuge} : Interval{-kHuge, each.high};
}

}  // namespace sharkfuzz
