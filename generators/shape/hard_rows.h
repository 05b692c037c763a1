#pragma once

// The hard families that span several fields: edges with their weights, pairs that are far apart,
// and points. Their values are laid out when the first field of a list is asked for.

#include <optional>
#include <vector>

#include "generators/shape/chooser.h"
#include "generators/shape/hard_graphs.h"
#include "generators/shape/hard_points.h"
#include "generators/shape/outline.h"

namespace sharkfuzz {

class HardRows {
 public:
  HardRows(const Outline& outline, int recipe, Rng& rng);

  // Whether the input has a graph, whose edges must then be kept as they are drawn.
  bool has_graph() const { return graph_ != kNoNode; }
  // The turn for the field's own hard habit. It leaves out the recipes that are taken here.
  int turn_of(NodeId field) const;
  // Lowers a size from `wished`, if the graph needs fewer vertices or edges.
  Number size(NodeId node, Number wished);

  void begin_list(NodeId node, std::size_t count);
  // Returns nothing if the field is left to its own habit.
  std::optional<Number> next(NodeId node, const Allowed& allowed, Chooser& chooser);

 private:
  // What a field begins. The fields after it in its row get their values along with it.
  enum class Role {
    none,
    edges,
    parents,
    far_pairs,
    deep_vertices,
    start,
    goal,
    lone_label,
    points
  };

  struct Column {
    Role role = Role::none;
    // Whether the field has a role in only some of the recipes.
    bool takes_turns = false;
    std::size_t count = 1;
    std::size_t place = 0;
    std::vector<Number> values;
  };

  void find_graph();
  void find_queries();
  void find_points();
  bool is_pair_of_labels(NodeId first) const;
  bool has_weights(NodeId edges) const;
  bool is_tree() const;
  GraphFamily graph_family() const;
  Span span_of_pair(NodeId first, const Allowed& allowed) const;
  void add_pair(NodeId first, Number a, Number b);
  void lay_out(NodeId node, const Allowed& allowed, Chooser& chooser);
  void lay_out_graph(NodeId node, Span labels, Rng& rng);
  void add_far_pairs(NodeId node, std::size_t count, Span span);
  void lay_out_points(NodeId node, Chooser& chooser);

  const Outline& outline_;
  int recipe_;
  // The turn of the graph's family, and how many turns a field skips if it has fewer than the
  // others.
  int graph_turn_ = recipe_;
  int skipped_turns_ = 0;
  std::vector<Column> columns_;
  // The first field of the list of edges or of parents, and the latest number of vertices.
  NodeId graph_ = kNoNode;
  std::optional<Number> vertices_;
  // The latest graph's vertices by their distance from the first, and from the farthest of those.
  std::vector<Number> by_depth_;
  std::vector<Number> end_to_end_;
  // The points of one figure that have yet to be given to pairs of fields outside lists.
  std::vector<Corner> lone_points_;
};

}  // namespace sharkfuzz
