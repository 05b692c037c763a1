#pragma once

// ShapeRules holds the facts that generating and shrinking need about a shape, computed once.

#include <memory>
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
  bool bipartite = false;
};

// One of the parts of a condition that `and` joins, and how to make it hold.
struct Clause {
  enum class Kind {
    other,
    // It has a quantifier or a big number, and is left to satisfy().
    solved,
    count,
    sum,
    clamp,
    distinct,
    sorted,
    // Strictly increasing, or strictly decreasing.
    monotonic,
    disjoint,
    among,
    // Any condition on whole strings but `among`.
    strings,
    convex,
    polygon,
    graph,
  };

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
  // The lists that a repair may change, and whether that can break what was built before it in a
  // way that no other rule foresees.
  std::vector<Expr> changed;
  bool unsettles = false;
};

// A limit such as sum(N) <= 2e5, which is shared out among the rounds of a repeat as they begin.
// Repairing the sum afterwards would mean first building an input that is far too large.
struct Total {
  NodeId repeat = kNoNode;
  // What one round adds, and the least that this can be. With no term, a repeat inside the round
  // shares the round's part out further, as the next Total in the list.
  std::optional<Expr> term;
  Wide least_term = 0;
  // The limit. There is none if this shares out the part of the Total before it.
  std::optional<Expr> most;
};

// Each part of an expression that names a field.
std::vector<const Expr*> fields_in(const Expr& expr);
bool has_quantifier(const Expr& expr);

// A field plus a constant, such as N-1.
struct Linear {
  NodeId field = kNoNode;
  Number offset = 0;
};
std::optional<Linear> as_linear(const Expr& expr);

// Whether a call is a `reachable` with no goal, which asks for every vertex to be reached.
inline bool reaches_all(const Expr& call) {
  return call.op == Op::reachable && call.args.size() == 3;
}

// The result is `allowed` itself if it has no other value.
Allowed without_value(const Allowed& allowed, Number value);

struct NodeRules {
  // For a condition, its clauses. For a repeat, those that earlier lists must meet so that each of
  // its fields has a value to take.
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
  // Whether the field is a label that goes up to its repeat's index, as in p[i:N]:1..i.
  bool is_parent = false;
  bool is_distinct = false;
  // Whether a condition is about the list's values whatever their order, so that a swap keeps it.
  bool keeps_its_values = false;
  // Whether the bounds of another field use this one.
  bool bounds_others = false;
  // Whether a repair needs the bounds of each of the field's values, since they differ.
  bool keeps_limits = false;
  // The pattern that the field's strings must match, if there is one.
  std::shared_ptr<const WordPattern> pattern;
  // The value that would end the field's row, if its row ends in one number.
  std::optional<Number> sentinel;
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
  // The values that a field may take in any input, less those that must be rare.
  const Allowed& common_values_of(NodeId field) const {
    return nodes_[field].common ? *nodes_[field].common : shape[field].extent;
  }

 private:
  void find_sizes();
  void describe_field(NodeId id);
  void add_clauses(NodeId condition, const Expr& test);
  void note_changes(NodeId at, Clause& clause);
  void merge_graphs();
  void add_total(const Clause& clause);
  void note_uses();
  void add_guard(NodeId at, const Expr& guard);

  std::vector<NodeRules> nodes_;
  std::vector<NodeId> fields_;
  std::vector<NodeId> sizes_;
};

}  // namespace sharkfuzz
