#pragma once

// Chooses the family of hard values for a field that is drawn by itself.

#include "generators/shape/list_sampler.h"
#include "generators/shape/outline.h"

namespace sharkfuzz {

// Consecutive turns go through the families that fit the field, the likeliest to do harm first.
// `is_long` says that lists are long enough to make a program slow. Returns nothing if none fits.
std::optional<Habit> hard_habit(const Outline& outline, NodeId field, int turn, bool is_long);

// Whether a field says which kind of query its row is.
bool is_kind_of_query(const Outline& outline, NodeId field);

}  // namespace sharkfuzz
