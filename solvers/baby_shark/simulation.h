#pragma once

// A plain, right simulation with one function for each rule, so that a mistake overrides just one.

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "reference/baby_shark/instance.h"
#include "reference/baby_shark/observer.h"
#include "solvers/common/simulation_base.h"

namespace sharkfuzz::baby_shark {

struct Simulation : SimulationBase {
  Grid<int> sea;
  Shark shark;
  Point start;
  int meals = 0;
  std::array<Point, 4> steps = kSteps;
  // Otherwise a search stops at the nearest food's distance.
  bool searches_all = false;
  Grid<int> distance;
  // The cells that the last search met, in the order that it met them.
  std::vector<Point> met;

  virtual void begin() {}
  // The biggest fish that the shark can pass, and the biggest that it can eat.
  virtual int passes_up_to() const { return shark.size; }
  virtual int eats_up_to() const { return shark.size - 1; }
  virtual bool wins_tie(Point a, Point b) const { return a < b; }
  virtual void empty_cell(Point fish) { sea[fish] = 0; }

  virtual void grow() {
    if (++shark.eaten < shark.size) return;
    ++shark.size;
    shark.eaten = 0;
  }

  virtual void search() {
    const int passable = passes_up_to();
    distance.cells().assign(sea.cells().size(), kUnreached);
    distance[shark.at] = 0;
    met.assign(1, shark.at);
    const int edible = eats_up_to();
    for (std::size_t i = 0; i < met.size(); ++i) {
      const Point from = met[i];
      if (!searches_all && i > 0 && sea[from] > 0 && sea[from] <= edible) return;
      for (const Point step : steps) {
        const Point next = from + step;
        if (!sea.contains(next) || distance[next] != kUnreached || sea[next] > passable) continue;
        distance[next] = distance[from] + 1;
        met.push_back(next);
      }
    }
  }

  // The edible fish in reach, in the order that the search met them.
  std::vector<Point> food(bool nearest_only = true) const {
    const int edible = eats_up_to();
    std::vector<Point> found;
    for (const Point p : met) {
      if (nearest_only && !found.empty() && distance[p] > distance[found[0]]) break;
      if (p != shark.at && sea[p] > 0 && sea[p] <= edible) found.push_back(p);
    }
    return found;
  }

  std::optional<Point> best_of(const std::vector<Point>& tied) const {
    std::optional<Point> best;
    for (const Point p : tied) {
      if (!best || wins_tie(p, *best)) best = p;
    }
    return best;
  }

  virtual std::optional<Point> choose() { return best_of(food()); }

  Answer run(const Instance& instance, Observer* observer = nullptr) {
    sea = distance = instance.sea;
    shark.at = start = instance.shark;
    searches_all = observer != nullptr;
    for (begin();; ++meals) {
      count_turn(static_cast<long long>(sea.cells().size()));
      search();
      const std::optional<Point> fish = choose();
      if (!fish) break;
      const Shark before = shark;
      shark.seconds += distance[*fish];
      shark.at = *fish;
      grow();
      if (observer != nullptr) observer->ate(sea, distance, before, shark);
      empty_cell(*fish);
    }
    if (observer != nullptr) observer->stopped(sea, distance, shark);
    return shark.seconds;
  }
};

}  // namespace sharkfuzz::baby_shark
