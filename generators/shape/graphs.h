#pragma once

#include <span>

#include "generators/shape/chooser.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

struct Edges {
  std::span<Number> from;
  std::span<Number> to;
  Span vertices;
};

struct Route {
  Number start;
  // With no goal, every vertex is to be reached.
  std::optional<Number> goal;
};

// The parent of a vertex in a tree of `count`. They are numbered from 0, parents before children.
std::size_t parent_of(std::size_t child, std::size_t count, Tree kind, Rng& rng);

// Overwrites the first edges with a tree of this kind. With too few edges, it spans fewer vertices.
void draw_tree(Edges edges, Tree kind, Rng& rng);

// Replaces or reverses the edges that break the rule, and keeps the rest.
void mend_graph(Edges edges, GraphRule rule, PairOrder order, Chooser& chooser);

// Reverses edges or replaces one, so that a directed path leads along the route.
void make_reachable(Edges edges, Route route, GraphRule rule, PairOrder order);

}  // namespace sharkfuzz
