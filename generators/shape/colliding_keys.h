#pragma once

// Lists that make the hash tables of the standard libraries slow. Each has `count` values, which
// lie within `bounds` if those are wide enough for the attack.

#include <vector>

#include "core/shape/allowed.h"

namespace sharkfuzz {

// Keys that share a bucket of libstdc++'s unordered_map. Unless they must be distinct, the list
// stops adding keys before the table grows again, and repeats those that collide.
std::vector<Number> keys_of_one_bucket(std::size_t count, Span bounds, bool are_distinct);

// Values whose running sums share a bucket of that table, or a few if the values must be small.
std::vector<Number> sums_of_one_bucket(std::size_t count, Span bounds);

// Keys whose hashes agree in their low 16 bits after Java's HashMap has folded them.
std::vector<Number> keys_against_java(std::size_t count, Span bounds);

// Keys that fill the slots which CPython probes for the key 1, and then that key again and again.
// `run` is how many neighbouring slots a probe looks at, which is 1 in a dict and 10 in a set.
std::vector<Number> keys_against_python(std::size_t count, Span bounds, int run);

}  // namespace sharkfuzz
