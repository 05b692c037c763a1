#pragma once

// The graphs that problem setters build against shortest paths, disjoint sets and walks up a tree.

#include <vector>

#include "core/shape/allowed.h"
#include "generators/common/rng.h"

namespace sharkfuzz {

enum class GraphFamily {
  // A path with the greatest weights. Any further edges crowd round its start, so it stays long.
  path,
  // The same, but the input should have no more edges than the path needs.
  bare_path,
  // A path that is listed from its far end.
  backward_path,
  two_arms,
  // Two paths from the root, of which one has nearly all the vertices.
  uneven_arms,
  broom,
  deep_binary,
  // One vertex is joined to each of the others, from either side in turn. Disjoint sets with no
  // ranks then grow a long chain, whichever of the two roots they hang below the other.
  star,
  // Two large parts, which only the last edge joins.
  two_parts,
  // The last three need about twice as many edges as vertices. A lattice is a long, narrow grid
  // that is cheap to cross and dear to walk along, which makes SPFA slow.
  lattice,
  // A cheap path with a dearer edge from the start to each vertex, which does so on directed edges.
  fan,
  // A vertex with many edges, which each vertex of a path reaches sooner than the one before.
  hub,
};

// Vertices are numbered from 0, which is the start, and the last is the goal. `from` is the lower.
struct WeightedEdge {
  std::size_t from;
  std::size_t to;
  Number weight;
};

// Returns `edges` edges on at least two vertices. As far as their number allows, the graph is
// connected and simple. The edges of a tree are in the order of their children, but for
// `backward_path` and `star`.
std::vector<WeightedEdge> hard_graph(GraphFamily family, std::size_t vertices, std::size_t edges,
                                     Span weights, Rng& rng);

// The vertices that can be reached from `start`, the nearest first. Directions are ignored.
std::vector<std::size_t> by_distance(const std::vector<WeightedEdge>& edges, std::size_t vertices,
                                     std::size_t start);

}  // namespace sharkfuzz
