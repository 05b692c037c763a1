#include "generators/shape/polygon_repairs.h"

#include <algorithm>
#include <queue>

#include "core/shape/polygons.h"
#include "core/shape/scope.h"

namespace sharkfuzz {
namespace {

using Corners = std::vector<Corner>;

constexpr Corner kOrigin{0, 0};

Corners corners_in(const Draft& x, const Draft& y) {
  return corners_of({x.values.data(), x.values.size()}, {y.values.data(), y.values.size()});
}

// The polygon starts at a random corner, since a program may count on its being the leftmost.
void store_corners(Corners corners, const Draft& x, const Draft& y, Chooser& chooser) {
  if (chooser.is_random())
    std::rotate(corners.begin(), corners.begin() + chooser.rng.below(corners.size()),
                corners.end());
  std::ranges::transform(corners, x.values.begin(), &Corner::first);
  std::ranges::transform(corners, y.values.begin(), &Corner::second);
}

// Joins the leftmost point to the rightmost by a lower and an upper chain. Points in line with
// those two join the lower chain, unless that would leave the upper one running over them.
Corners in_two_chains(Corners points) {
  std::ranges::sort(points);
  const auto side_of = [left = points.front(), right = points.back()](const Corner& point) {
    return turn_at(left, right, point);
  };
  const int highest_of_lower = std::ranges::count(points, 1, side_of) > 0 ? 0 : -1;
  const auto upper =
      std::stable_partition(points.begin() + 1, points.end() - 1,
                            [&](const Corner& p) { return side_of(p) <= highest_of_lower; });
  std::reverse(upper, points.end());
  return points;
}

// Orders the points by their direction from the leftmost, and comes back along the last direction.
Corners in_a_fan(Corners points) {
  std::iter_swap(points.begin(), std::ranges::min_element(points));
  const Corner hub = points[0];
  std::sort(points.begin() + 1, points.end(), [&](const Corner& a, const Corner& b) {
    const int turn = turn_at(hub, a, b);
    return turn != 0 ? turn > 0 : a < b;
  });
  const auto is_on_last_ray = [&](const Corner& p) { return turn_at(hub, p, points.back()) == 0; };
  std::reverse(std::find_if(points.begin() + 1, points.end(), is_on_last_ray), points.end());
  return points;
}

// The `count` shortest vectors that point in different directions of the upper half-plane, in the
// order of their directions. Length is relative to the box. The sum of two neighbours is the
// shortest vector between them, as in the Stern-Brocot tree. `noise` makes the choice irregular.
Corners shortest_sides(std::size_t count, Wide width, Wide height, int noise, Rng& rng) {
  using Gap = std::tuple<Wide, Corner, Corner>;
  std::priority_queue<Gap, std::vector<Gap>, std::greater<>> gaps;
  const auto sum = [](const Corner& a, const Corner& b) {
    return Corner(a.first + b.first, a.second + b.second);
  };
  const auto add_gap = [&](const Corner& a, const Corner& b) {
    const auto [x, y] = sum(a, b);
    gaps.emplace((std::abs(x) * height + y * width) * rng.between(1, noise), a, b);
  };
  Corners sides = {{1, 0}, {0, 1}};
  add_gap({1, 0}, {0, 1});
  add_gap({0, 1}, {-1, 0});
  while (sides.size() < count) {
    const auto [length, a, b] = gaps.top();
    gaps.pop();
    add_gap(a, sides.emplace_back(sum(a, b)));
    add_gap(sides.back(), b);
  }
  std::ranges::sort(sides,
                    [](const Corner& a, const Corner& b) { return turn_at(kOrigin, a, b) > 0; });
  return sides;
}

// How many times a polygon with these sides, and their opposites, fits across the box.
Wide room_for(const Corners& sides, Number Corner::*axis, Wide room) {
  Wide used = 0;
  for (const Corner& side : sides) used += std::abs(side.*axis);
  return room / used;
}

// Scales one coordinate of a polygon, which keeps it convex, and moves it within its bounds.
void place(Corners& corners, Number Corner::*axis, Span bounds, Chooser& chooser) {
  const Number least = std::ranges::min(corners, {}, axis).*axis;
  const Number most = std::ranges::max(corners, {}, axis).*axis;
  const std::uint64_t size = gap(most, least);
  const std::uint64_t room = gap(bounds.high, bounds.low);
  const std::uint64_t scale = chooser.is_random() && chooser.rng.coin() ? room / size : 1;
  const Allowed starts{{bounds.low, to_number(Wide{bounds.high} - Wide{size} * scale)}, {}};
  const Number start = chooser.is_random()
                           ? chooser.rng.pick({starts.low, starts.high, starts.nearest(0),
                                               starts.at(chooser.rng.up_to(starts.last_index()))})
                           : starts.nearest(0);
  for (Corner& corner : corners)
    corner.*axis = to_number(start + Wide{gap(corner.*axis, least)} * scale);
}

// Walks along some vectors and then their opposites, and keeps `count` of the corners. With twice
// as many as are needed, the polygon is not symmetric. Returns none if it does not fit.
Corners drawn_convex(std::size_t count, Span x, Span y, bool is_tight, Chooser& chooser) {
  constexpr int kNoise = 4;
  constexpr Wide kMostStretch = 1'000'000;
  const Wide width = gap(x.high, x.low);
  const Wide height = gap(y.high, y.low);
  Rng& rng = chooser.rng;
  Corners sides =
      shortest_sides(is_tight ? (count + 1) / 2 : count, width, height, is_tight ? 1 : kNoise, rng);
  const Wide room =
      std::min(room_for(sides, &Corner::first, width), room_for(sides, &Corner::second, height));
  if (room == 0) return {};
  const auto stretch =
      static_cast<int>(is_tight ? 1 : std::min(room, rng.pick<Wide>({2, kMostStretch})));
  for (Corner& side : sides) {
    const int factor = rng.between(1, stretch);
    side = {side.first * factor, side.second * factor};
  }
  Corners corners;
  Corner at = kOrigin;
  for (std::size_t step = 0; step < 2 * sides.size(); ++step) {
    if (rng.up_to(2 * sides.size() - step - 1) < count - corners.size()) corners.push_back(at);
    const Corner& side = sides[step % sides.size()];
    const int sign = step < sides.size() ? 1 : -1;
    at = {at.first + sign * side.first, at.second + sign * side.second};
  }
  place(corners, &Corner::first, x, chooser);
  place(corners, &Corner::second, y, chooser);
  return corners;
}

}  // namespace

void make_convex(const Draft& x, const Draft& y, Chooser& chooser) {
  const std::size_t count = x.values.size();
  if (count < 3) return;
  Corners corners = in_two_chains(corners_in(x, y));
  if (first_fault_of_convexity(corners)) corners.clear();
  if (corners.empty() && chooser.is_random())
    corners = drawn_convex(count, x.allowed, y.allowed, false, chooser);
  if (corners.empty()) corners = drawn_convex(count, x.allowed, y.allowed, true, chooser);
  if (!corners.empty()) store_corners(std::move(corners), x, y, chooser);
}

void make_simple_polygon(const Draft& x, const Draft& y, Chooser& chooser) {
  if (x.values.size() < 3) return;
  make_distinct({x, y}, {}, chooser);
  Corners points = corners_in(x, y);
  if (std::ranges::all_of(points,
                          [&](const Corner& p) { return turn_at(points[0], points[1], p) == 0; })) {
    const bool is_upright = points[0].first == points[1].first;
    Number& moved = is_upright ? points.back().first : points.back().second;
    moved += moved < (is_upright ? x : y).allowed.high ? 1 : -1;
  }
  points = chooser.is_random() && chooser.rng.coin() ? in_a_fan(points) : in_two_chains(points);
  if (chooser.is_random() && chooser.rng.coin()) std::ranges::reverse(points);
  store_corners(std::move(points), x, y, chooser);
}

}  // namespace sharkfuzz
