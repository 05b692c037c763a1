#pragma once

// A plain, right simulation with one function for each rule, so that a mistake overrides just one.

#include <algorithm>
#include <cstddef>

#include "reference/fishing_king/instance.h"
#include "reference/fishing_king/observer.h"
#include "solvers/common/simulation_base.h"

namespace sharkfuzz::fishing_king {

// Where a shark is after `steps`, on a line whose last cell is `span`.
inline Shark advanced(Shark shark, int steps, int span) {
  if (steps == 0) return shark;
  const int lap = 2 * span;
  const int phase =
      ((is_forward(shark.direction) ? shark.along() : lap - shark.along()) + steps) % lap;
  shark.along() = phase <= span ? phase : lap - phase;
  shark.direction = direction_of(is_vertical(shark.direction), phase > 0 && phase <= span);
  return shark;
}

struct Simulation : SimulationBase {
  static constexpr int kNobody = -1;

  // Its sharks are those still alive.
  Instance pond;
  int column = 0;
  Answer total = 0;
  Sharks arrived;
  // Indexes into a list of sharks, and kNobody between uses.
  Grid<int> occupant;

  virtual void begin() {}
  virtual bool fishes_here() { return column < pond.cols; }
  virtual bool is_nearer(const Shark& shark, const Shark* best) const {
    return best == nullptr || shark.at.row < best->at.row;
  }
  virtual void land(const Shark& caught) { total += caught.size; }
  virtual void remove(std::ptrdiff_t caught) { pond.sharks.erase(pond.sharks.begin() + caught); }
  virtual Shark swim(Shark shark) { return advanced(shark, shark.speed, pond.span(shark)); }
  virtual void fight(Shark& holder, const Shark& newcomer) {
    if (newcomer.size > holder.size) holder = newcomer;
  }

  // Fills `arrived`, and returns the survivors.
  virtual Sharks move_all() {
    for (const Shark& shark : pond.sharks) arrived.push_back(swim(shark));
    Sharks survivors;
    survivors.reserve(arrived.size());
    for (const Shark& shark : arrived) {
      int& holder = occupant_of(shark.at);
      if (holder != kNobody) {
        fight(survivors[holder], shark);
        continue;
      }
      holder = static_cast<int>(survivors.size());
      survivors.push_back(shark);
    }
    for (const Shark& shark : survivors) occupant[shark.at] = kNobody;
    return survivors;
  }

  // As a program that keeps a board, and no list, meets them.
  void sort_by_cell() {
    std::sort(pond.sharks.begin(), pond.sharks.end(),
              [](const Shark& a, const Shark& b) { return a.at < b.at; });
  }

  // Checked, since a mistake may swim off the board.
  int& occupant_of(Point cell) {
    return occupant.cells().at(occupant.contains(cell) ? cell.row * pond.cols + cell.col : kNobody);
  }

  Answer run(const Instance& instance, Observer* observer = nullptr) {
    pond = instance;
    occupant = Grid<int>(pond.rows, pond.cols, kNobody);
    for (begin(); fishes_here(); ++column) {
      const Shark* caught = nullptr;
      for (const Shark& shark : pond.sharks) {
        if (shark.at.col == column && is_nearer(shark, caught)) caught = &shark;
      }
      if (caught != nullptr) land(*caught);
      if (observer != nullptr) observer->fished(column, pond.sharks, caught, total);
      if (caught != nullptr) remove(caught - pond.sharks.data());

      arrived.clear();
      Sharks survivors = move_all();
      if (observer != nullptr) observer->swam(pond.sharks, arrived, survivors);
      pond.sharks.swap(survivors);
    }
    return total;
  }
};

}  // namespace sharkfuzz::fishing_king
