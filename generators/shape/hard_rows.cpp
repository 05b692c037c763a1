#include "generators/shape/hard_rows.h"

#include <algorithm>

#include "generators/common/profile.h"
#include "generators/shape/hard_habits.h"
#include "generators/shape/hard_numbers.h"

namespace sharkfuzz {
namespace {

// Two numbers in a row need not be a point or a range, so only one recipe in three says they are.
constexpr int kRecipesForEachGuess = 3;
constexpr int kPointFamilies = 3;
// More rows than this seldom fit in an input, and would take much memory before that is found out.
constexpr std::size_t kMostLaidOutRows = 4'000'000;
constexpr int kRecipesForEachOrder = 5;
constexpr std::size_t kOneRandomPairIn = 8;

bool is_wide_number(const FieldTraits& field) {
  return field.kind == FieldTraits::Kind::number && !field.is_size && !field.is_label &&
         !field.is_grid && !field.is_parent && field.extent.last_index() >= 100;
}

}  // namespace

HardRows::HardRows(const Outline& outline, int recipe, Rng& rng)
    : outline_(outline), recipe_(recipe), columns_(outline.fields.size()) {
  find_graph();
  find_queries();
  find_points();
  if (recipe >= kRecipes / 2 && std::ranges::any_of(columns_, &Column::takes_turns))
    skipped_turns_ = rng.below(kRecipes / 2);
}

bool HardRows::is_pair_of_labels(NodeId first) const {
  const auto is_vertex = [](const FieldTraits& field) {
    return field.is_label && field.is_in_list && !field.is_grid && !field.is_parent &&
           !field.is_distinct;
  };
  return outline_.shares_row_with_next(first) && is_vertex(outline_[first]) &&
         is_vertex(outline_[first + 1]) && outline_[first].label_of == outline_[first + 1].label_of;
}

// The first pair of labels is taken for edges, unless it looks like a range. With no earlier list
// for it to be a range of, it is each of the two in turn.
void HardRows::find_graph() {
  bool has_list = false;
  for (NodeId id = 0; id < outline_.size() && !has_graph(); ++id) {
    const FieldTraits& field = outline_[id];
    if (field.is_parent && !field.is_size) columns_[graph_ = id].role = Role::parents;
    const bool may_be_range = !field.is_edge_end && (field.starts_range || field.is_below_next);
    if (is_pair_of_labels(id) && (!may_be_range || (!has_list && recipe_ % 2 == 0))) {
      graph_ = id;
      if (may_be_range) graph_turn_ = recipe_ / 2;
    }
    has_list = has_list || (field.is_field() && field.is_in_list && !field.is_size &&
                            !is_kind_of_query(outline_, id));
  }
}

void HardRows::find_queries() {
  NodeId last_lone = kNoNode;
  for (NodeId id = 0; id < outline_.size(); ++id) {
    const FieldTraits& field = outline_[id];
    Role& role = columns_[id].role;
    if (is_pair_of_labels(id)) {
      // A later kind of query in the graph's own list may add an edge, or may ask about two
      // vertices.
      const bool may_be_edge =
          has_graph() && id > graph_ && !is_tree() && field.length == outline_[graph_].length;
      const bool is_edge = id == graph_ || (may_be_edge && (field.is_edge_end || recipe_ % 2 == 0));
      role = is_edge ? Role::edges : Role::far_pairs;
      ++id;
    } else if (has_graph() && role == Role::none && field.is_label &&
               field.label_of == outline_[graph_].label_of) {
      if (!field.is_in_list || field.length == outline_[field.label_of].length) {
        const bool ends_a_pair = last_lone != kNoNode && id - last_lone <= 2 &&
                                 columns_[last_lone].role == Role::lone_label;
        role = ends_a_pair ? Role::goal : Role::lone_label;
        if (ends_a_pair) columns_[last_lone].role = Role::start;
        last_lone = id;
      } else if (field.length != field.label_of && field.length != outline_[graph_].length) {
        role = Role::deep_vertices;
      }
    }
  }
}

void HardRows::find_points() {
  // Two lone numbers are seldom a point, but four or more often are.
  const bool has_lone_points = std::ranges::count_if(outline_.fields, is_wide_number) >= 4;
  for (NodeId id = 0; id < outline_.size(); ++id) {
    const bool is_weight = id >= 2 && columns_[id - 2].role == Role::edges;
    if (is_weight || !outline_.shares_row_with_next(id)) continue;
    const FieldTraits& x = outline_[id];
    const FieldTraits& y = outline_[id + 1];
    if (!is_wide_number(x) || !is_wide_number(y) || (!x.is_in_list && !has_lone_points) ||
        (!x.starts_range && (x.is_bounded || y.is_bounded)))
      continue;
    if (recipe_ % kRecipesForEachGuess == 0)
      columns_[id].role = x.starts_range ? Role::far_pairs : Role::points;
    columns_[id].takes_turns = columns_[id + 1].takes_turns = true;
    ++id;
  }
}

int HardRows::turn_of(NodeId field) const {
  if (columns_[field].takes_turns)
    return std::max(recipe_ - recipe_ / kRecipesForEachGuess - 1, 0) + skipped_turns_;
  // The order of the kinds of query changes more slowly than the other fields, to meet each family.
  return is_kind_of_query(outline_, field) ? recipe_ / kRecipesForEachOrder : recipe_;
}

bool HardRows::has_weights(NodeId edges) const {
  return outline_.shares_row_with_next(edges + 1) && columns_[edges + 2].role == Role::none &&
         outline_[edges + 2].kind == FieldTraits::Kind::number && !outline_[edges + 2].is_size;
}

bool HardRows::is_tree() const {
  return outline_[graph_].is_parent || outline_[graph_].length == outline_[graph_].label_of;
}

GraphFamily HardRows::graph_family() const {
  using enum GraphFamily;
  const auto in_turn = [&](std::initializer_list<GraphFamily> families) {
    return families.begin()[graph_turn_ % families.size()];
  };
  if (outline_[graph_].is_parent) return in_turn({path, two_arms, uneven_arms, broom, deep_binary});
  if (is_tree())
    return in_turn({path, two_arms, uneven_arms, broom, star, deep_binary, backward_path});
  if (has_weights(graph_))
    return in_turn({bare_path, fan, hub, lattice, star, backward_path, two_parts, path});
  return in_turn({star, path, backward_path, bare_path, two_parts, star, lattice});
}

Number HardRows::size(NodeId node, Number wished) {
  if (!has_graph() || is_tree() || outline_[graph_].length == kNoNode) return wished;
  const FieldTraits& edges = outline_[graph_];
  if (node == edges.label_of) {
    if (graph_family() >= GraphFamily::lattice)
      wished = std::min(wished, outline_[edges.length].extent.high / 2 + 1);
    vertices_ = wished;
  }
  if (node == edges.length && vertices_ && graph_family() == GraphFamily::bare_path)
    return std::min(wished, std::max<Number>(*vertices_, 1) - 1);
  return wished;
}

void HardRows::begin_list(NodeId node, std::size_t count) {
  columns_[node].count = count;
  columns_[node].place = 0;
}

// The values that either field of a pair may take. They differ by one in u:1..N-1 v:u+1..N.
Span HardRows::span_of_pair(NodeId first, const Allowed& allowed) const {
  const Span& own = outline_[first].extent;
  const Span& other = outline_[first + 1].extent;
  return {other.low < own.low ? to_number(Wide{allowed.low} - 1) : allowed.low,
          other.high > own.high ? to_number(Wide{allowed.high} + 1) : allowed.high};
}

// The lower value comes first, unless the bounds of the pair ask for the higher.
void HardRows::add_pair(NodeId first, Number a, Number b) {
  const bool falls = outline_[first + 1].extent.low < outline_[first].extent.low;
  columns_[first].values.push_back(falls ? std::max(a, b) : std::min(a, b));
  columns_[first + 1].values.push_back(falls ? std::min(a, b) : std::max(a, b));
}

void HardRows::lay_out_graph(NodeId node, Span labels, Rng& rng) {
  const std::uint64_t last = gap(labels.high, labels.low);
  const std::size_t edges =
      is_tree() ? std::min<std::uint64_t>(columns_[node].count, last) : columns_[node].count;
  // In a list of several kinds of query, the second half asks about what the first half has built.
  const bool is_asked_too = !is_tree() && is_kind_of_query(outline_, node - 1);
  const std::size_t vertices = std::min<std::uint64_t>(last, is_asked_too ? edges / 2 : edges) + 1;
  if (vertices < 2) return;
  const bool are_parents = columns_[node].role == Role::parents;
  const bool is_weighted = !are_parents && has_weights(node);
  const Span weights = is_weighted ? Span(outline_[node + 2].extent) : Span{1, 1};
  const std::size_t questions = is_asked_too && !outline_[node].is_edge_end ? edges / 2 : 0;
  const std::vector<WeightedEdge> graph =
      hard_graph(graph_family(), vertices, edges - questions, weights, rng);
  // With too few edges for every vertex, the goal is still the last one.
  const auto label = [&](std::size_t vertex) {
    return vertex + 1 == vertices ? labels.high : labels.low + static_cast<Number>(vertex);
  };
  if (is_weighted) columns_[node + 2].values.clear();
  for (const WeightedEdge& edge : graph) {
    if (are_parents)
      columns_[node].values.push_back(label(edge.from));
    else
      add_pair(node, label(edge.from), label(edge.to));
    if (is_weighted) columns_[node + 2].values.push_back(edge.weight);
  }
  const std::vector<std::size_t> by_depth = by_distance(graph, vertices, 0);
  const std::vector<std::size_t> end_to_end = by_distance(graph, vertices, by_depth.back());
  by_depth_.resize(by_depth.size());
  end_to_end_.resize(by_depth.size());
  std::ranges::transform(by_depth, by_depth_.begin(), label);
  std::ranges::transform(end_to_end, end_to_end_.begin(), label);
  add_far_pairs(node, questions, labels);
}

// Each value near one end is paired with each near the other, so that no answer can be reused.
// Far pairs often share one answer, such as the root, so a few are drawn from anywhere.
void HardRows::add_far_pairs(NodeId node, std::size_t count, Span span) {
  const bool is_in_graph = !end_to_end_.empty() && outline_[node].is_label &&
                           outline_[node].label_of == outline_[graph_].label_of;
  const std::uint64_t last = is_in_graph ? end_to_end_.size() - 1 : gap(span.high, span.low);
  const auto at = [&](std::uint64_t index) {
    return is_in_graph ? end_to_end_[index] : Allowed{span}.at(index);
  };
  const std::uint64_t near = std::min<std::uint64_t>(whole_root(static_cast<Number>(count), 2),
                                                     (std::max<std::uint64_t>(last, 1) - 1) / 2) +
                             1;
  Rng anywhere(count);
  for (std::size_t i = 0; i < count; ++i) {
    if (i % kOneRandomPairIn + 1 < kOneRandomPairIn) {
      add_pair(node, at(i % near), at(last - i / near % near));
      continue;
    }
    const std::uint64_t first = anywhere.up_to(std::max<std::uint64_t>(last, 1) - 1);
    add_pair(node, at(first), at(std::min(last, first + 1 + anywhere.up_to(last - first))));
  }
}

void HardRows::lay_out(NodeId node, const Allowed& allowed, Chooser& chooser) {
  Column& column = columns_[node];
  column.values.clear();
  if (column.role == Role::parents) {
    return lay_out_graph(node, {allowed.low, to_number(Wide{allowed.low} + column.count)},
                         chooser.rng);
  }
  if (column.role == Role::deep_vertices) {
    const std::size_t deepest = by_depth_.size() / 4 + 1;
    for (std::size_t i = 0; i < column.count && !by_depth_.empty(); ++i)
      column.values.push_back(by_depth_[by_depth_.size() - 1 - i % deepest]);
    return;
  }
  columns_[node + 1].values.clear();
  if (column.role == Role::edges)
    return lay_out_graph(node, span_of_pair(node, allowed), chooser.rng);
  if (column.role == Role::far_pairs)
    return add_far_pairs(node, column.count, span_of_pair(node, allowed));
  lay_out_points(node, chooser);
}

void HardRows::lay_out_points(NodeId node, Chooser& chooser) {
  const Span& other = outline_[node + 1].extent;
  const Span square{std::max(outline_[node].extent.low, other.low),
                    std::min(outline_[node].extent.high, other.high)};
  if (Wide{square.high} - square.low < 100) return;
  const auto family = static_cast<PointFamily>(recipe_ / kRecipesForEachGuess % kPointFamilies);
  std::vector<Corner> points;
  if (outline_[node].is_in_list) {
    points = hard_points(family, columns_[node].count, square, chooser);
  } else {
    const auto pairs = std::ranges::count(columns_, Role::points, &Column::role);
    if (lone_points_.empty()) lone_points_ = hard_points(family, pairs, square, chooser);
    points = {lone_points_.front()};
    lone_points_.erase(lone_points_.begin());
  }
  for (const auto& [x, y] : points) {
    columns_[node].values.push_back(x);
    columns_[node + 1].values.push_back(y);
  }
}

std::optional<Number> HardRows::next(NodeId node, const Allowed& allowed, Chooser& chooser) {
  Column& column = columns_[node];
  if (column.role == Role::start) return allowed.low;
  if (column.role == Role::goal) return allowed.high;
  // One label alone may be the start, which the families against shortest paths need to be the
  // first vertex. But it may as well be a count, such as K.
  if (column.role == Role::lone_label) {
    const int third = (is_tree() ? graph_turn_ : graph_turn_ / (kRecipes / 3)) % 3;
    return third == 2 ? allowed.high : allowed.at(allowed.last_index() / 2 * third);
  }
  if (column.count > kMostLaidOutRows) return std::nullopt;
  if (column.role != Role::none && column.place == 0) lay_out(node, allowed, chooser);
  const std::size_t place = column.place++;
  if (place >= column.values.size()) return std::nullopt;
  return allowed.nearest(column.values[place]);
}

}  // namespace sharkfuzz
