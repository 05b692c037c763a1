#include "generators/shape/graphs.h"

#include <algorithm>
#include <numeric>

#include "core/shape/lists.h"
#include "generators/shape/distinct.h"

namespace sharkfuzz {
namespace {

std::size_t parent_of(std::size_t child, std::size_t count, Tree kind, Rng& rng) {
  const std::size_t half = (count + 1) / 2;
  switch (kind) {
    case Tree::path:
      return child - 1;
    case Tree::star:
      return 0;
    case Tree::caterpillar:
      return child < half ? child - 1 : child - half;
    case Tree::balanced:
      return (child - 1) / 2;
    case Tree::broom:
      return std::min(child, half) - 1;
    case Tree::deep:
      return child - 1 - rng.up_to(std::min<std::size_t>(child - 1, 2));
    default:
      return rng.up_to(child - 1);
  }
}

// Connects the graph by replacing its redundant edges, starting with the last.
void connect(Edges edges) {
  if (gap(edges.vertices.high, edges.vertices.low) > edges.from.size()) return;
  const Number low = edges.vertices.low;
  const std::size_t count = gap(edges.vertices.high, low) + 1;
  DisjointSets pieces(count);
  std::vector<std::size_t> spare;
  for (std::size_t i = 0; i < edges.from.size(); ++i) {
    if (!pieces.join(edges.from[i] - low, edges.to[i] - low)) spare.push_back(i);
  }
  for (std::size_t vertex = 1; vertex < count && !spare.empty(); ++vertex) {
    if (!pieces.join(vertex - 1, vertex)) continue;
    edges.from[spare.back()] = low + static_cast<Number>(vertex) - 1;
    edges.to[spare.back()] = low + static_cast<Number>(vertex);
    spare.pop_back();
  }
}

template <class Turns>
void turn_edges(Edges edges, Turns turns) {
  for (std::size_t i = 0; i < edges.from.size(); ++i) {
    if (turns(i)) std::swap(edges.from[i], edges.to[i]);
  }
}

void make_simple(Edges edges, Chooser& chooser) {
  std::vector<bool> turned(edges.from.size());
  turn_edges(edges, [&](std::size_t i) -> bool { return turned[i] = edges.from[i] > edges.to[i]; });
  make_distinct({{edges.from, {edges.vertices, {}}}, {edges.to, {edges.vertices, {}}}},
                {.rising = true, .unequal = true}, chooser);
  turn_edges(edges, [&](std::size_t i) -> bool { return turned[i]; });
}

}  // namespace

void draw_tree(Edges edges, Tree kind, Rng& rng) {
  if (edges.vertices.low >= edges.vertices.high) return;
  const std::size_t count =
      std::min<std::size_t>(gap(edges.vertices.high, edges.vertices.low), edges.from.size()) + 1;
  std::vector<Number> labels(count);
  std::iota(labels.begin(), labels.end(), edges.vertices.low);
  const int labelling = rng.below(5);
  if (labelling == 2) std::ranges::reverse(labels);
  if (labelling > 2) rng.shuffle(labels);
  for (std::size_t child = 1; child < count; ++child) {
    edges.from[child - 1] = labels[parent_of(child, count, kind, rng)];
    edges.to[child - 1] = labels[child];
  }
  const int turned = rng.pick({0, 0, 50, 100});
  if (turned > 0) turn_edges(edges, [&](std::size_t /*edge*/) { return rng.percent(turned); });
  for (std::size_t left = rng.coin() ? edges.from.size() : 0; left > 1; --left) {
    const std::size_t other = rng.up_to(left - 1);
    std::swap(edges.from[left - 1], edges.from[other]);
    std::swap(edges.to[left - 1], edges.to[other]);
  }
}

void mend_graph(Edges edges, GraphRule rule, PairOrder order, Chooser& chooser) {
  if (edges.vertices.low >= edges.vertices.high) return;
  if (rule.connected) connect(edges);
  // Loops and duplicate edges are redundant, so replacing them keeps the graph connected.
  const bool is_tree =
      rule.connected && gap(edges.vertices.high, edges.vertices.low) == edges.from.size();
  if (rule.simple && !is_tree) make_simple(edges, chooser);
  for (std::size_t i = 0; (rule.acyclic || order.unequal) && i < edges.from.size(); ++i) {
    if (edges.from[i] == edges.to[i]) edges.to[i] += edges.to[i] < edges.vertices.high ? 1 : -1;
  }
  if (order.rising || order.falling) {
    turn_edges(edges, [&](std::size_t i) { return (edges.from[i] > edges.to[i]) == order.rising; });
  } else if (rule.acyclic && has_cycle({edges.from.data(), edges.from.size()},
                                       {edges.to.data(), edges.to.size()})) {
    // Point every edge along one order of the vertices: that of their labels, or a random one.
    const std::uint64_t salt = chooser.is_random() && chooser.rng.coin() ? chooser.rng.next() : 0;
    const auto height = [&](Number vertex) {
      return std::pair(salt == 0 ? 0 : Rng::mix(salt, vertex), vertex);
    };
    turn_edges(edges, [&](std::size_t i) { return height(edges.from[i]) > height(edges.to[i]); });
  }
}

}  // namespace sharkfuzz
