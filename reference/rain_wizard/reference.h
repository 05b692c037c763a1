#pragma once

// The statement, line by line.

#include <numeric>

#include "reference/rain_wizard/instance.h"
#include "reference/rain_wizard/observer.h"

namespace sharkfuzz::rain_wizard {

inline Clouds first_clouds(int side) {
  return {{side - 2, 0}, {side - 2, 1}, {side - 1, 0}, {side - 1, 1}};
}

// One cell at a time, coming back on the other side at an edge.
inline Point after_drifting(Point cloud, Move move, int side) {
  for (int left = move.distance; left > 0; --left) {
    cloud = cloud + move.step();
    if (cloud.row < 0) cloud.row = side - 1;
    if (cloud.col < 0) cloud.col = side - 1;
    if (cloud.row == side) cloud.row = 0;
    if (cloud.col == side) cloud.col = 0;
  }
  return cloud;
}

inline void play(Move move, Grid<int>& water, Clouds& clouds, Observer* observer = nullptr) {
  for (Point& cloud : clouds) cloud = after_drifting(cloud, move, water.rows());

  Grid<int> rained(water.rows(), water.cols());
  for (const Point cloud : clouds) {
    ++water[cloud];
    rained[cloud] = 1;
  }
  if (observer != nullptr) observer->rained(move, water, clouds);

  for (const Point cloud : clouds) {
    for (const Point diagonal : kDiagonals) {
      const Point neighbour = cloud + diagonal;
      if (water.contains(neighbour) && water[neighbour] > 0) ++water[cloud];
    }
  }
  if (observer != nullptr) observer->gained(water, clouds);

  clouds.clear();
  for (const Point p : water.points()) {
    if (rained[p] != 0 || water[p] < 2) continue;
    water[p] -= 2;
    clouds.push_back(p);
  }
  if (observer != nullptr) observer->formed(water, clouds);
}

inline Answer solve_reference(const Instance& instance, Observer* observer = nullptr) {
  Grid<int> water = instance.water;
  Clouds clouds = first_clouds(instance.side());
  for (const Move move : instance.moves) play(move, water, clouds, observer);
  return std::accumulate(water.cells().begin(), water.cells().end(), Answer{0});
}

}  // namespace sharkfuzz::rain_wizard
