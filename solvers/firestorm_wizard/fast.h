#pragma once

// A row is seven words, one for each bit of its amounts. Turning a square is moving its quarters
// round, then theirs, and so on, and each of those is a few shifts. Melting is a subtraction
// through the planes.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "reference/firestorm_wizard/instance.h"
#include "solvers/common/isa.h"

namespace sharkfuzz::firestorm_wizard {
namespace planes {

using Bits = std::uint64_t;
// Two planes of a row. The eighth plane is spare.
using Pair = Vector<Bits, 16>;
using Row = std::array<Pair, 4>;
using Rows = std::array<Row, 64>;
// A bit for each cell, between two empty rows.
using Mask = std::array<Bits, 66>;

inline void move_quarters(Rows& rows, int side, int half) {
  const Bits left = ~Bits{0} / ((Bits{1} << half) + 1);
  for (int row = 0; row < side; row = (row + half + 1) & ~half) {
#pragma GCC unroll 4
    for (int pair = 0; pair < 4; ++pair) {
      const Pair top = rows[row][pair];
      const Pair bottom = rows[row + half][pair];
      rows[row][pair] = (bottom & left) | (top & left) << half;
      rows[row + half][pair] = (bottom >> half & left) | (top & ~left);
    }
  }
}

// Marks the cells that have ice in `icy`. Returns false if there are none.
inline bool find_ice(const Rows& rows, int side, Mask& icy) {
  Bits any = 0;
  for (int row = 0; row < side; ++row) {
    const Pair both = rows[row][0] | rows[row][1] | rows[row][2] | rows[row][3];
    any |= icy[row + 1] = both[0] | both[1];
  }
  return any != 0;
}

inline void melt(Rows& rows, int side, const Mask& icy) {
  for (int row = 0; row < side; ++row) {
    const Bits above = icy[row];
    const Bits here = icy[row + 1];
    const Bits below = icy[row + 2];
    const Bits three =
        (above & below & (here << 1U | here >> 1U)) | (here << 1U & here >> 1U & (above | below));
    Bits borrow = here & ~three;
    if (borrow == 0) continue;
#pragma GCC unroll 4
    for (Pair& pair : rows[row]) {
      const Bits second = borrow & ~pair[0];
      pair ^= Pair{borrow, second};
      borrow = second & pair[1];
    }
  }
}

// Takes the lump that holds these cells off the mask, and gives its size.
inline int take_lump(Mask& icy, int row, Bits seeds) {
  Bits run = seeds & icy[row];
  if (run == 0) return 0;
  for (Bits before = 0; before != run; run |= (run << 1U | run >> 1U) & icy[row]) before = run;
  icy[row] &= ~run;
  const int above = take_lump(icy, row - 1, run);
  return __builtin_popcountll(run) + above + take_lump(icy, row + 1, run);
}

}  // namespace planes

inline std::string solve_fast(const Instance& instance) {
  using namespace planes;
  const int side = instance.side();
  Rows rows;
  for (int row = 0; row < side; ++row) {
    rows[row] = {};
    for (int col = 0; col < side; ++col) {
      const auto amount = static_cast<Bits>(instance.ice[{row, col}]);
      for (int pair = 0; pair < 4; ++pair)
        rows[row][pair] |= (Pair{amount, amount >> 1U} >> (2 * pair) & 1) << col;
    }
  }
  Mask icy{};
  for (const int level : instance.levels) {
    const int least = instance.edition == Edition::twin ? std::max(level - 1, 0) : 0;
    for (int scale = least; scale < level; ++scale) move_quarters(rows, side, 1 << scale);
    if (!find_ice(rows, side, icy)) break;
    melt(rows, side, icy);
  }

  find_ice(rows, side, icy);
  Answer total = 0;
  int largest = 0;
  for (int row = 0; row < side; ++row) {
    for (int plane = 0; plane < 7; ++plane)
      total += __builtin_popcountll(rows[row][plane / 2][plane % 2]) << plane;
    while (icy[row + 1] != 0)
      largest = std::max(largest, take_lump(icy, row + 1, icy[row + 1] & -icy[row + 1]));
  }
  return two_lines(total, largest);
}

}  // namespace sharkfuzz::firestorm_wizard
