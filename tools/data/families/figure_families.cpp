// The families of grids and of points.

#include <algorithm>
#include <cmath>
#include <deque>

#include "tools/data/families/detectors.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kShortestSide = 8;
constexpr std::size_t kPointsLookedAt = 24;

// Whether the way from the first cell, over cells like it, gets as long as a third of the grid.
bool winds(const std::vector<Number>& cells, std::size_t width) {
  std::vector<std::size_t> steps(cells.size());
  const Number floor = cells[1] == cells[2] && cells[1] != cells[0] ? cells[1] : cells[0];
  steps[0] = 1;
  for (std::deque<std::size_t> queue = {0}; !queue.empty(); queue.pop_front()) {
    const std::size_t at = queue.front();
    for (const std::size_t next : {at % width > 0 ? at - 1 : at, (at + 1) % width > 0 ? at + 1 : at,
                                   at - width, at + width}) {
      if (next >= cells.size() || steps[next] > 0 || cells[next] != floor) continue;
      steps[next] = steps[at] + 1;
      queue.push_back(next);
    }
  }
  return 3 * std::ranges::max(steps) > cells.size();
}

// Whether the values fall or rise at every step along the first rows, taken left and right in turn.
bool slopes(const std::vector<Number>& cells, std::size_t width) {
  std::vector<Number> path(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(3 * width));
  const auto row = static_cast<std::ptrdiff_t>(width);
  std::reverse(path.begin() + row, path.begin() + 2 * row);
  return std::ranges::adjacent_find(path, std::less_equal()) == path.end() ||
         std::ranges::adjacent_find(path, std::greater_equal()) == path.end();
}

// A column does not say how it is laid out, so any size that divides its length may be its width.
std::vector<std::size_t> widths_of(const InputColumn& cells, const InputColumns& columns) {
  std::vector<std::size_t> widths;
  if (!cells.lengths.empty()) widths.push_back(cells.lengths[0]);
  for (const InputColumn& size : columns) {
    if (size.kind == InputColumn::Kind::size && size.values.size() == 1 && size.values[0] > 0)
      widths.push_back(size.values[0]);
  }
  std::erase_if(widths, [&](std::size_t width) {
    return width < kShortestSide || cells.values.size() % width != 0 ||
           cells.values.size() / width < kShortestSide;
  });
  return widths;
}

}  // namespace

void add_grid_families(const InputColumns& columns, HardFamilies& families) {
  for (const InputColumn& cells : columns) {
    if (cells.kind == InputColumn::Kind::size) continue;
    for (const std::size_t width : widths_of(cells, columns)) {
      families.add_if(winds(cells.values, width), HardFamily::corridor);
      families.add_if(slopes(cells.values, width), HardFamily::slope);
    }
  }
}

void add_point_families(const InputColumn& x, const InputColumn& y, HardFamilies& families) {
  constexpr Number kLeastSpan = 1000;
  const std::size_t count = std::min(x.values.size(), kPointsLookedAt);
  const auto span = static_cast<long double>(
      std::min(gap(x.bounds.high, x.bounds.low), gap(y.bounds.high, y.bounds.low)));
  if (count < 3 || span < kLeastSpan) return;
  const auto dx = [&](std::size_t a, std::size_t b) {
    return static_cast<long double>(x.values[b]) - x.values[a];
  };
  const auto dy = [&](std::size_t a, std::size_t b) {
    return static_cast<long double>(y.values[b]) - y.values[a];
  };
  const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
    return dx(a, b) * dy(a, c) - dy(a, b) * dx(a, c);
  };
  const auto square = [&](std::size_t to) { return dx(0, to) * dx(0, to) + dy(0, to) * dy(0, to); };
  // The centre of the circle through the first three points, as seen from the first.
  const long double area = turn(0, 1, 2);
  const long double across =
      area == 0 ? 0 : (square(1) * dy(0, 2) - square(2) * dy(0, 1)) / (2 * area);
  const long double up = area == 0 ? 0 : (square(2) * dx(0, 1) - square(1) * dx(0, 2)) / (2 * area);

  bool is_in_line = std::max(square(1), square(2)) > span * span / 16;
  bool is_convex = count == kPointsLookedAt;
  bool is_round = count > 4 && area != 0 && square(3) * square(4) > 0;
  for (std::size_t i = 2; i < count; ++i) {
    is_in_line = is_in_line && std::abs(turn(i - 2, i - 1, i)) <= 4 * span;
    is_convex = is_convex && turn(i - 2, i - 1, i) * area > 0;
    is_round = is_round &&
               std::abs(square(i) - 2 * (across * dx(0, i) + up * dy(0, i))) <= 1e-12L * square(i);
  }
  families.add_if(is_in_line, HardFamily::in_line);
  families.add_if(is_convex, HardFamily::convex);
  families.add_if(is_round && count == kPointsLookedAt, HardFamily::on_a_circle);
}

}  // namespace sharkfuzz
