#pragma once

#include <vector>

#include "reference/baby_shark/observer.h"

namespace sharkfuzz::baby_shark {

// What the shark had to choose from at one moment.
struct Choice {
  // The nearest edible fish, in reading order.
  std::vector<Point> nearest;
  int fish = 0;
  int edible = 0;
  int edible_in_reach = 0;
};

inline Choice choice_in(const Grid<int>& sea, const Grid<int>& distance, int size) {
  Choice choice;
  for (const Point p : sea.points()) {
    if (sea[p] == 0) continue;
    ++choice.fish;
    if (sea[p] >= size) continue;
    ++choice.edible;
    if (distance[p] == kUnreached) continue;
    ++choice.edible_in_reach;
    if (!choice.nearest.empty() && distance[p] < distance[choice.nearest[0]])
      choice.nearest.clear();
    if (choice.nearest.empty() || distance[p] == distance[choice.nearest[0]])
      choice.nearest.push_back(p);
  }
  return choice;
}

// The cells of a shortest path to `goal`, without either end.
inline std::vector<Point> path_to(Point goal, const Grid<int>& distance) {
  std::vector<Point> path;
  for (int left = distance[goal] - 1; left > 0; --left) {
    for (const Point step : kSteps) {
      const Point previous = goal + step;
      if (!distance.contains(previous) || distance[previous] != left) continue;
      path.push_back(goal = previous);
      break;
    }
  }
  return path;
}

}  // namespace sharkfuzz::baby_shark
