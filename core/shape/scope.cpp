#include "core/shape/scope.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/shape/estimate.h"
#include "core/shape/polygons.h"
#include "core/shape/word_pattern.h"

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

void Scope::forget(NodeId field) {
  list_results_.clear();
  states_[field].rows_round = 0;
  for (auto& [list, sorted] : sorted_lists_) sorted.round = list->field == field ? 0 : sorted.round;
  for (auto& [number, bounds] : big_bounds_) bounds.round = number > field ? 0 : bounds.round;
}

void Scope::spend(Wide steps) {
  if (steps_ + steps > kMostConditionSteps) throw TooCostly();
  steps_ += static_cast<std::uint64_t>(steps);
}

Wide Scope::work_out(const Expr& expr) {
  if (expr.is_big) return evaluate_big(expr).saturated();
  switch (expr.op) {
    case Op::field: {
      const Value::Column& column = value_[expr.field];
      if (!expr.is_list()) return column.back();
      if (start_of(expr) + element_ >= column.size()) throw Undefined();
      return column[start_of(expr) + element_];
    }
    case Op::index:
      return states_[expr.field].index;
    // These short-circuit, so that `i > N or a[i] = 0` is defined.
    case Op::logical_and:
      return evaluate(expr.args[0]) != 0 && evaluate(expr.args[1]) != 0 ? 1 : 0;
    case Op::logical_or:
      return evaluate(expr.args[0]) != 0 || evaluate(expr.args[1]) != 0 ? 1 : 0;
    case Op::fits_length:
      return expr.pattern->can_end(WordPattern::kStart,
                                   std::max<Number>(0, to_number(evaluate(expr.args[0]))))
                 ? 1
                 : 0;
    case Op::all:
      return find_index(expr, false) ? 0 : 1;
    case Op::any:
      return find_index(expr, true) ? 1 : 0;
    default:
      if (takes_lists(expr.op)) return remembered(expr);
      const Wide first = evaluate(expr.args[0]);
      const Wide second = expr.args.size() > 1 ? evaluate(expr.args[1]) : 0;
      return needs_all_digits(expr.op, is_saturated(first), is_saturated(second))
                 ? with_all_digits(expr, first, second)
                 : calculate(expr.op, first, second);
  }
}

Wide Scope::with_all_digits(const Expr& expr, Wide first, Wide second) {
  try {
    return evaluate_big(expr).saturated();
  } catch (const TooCostly&) {
    // A number that is too long to work out is still huge after a division by a plain one.
    if (expr.op != Op::divide || second != to_number(second)) throw;
    return calculate(Op::divide, first, second) > 0 ? kHuge : -kHuge;
  }
}

// 1 for the min of an empty list, -1 for its max, and otherwise 0.
int Scope::infinity_in(const Expr& expr) const {
  if (expr.op != Op::least_of && expr.op != Op::greatest_of) return 0;
  if (value_[expr.args[0].field].size() > start_of(expr.args[0])) return 0;
  return expr.op == Op::least_of ? 1 : -1;
}

BigInt Scope::evaluate_big(const Expr& expr) {
  if (is_comparison(expr.op) && infinity_in(expr.args[0]) != infinity_in(expr.args[1]))
    return calculate(expr.op, Wide{infinity_in(expr.args[0])}, Wide{infinity_in(expr.args[1])});
  if (is_arithmetic(expr.op) || is_comparison(expr.op)) {
    const BigInt first = evaluate_big(expr.args[0]);
    spend(first.digits());
    return calculate(expr.op, first, expr.args.size() > 1 ? evaluate_big(expr.args[1]) : 0);
  }
  if (infinity_in(expr) != 0) return infinity_in(expr) * kHuge;
  if (!expr.is_big) return evaluate(expr);
  if (expr.op == Op::big_constant) return *expr.big;
  if (expr.op != Op::big_field) return of_big_list(expr);
  return BigInt::parse(digits_of(expr).text());
}

List Scope::digits_of(const Expr& number) {
  const Expr& digits = number.args[0];
  if (number.args.size() == 1) return strings_of(digits)[0];
  const std::vector<std::size_t>& starts = row_starts(digits);
  const std::size_t row = index_below(number.args[1], starts.size() - 1);
  return {value_[digits.field].data() + starts[row], starts[row + 1] - starts[row]};
}

BigInt Scope::of_big_list(const Expr& expr) {
  const Op op = expr.op == Op::sum ? Op::add : expr.op == Op::least_of ? Op::min : Op::max;
  std::optional<BigInt> result;
  for (const List digits : strings_of(expr.args[0])) {
    spend(digits.size);
    const BigInt each = BigInt::parse(digits.text());
    result = result ? calculate(op, *result, each) : each;
  }
  return result.value_or(0);
}

Span Scope::range_of(const Expr& quantifier) {
  const Span range{to_number(evaluate(quantifier.args[0])),
                   to_number(evaluate(quantifier.args[1]))};
  if (range.high == kGreatestNumber) throw TooCostly();
  spend(std::max<Wide>(0, Wide{range.high} - range.low + 1));
  return range;
}

bool Scope::find_index(const Expr& quantifier, bool truth) {
  const Span range = range_of(quantifier);
  const std::uint64_t before = steps_;
  for (Number index = range.low; index <= range.high; ++index) {
    variable_of(quantifier) = index;
    if ((evaluate(quantifier.args[2]) != 0) == truth) return true;
    // The first round of a condition on pairs shows the cost of all, at half its own on average.
    if (index == range.low &&
        Wide{steps_ - before} * (range.high - index) / 2 > kMostConditionSteps)
      throw TooCostly();
  }
  return false;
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

const BigAllowed& Scope::big_allowed(NodeId big_number) {
  const Node& node = shape_[big_number];
  auto& [round, allowed] = big_bounds_[big_number];
  const std::uint64_t now = states_[std::max(node.scope, 0)].round;
  if (round == now) return allowed;
  allowed.ranges.clear();
  for (const Bounds& bounds : node.bounds) {
    try {
      BigAllowed::Range range{evaluate_big(bounds.low), evaluate_big(bounds.high)};
      if (!(range.high < range.low)) allowed.ranges.push_back(std::move(range));
    } catch (const Undefined&) {
      continue;
    }
  }
  round = now;
  return allowed;
}

std::size_t Scope::index_below(const Expr& index, std::size_t count) {
  // Most of a long condition's time goes to indexes such as i-1, so those take a short cut.
  const bool is_shifted = (index.op == Op::add || index.op == Op::subtract) &&
                          index.args[0].op == Op::variable && index.args[1].op == Op::constant;
  const Wide number = is_shifted ? variables_[index.args[0].number] +
                                       Wide{index.args[1].number} * (index.op == Op::add ? 1 : -1)
                                 : evaluate(index);
  if (number < 1 || number > Wide{count}) throw Undefined();
  return static_cast<std::size_t>(number - 1);
}

// The result has one more entry than there are rows, which is where the last row ends.
const std::vector<std::size_t>& Scope::row_starts(const Expr& list) {
  State& state = states_[list.field];
  if (state.rows_round == states_[list.scope].round && state.rows_list == list.list)
    return state.row_starts;
  state.rows_round = states_[list.scope].round;
  state.rows_list = list.list;
  state.row_starts = {start_of(list)};
  const NodeId inner = shape_[list.field].parent;
  for (std::size_t row = start_in(list.list, inner); row < value_[inner].size(); ++row)
    state.row_starts.push_back(state.row_starts.back() + value_[inner][row]);
  return state.row_starts;
}

std::size_t Scope::place_of(const Expr& element) {
  const Expr& list = element.args[0];
  if (element.args.size() == 2) {
    const std::size_t start = start_of(list);
    return start + index_below(element.args[1], value_[list.field].size() - start);
  }
  const std::vector<std::size_t>& starts = row_starts(list);
  const std::size_t row = index_below(element.args[1], starts.size() - 1);
  return starts[row] + index_below(element.args[2], starts[row + 1] - starts[row]);
}

std::vector<List> Scope::strings_of(const Expr& text) const {
  const NodeId string = shape_[text.field].parent;
  const Number* next = value_[text.field].data() + start_of(text);
  std::vector<List> strings;
  for (std::size_t i = start_in(text.list, string); i < value_[string].size(); ++i) {
    strings.push_back({next, static_cast<std::size_t>(value_[string][i])});
    next = strings.back().end();
  }
  return strings;
}

std::vector<List> Scope::items_of(const Expr& test, const Expr& list, Value::Column& storage) {
  if (shape_.compares_strings(test) && shape_.is_text(list)) return strings_of(list);
  std::vector<List> items;
  for (const Number& value : list_of(list, storage)) items.push_back({&value, 1});
  return items;
}

const std::vector<List>& Scope::sorted_items(const Expr& test) {
  const Expr& list = test.args[1];
  auto& [round, sorted] = sorted_lists_[&list];
  if (round == states_[list.scope].round) return sorted;
  Value::Column unused;
  sorted = items_of(test, list, unused);
  std::sort(sorted.begin(), sorted.end(), [](List a, List b) { return comes_before(a, b); });
  round = states_[list.scope].round;
  return sorted;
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

std::optional<std::size_t> first_fault_in_string(const Expr& test, List string) {
  if (test.op == Op::balanced) return first_unbalanced(string);
  WordPattern::State state = WordPattern::kStart;
  for (std::size_t i = 0; i < string.size; ++i) {
    state = test.pattern->after(state, static_cast<char>(string[i]));
    if (state == WordPattern::kDead) return i;
  }
  return test.pattern->can_end(state, 0) ? std::nullopt : std::optional(string.size);
}

// Checks a condition that each item meets or breaks by itself.
std::optional<std::size_t> Scope::fault_in_items(const Expr& test) {
  Value::Column storage;
  const std::vector<List> items = items_of(test, test.args[0], storage);
  const std::vector<List>& others = test.op <= Op::among ? sorted_items(test) : items;
  const auto is_in_others = [&](List item) {
    return std::binary_search(others.begin(), others.end(), item,
                              [](List a, List b) { return comes_before(a, b); });
  };
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (test.op <= Op::among ? is_in_others(items[i]) == (test.op == Op::disjoint)
                             : first_fault_in_string(test, items[i]).has_value())
      return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> Scope::fault_in(const Expr& test) {
  if (test.op >= Op::disjoint && test.op <= Op::matches) return fault_in_items(test);
  std::vector<Value::Column> storage(test.args.size());
  std::vector<List> lists;
  for (std::size_t i = 0; i < test.args.size() && test.args[i].is_list(); ++i) {
    const Expr& arg = test.args[i];
    const bool has_strings = shape_.compares_strings(test) && shape_.is_list_of_strings(arg);
    if (has_strings) storage[i] = ranks_of(strings_of(arg), arg.is_big);
    lists.push_back(has_strings ? List{storage[i].data(), storage[i].size()}
                                : list_of(arg, storage[i]));
    if (lists[i].size != lists[0].size) return lists[0].size;
  }
  switch (test.op) {
    case Op::distinct:
      return first_repeat(lists);
    case Op::sorted:
    case Op::increasing:
    case Op::decreasing:
      return first_out_of_order(lists[0], test.op);
    case Op::convex:
      return first_fault_of_convexity(corners_of(lists[0], lists[1]));
    case Op::polygon:
      return first_fault_of_simplicity(corners_of(lists[0], lists[1]));
    case Op::bipartite:
      return first_odd_cycle(lists[0], lists[1]);
    case Op::reachable: {
      // One edge costs about as much as this many indexes of a quantifier.
      constexpr int kStepsOfAnEdge = 16;
      spend(Wide{kStepsOfAnEdge} * lists[0].size);
      const Number start = to_number(evaluate(test.args[2]));
      const std::vector<Arrival> reached = reached_from(start, lists[0], lists[1]);
      if (test.args.size() == 3) {
        const Span all = vertices(test);
        const bool is_a_vertex = start >= all.low && start <= all.high;
        return is_a_vertex && Wide{reached.size()} >= Wide{all.high} - all.low
                   ? std::nullopt
                   : std::optional(lists[0].size);
      }
      const Wide goal = evaluate(test.args[3]);
      const auto is_goal = [&](const Arrival& arrival) { return arrival.vertex == goal; };
      return start == goal || std::any_of(reached.begin(), reached.end(), is_goal)
                 ? std::nullopt
                 : std::optional(lists[0].size);
    }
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
  if (expr.op == Op::gcd_of)
    return std::accumulate(list.begin(), list.end(), Wide{0},
                           [](Wide a, Wide b) { return calculate(Op::gcd, a, b); });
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
  const std::size_t size = value_[list.field].size() - start_of(list);
  if (expr.uses_a_variable()) spend(size);
  if (list.op != Op::field || expr.last != list.last || expr.uses_a_variable() ||
      size < kWorthKeeping)
    return of_lists(expr);
  auto& [round, result] = list_results_[&expr];
  if (round != states_[expr.scope].round) result = of_lists(expr);
  round = states_[expr.scope].round;
  return result;
}

}  // namespace sharkfuzz
