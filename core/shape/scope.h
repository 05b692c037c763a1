#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "core/shape/lists.h"
#include "core/shape/shape.h"

namespace sharkfuzz {

// Evaluates expressions while an input is being read or built, node by node. A field stands for the
// last value in its column, and a list for the values added to the column since its block began.
class Scope {
 public:
  // Clears `value`.
  Scope(const Shape& shape, Value& value);

  const Shape& shape() const { return shape_; }

  // Call enter() before a repeat or an either, and begin_round() before each round or branch.
  void enter(NodeId block);
  void begin_round(NodeId block) { states_[block].round = ++rounds_; }
  // Call this after changing the values of a list, to drop the cached results.
  void forget_lists() { list_results_.clear(); }

  // Throws Undefined.
  Wide evaluate(const Expr& expr);
  // These do not throw. An undefined expression gives false, no rounds and no values respectively.
  bool holds(const Expr& condition);
  Number count_of(NodeId repeat);
  const Allowed& allowed(NodeId field) {
    const State& state = states_[field];
    if (shape_[field].scope == kNoNode) return shape_[field].extent;
    return state.round == states_[shape_[field].scope].round ? state.allowed
                                                             : work_out_allowed(field);
  }

  // The index in a field's column at which a list starts, or of an a[i], which may throw Undefined.
  std::size_t start_of(const Expr& list) const { return start_in(list.list, list.field); }
  std::size_t place_of(const Expr& element);
  // If `expr` is arithmetic on lists, the result is computed into `storage` and points there.
  List list_of(const Expr& expr, Value::Column& storage);
  // The range of the vertices of a graph condition such as tree(u, v).
  Span vertices(const Expr& graph);
  // Checks a condition on lists, such as distinct(a). Returns nothing if it holds, and otherwise
  // the index at which it fails, or the lists' length if no one index is to blame.
  std::optional<std::size_t> fault_in(const Expr& test);

 private:
  struct State {
    // For a block, its current round. For a field, the round in which `allowed` was computed.
    std::uint64_t round = 0;
    Allowed allowed;
    // For a block with `is_listed`, the length of each descendant's column when the block began.
    std::vector<std::size_t> starts;
  };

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
  std::map<const Expr*, std::pair<std::uint64_t, Wide>> list_results_;
};

inline Number to_number(Wide value) {
  return static_cast<Number>(value < kLeastNumber      ? kLeastNumber
                             : value > kGreatestNumber ? kGreatestNumber
                                                       : value);
}

}  // namespace sharkfuzz
