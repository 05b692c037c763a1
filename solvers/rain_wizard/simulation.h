#pragma once

// A plain, right simulation with one function for each rule, so that a mistake overrides just one.

#include <cstddef>

#include "reference/rain_wizard/instance.h"
#include "reference/rain_wizard/observer.h"
#include "solvers/common/simulation_base.h"

namespace sharkfuzz::rain_wizard {

struct Simulation : SimulationBase {
  int side = 0;
  int moves_left = 0;
  Grid<int> water;
  Clouds clouds;
  // 1 where it has just rained.
  Grid<int> rained;

  virtual Point first_corner() const { return {side - 2, 0}; }
  virtual Point shift(Move move) { return move.step() * move.distance; }
  virtual int wrap(int coordinate) { return (coordinate % side + side) % side; }
  virtual void clear_marks() { rained.cells().assign(rained.cells().size(), 0); }
  virtual bool is_wet(Point neighbour) const {
    return water.contains(neighbour) && water[neighbour] > 0;
  }
  virtual bool may_form_cloud(Point cell) { return rained[cell] == 0 && water[cell] >= 2; }

  virtual void drift(Move move) {
    const Point by = shift(move);
    for (Point& cloud : clouds) cloud = {wrap(cloud.row + by.row), wrap(cloud.col + by.col)};
  }

  virtual void rain_on(Point cloud) {
    // Checked, since a mistake may leave a cloud outside the board.
    ++water.cells().at(water.contains(cloud) ? cloud.row * side + cloud.col : -1);
    rained[cloud] = 1;
  }

  virtual void gain(Point cloud) {
    for (const Point diagonal : kDiagonals) water[cloud] += is_wet(cloud + diagonal) ? 1 : 0;
  }

  virtual void form_clouds() {
    Clouds formed;
    for (const Point cell : water.points()) {
      if (!may_form_cloud(cell)) continue;
      water[cell] -= 2;
      formed.push_back(cell);
    }
    clouds.swap(formed);
  }

  virtual Answer total() const {
    Answer sum = 0;
    for (const int amount : water.cells()) sum += amount;
    return sum;
  }

  Answer run(const Instance& instance, Observer* observer = nullptr) {
    side = instance.side();
    moves_left = static_cast<int>(instance.moves.size());
    water = instance.water;
    rained = Grid<int>(side, side);
    for (const Point offset : Points{2, 2}) clouds.push_back(first_corner() + offset);
    for (const Move move : instance.moves) {
      --moves_left;
      clear_marks();
      drift(move);
      for (const Point cloud : clouds) rain_on(cloud);
      if (observer != nullptr) observer->rained(move, water, clouds);
      for (const Point cloud : clouds) gain(cloud);
      if (observer != nullptr) observer->gained(water, clouds);
      form_clouds();
      if (observer != nullptr) observer->formed(water, clouds);
    }
    return total();
  }
};

}  // namespace sharkfuzz::rain_wizard
