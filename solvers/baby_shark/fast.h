#pragma once

// Bit rows. A row of the sea is one word, so a search grows a whole row of its frontier with two
// shifts, and the lowest bit of the first row that meets food is the topmost, leftmost fish.
// Once no fish is bigger than the shark, path length is row plus column difference, and no search
// is needed at all: the nearest fish of a row is one bit scan each way from the shark's column.

#include <algorithm>
#include <array>
#include <cstdint>

#include "reference/baby_shark/instance.h"
#include "solvers/common/isa.h"

namespace sharkfuzz::baby_shark {
namespace bit_rows {

using Row = std::uint32_t;
// Rows count from kMargin, so that those near any row exist.
inline constexpr int kMargin = 2;
using Rows = std::array<Row, kSide.most + 2 * kMargin>;

// A distance, a row and a column, packed so that the least key is the next meal.
using Key = unsigned;
inline constexpr Key kNoMeal = ~0U;
constexpr Key key_of(int distance, int row, int col) {
  return static_cast<Key>(distance << 10 | row << 5 | col);
}

struct Hunt {
  int side;
  int row;
  int col;
  int size = kStartSize;
  int hunger = kStartSize;
  int seconds = 0;
  Rows food{};
  Rows open{};
  bool walls = false;
  std::array<Rows, kCell.most + 2> fish_of_size{};

  SHARKFUZZ_KERNEL explicit Hunt(const Instance& instance)
      : side(instance.side()), row(instance.shark.row + kMargin), col(instance.shark.col) {
    const int* cell = instance.sea.cells().data();
    for (int r = kMargin; r < side + kMargin; ++r) {
      for (int c = 0; c < side; ++c) fish_of_size[*cell++][r] |= Row{1} << c;
    }
    for (std::size_t r = 0; r < open.size(); ++r) open[r] = fish_of_size[0][r] | fish_of_size[1][r];
    admit_fish();
  }

  // At a new size, one size of fish becomes food and the next becomes passable.
  SHARKFUZZ_KERNEL void admit_fish() {
    Row bigger = 0;
    for (std::size_t r = 0; r < open.size(); ++r) {
      food[r] |= fish_of_size[size - 1][r];
      open[r] |= fish_of_size[size][r];
    }
    for (int r = kMargin; r < side + kMargin; ++r) bigger |= open[r] ^ ((Row{1} << side) - 1);
    walls = bigger != 0;
  }

  SHARKFUZZ_KERNEL Key search_round_walls() const {
    Rows unseen = open;
    Rows frontier{};
    frontier[row] = Row{1} << col;
    unseen[row] &= ~frontier[row];
    for (int distance = 1, top = row, bottom = row;; ++distance) {
      Row above = 0;
      Row rows_reached = 0;
      for (int r = top - 1; r <= bottom + 1; ++r) {
        const Row here = frontier[r];
        const Row next = (above | here << 1 | here >> 1 | frontier[r + 1]) & unseen[r];
        if ((next & food[r]) != 0) return key_of(distance, r, __builtin_ctz(next & food[r]));
        unseen[r] ^= next;
        frontier[r] = next;
        rows_reached |= static_cast<Row>(next != 0) << r;
        above = here;
      }
      if (rows_reached == 0) return kNoMeal;
      top = __builtin_ctz(rows_reached);
      bottom = 31 - __builtin_clz(rows_reached);
    }
  }

  SHARKFUZZ_KERNEL Key nearest_in_row(int r, int rows_away) const {
    // A guard bit at each end stands for a fish too far away to matter.
    const std::uint64_t fish = food[r];
    const int right = __builtin_ctzll(fish >> col | std::uint64_t{1} << 63);
    const int left = __builtin_clzll(fish << (63 - col) | 1);
    return key_of(rows_away + std::min(left, right), r,
                  (left <= right ? col - left : col + right) & 31);
  }

  SHARKFUZZ_KERNEL Key search_open_water() const {
    Key best = nearest_in_row(row, 0);
    for (int away = 1; away < side && key_of(away, 0, 0) < best; ++away) {
      best = std::min({best, nearest_in_row(std::max(row - away, 0), away),
                       nearest_in_row(std::min(row + away, side + kMargin), away)});
    }
    return best < key_of(63, 0, 0) ? best : kNoMeal;
  }

  SHARKFUZZ_KERNEL bool move_to_meal() {
    const Row here = Row{1} << col;
    ++seconds;
    if ((food[row - 1] & here) != 0) {
      --row;
    } else if ((food[row] & here >> 1) != 0) {
      --col;
    } else if ((food[row] & here << 1) != 0) {
      ++col;
    } else if ((food[row + 1] & here) != 0) {
      ++row;
    } else {
      --seconds;
      const Key meal = walls ? search_round_walls() : search_open_water();
      if (meal == kNoMeal) return false;
      seconds += static_cast<int>(meal >> 10);
      row = static_cast<int>(meal >> 5 & 31);
      col = static_cast<int>(meal & 31);
    }
    return true;
  }

  SHARKFUZZ_KERNEL Answer run() {
    while (move_to_meal()) {
      food[row] ^= Row{1} << col;
      if (--hunger > 0) continue;
      hunger = ++size;
      if (size <= kCell.most + 1) admit_fish();
    }
    return seconds;
  }
};

SHARKFUZZ_AVX2 inline Answer solve_avx2(const Instance& instance) { return Hunt(instance).run(); }

}  // namespace bit_rows

inline Answer solve_fast(const Instance& instance, Isa isa = best_isa()) {
  return isa == Isa::portable ? bit_rows::Hunt(instance).run() : bit_rows::solve_avx2(instance);
}

}  // namespace sharkfuzz::baby_shark
