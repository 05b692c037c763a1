#pragma once

// ShapeRules holds the facts that generating and shrinking need about a shape, computed once.

#include <optional>
#include <vector>

#include "core/shape/shape.h"

namespace sharkfuzz {

// The order that the two values of a pair must be in, according to their bounds or a condition.
struct PairOrder {
  bool rising = false;
  bool falling = false;
  bool unequal = false;
};

// All that the conditions ask of one list of edges.
struct GraphRule {
  bool connected = false;
  bool simple = false;
  bool acyclic = false;
};

// One of the parts of a condition that `and` joins, and how to make it hold.
struct Clause {
  enum class Kind { other, count, sum, clamp, distinct, sorted, increasing, graph };

  Expr test;
  Kind kind = Kind::other;
  // The call on lists that the clause tests, such as sum(a).
  Expr call;
  // The limits on the result of that call.
  std::optional<Expr> least;
  std::optional<Expr> most;
  PairOrder order;
  GraphRule graph;
  // Whether this is the first clause about its edges. The builder draws the graph at that clause.
  bool starts_graph = false;
};

// A limit such as sum(N) <= 2e5, which is shared out among the rounds of a repeat as they begin.
// Repairing the sum afterwards would mean first building an input that is far too large.
struct Total {
  NodeId repeat = kNoNode;
  // What one round adds, and the least that this can be.
  Expr term;
  Wide least_term = 0;
  Expr most;
};

// A field plus a constant, such as N-1.
struct Linear {
  NodeId field = kNoNode;
  Number offset = 0;
};
std::optional<Linear> as_linear(const Expr& expr);

struct NodeRules {
  // For a condition, its clauses.
  std::vector<Clause> clauses;

  // For a field, the written or implied conditions that must remain satisfiable once it is chosen.
  std::vector<Expr> guards;
  // Indexes into ShapeRules::totals: the totals that a repeat shares out, or that a field adds to.
  std::vector<std::size_t> totals;
  // Whether a repeat's count, or the bounds of a list, depend on this field.
  bool is_size = false;
  // The input's length grows as this field to the power of `degree`. It is 0 if no count uses it.
  int degree = 0;
  // A label is an index, such as a row or a vertex. For a label, this is the size that bounds it.
  NodeId label_of = kNoNode;
  bool is_distinct = false;
  bool is_edge_end = false;
  // Whether other nodes depend on this field, so that repairing it calls for another pass.
  bool is_read_again = false;
  // `counted` has the values that a count() condition names. `common` has the field's allowed
  // values, less those that such a condition makes rare.
  std::vector<Number> counted;
  std::optional<Allowed> common;
  // The value that shrinking aims for.
  Number simplest = 0;
  // The most bytes that one value takes in the input.
  int width = 0;
  // The repeat that makes a list of this field or either. For a grid, it is the outer repeat.
  NodeId list = kNoNode;
  bool is_grid = false;
};

class ShapeRules {
 public:
  explicit ShapeRules(Shape parsed);

  const Shape shape;
  std::vector<Total> totals;

  const NodeRules& operator[](NodeId id) const { return nodes_[id]; }
  // All fields, including the hidden lengths of open repeats.
  const std::vector<NodeId>& fields() const { return fields_; }
  const std::vector<NodeId>& sizes() const { return sizes_; }

 private:
  void find_sizes();
  void describe_field(NodeId id);
  void add_clauses(NodeId condition, const Expr& test);
  void merge_graphs();
  void add_total(const Clause& clause);
  void note_uses();
  void add_guard(NodeId at, const Expr& guard);

  std::vector<NodeRules> nodes_;
  std::vector<NodeId> fields_;
  std::vector<NodeId> sizes_;
};

}  // namespace sharkfuzz
