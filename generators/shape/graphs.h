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

// Overwrites the first edges with a tree of this kind. With too few edges, it spans fewer vertices.
void draw_tree(Edges edges, Tree kind, Rng& rng);

// Replaces or reverses the edges that break the rule, and keeps the rest.
void mend_graph(Edges edges, GraphRule rule, PairOrder order, Chooser& chooser);

}  // namespace sharkfuzz
