#include "generators/shape/hard_points.h"

#include <algorithm>
#include <array>

#include "generators/shape/hard_numbers.h"
#include "generators/shape/polygon_repairs.h"

namespace sharkfuzz {
namespace {

// The points lie in three short runs along the diagonal, each one step further off it than the
// last. So from any point, the cross products are tiny differences of huge terms.
std::vector<Corner> nearly_in_line(std::size_t count, Span bounds, Rng& rng) {
  const std::uint64_t width = gap(bounds.high, bounds.low);
  const std::uint64_t run = std::min<std::uint64_t>(width / 4, count + 8);
  const std::uint64_t stride = (width - run) / 2;
  const std::size_t start = rng.up_to(run);
  const Allowed side{bounds};
  std::vector<Corner> points;
  for (std::size_t i = start; i < start + count; ++i) {
    const std::uint64_t along = i % 3 * stride + i / 2 % run;
    points.emplace_back(side.at(along), side.at(along - i % 3));
  }
  return points;
}

std::vector<Corner> in_convex_position(std::size_t count, Span bounds, Chooser& chooser) {
  // A square of side s has room for a convex polygon with a little over 3 * s^(2/3) corners.
  const Number root = whole_root(bounds.high - bounds.low, 3);
  const std::size_t corners = std::clamp<std::size_t>(count, 3, 3 * root * root);
  // The polygon is drawn beside the origin, since the bounds may be too large for a corner.
  const Allowed side{{0, bounds.high - bounds.low}};
  std::vector<Number> x(corners);
  std::vector<Number> y(corners);
  make_convex({x, side}, {y, side}, chooser);
  std::vector<Corner> points(corners);
  for (std::size_t i = 0; i < corners; ++i) points[i] = {bounds.low + x[i], bounds.low + y[i]};
  return points;
}

// Each prime that is a sum of two squares doubles the whole points on a circle, if it divides the
// square of the radius. The points are products of Gaussian integers and their conjugates.
std::vector<Corner> on_a_circle(std::size_t count, Span bounds) {
  constexpr std::array<Corner, 11> kFactors = {
      {{2, 1}, {3, 2}, {4, 1}, {5, 2}, {6, 1}, {5, 4}, {7, 2}, {6, 5}, {8, 3}, {8, 5}, {9, 4}}};
  const Number radius = (bounds.high - bounds.low) / 2;
  std::vector<Corner> points = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  Number norm = 1;
  for (const auto& [a, b] : kFactors) {
    if (points.size() >= std::max<std::size_t>(4 * count, 64) ||
        whole_root(norm * (a * a + b * b), 2) >= radius)
      break;
    norm *= a * a + b * b;
    std::vector<Corner> products;
    for (const auto& [x, y] : points) {
      products.emplace_back(x * a - y * b, y * a + x * b);
      products.emplace_back(x * a + y * b, y * a - x * b);
    }
    points = std::move(products);
  }
  const Number scale = radius / (whole_root(norm, 2) + 1);
  const Number centre = bounds.low + radius;
  for (auto& [x, y] : points) std::tie(x, y) = Corner(centre + x * scale, centre + y * scale);
  return points;
}

}  // namespace

std::vector<Corner> hard_points(PointFamily family, std::size_t count, Span bounds,
                                Chooser& chooser) {
  if (family == PointFamily::nearly_in_line) return nearly_in_line(count, bounds, chooser.rng);
  // The other families multiply coordinates, so they keep to a square in which that is safe.
  constexpr Number kWidest = Number{1} << 61;
  if (gap(bounds.high, bounds.low) > kWidest) bounds.low = bounds.high - kWidest;
  std::vector<Corner> points = family == PointFamily::convex
                                   ? in_convex_position(count, bounds, chooser)
                                   : on_a_circle(count, bounds);
  if (family == PointFamily::on_a_circle) chooser.rng.shuffle(points);
  for (std::size_t i = 0; points.size() < count; ++i) points.push_back(points[i]);
  points.resize(count);
  return points;
}

}  // namespace sharkfuzz
