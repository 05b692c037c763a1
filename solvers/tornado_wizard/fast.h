#pragma once

// The tornado never comes back, so what it sends inwards is left out, except at the end of a leg.
// Along a leg, what goes ahead stays in registers, and the shares come from a table.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

#include "reference/tornado_wizard/instance.h"
#include "solvers/common/isa.h"

namespace sharkfuzz::tornado_wizard {
namespace outward {

// Four fifths of what enters a cell goes on or outwards, so none gets far beyond 10,000.
using Sand = std::uint16_t;

struct Split {
  unsigned rest;
  unsigned five;
  // For the next line out, 16 bits each: the cell behind, the one beside and the one ahead.
  std::uint64_t near;
  unsigned far;
};

inline Split split(unsigned whole) {
  const std::uint64_t one = whole / 100;
  const std::uint64_t seven = whole * 7 / 100;
  const std::uint64_t ten = whole / 10;
  return {static_cast<unsigned>(whole - whole / 20 - 2 * (one + seven + ten + whole / 50)),
          whole / 20, one | seven << 16U | ten << 32U, whole / 50};
}

// A table for each part of a Split, so that `rest`, which each step waits for, is small.
struct Splits {
  static constexpr unsigned kCount = 6144;
  std::array<Sand, kCount> rest;
  std::array<Sand, kCount> five;
  std::array<Sand, kCount> far;
  std::array<std::uint64_t, kCount> near;

  Splits() {
    for (unsigned whole = 0; whole < kCount; ++whole) {
      const Split parts = split(whole);
      rest[whole] = static_cast<Sand>(parts.rest);
      five[whole] = static_cast<Sand>(parts.five);
      far[whole] = static_cast<Sand>(parts.far);
      near[whole] = parts.near;
    }
  }
};

// Takes `steps` on from `at`, and sends nothing inwards. Gives the last cell.
inline Sand* sweep(Sand* at, std::ptrdiff_t ahead, std::ptrdiff_t out, int steps) {
  static const Splits kSplits;
  std::size_t rest = 0;
  unsigned five = 0;
  unsigned next_five = 0;
  std::uint64_t near = 0;
  for (; steps > 0; --steps) {
    std::size_t waiting = at[ahead] + five;
    // Or the compiler adds in another order, and each step waits for two sums.
    asm("" : "+r"(waiting));
    const std::size_t whole = waiting + rest;
    const Split parts = __builtin_expect(whole < Splits::kCount, 1)
                            ? Split{kSplits.rest[whole], kSplits.five[whole], kSplits.near[whole],
                                    kSplits.far[whole]}
                            : split(whole);
    rest = parts.rest;
    five = next_five;
    next_five = parts.five;
    near = (near >> 16U) + parts.near;
    at[out] += static_cast<Sand>(near);
    at += ahead;
    at[2 * out] += parts.far;
  }
  at[ahead] += rest + five;
  at[2 * ahead] += next_five;
  at[out] += static_cast<Sand>(near >> 16U);
  at[out + ahead] += static_cast<Sand>(near >> 32U);
  return at;
}

// What a cell at the end of a leg sends inwards lands on the next leg.
inline void send_inwards(Sand* at, std::ptrdiff_t ahead, std::ptrdiff_t out) {
  const Split parts = split(*at);
  for (int along = -1; along <= 1; ++along)
    at[along * ahead - out] += static_cast<Sand>(parts.near >> (16 * along + 16));
  at[-2 * out] += parts.far;
}

}  // namespace outward

inline Answer solve_fast(const Instance& instance) {
  using namespace outward;
  const int side = instance.side();
  // With a rim of two cells, where the lost sand gathers.
  const std::ptrdiff_t width = side + 4;
  std::vector<Sand> board(width * width);
  for (int row = 0; row < side; ++row) {
    const int* from = &instance.sand[{row, 0}];
    Sand* to = &board[(row + 2) * width + 2];
    int col = 0;
    for (; col + 8 <= side; col += 8) {
      Vector<int, 32> wide;
      std::memcpy(&wide, from + col, sizeof wide);
      const auto narrow = __builtin_convertvector(wide, Vector<Sand, 16>);
      std::memcpy(to + col, &narrow, sizeof narrow);
    }
    std::copy(from + col, from + side, to + col);
  }

  const std::array<std::ptrdiff_t, 4> ways = {-1, width, 1, -width};
  Sand* at = &board[width * width / 2];
  for (int leg = 0; leg < 2 * side - 1; ++leg) {
    const std::ptrdiff_t ahead = ways[leg % 4];
    const std::ptrdiff_t out = ways[(leg + 3) % 4];
    const int length = std::min(leg / 2 + 1, side - 1);
    at = sweep(at, ahead, out, std::max(length - 2, 0));
    for (int left = std::min(length, 2); left > 0; --left) {
      at = sweep(at, ahead, out, 1);
      send_inwards(at, ahead, out);
    }
  }

  Answer lost = 0;
  for (const std::ptrdiff_t rim : {std::ptrdiff_t{0}, std::ptrdiff_t{1}, width - 2, width - 1}) {
    for (int along = 0; along < width; ++along) lost += board[rim * width + along];
    for (int along = 2; along < width - 2; ++along) lost += board[along * width + rim];
  }
  return lost;
}

}  // namespace sharkfuzz::tornado_wizard
