#include "core/shape/scope.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/shape/estimate.h"

namespace sharkfuzz {

Scope::Scope(const Shape& shape, Value& value)
    : shape_(shape), value_(value), states_(shape.nodes.size()) {
  value.columns.assign(shape.nodes.size(), {});
  begin_round(0);
}

void Scope::enter(NodeId block) {
  if (!shape_[block].is_listed) return;
  std::vector<std::size_t>& starts = states_[block].starts;
  starts.resize(shape_[block].end - block);
  for (std::size_t i = 0; i < starts.size(); ++i) starts[i] = value_.columns[block + i].size();
}

Wide Scope::evaluate(const Expr& expr) {
  if (expr.op == Op::constant) return expr.number;
  if (expr.op == Op::field) {
    const Value::Column& column = value_[expr.field];
    if (!expr.is_list()) return column.back();
    if (start_of(expr) + element_ >= column.size()) throw Undefined();
    return column[start_of(expr) + element_];
  }
  if (expr.op == Op::element) return value_[expr.args[0].field][place_of(expr)];
  if (takes_lists(expr.op)) return remembered(expr);
  const Wide first = evaluate(expr.args[0]);
  // Short-circuit, so that `i > N or a[i] = 0` is defined.
  if (expr.op == Op::logical_or && first != 0) return 1;
  if (expr.op == Op::logical_and && first == 0) return 0;
  return calculate(expr.op, first, expr.args.size() > 1 ? evaluate(expr.args[1]) : 0);
}

bool Scope::holds(const Expr& condition) {
  try {
    return evaluate(condition) != 0;
  } catch (const Undefined&) {
    return false;
  }
}

Number Scope::count_of(NodeId repeat) {
  try {
    return std::max<Number>(0, to_number(evaluate(shape_[repeat].expr)));
  } catch (const Undefined&) {
    return 0;
  }
}

const Allowed& Scope::work_out_allowed(NodeId field) {
  const auto span_of = [&](const Bounds& bounds) -> Span {
    try {
      const Wide low = evaluate(bounds.low);
      const Wide high = evaluate(bounds.high);
      if (low <= kGreatestNumber && high >= kLeastNumber) return {to_number(low), to_number(high)};
    } catch (const Undefined&) {
      return {1, 0};
    }
    return {1, 0};
  };
  const Node& node = shape_[field];
  State& state = states_[field];
  state.round = states_[node.scope].round;
  if (node.bounds.size() == 1) {
    static_cast<Span&>(state.allowed) = span_of(node.bounds[0]);
    return state.allowed;
  }
  std::vector<Span> spans(node.bounds.size());
  std::transform(node.bounds.begin(), node.bounds.end(), spans.begin(), span_of);
  return state.allowed = Allowed::of(std::move(spans));
}

std::size_t Scope::place_of(const Expr& element) {
  const Expr& list = element.args[0];
  const auto index_below = [&](const Expr& index, std::size_t count) {
    const Wide number = evaluate(index);
    if (number < 1 || number > Wide{count}) throw Undefined();
    return static_cast<std::size_t>(number - 1);
  };
  const std::size_t start = start_of(list);
  if (element.args.size() == 2)
    return start + index_below(element.args[1], value_[list.field].size() - start);

  const NodeId inner = shape_[list.field].parent;
  const Value::Column& lengths = value_[inner];
  const std::size_t first_row = start_in(list.list, inner);
  const std::size_t row = index_below(element.args[1], lengths.size() - first_row);
  const Number* rows = lengths.data() + first_row;
  const bool is_rectangle = shape_[inner].expr.scope < list.list;
  const std::size_t before =
      is_rectangle ? row * rows[0] : std::accumulate(rows, rows + row, Number{0});
  return start + before + index_below(element.args[2], rows[row]);
}

List Scope::list_of(const Expr& expr, Value::Column& storage) {
  const Value::Column& column = value_[expr.field];
  const List own{column.data() + start_of(expr), column.size() - start_of(expr)};
  if (expr.op == Op::field) return own;
  const std::size_t outer = element_;
  storage.resize(own.size);
  for (element_ = 0; element_ < own.size; ++element_) storage[element_] = to_number(evaluate(expr));
  element_ = outer;
  return {storage.data(), storage.size()};
}

Span Scope::vertices(const Expr& graph) {
  Estimator before(*this, graph.args[0].list);
  const Allowed from = before.allowed(graph.args[0].field);
  const Allowed to = before.allowed(graph.args[1].field);
  // Take both ends together: u:1..N-1 v:u+1..N has N vertices, even when N is 1.
  return {std::min(from.low, to.low), std::max(from.high, to.high)};
}

std::optional<std::size_t> Scope::fault_in(const Expr& test) {
  std::vector<Value::Column> storage(test.args.size());
  std::vector<List> lists;
  for (std::size_t i = 0; i < test.args.size(); ++i) {
    lists.push_back(list_of(test.args[i], storage[i]));
    if (lists[i].size != lists[0].size) return lists[0].size;
  }
  switch (test.op) {
    case Op::distinct:
      return first_repeat(lists);
    case Op::sorted:
      return first_out_of_order(lists[0], false);
    case Op::increasing:
      return first_out_of_order(lists[0], true);
    case Op::simple:
      return first_loop_or_double(lists[0], lists[1]);
    case Op::acyclic:
      return has_cycle(lists[0], lists[1]) ? std::optional(lists[0].size) : std::nullopt;
    default:
      return first_fault_of_connection(lists[0], lists[1], vertices(test), test.op == Op::tree);
  }
}

Wide Scope::of_lists(const Expr& expr) {
  if (expr.op >= Op::distinct) return fault_in(expr) ? 0 : 1;
  Value::Column storage;
  const List list = list_of(expr.args[0], storage);
  if (expr.op == Op::len) return list.size;
  if (expr.op == Op::sum) return std::accumulate(list.begin(), list.end(), Wide{0});
  if (expr.op == Op::count) {
    const Wide wanted = evaluate(expr.args[1]);
    return wanted == to_number(wanted) ? std::count(list.begin(), list.end(), to_number(wanted))
                                       : 0;
  }
  // An empty list gets an infinite result, so that `max(a) <= K` holds for it.
  if (list.size == 0) return expr.op == Op::least_of ? kHuge : -kHuge;
  return expr.op == Op::least_of ? *std::min_element(list.begin(), list.end())
                                 : *std::max_element(list.begin(), list.end());
}

Wide Scope::remembered(const Expr& expr) {
  constexpr std::size_t kWorthKeeping = 64;
  const Expr& list = expr.args[0];
  if (list.op != Op::field || expr.last != list.last ||
      value_[list.field].size() - start_of(list) < kWorthKeeping)
    return of_lists(expr);
  auto& [round, result] = list_results_[&expr];
  if (round != states_[expr.scope].round) result = of_lists(expr);
  round = states_[expr.scope].round;
  return result;
}

}  // namespace sharkfuzz
