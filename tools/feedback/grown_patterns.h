#pragma once

#include "tools/problem/input_columns.h"

namespace sharkfuzz {

// The ways in which a short column is made into a long one. Here they are, for 1 3 2.
enum class Growing {
  // Straight lines from each value to the next: 1 2 3 3 2 2.
  interpolated,
  // Copies of the pattern, each of which starts where the last one reached: 1 3 2 3 5 4.
  chained,
  // 1 3 2 1 3 2
  repeated,
  // 1 1 3 3 2 2
  stretched,
};
inline constexpr int kWaysOfGrowing = 4;

// Overwrites the values of `columns` with the pattern's, grown to the same lengths. The sizes stay
// as they are. Returns false if no column is longer than its pattern.
bool grow_pattern(const InputColumns& pattern, Growing way, InputColumns& columns);

}  // namespace sharkfuzz
