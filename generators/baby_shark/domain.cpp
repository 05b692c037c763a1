#include "generators/baby_shark/domain.h"

namespace sharkfuzz::baby_shark {
namespace {

bool is_large(const Instance& instance) { return size_of(instance)[1] >= 300; }

void mutate(Instance& instance, Rng& rng) {
  Grid<int>& sea = instance.sea;
  const Point a = rng.cell(sea.rows(), sea.cols());
  const Point b = rng.cell(sea.rows(), sea.cols());
  const Point beside = a + rng.pick<Point>({{0, 1}, {1, 0}, {1, 1}, {1, -1}});
  switch (rng.below(8)) {
    case 0:
      instance.shark = a;
      break;
    case 1:
      std::swap(sea[a], sea[b]);
      break;
    case 2:
    case 3:
      if (sea.contains(beside)) std::swap(sea[a], sea[beside]);
      break;
    case 4:
      sea[a] = sea[b];
      break;
    case 5:
      sea[a] = rng.pick({0, 1, kCell.most});
      break;
    default:
      sea[a] = rng.within(kCell);
  }
  sea[instance.shark] = 0;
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

Domain<Instance> domain() {
  return {.profiles = profiles(),
          .size = size_of,
          .passes = shrink_passes(),
          .is_large = is_large,
          .mutate = mutate,
          .worlds = {{{"every 2x2 board", 4ULL * 7 * 7 * 7}, board_at<2>},
                     {{"every 3x3 board", 9ULL * 2401 * 2401}, board_at<3>}}};
}

}  // namespace sharkfuzz::baby_shark
