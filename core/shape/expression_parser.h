#pragma once

#include "core/shape/scanner.h"
#include "core/shape/shape.h"

namespace sharkfuzz {

// A field's bound ends at the first space outside brackets, and a condition may hold spaces
// anywhere.
enum class Spaces { end_it, allowed };

// Parses an expression that stands in `block`, after the nodes that `shape` has so far. Throws
// ShapeError if the expression is malformed, or if its value is a list rather than a number.
Expr parse_expression(Scanner& in, Shape& shape, NodeId block, Spaces spaces);

// Scales an expression so that it has the same value with more decimal places.
Expr with_places(Expr expr, int places);

// A reference to a field from within `block`. It is a list if the field's own block has ended.
Expr field_seen_from(const Shape& shape, NodeId field, NodeId block);

}  // namespace sharkfuzz
