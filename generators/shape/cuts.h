#pragma once

// Edits that lower a size and remove the items that it counted. Each returns a draft for mend().

#include <cstddef>

#include "generators/common/shrink.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

// One value of a size field: the N of the third case, say.
struct SizeAt {
  NodeId field = kNoNode;
  std::size_t place = 0;
};

// Drops these positions from every list that the size counts. A round whose label refers to one of
// them is dropped too, and higher labels are renumbered. In a square grid, `positions` are the
// rows.
Value without_positions(const ShapeRules& rules, const Value& value, SizeAt size, Chunk positions,
                        Chunk columns);

// Whether the size counts both the rows and the columns of some grid.
bool counts_a_square(const ShapeRules& rules, NodeId size);

// If the size counts the vertices of a graph, returns the two fields of its edges, or else nothing.
std::vector<NodeId> edge_ends_of(const ShapeRules& rules, NodeId size);

// Contracts each of these edges, merging its two ends into one vertex. This also removes leaves.
Value with_edges_contracted(const ShapeRules& rules, const Value& value, SizeAt size, Chunk edges);

}  // namespace sharkfuzz
