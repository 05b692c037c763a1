#include <algorithm>
#include <bitset>
#include <numeric>

#include "generators/fishing_king/domain.h"
#include "generators/fishing_king/motion.h"

namespace sharkfuzz::fishing_king {
namespace {

// Builds a valid instance, whatever is asked of it.
class Stocker {
 public:
  Stocker(Rng& rng, int rows, int cols) : rng_(rng), pond_{rows, cols, {}}, taken_(rows, cols) {}

  const Instance& pond() const { return pond_; }

  // Ignored if the cell is taken. A size that is taken gives way to the next one down.
  void add(Shark shark) {
    if (taken_[shark.at]++ != 0) return;
    while (used_[shark.size]) shark.size = shark.size > kSize.least ? shark.size - 1 : kSize.most;
    used_[shark.size] = true;
    pond_.sharks.push_back(shark);
  }

  // Adds a shark that will be as given after `turns`.
  void aim(const Shark& shark, int turns) { add(after_turns(shark, -turns, pond_)); }

  Instance shuffled() {
    rng_.shuffle(pond_.sharks);
    return std::move(pond_);
  }
  Instance in_order() { return std::move(pond_); }

 private:
  Rng& rng_;
  Instance pond_;
  Grid<int> taken_;
  std::bitset<kSize.most + 1> used_;
};

// The kinds of shark in one case. Each case has its own, and leaves some kinds out entirely.
class Breed {
 public:
  Breed(Rng& rng, int top_speed)
      : top_speed_(top_speed), axes_(rng.below(6)), speeds_(rng.below(6)), sizes_(rng.below(4)) {}

  Shark draw(Rng& rng, const Instance& pond, Point at) const {
    const bool vertical = axes_ < 2 ? axes_ == 0 : rng.coin();
    Shark shark{at, 0, direction_of(vertical, rng.coin())};
    shark.speed = std::clamp(speed(rng, pond.span(shark)), 0, top_speed_);
    shark.size = sizes_ == 0 ? rng.between(1, 20)
                             : rng.between(sizes_ == 1 ? kSize.most - 20 : 1, kSize.most);
    return shark;
  }

 private:
  int speed(Rng& rng, int span) const {
    switch (speeds_ < 4 ? speeds_ : rng.below(4)) {
      case 0:
        return rng.between(0, 2);
      case 1:
        return rng.between(0, 2 * span);
      case 2: {
        const int half_laps = rng.near_ends(0, top_speed_ / span);
        return half_laps * span + rng.pick({-1, 0, 0, 1});
      }
      default:
        return rng.near_ends(0, top_speed_);
    }
  }

  int top_speed_;
  int axes_;
  int speeds_;
  int sizes_;
};

std::vector<int> shuffled_range(Rng& rng, int first, int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  rng.shuffle(numbers);
  return numbers;
}

Instance stocked(Rng& rng, Point sides, int count, int top_speed) {
  Stocker stocker(rng, sides.row, sides.col);
  const Breed breed(rng, top_speed);
  const std::vector<int> cells = shuffled_range(rng, 0, sides.row * sides.col);
  for (int i = 0; i < count; ++i)
    stocker.add(breed.draw(rng, stocker.pond(), {cells[i] / sides.col, cells[i] % sides.col}));
  return stocker.in_order();
}

Instance evenly(Rng& rng, int rows, int cols, int count) {
  Instance instance{rows, cols, {}};
  const std::vector<int> cells = shuffled_range(rng, 0, rows * cols);
  const std::vector<int> sizes = shuffled_range(rng, kSize.least, kSize.most);
  for (int i = 0; i < count; ++i) {
    instance.sharks.push_back({{cells[i] / cols, cells[i] % cols},
                               rng.within(kSpeed),
                               static_cast<Direction>(rng.within(kDirection)),
                               sizes[i]});
  }
  return instance;
}

Instance tiny(Rng& rng, int recipe) {
  const Point sides{rng.between(2, 4), rng.between(2, 4)};
  return stocked(rng, sides, recipe == kRecipes - 1 ? 0 : rng.skewed(1, sides.row * sides.col), 12);
}

Instance small(Rng& rng, int /*recipe*/) {
  const Point sides{rng.between(2, 10), rng.between(2, 10)};
  return stocked(rng, sides, rng.near_ends(1, sides.row * sides.col), kSpeed.most);
}

Instance narrow(Rng& rng, int recipe) {
  const int across = recipe % 4 < 2 ? 2 : rng.between(2, 5);
  const int along = recipe % 8 < 4 ? kRows.most : rng.between(20, kRows.most);
  const int count = rng.skewed(2, std::min(200, across * along));
  return stocked(rng, recipe % 2 == 0 ? Point{across, along} : Point{along, across}, count,
                 kSpeed.most);
}

Instance crowded(Rng& rng, int /*recipe*/) {
  const Point sides{rng.between(8, 20), rng.between(8, 20)};
  const int cells = sides.row * sides.col;
  return stocked(rng, sides, rng.near_ends(cells / 2, cells), kSpeed.most);
}

Instance uniform(Rng& rng, int /*recipe*/) {
  const Point sides{rng.within(kRows), rng.within(kCols)};
  return evenly(rng, sides.row, sides.col, rng.between(0, sides.row * sides.col));
}

Instance max(Rng& rng, int /*recipe*/) { return evenly(rng, kRows.most, kCols.most, kSharks.most); }

// A few sharks on a large board, each placed so that it meets the angler. Left to chance, a shark's
// path would seldom show in the answer.
Instance aimed(Rng& rng, int recipe) {
  const Point sides = recipe % 2 == 0
                          ? Point{kRows.most, kCols.most}
                          : Point{rng.near_ends(12, kRows.most), rng.near_ends(12, kCols.most)};
  Stocker stocker(rng, sides.row, sides.col);
  const Breed breed(rng, kSpeed.most);
  if (recipe % 8 == 0)
    stocker.add({{sides.row - 1, sides.col - 1}, 0, Direction::down, kSize.most});
  if (recipe % 8 == 2)
    stocker.aim({{0, sides.col - 1}, kSpeed.most, Direction::right, kSize.least}, sides.col - 1);
  for (int count = rng.between(1, recipe % 4 == 3 ? 30 : 5); count > 0; --count) {
    const Point meeting{rng.near_ends(0, sides.row - 1), rng.near_ends(0, sides.col - 1)};
    const Shark shark = breed.draw(rng, stocker.pond(), meeting);
    stocker.aim(shark, meeting.col);
    // A rival: in the same column at the catch, or on the same cell some turns before it.
    if (rng.coin()) continue;
    const int turn = rng.between(0, meeting.col);
    const bool fights = rng.coin();
    const Point cell = fights ? after_turns(shark, turn - meeting.col, stocker.pond()).at
                              : Point{rng.below(sides.row), meeting.col};
    stocker.aim(breed.draw(rng, stocker.pond(), cell), fights ? turn : meeting.col);
  }
  return stocker.shuffled();
}

// Sharks from one row and one column land together on the first move, and the winner is caught.
Instance pile_up(Rng& rng, int recipe) {
  const bool everyone = recipe % 4 == 0;
  const Point sides = everyone ? Point{kRows.most, kCols.most}
                               : Point{rng.skewed(3, kRows.most), rng.skewed(3, kCols.most)};
  const Point heap{rng.near_ends(0, sides.row - 1), rng.between(1, sides.col - 1)};
  std::vector<Shark> sharks;
  for (const Point p : Points{sides.row, sides.col}) {
    if (p.row != heap.row && p.col != heap.col) continue;
    const bool vertical = p.col == heap.col;
    const int offset = vertical ? heap.row - p.row : heap.col - p.col;
    sharks.push_back({p, std::abs(offset), direction_of(vertical, offset > 0)});
  }
  // Listed in reading order, a program meets them in the same order by list and by board.
  const int keep = everyone ? 100 : rng.between(5, 100);
  std::erase_if(sharks, [&](const Shark& shark) { return shark.at != heap && !rng.percent(keep); });
  const int count = static_cast<int>(sharks.size());
  std::vector<int> sizes = shuffled_range(rng, rng.near_ends(1, kSize.most - count), count);
  if (recipe % 8 < 6) std::ranges::sort(sizes);
  if (recipe % 8 == 4 || recipe % 8 == 5) std::ranges::reverse(sizes);

  Stocker stocker(rng, sides.row, sides.col);
  for (int i = 0; i < count; ++i) sharks[i].size = sizes[i];
  // The winner must stay in its column until the angler comes.
  const auto top = std::ranges::max_element(sharks, {}, &Shark::size);
  if (!is_vertical(top->direction))
    std::swap(top->size, std::ranges::find(sharks, heap, &Shark::at)->size);
  for (const Shark& shark : sharks) stocker.add(shark);
  return stocker.in_order();
}

// A catch in every column, of the biggest sizes there are.
Instance big_catch(Rng& rng, int recipe) {
  const Point sides{rng.skewed(2, kRows.most),
                    recipe % 2 == 0 ? kCols.most : rng.between(4, kCols.most)};
  Stocker stocker(rng, sides.row, sides.col);
  const std::vector<int> sizes = shuffled_range(rng, kSize.most - sides.col + 1, sides.col);
  for (int col = 0; col < sides.col; ++col) {
    stocker.add({{rng.below(sides.row), col},
                 rng.near_ends(kSpeed),
                 direction_of(true, rng.coin()),
                 sizes[col]});
  }
  return stocker.shuffled();
}

// Full, with every row or every column moving as one.
Instance in_step(Rng& rng, int speed, bool vertical) {
  Instance instance = max(rng, 0);
  for (Shark& shark : instance.sharks) {
    shark.speed = speed;
    shark.direction = direction_of(vertical, is_forward(shark.direction));
  }
  return instance;
}

Instance full_still(Rng& rng, int /*recipe*/) {
  Instance instance = max(rng, 0);
  for (Shark& shark : instance.sharks) shark.speed = 990;
  return instance;
}

Instance full_mirror(Rng& rng, int /*recipe*/) { return in_step(rng, 891, rng.coin()); }

// Speed 979 is 11 steps short of five laps, so after the modulo 187 steps remain. Two sharks of a
// line meet only if their phases add up to a multiple of 22, and these directions spare nine in ten
// that.
Instance convoy(Rng& rng, int /*recipe*/) {
  const bool vertical = rng.coin();
  Instance instance = in_step(rng, 979, vertical);
  for (Shark& shark : instance.sharks)
    shark.direction = direction_of(vertical, shark.along() % 22 <= 11);
  return instance;
}

}  // namespace

std::vector<Profile<Instance>> profiles() {
  return {
      {{"tiny", Cost::small, {"sides up to 4, speeds up to 12", "한 변이 4 이하, 속력이 12 이하"}},
       tiny},
      {{"small",
        Cost::small,
        {"sides up to 10, speeds at walls, laps and limits",
         "한 변이 10 이하, 속력은 벽, 왕복, 한계값 부근"}},
       small},
      {{"narrow", Cost::medium, {"boards far from square", "아주 길쭉한 격자"}}, narrow},
      {{"aimed",
        Cost::medium,
        {"large, nearly empty boards whose sharks meet the angler",
         "상어가 낚시왕과 만나는, 거의 빈 큰 격자"}},
       aimed},
      {{"pile-up", Cost::medium, {"up to 199 sharks on one cell", "한 칸에 최대 199마리가 모임"}},
       pile_up},
      {{"crowded", Cost::medium, {"full boards of middling size", "가득 찬 중간 크기 격자"}},
       crowded},
      {{"big-catch", Cost::large, {"the largest totals", "가장 큰 답"}}, big_catch},
      {{"uniform", Cost::large, {"every field drawn evenly", "모든 값을 고르게 뽑음"}}, uniform},
      {{"max",
        Cost::huge,
        {"10000 random sharks on 100 by 100", "100 x 100 격자에 무작위 상어 10000마리"}},
       max},
      {{"full-still",
        Cost::huge,
        {"full at speed 990, which never collides", "속력이 990인 상어로 가득 차 충돌이 없음"}},
       full_still},
      {{"full-mirror",
        Cost::huge,
        {"full at speed 891, which never collides", "속력이 891인 상어로 가득 차 충돌이 없음"}},
       full_mirror},
      {{"convoy",
        Cost::huge,
        {"the most steps after whole laps are taken off", "왕복을 빼고도 이동이 가장 많음"}},
       convoy},
  };
}

}  // namespace sharkfuzz::fishing_king
