#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "solvers/rain_wizard/simulation.h"

namespace sharkfuzz::rain_wizard {

struct DiagonalsWrap : Simulation {
  static constexpr int kVariants = 2;
  bool is_wet(Point p) const override {
    // Variant 1 wraps only at the top and left, as a negative index does in Python.
    if (variant == 1 && (p.row == side || p.col == side)) return false;
    return water[{(p.row + side) % side, (p.col + side) % side}] > 0;
  }
};

struct NegativeWrap : Simulation {
  static constexpr int kVariants = 3;
  int wrap(int coordinate) override {
    return by_variant({std::abs(coordinate) % side, coordinate % side,
                       coordinate < 0 ? side - 1 : coordinate % side});
  }
};

struct WrapOffsetTooSmall : Simulation {
  static constexpr int kVariants = 4;
  int wrap(int coordinate) override {
    return (coordinate + side * by_variant({10, 1, 2, 16})) % side;
  }
};

struct CloudsReform : Simulation {
  bool may_form_cloud(Point cell) override { return water[cell] >= 2; }
};

struct MarksNeverCleared : Simulation {
  void clear_marks() override {}
};

struct MarksBeforeMoving : Simulation {
  Grid<int> before;
  void drift(Move move) override {
    before = Grid<int>(side, side);
    for (const Point cloud : clouds) before[cloud] = 1;
    Simulation::drift(move);
  }
  bool may_form_cloud(Point cell) override { return before[cell] == 0 && water[cell] >= 2; }
};

struct ThresholdOffByOne : Simulation {
  static constexpr int kVariants = 2;
  bool may_form_cloud(Point cell) override {
    return rained[cell] == 0 && water[cell] >= by_variant({3, 1});
  }
};

struct DiagonalNeedsTwo : Simulation {
  bool is_wet(Point p) const override { return water.contains(p) && water[p] > 1; }
};

struct WaterToNeighbours : Simulation {
  void gain(Point cloud) override {
    for (const Point diagonal : kDiagonals) {
      if (is_wet(cloud + diagonal)) ++water[cloud + diagonal];
    }
  }
};

struct GainsBeforeAllRain : Simulation {
  void rain_on(Point cloud) override {
    Simulation::rain_on(cloud);
    Simulation::gain(cloud);
  }
  void gain(Point /*cloud*/) override {}
};

struct WrongCorner : Simulation {
  static constexpr int kVariants = 3;
  Point first_corner() const override {
    return by_variant<Point>({{0, 0}, {side - 2, side - 2}, {0, side - 2}});
  }
};

struct LastCloudsSkipped : Simulation {
  bool may_form_cloud(Point cell) override {
    return moves_left > 0 && Simulation::may_form_cloud(cell);
  }
};

struct CodetreeDirections : Simulation {
  Point shift(Move move) override {
    return Point{move.step().row, -move.step().col} * move.distance;
  }
};

struct DirectionsOffByOne : Simulation {
  static constexpr int kVariants = 3;
  // Direction 8 wraps round, crashes, or crashes only if there is a cloud to move.
  Point shift(Move move) override {
    return kCompass.at(move.direction % by_variant({8, 9, clouds.empty() ? 8 : 9})) * move.distance;
  }
};

struct NarrowWater : Simulation {
  static constexpr int kVariants = 3;
  void narrow(int& amount) const {
    amount = by_variant({amount % 256, (amount + 128) % 256 - 128, amount % 512});
  }
  void rain_on(Point cloud) override {
    Simulation::rain_on(cloud);
    narrow(water[cloud]);
  }
  void gain(Point cloud) override {
    Simulation::gain(cloud);
    narrow(water[cloud]);
  }
};

struct NarrowTotal : Simulation {
  static constexpr int kVariants = 3;
  Answer total() const override {
    const Answer sum = Simulation::total();
    return by_variant<Answer>({static_cast<std::int16_t>(sum), sum % 65536, sum % 524288});
  }
};

struct CloudArrayTooSmall : Simulation {
  static constexpr int kVariants = 3;
  void form_clouds() override {
    Simulation::form_clouds();
    const std::vector<char> room(by_variant({1000, 100, 2048}) + 1);
    static_cast<void>(room.at(clouds.size()));
  }
};

struct PackedMarks : Simulation {
  static constexpr int kVariants = 2;
  std::vector<char> marks;
  char& mark(Point p) { return marks[p.row * by_variant({32, 10}) + p.col]; }
  void clear_marks() override { marks.assign(static_cast<std::size_t>(side) * 33, 0); }
  void rain_on(Point cloud) override {
    Simulation::rain_on(cloud);
    mark(cloud) = 1;
  }
  bool may_form_cloud(Point cell) override { return mark(cell) == 0 && water[cell] >= 2; }
};

struct StopsWithoutClouds : Simulation {
  void form_clouds() override {
    if (!clouds.empty()) Simulation::form_clouds();
  }
};

struct WholeLapSkipped : Simulation {
  bool skipped = false;
  void drift(Move move) override {
    skipped = move.distance % side == 0;
    Simulation::drift(move);
  }
  void rain_on(Point cloud) override {
    if (!skipped) Simulation::rain_on(cloud);
  }
  void gain(Point cloud) override {
    if (!skipped) Simulation::gain(cloud);
  }
  void form_clouds() override {
    if (!skipped) Simulation::form_clouds();
  }
};

struct EdgeDiagonalsMissed : Simulation {
  static constexpr int kVariants = 2;
  bool is_wet(Point p) const override {
    const int edge = by_variant({0, side - 1});
    return p.row != edge && p.col != edge && Simulation::is_wet(p);
  }
};

struct WrapByAddition : Simulation {
  int wrap(int coordinate) override {
    for (++work; coordinate < 0; ++work) coordinate += side;
    for (; coordinate >= side; ++work) coordinate -= side;
    return coordinate;
  }
};

struct ListSearch : Simulation {
  bool may_form_cloud(Point cell) override {
    const auto found = std::find(clouds.begin(), clouds.end(), cell);
    work += found - clouds.begin();
    return found == clouds.end() && water[cell] >= 2;
  }
};

}  // namespace sharkfuzz::rain_wizard
