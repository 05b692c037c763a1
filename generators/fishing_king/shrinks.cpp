#include <algorithm>

#include "generators/fishing_king/domain.h"
#include "generators/fishing_king/motion.h"

namespace sharkfuzz::fishing_king {
namespace {

using Smaller = std::optional<Instance>;

int shark_count(const Instance& instance) { return static_cast<int>(instance.sharks.size()); }

Smaller drop_sharks(const Instance& instance, int index) {
  Instance result = instance;
  erase_chunk(result.sharks, chunk_at(instance.sharks.size(), index));
  return result;
}

// Sharks on the lines that are cut go with them.
template <int Instance::*kLength, int Point::*kLine>
Smaller cut_lines(const Instance& instance, int index) {
  const Chunk chunk = chunk_at(instance.*kLength, index);
  Instance result = instance;
  result.*kLength -= chunk.end - chunk.begin;
  if (result.*kLength < kRows.least) return std::nullopt;
  std::erase_if(result.sharks, [&](const Shark& s) {
    return s.at.*kLine >= chunk.begin && s.at.*kLine < chunk.end;
  });
  for (Shark& shark : result.sharks) {
    if (shark.at.*kLine >= chunk.end) shark.at.*kLine -= chunk.end - chunk.begin;
  }
  return result;
}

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

Smaller rank_sizes(const Instance& instance, int /*index*/) {
  std::vector<int> sizes;
  for (const Shark& shark : instance.sharks) sizes.push_back(shark.size);
  std::ranges::sort(sizes);
  Instance result = instance;
  for (Shark& shark : result.sharks)
    shark.size = static_cast<int>(std::ranges::upper_bound(sizes, shark.size) - sizes.begin());
  return result;
}

// Stops a chunk of sharks, or takes the whole laps off their speeds.
Smaller slow_sharks(const Instance& instance, int index) {
  const Chunk chunk = chunk_at(instance.sharks.size(), index / 2);
  Instance result = instance;
  for (int i = chunk.begin; i < chunk.end; ++i) {
    Shark& shark = result.sharks[i];
    shark.speed = index % 2 == 0 ? 0 : shark.speed % (2 * instance.span(shark));
  }
  return result;
}

// By every number of laps too, which keeps the shark's path.
constexpr int kSpeedSteps = 2 * kLowerings;

Smaller lower_speed(const Instance& instance, int index) {
  const Shark& shark = instance.sharks[index / kSpeedSteps];
  const int unit = index % kSpeedSteps < kLowerings ? 2 * instance.span(shark) : 1;
  const std::optional<int> units = lowered(shark.speed / unit, 0, index % kLowerings);
  if (!units) return std::nullopt;
  Instance result = instance;
  result.sharks[index / kSpeedSteps].speed = *units * unit + shark.speed % unit;
  return result;
}

Smaller lower_size(const Instance& instance, int index) {
  const std::optional<int> size =
      lowered(instance.sharks[index / kLowerings].size, kSize.least, index % kLowerings);
  if (!size || std::ranges::count(instance.sharks, *size, &Shark::size) > 0) return std::nullopt;
  Instance result = instance;
  result.sharks[index / kLowerings].size = *size;
  return result;
}

template <int Point::*kLine>
Smaller lower_line(const Instance& instance, int index) {
  Point cell = instance.sharks[index / kLowerings].at;
  const std::optional<int> line = lowered(cell.*kLine, 0, index % kLowerings);
  if (!line) return std::nullopt;
  cell.*kLine = *line;
  if (std::ranges::count(instance.sharks, cell, &Shark::at) > 0) return std::nullopt;
  Instance result = instance;
  result.sharks[index / kLowerings].at = cell;
  return result;
}

Smaller lower_direction(const Instance& instance, int index) {
  Instance result = instance;
  result.sharks[index / 3].direction = static_cast<Direction>(1 + index % 3);
  return result;
}

}  // namespace

Size size_of(const Instance& instance) {
  Size size{instance.rows + instance.cols, shark_count(instance)};
  for (const Shark& shark : instance.sharks) {
    size[2] += shark.speed;
    size[3] += shark.size + shark.at.row + shark.at.col + static_cast<int>(shark.direction);
  }
  return size;
}

std::vector<ShrinkPass<Instance>> shrink_passes() {
  const auto lowerings = [](const Instance& i) { return shark_count(i) * kLowerings; };
  return {
      {[](const Instance& i) { return chunk_count(i.sharks.size()); }, drop_sharks},
      {[](const Instance& i) { return chunk_count(i.cols); },
       cut_lines<&Instance::cols, &Point::col>},
      {[](const Instance& i) { return chunk_count(i.rows); },
       cut_lines<&Instance::rows, &Point::row>},
      {[](const Instance&) { return 2; }, skip_turns},
      {[](const Instance&) { return 1; }, rank_sizes},
      {[](const Instance& i) { return 2 * chunk_count(i.sharks.size()); }, slow_sharks},
      {[](const Instance& i) { return shark_count(i) * kSpeedSteps; }, lower_speed},
      {lowerings, lower_line<&Point::col>},
      {lowerings, lower_line<&Point::row>},
      {lowerings, lower_size},
      {[](const Instance& i) { return shark_count(i) * 3; }, lower_direction},
  };
}

}  // namespace sharkfuzz::fishing_king
