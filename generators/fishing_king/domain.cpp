#include "generators/fishing_king/domain.h"

#include <algorithm>

#include "generators/fishing_king/motion.h"
#include "generators/shape/tuning.h"

namespace sharkfuzz::fishing_king {
namespace {

using Smaller = std::optional<Instance>;

Size size_of(const Instance& instance) {
  Size size{instance.rows + instance.cols, std::ssize(instance.sharks)};
  for (const Shark& shark : instance.sharks) {
    size.weight += shark.speed;
    size.fine_weight +=
        shark.size + shark.at.row + shark.at.col + static_cast<int>(shark.direction);
  }
  return size;
}

bool is_large(const Instance& instance) { return instance.sharks.size() > 400; }

// Starts from where the sharks are after some turns. The board stays the same, so what happened
// late can now happen early, and the columns after it can be cut.
Smaller skip_turns(const Instance& instance, int index) {
  Instance result{instance.rows, instance.cols, {}};
  Grid<int> taken(instance.rows, instance.cols);
  std::vector<Shark> sharks = instance.sharks;
  std::ranges::sort(sharks, std::greater{}, &Shark::size);
  for (const Shark& shark : sharks) {
    const Shark moved = after_turns(shark, index + 1, instance);
    if (taken[moved.at]++ == 0) result.sharks.push_back(moved);
  }
  return result;
}

int chunks_of_sharks(const Instance& instance) { return chunk_count(instance.sharks.size()); }

// Takes the whole laps off the speeds of some sharks, which keeps their paths.
Smaller drop_laps(const Instance& instance, int index) {
  const Chunk chunk = chunk_at(instance.sharks.size(), index);
  Instance result = instance;
  for (int i = chunk.begin; i < chunk.end; ++i)
    result.sharks[i].speed %= 2 * instance.span(result.sharks[i]);
  return result;
}

// Only some of one shark's laps, for a failure that needs a high speed.
constexpr int kLapBits = 9;

int lap_steps(const Instance& instance) {
  return is_large(instance) ? 0 : static_cast<int>(instance.sharks.size()) * kLapBits;
}

Smaller drop_some_laps(const Instance& instance, int index) {
  const Shark& shark = instance.sharks[index / kLapBits];
  const int laps = 1 << (kLapBits - 1 - index % kLapBits);
  const int speed = shark.speed - laps * 2 * instance.span(shark);
  if (speed < 0) return std::nullopt;
  Instance result = instance;
  result.sharks[index / kLapBits].speed = speed;
  return result;
}

// Three sharks of sizes 1, 2 and 3 on any cells, with any direction and any speed below `kSpeeds`.
template <int kHeight, int kWidth, int kSpeeds>
Instance trio_at(std::uint64_t index) {
  Digits digits{index};
  Instance instance{kHeight, kWidth, {}};
  std::vector<Point> cells;
  for (const Point p : Points{kHeight, kWidth}) cells.push_back(p);
  for (int size = 1; size <= 3; ++size) {
    const auto cell = cells.begin() + digits.take(static_cast<int>(cells.size()));
    instance.sharks.push_back(
        {*cell, digits.take(kSpeeds), static_cast<Direction>(1 + digits.take(4)), size});
    cells.erase(cell);
  }
  return instance;
}

}  // namespace

Domain<Case> domain() {
  return domain_of<Instance>(
      kShape, {.profiles = profiles(),
               .early_passes = {pass_of(2, skip_turns), pass_of(chunks_of_sharks, drop_laps)},
               .late_passes = {pass_of(lap_steps, drop_some_laps)},
               .size = size_of,
               .is_large = is_large,
               .worlds = {{{"every three sharks on a 2x2 board with speeds 0 to 2",
                            4ULL * 3 * 2 * 12 * 12 * 12},
                           trio_at<2, 2, 3>},
                          {{"every three sharks on a 3x4 board with speeds 0 to 5",
                            12ULL * 11 * 10 * 24 * 24 * 24},
                           trio_at<3, 4, 6>}}});
}

}  // namespace sharkfuzz::fishing_king
