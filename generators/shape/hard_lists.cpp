#include "generators/shape/hard_lists.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "generators/shape/colliding_keys.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {
namespace {

// Plays a quicksort's partitions, and gives the greatest ranks that are left to the places from
// which it takes its pivot. Each partition then splits off just `pivots` values, with one swap.
std::vector<Number> ranks_against_pivot(std::size_t count, std::size_t pivots, bool rounds_up) {
  std::vector<std::size_t> origins(count);
  std::iota(origins.begin(), origins.end(), 0);
  for (std::size_t left = count; left > pivots; left -= pivots)
    std::swap(origins[(left - (rounds_up ? 0 : 1)) / 2], origins[left - pivots]);
  std::vector<Number> ranks(count);
  for (std::size_t rank = 0; rank < count; ++rank) ranks[origins[rank]] = static_cast<Number>(rank);
  return ranks;
}

std::vector<Number> ranks_of_organ_pipes(std::size_t count) {
  std::vector<Number> ranks(count);
  for (std::size_t i = 0; i < count; ++i)
    ranks[i] = static_cast<Number>(std::min(2 * i, 2 * (count - i) - 1));
  return ranks;
}

std::vector<Number> spread_over(const Allowed& allowed, std::vector<Number> ranks) {
  const Wide steps = std::max<std::size_t>(ranks.size() - 1, 1);
  for (Number& rank : ranks)
    rank = allowed.at(static_cast<std::uint64_t>(Wide{allowed.last_index()} * rank / steps));
  return ranks;
}

// A Thue-Morse word of 1024 letters and its complement have the same polynomial hash modulo 2^64,
// for any odd base. So only whole blocks of that length are complemented, and in every other row.
bool thue_morse_at(std::size_t place, std::size_t length, bool is_complement) {
  constexpr std::size_t kBlock = 1024;
  const bool is_in_block =
      place % length < length - length % std::min(kBlock, std::bit_floor(length));
  const bool is_turned = is_in_block && is_complement != (place / length % 2 == 1);
  return (std::popcount(place % length) % 2 == 1) != is_turned;
}

std::vector<bool> fibonacci_word(std::size_t count) {
  std::vector<bool> word = {false, true};
  for (std::size_t read = 1; word.size() < count; ++read) {
    word.push_back(false);
    if (!word[read]) word.push_back(true);
  }
  return word;
}

// One corridor winds from the first cell to the last. It has an odd number of lanes, so that it
// ends on the right, and then runs down the last column.
bool is_corridor_wall(std::size_t row, std::size_t col, std::size_t rows, std::size_t cols) {
  const std::size_t last_lane = (rows - 1) / 4 * 4;
  if (row > last_lane) return col + 1 != cols;
  return row % 2 == 1 && col != (row % 4 == 1 ? cols - 1 : 0);
}

// The values of the floor and of the walls. Without the usual signs, either may be the lower.
std::pair<Number, Number> floor_and_wall(const Allowed& common, bool is_swapped) {
  const bool are_signs = common.low >= ' ' && common.high <= '~';
  const auto other_than = [&](Number sign) {
    return sign == common.high ? common.low : common.high;
  };
  if (are_signs && common.allows('.')) return {'.', common.allows('#') ? '#' : other_than('.')};
  if (are_signs && common.allows('#')) return {other_than('#'), '#'};
  return is_swapped ? std::pair(common.high, common.low) : std::pair(common.low, common.high);
}

std::vector<Number> corridor(const Habit& habit, std::size_t count, std::size_t cols,
                             const Allowed& common) {
  const auto [floor, wall] = floor_and_wall(common, habit.is_reversed);
  const std::size_t rows = count / cols;
  std::vector<Number> cells(count);
  for (std::size_t i = 0; i < count; ++i) {
    const bool is_wall = habit.pattern == Pattern::corridor
                             ? is_corridor_wall(i / cols, i % cols, rows, cols)
                             : is_corridor_wall(i % cols, i / cols, cols, rows);
    cells[i] = is_wall ? wall : floor;
  }
  return cells;
}

// The values fall by one at each step of a path through every cell, for as long as they can.
std::vector<Number> slope(std::size_t count, std::size_t cols, const Allowed& allowed, bool rises) {
  const std::uint64_t last = allowed.last_index();
  std::vector<Number> cells(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t step = i / cols % 2 == 0 ? i : i - i % cols + (cols - 1 - i % cols);
    const std::uint64_t fall = std::min<std::uint64_t>(step, last);
    cells[i] = allowed.at(rises ? fall : last - fall);
  }
  return cells;
}

std::vector<Number> in_pattern(const Habit& habit, std::size_t count, std::size_t cols,
                               const Allowed& allowed) {
  const auto by_index = [&](auto index_at) {
    std::vector<Number> values(count);
    for (std::size_t i = 0; i < count; ++i)
      values[i] = allowed.at(std::min<std::uint64_t>(index_at(i), allowed.last_index()));
    return values;
  };
  constexpr int kProbesOfASet = 10;
  switch (habit.pattern) {
    case Pattern::one_bucket:
    case Pattern::one_bucket_distinct:
      return keys_of_one_bucket(count, allowed, habit.pattern == Pattern::one_bucket_distinct);
    case Pattern::one_bucket_sums:
      return sums_of_one_bucket(count, allowed);
    case Pattern::against_java:
      return keys_against_java(count, allowed);
    case Pattern::against_python_dict:
      return keys_against_python(count, allowed, 1);
    case Pattern::against_python_set:
      return keys_against_python(count, allowed, kProbesOfASet);
    case Pattern::against_python_sums: {
      std::vector<Number> steps = keys_against_python(count, allowed, 1);
      std::adjacent_difference(steps.begin(), steps.end(), steps.begin());
      return steps;
    }
    case Pattern::against_middle_pivot:
      return spread_over(allowed, ranks_against_pivot(count, 1, habit.is_reversed));
    case Pattern::against_median_pivot:
      return spread_over(allowed, ranks_against_pivot(count, 2, habit.is_reversed));
    case Pattern::organ_pipes:
      return spread_over(allowed, ranks_of_organ_pipes(count));
    case Pattern::thue_morse:
      return by_index([&](std::size_t i) { return thue_morse_at(i, cols, habit.is_reversed); });
    case Pattern::fibonacci_word:
      return by_index(
          [word = fibonacci_word(cols), cols](std::size_t i) { return word[i % cols]; });
    case Pattern::phases:
      return by_index([&](std::size_t i) {
        return (habit.is_reversed ? count - 1 - i : i) * (allowed.last_index() + 1) / count;
      });
    case Pattern::slope:
      return slope(count, cols, allowed, habit.is_reversed);
    default:
      return corridor(habit, count, cols, allowed);
  }
}

}  // namespace

std::vector<Number> hard_list(const Habit& habit, std::size_t count, std::size_t columns,
                              const Allowed& allowed) {
  Allowed common = allowed;
  for (const Number rare : habit.ends) common = without_value(common, rare);
  std::vector<Number> values = in_pattern(habit, count, columns > 0 ? columns : count, common);
  if (!habit.ends.empty()) values.front() = habit.ends[0];
  if (habit.ends.size() > 1) values.back() = habit.ends[1];
  return values;
}

}  // namespace sharkfuzz
