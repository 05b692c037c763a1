#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "solvers/baby_shark/simulation.h"

namespace sharkfuzz::baby_shark {

// The orders in which people list the four directions.
inline std::array<Point, 4> search_order(int variant) {
  const auto [up, left, right, down] = kSteps;
  const std::array<std::array<Point, 4>, 8> orders = {{{up, left, right, down},
                                                       {up, down, left, right},
                                                       {up, right, down, left},
                                                       {up, left, down, right},
                                                       {left, right, up, down},
                                                       {right, left, down, up},
                                                       {right, down, left, up},
                                                       {down, up, right, left}}};
  return orders[variant];
}

struct TiesBySearchOrder : Simulation {
  static constexpr int kVariants = 8;
  void begin() override { steps = search_order(variant); }
  bool wins_tie(Point /*a*/, Point /*b*/) const override { return false; }
};

struct ColumnBeforeRow : Simulation {
  bool wins_tie(Point a, Point b) const override {
    return Point{a.col, a.row} < Point{b.col, b.row};
  }
};

struct TieOrderReversed : Simulation {
  static constexpr int kVariants = 3;
  bool wins_tie(Point a, Point b) const override {
    const auto sign = by_variant<Point>({{1, -1}, {-1, 1}, {-1, -1}});
    return Point{a.row * sign.row, a.col * sign.col} < Point{b.row * sign.row, b.col * sign.col};
  }
};

struct ColumnIgnored : Simulation {
  static constexpr int kVariants = 3;
  void begin() override { steps = search_order(variant); }
  bool wins_tie(Point a, Point b) const override { return a.row < b.row; }
};

struct StraightLineDistance : Simulation {
  static constexpr int kVariants = 2;
  void begin() override { searches_all = true; }
  std::optional<Point> choose() override {
    const auto straight = [&](Point p) { return straight_distance(p, shark.at); };
    std::optional<Point> best;
    for (const Point p : food(false)) {
      if (!best || std::pair(straight(p), p) < std::pair(straight(*best), *best)) best = p;
    }
    if (best && variant == 1) distance[*best] = straight(*best);
    return best;
  }
};

struct SwimsThroughBigger : Simulation {
  int passes_up_to() const override { return kCell.most; }
};

struct StartCellBlocks : Simulation {
  static constexpr int kVariants = 2;
  void begin() override { sea[start] = by_variant({kSharkMark, 99}); }
};

struct EqualFishBlock : Simulation {
  int passes_up_to() const override { return shark.size - 1; }
};

struct EqualFishEaten : Simulation {
  int eats_up_to() const override { return shark.size; }
};

struct EatenFishStays : Simulation {
  static constexpr int kVariants = 3;
  int fish_left = 0;
  void begin() override {
    for (const int cell : sea.cells()) fish_left += cell > 0 ? 1 : 0;
  }
  void empty_cell(Point /*fish*/) override { --fish_left; }
  std::optional<Point> choose() override {
    // Variant 1 stops when it has counted all the fish, and variant 2 finds food underneath itself.
    if (variant == 1 && fish_left == 0) return std::nullopt;
    if (variant == 2 && meals > 0) return shark.at;
    return Simulation::choose();
  }
};

struct CountNotReset : Simulation {
  void grow() override {
    if (++shark.eaten == shark.size) ++shark.size;
  }
};

struct GrowsAtWrongCount : Simulation {
  static constexpr int kVariants = 3;
  void grow() override {
    if (++shark.eaten < by_variant({shark.size + 1, shark.size - 1, kStartSize})) return;
    ++shark.size;
    shark.eaten = 0;
  }
};

struct OutgrowsTheNine : Simulation {
  std::optional<Point> choose() override {
    return shark.size > kSharkMark ? shark.at : Simulation::choose();
  }
};

struct EatsOwnStart : Simulation {
  void grow() override {
    Simulation::grow();
    if (shark.size == kSharkMark + 1 && shark.eaten == 0) sea[start] = kSharkMark;
  }
};

struct SearchPerFish : Simulation {
  void begin() override { searches_all = true; }
  std::optional<Point> choose() override {
    for (const int cell : sea.cells()) {
      if (cell == 0 || cell > eats_up_to()) continue;
      search();
      work += static_cast<long long>(met.size());
    }
    return Simulation::choose();
  }
};

struct FarSentinel : Simulation {
  static constexpr int kVariants = 24;
  std::optional<Point> choose() override {
    // Each bound comes as it is, for distances that count from 1, and for a test with <=.
    const std::array<int, 8> bounds = {100, 20, 40, 50, 128, 200, 2 * sea.rows(), 30};
    const int far = bounds[variant / 3] + std::array{0, -1, 1}[variant % 3];
    const std::optional<Point> fish = Simulation::choose();
    return fish && distance[*fish] < far ? fish : std::nullopt;
  }
};

struct PackedKey : Simulation {
  static constexpr int kVariants = 4;
  void begin() override { searches_all = true; }
  std::optional<Point> choose() override {
    const auto weight = by_variant<Point>({{100, 10}, {1000, 10}, {256, 16}, {100, 20}});
    const auto key = [&](Point p) { return distance[p] * weight.row + p.row * weight.col + p.col; };
    std::optional<Point> best;
    for (const Point p : food(false)) {
      if (!best || key(p) < key(*best)) best = p;
    }
    return best;
  }
};

struct FarTiesMisordered : Simulation {
  static constexpr int kVariants = 9;
  // Three distances, and for each: the first fish met, the last one met, or the leftmost.
  bool wins_tie(Point a, Point b) const override {
    if (distance[a] < 8 << variant / 3) return a < b;
    return variant % 3 == 2 ? a.col < b.col : variant % 3 == 1;
  }
};

struct CappedTieList : Simulation {
  static constexpr int kVariants = 6;
  // Searching downwards first meets the true winner last.
  void begin() override { std::reverse(steps.begin(), steps.end()); }
  std::optional<Point> choose() override {
    std::vector<Point> tied = food();
    tied.resize(std::min<std::size_t>(tied.size(), by_variant({8, 2, 4, 16, 20, 30})));
    return best_of(tied);
  }
};

struct SizeCapped : Simulation {
  void grow() override {
    if (shark.size < kCell.most) Simulation::grow();
  }
};

struct NarrowTotal : Simulation {
  static constexpr int kVariants = 2;
  void grow() override {
    Simulation::grow();
    shark.seconds %= by_variant({256, 1024});
  }
};

struct MealLimit : Simulation {
  static constexpr int kVariants = 4;
  std::optional<Point> choose() override {
    return meals < by_variant({255, 100, 127, 398}) ? Simulation::choose() : std::nullopt;
  }
};

struct AssumesFoodInReach : Simulation {
  std::optional<Point> choose() override {
    const auto edible = [&](int cell) { return cell > 0 && cell <= eats_up_to(); };
    if (std::none_of(sea.cells().begin(), sea.cells().end(), edible)) return std::nullopt;
    std::vector<Point> tied = food();
    std::sort(tied.begin(), tied.end());
    return tied.at(0);
  }
};

struct LastRowMissed : Simulation {
  static constexpr int kVariants = 2;
  std::optional<Point> choose() override {
    const std::optional<Point> fish = Simulation::choose();
    return fish && by_variant({fish->row, fish->col}) + 1 < kSide.most ? fish : std::nullopt;
  }
};

}  // namespace sharkfuzz::baby_shark
