#include "generators/baby_shark/domain.h"

#include <algorithm>

#include "generators/shape/tuning.h"
#include "reference/baby_shark/rules.h"

namespace sharkfuzz::baby_shark {
namespace {

using Smaller = std::optional<Instance>;

Size size_of(const Instance& instance) {
  Size size{instance.side()};
  for (const Point p : instance.sea.points()) {
    if (instance.sea[p] == 0) continue;
    ++size.pieces;
    size.weight += instance.sea[p];
    size.fine_weight += straight_distance(p, instance.shark);
  }
  return size;
}

bool is_large(const Instance& instance) { return size_of(instance).pieces >= 300; }

std::vector<Point> fish_cells(const Instance& instance) {
  std::vector<Point> cells;
  for (const Point p : instance.sea.points()) {
    if (instance.sea[p] != 0) cells.push_back(p);
  }
  return cells;
}

// Starts from where the right run is after 1, 2, 4, ... meals.
Smaller skip_meals(const Instance& instance, int index) {
  struct Skipper : QuickRules {
    Instance result;
    int meals_left = 0;
    void empty_cell(Point fish) override {
      QuickRules::empty_cell(fish);
      if (meals_left-- > 0) result.sea[result.shark = fish] = 0;
    }
  } skipper;
  skipper.result = instance;
  skipper.meals_left = 256 >> index;
  skipper.run(instance);
  if (skipper.meals_left > 0) return std::nullopt;
  return skipper.result;
}

// On a board with at most this many fish, nudge() draws them and the shark together, so that the
// lines at its edges can then be cut.
constexpr int kMostDrawnTogether = 12;

int nudge_count(const Instance& instance) {
  const auto fish = static_cast<int>(fish_cells(instance).size());
  return fish > kMostDrawnTogether ? 0 : (1 + fish) * static_cast<int>(kSteps.size());
}

// Moves every fish one column or one row towards the shark, which keeps a tie between two sides.
Smaller close_in(const Instance& instance, int index) {
  const auto line = index == 0 ? &Point::col : &Point::row;
  Instance result{Grid<int>(instance.side(), instance.side()), instance.shark};
  for (const Point from : fish_cells(instance)) {
    Point to = from;
    to.*line += std::clamp(instance.shark.*line - from.*line, -1, 1);
    if (to != result.shark) result.sea[to] = instance.sea[from];
  }
  return result;
}

Smaller nudge(const Instance& instance, int index) {
  const std::size_t mover = index / kSteps.size();
  const Point from = mover == 0 ? instance.shark : fish_cells(instance)[mover - 1];
  const Point to = from + kSteps[index % kSteps.size()];
  if (!instance.sea.contains(to) || instance.sea[to] != 0 || to == instance.shark)
    return std::nullopt;
  Instance result = instance;
  std::swap(result.sea[from], result.sea[to]);
  if (mover == 0) result.shark = to;
  return result;
}

template <int kLength>
Instance board_at(std::uint64_t index) {
  Digits digits{index};
  const int shark = digits.take(kLength * kLength);
  Instance instance{Grid<int>(kLength, kLength), {shark / kLength, shark % kLength}};
  for (const Point p : instance.sea.points()) {
    if (p != instance.shark) instance.sea[p] = digits.take(kCell.most + 1);
  }
  return instance;
}

}  // namespace

Domain<Case> domain() {
  return domain_of<Instance>(kShape,
                             {.profiles = profiles(),
                              .early_passes = {pass_of(9, skip_meals)},
                              .late_passes = {pass_of(2, close_in), pass_of(nudge_count, nudge)},
                              .size = size_of,
                              .is_large = is_large,
                              .worlds = {{{"every 2x2 board", 4ULL * 7 * 7 * 7}, board_at<2>},
                                         {{"every 3x3 board", 9ULL * 2401 * 2401}, board_at<3>}}});
}

}  // namespace sharkfuzz::baby_shark
