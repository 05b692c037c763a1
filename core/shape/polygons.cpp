#include "core/shape/polygons.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace sharkfuzz {
namespace {

// Shamos and Hoey's sweep: the first two sides that touch are neighbours on the sweep line at some
// time. Side i goes from corner i to the next.
class SideSweep {
 public:
  explicit SideSweep(const std::vector<Corner>& corners)
      : corners_(corners), places_(corners.size()) {}

  // Passes over a corner. Returns false if two sides were found to touch.
  bool pass(std::size_t corner) {
    const std::size_t before = (corner + corners_.size() - 1) % corners_.size();
    const auto ends = [&](std::size_t side) { return right_of(side) == corners_[corner]; };
    return (!ends(before) || remove(before)) && (!ends(corner) || remove(corner)) &&
           (ends(before) || add(before)) && (ends(corner) || add(corner));
  }

 private:
  struct IsBelow {
    const SideSweep* sweep;

    bool operator()(std::size_t a, std::size_t b) const {
      return sweep->left_of(a) < sweep->left_of(b) ? sweep->side_of(a, b) > 0
                                                   : sweep->side_of(b, a) < 0;
    }
  };
  using Line = std::set<std::size_t, IsBelow>;

  std::size_t next(std::size_t side) const { return (side + 1) % corners_.size(); }
  const Corner& left_of(std::size_t side) const {
    return std::min(corners_[side], corners_[next(side)]);
  }
  const Corner& right_of(std::size_t side) const {
    return std::max(corners_[side], corners_[next(side)]);
  }
  int turn_to(std::size_t side, const Corner& corner) const {
    return turn_at(left_of(side), right_of(side), corner);
  }
  // 1 if `later`, which starts no further left, is above `side` where it starts, and -1 if below.
  int side_of(std::size_t side, std::size_t later) const {
    const int turn = turn_to(side, left_of(later));
    return turn != 0 ? turn : turn_to(side, right_of(later));
  }

  // Sides that share a corner are left out: if they overlap, add() finds them equal.
  bool touch(std::size_t a, std::size_t b) const {
    const auto straddles = [&](std::size_t side, std::size_t other) {
      return turn_to(side, left_of(other)) * turn_to(side, right_of(other)) <= 0;
    };
    return next(a) != b && next(b) != a && straddles(a, b) && straddles(b, a);
  }
  bool touches_the_one_below(Line::iterator place) const {
    return place != line_.begin() && place != line_.end() && touch(*std::prev(place), *place);
  }

  bool add(std::size_t side) {
    const auto [place, is_new] = line_.insert(side);
    places_[side] = place;
    return is_new && !touches_the_one_below(place) && !touches_the_one_below(std::next(place));
  }
  bool remove(std::size_t side) { return !touches_the_one_below(line_.erase(places_[side])); }

  const std::vector<Corner>& corners_;
  Line line_{IsBelow{this}};
  std::vector<Line::iterator> places_;
};

}  // namespace

std::vector<Corner> corners_of(List x, List y) {
  constexpr std::uint64_t kFurthest = std::uint64_t{1} << 62U;
  std::vector<Corner> corners(x.size);
  for (std::size_t i = 0; i < x.size; ++i) {
    if (gap(x[i], 0) > kFurthest || gap(y[i], 0) > kFurthest) throw Undefined();
    corners[i] = {x[i], y[i]};
  }
  return corners;
}

int turn_at(const Corner& a, const Corner& b, const Corner& c) {
  const Wide left = (Wide{b.first} - a.first) * (Wide{c.second} - a.second);
  const Wide right = (Wide{b.second} - a.second) * (Wide{c.first} - a.first);
  return left > right ? 1 : left < right ? -1 : 0;
}

std::optional<std::size_t> first_fault_of_convexity(const std::vector<Corner>& corners) {
  const std::size_t count = corners.size();
  if (count < 3) return count;
  // A star turns only left too, but has a leftmost corner on each of its rounds.
  std::size_t rounds = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Corner& before = corners[(i + count - 1) % count];
    const Corner& after = corners[(i + 1) % count];
    if (turn_at(before, corners[i], after) <= 0) return i;
    rounds += corners[i] < before && corners[i] < after ? 1 : 0;
  }
  return rounds > 1 ? std::optional(count) : std::nullopt;
}

std::optional<std::size_t> first_fault_of_simplicity(const std::vector<Corner>& corners) {
  if (corners.size() < 3) return corners.size();
  std::vector<std::size_t> order(corners.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return corners[a] < corners[b]; });
  for (std::size_t i = 1; i < order.size(); ++i) {
    if (corners[order[i - 1]] == corners[order[i]]) return order[i];
  }
  SideSweep sweep(corners);
  for (const std::size_t corner : order) {
    if (!sweep.pass(corner)) return corners.size();
  }
  return std::nullopt;
}

}  // namespace sharkfuzz
