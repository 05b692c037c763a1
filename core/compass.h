#pragma once

// Steps on a grid whose rows count downwards.

#include <array>
#include <vector>

#include "core/grid.h"

namespace sharkfuzz::compass {

inline constexpr Point kUp{-1, 0};
inline constexpr Point kDown{1, 0};
inline constexpr Point kLeft{0, -1};
inline constexpr Point kRight{0, 1};

inline constexpr std::array<Point, 4> kSides = {kUp, kDown, kLeft, kRight};
inline constexpr std::array<Point, 8> kClockwiseFromUp = {
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

// Turns a step a quarter turn anticlockwise.
constexpr Point turned_left(Point step) { return {-step.col, step.row}; }

// The cells of a square of odd side, from its centre: left 1, down 1, right 2, up 2, left 3 and so
// on, to the top left corner.
inline std::vector<Point> spiral(int side) {
  std::vector<Point> cells = {{side / 2, side / 2}};
  cells.reserve(static_cast<std::size_t>(side) * side);
  Point step = kLeft;
  for (int leg = 0; cells.back() != Point{}; ++leg, step = turned_left(step)) {
    for (int left = leg / 2 + 1; left > 0 && cells.back() != Point{}; --left)
      cells.push_back(cells.back() + step);
  }
  return cells;
}

}  // namespace sharkfuzz::compass
