#pragma once

// Conditions that a shape implies but does not state. For example, a simple graph on N vertices has
// room for only so many edges. The builder keeps sizes to them, so that the lists can then be made.

#include <optional>
#include <vector>

#include "core/shape/estimate.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

// The range of an expression over all inputs.
Interval any_value_of(const Shape& shape, const Expr& expr);

// The condition that a field's lower bound is not above its upper bound.
std::optional<Expr> implied_by_bounds(const Node& field);

// The conditions that a list's length suits a clause of the condition `at`. `others` are the
// clauses before it.
std::vector<Expr> implied_by_clause(const Shape& shape, NodeId at, const Clause& clause,
                                    const std::vector<const Clause*>& others);

// The conditions that the length of a string suits a `balanced` or a `matches`.
std::vector<Expr> implied_by_string(const Shape& shape, const Expr& test);

// For each field of a repeat that has a bound from an earlier list, as b[i:N]:a[i]+1..9 has, the
// condition that it has a value at every index.
std::vector<Expr> implied_by_earlier_lists(const Shape& shape, NodeId repeat);

// The condition that a round of an open repeat does not look like the literals that end the repeat.
std::optional<Expr> implied_by_last_line(const Shape& shape, NodeId repeat);

// How many values a field gets in one round of `block`, or nothing if that depends on inner fields.
std::optional<Expr> length_within(const Shape& shape, NodeId field, NodeId block);

}  // namespace sharkfuzz
