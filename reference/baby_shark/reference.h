#pragma once

// The statement, line by line.

#include <optional>
#include <queue>

#include "reference/baby_shark/instance.h"
#include "reference/baby_shark/observer.h"

namespace sharkfuzz::baby_shark {

// The seconds to each cell, for a shark that cannot enter a bigger fish's cell.
inline Grid<int> distances(const Grid<int>& sea, const Shark& shark) {
  Grid<int> distance(sea.rows(), sea.cols(), kUnreached);
  std::queue<Point> waiting;
  distance[shark.at] = 0;
  waiting.push(shark.at);
  for (; !waiting.empty(); waiting.pop()) {
    for (const Point step : kSteps) {
      const Point next = waiting.front() + step;
      if (!sea.contains(next) || distance[next] != kUnreached || sea[next] > shark.size) continue;
      distance[next] = distance[waiting.front()] + 1;
      waiting.push(next);
    }
  }
  return distance;
}

// The nearest smaller fish; among those the topmost; among those the leftmost.
inline std::optional<Point> next_meal(const Grid<int>& sea, const Grid<int>& distance, int size) {
  std::optional<Point> meal;
  for (const Point p : sea.points()) {
    if (sea[p] == 0 || sea[p] >= size || distance[p] == kUnreached) continue;
    if (!meal || distance[p] < distance[*meal]) meal = p;
  }
  return meal;
}

inline Answer solve_reference(const Instance& instance, Observer* observer = nullptr) {
  Grid<int> sea = instance.sea;
  Shark shark{instance.shark};
  while (true) {
    const Grid<int> distance = distances(sea, shark);
    const std::optional<Point> meal = next_meal(sea, distance, shark.size);
    if (!meal) {
      if (observer != nullptr) observer->stopped(sea, distance, shark);
      return shark.seconds;
    }
    const Shark before = shark;
    shark.seconds += distance[*meal];
    shark.at = *meal;
    if (++shark.eaten == shark.size) {
      ++shark.size;
      shark.eaten = 0;
    }
    if (observer != nullptr) observer->ate(sea, distance, before, shark);
    sea[*meal] = 0;
  }
}

}  // namespace sharkfuzz::baby_shark
