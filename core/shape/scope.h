#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "core/shape/big_int.h"
#include "core/shape/lists.h"
#include "core/shape/shape.h"

namespace sharkfuzz {

// How many indexes or pairs the conditions of one input may look at. So many take about ten
// seconds.
inline constexpr std::uint64_t kMostConditionSteps = 1'000'000'000;

// Evaluates expressions while an input is being read or built, node by node. A field stands for the
// last value in its column, and a list for the values added to the column since its block began.
class Scope {
 public:
  // Clears `value`.
  Scope(const Shape& shape, Value& value);

  const Shape& shape() const { return shape_; }

  // Call enter() before a repeat or an either, and begin_round() before each round or branch.
  void enter(NodeId block);
  void begin_round(NodeId block, Number index = 0) {
    states_[block].round = ++rounds_;
    states_[block].index = index;
  }
  // Call this after changing a field's values, to drop the results that were cached for it.
  void forget(NodeId field);

  // These throw Undefined. All that evaluates an expression may throw TooCostly.
  Wide evaluate(const Expr& expr) {
    if (expr.op == Op::constant) return expr.number;
    if (expr.op == Op::element) return value_[expr.args[0].field][place_of(expr)];
    return expr.op == Op::variable ? variables_[expr.number] : work_out(expr);
  }
  BigInt evaluate_big(const Expr& expr);
  // For these, an undefined expression gives false, no rounds or no values.
  bool holds(const Expr& condition);
  Number count_of(NodeId repeat);
  const Allowed& allowed(NodeId field) {
    const State& state = states_[field];
    if (shape_[field].scope == kNoNode) return shape_[field].extent;
    return state.round == states_[shape_[field].scope].round ? state.allowed
                                                             : work_out_allowed(field);
  }
  const BigAllowed& big_allowed(NodeId big_number);

  // The indexes that a quantifier goes through. They count towards kMostConditionSteps.
  Span range_of(const Expr& quantifier);
  Number& variable_of(const Expr& quantifier) { return variables_[quantifier.number]; }
  // Leaves the variable at the first index where the condition is `truth`. False if there is none.
  bool find_index(const Expr& quantifier, bool truth);
  std::uint64_t steps() const { return steps_; }

  // The index in a field's column at which a list starts, or of an a[i], which may throw Undefined.
  std::size_t start_of(const Expr& list) const { return start_in(list.list, list.field); }
  std::size_t place_of(const Expr& element);
  // The digits of a big number, where they stand in its column. It may throw Undefined.
  List digits_of(const Expr& number);
  // If `expr` is arithmetic on lists, the result is computed into `storage` and points there.
  List list_of(const Expr& expr, Value::Column& storage);
  // The strings of a list of strings, or the one string of a field that has only one.
  std::vector<List> strings_of(const Expr& text) const;
  // The things that a condition such as distinct(a) compares in one of its lists: strings, or
  // else values, each as a List of one.
  std::vector<List> items_of(const Expr& test, const Expr& list, Value::Column& storage);
  // The items of the second list of a `disjoint` or an `among`, in dictionary order.
  const std::vector<List>& sorted_items(const Expr& test);
  // The range of the vertices of a graph condition such as tree(u, v).
  Span vertices(const Expr& graph);
  // Checks a condition on lists, such as distinct(a). Returns nothing if it holds, and otherwise
  // the index of the item at which it fails, or the number of items if no one is to blame.
  std::optional<std::size_t> fault_in(const Expr& test);

 private:
  struct State {
    // For a block, its current round. For a field, the round in which `allowed` was computed.
    std::uint64_t round = 0;
    Number index = 0;
    Allowed allowed;
    // For a block with `is_listed`, the length of each descendant's column when the block began.
    std::vector<std::size_t> starts;
    // For a field whose rows differ in length, where each row of the list `rows_list` starts, as
    // computed in the round `rows_round`.
    std::vector<std::size_t> row_starts;
    NodeId rows_list = kNoNode;
    std::uint64_t rows_round = 0;
  };
  // A result, and the round of its expression's scope in which it was computed.
  template <class Result>
  struct Cached {
    std::uint64_t round = 0;
    Result result{};
  };

  Wide work_out(const Expr& expr);
  void spend(Wide steps);
  std::size_t index_below(const Expr& index, std::size_t count);
  const std::vector<std::size_t>& row_starts(const Expr& list);
  Wide with_all_digits(const Expr& expr, Wide first, Wide second);
  int infinity_in(const Expr& expr) const;
  BigInt of_big_list(const Expr& expr);
  std::optional<std::size_t> fault_in_items(const Expr& test);
  const Allowed& work_out_allowed(NodeId field);
  std::size_t start_in(NodeId block, NodeId node) const {
    return states_[block].starts[node - block];
  }
  Wide of_lists(const Expr& expr);
  Wide remembered(const Expr& expr);

  const Shape& shape_;
  Value& value_;
  std::vector<State> states_;
  std::uint64_t rounds_ = 0;
  // The index of the element that arithmetic on lists is working on.
  std::size_t element_ = 0;
  // Caches each result for a round, so that a condition on every query adds up sum(a) only once.
  std::map<const Expr*, Cached<Wide>> list_results_;
  std::map<const Expr*, Cached<std::vector<List>>> sorted_lists_;
  std::map<NodeId, Cached<BigAllowed>> big_bounds_;
  std::array<Number, kMostVariables> variables_{};
  std::uint64_t steps_ = 0;
};

// The index of the first letter at which a string fails a `balanced` or a `matches`. It is the
// string's length if the string ends too soon.
std::optional<std::size_t> first_fault_in_string(const Expr& test, List string);

inline Number to_number(Wide value) {
  return static_cast<Number>(value < kLeastNumber      ? kLeastNumber
                             : value > kGreatestNumber ? kGreatestNumber
                                                       : value);
}

}  // namespace sharkfuzz
