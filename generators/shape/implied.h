#pragma once

// Conditions that a shape implies but does not state. For example, a simple graph on N vertices has
// room for only so many edges. The builder keeps sizes to them, so that the lists can then be made.

#include <optional>
#include <vector>

#include "generators/shape/rules.h"

namespace sharkfuzz {

// The condition that a field's lower bound is not above its upper bound.
std::optional<Expr> implied_by_bounds(const Node& field);

// The conditions that a list's length suits this clause. `others` are the clauses before it.
std::vector<Expr> implied_by_clause(const Shape& shape, const Clause& clause,
                                    const std::vector<const Clause*>& others);

// The condition that a round of an open repeat does not look like the line that ends the repeat.
std::optional<Expr> implied_by_last_line(const Shape& shape, NodeId repeat);

// How many values a field gets in one round of `block`, or nothing if that depends on inner fields.
std::optional<Expr> length_within(const Shape& shape, NodeId field, NodeId block);

}  // namespace sharkfuzz
