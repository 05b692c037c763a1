#include "generators/adult_shark/domain.h"

#include <algorithm>

#include "generators/shape/tuning.h"
#include "reference/adult_shark/promises.h"
#include "reference/adult_shark/rules.h"

namespace sharkfuzz::adult_shark {
namespace {

// Without the sharks that are not on the board once, or that cannot move. The rest keep their
// order.
Instance mended(const Instance& draft) {
  Instance result = draft;
  std::vector<int> renumbered(draft.sharks.size() + 1);
  for (const Point p : result.cells.points()) {
    int& cell = result.cells[p];
    if (renumbered[cell] != 0 || !has_empty_neighbour(result.cells, p)) cell = 0;
    if (cell != 0) renumbered[cell] = 1;
  }
  result.sharks.clear();
  for (std::size_t number = 1; number < renumbered.size(); ++number) {
    if (renumbered[number] == 0) continue;
    result.sharks.push_back(draft.sharks[number - 1]);
    renumbered[number] = static_cast<int>(result.sharks.size());
  }
  for (int& cell : result.cells.cells()) cell = renumbered[cell];
  return result;
}

// A mended draft may have too few sharks for its shape.
std::optional<std::string> objection(const Instance& instance) {
  return instance.sharks.size() < 2 ? "there must be two sharks" : objection_to(instance);
}

// The sharks start on one colour of a chessboard by default, or else they can never all meet.
Instance school(Rng& rng, int side, int count, int scent_time, bool on_one_colour = true) {
  Instance instance{Grid<int>(side, side), {}, scent_time};
  const int colour = rng.below(2);
  std::vector<Point> cells;
  for (const Point p : instance.cells.points()) {
    if (!on_one_colour || (p.row + p.col) % 2 == colour) cells.push_back(p);
  }
  rng.shuffle(cells);
  cells.resize(std::min<std::size_t>(cells.size(), count));
  std::vector<int> order = {0, 1, 2, 3};
  for (const Point p : cells) {
    Shark& shark = instance.sharks.emplace_back(Shark{rng.below(4)});
    instance.cells[p] = static_cast<int>(instance.sharks.size());
    for (auto& preferences : shark.preferences) {
      rng.shuffle(order);
      std::ranges::copy(order, preferences.begin());
    }
  }
  return instance;
}

// The second in which shark 1 is left alone, or 0 if that is after `patience`.
int ending_of(const Instance& instance, int patience) {
  struct Patient : Rules {
    int last = 0;
    bool has_time_left() override { return second < last; }
  } rules;
  rules.last = patience;
  return std::max(std::stoi(rules.run(instance)), 0);
}

// Most boards give -1, which tests little, so a few are tried.
template <class Make>
Instance ending_one(int tries, int patience, Make make) {
  Instance instance = make();
  while (--tries > 0 && ending_of(instance, patience) == 0) instance = make();
  return instance;
}

Instance tiny(Rng& rng, int recipe) {
  return ending_one(recipe % 8 == 7 ? 1 : 6, 40, [&] {
    const int side = rng.between(2, 4);
    const int count = rng.between(2, 4);
    return school(rng, side, count, rng.between(1, 6), recipe % 8 != 7);
  });
}

Instance small(Rng& rng, int /*recipe*/) {
  return ending_one(10, 150, [&] {
    const int side = rng.between(3, 6);
    const int count = rng.between(3, 9);
    return school(rng, side, count, rng.skewed(1, 20));
  });
}

Instance roomy(Rng& rng, int /*recipe*/) {
  return ending_one(8, 1000, [&] {
    const int side = rng.between(6, 12);
    const int count = rng.skewed(2, side * side / 2);
    return school(rng, side, count, rng.skewed(2, 40));
  });
}

// Sharks that wait for scents to fade often meet a fixed time after that, so k sets the answer.
Instance deadline(Rng& rng, int recipe) {
  constexpr int kTrialScent = 40;
  const int wanted = 999 + recipe % 3;
  while (true) {
    const int side = rng.between(3, 5);
    const int count = rng.between(2, 3);
    Instance instance = school(rng, side, count, kTrialScent + rng.below(4));
    const int ending = ending_of(instance, 2 * kTrialScent);
    if (ending < instance.scent_time + 1) continue;
    instance.scent_time += wanted - ending;
    if (ending_of(instance, wanted) == wanted) return instance;
  }
}

// All drift one way, so even a great many meet.
Instance stampede(Rng& rng, int recipe) {
  return ending_one(8, 1000, [&] {
    const int side = recipe % 2 == 0 ? kMostSide : rng.between(8, kMostSide);
    const int count = rng.skewed(2, side * side / 2);
    Instance instance = school(rng, side, count, rng.between(1, 3));
    const auto order = instance.sharks[0].preferences[0];
    for (Shark& shark : instance.sharks) shark.preferences.fill(order);
    return instance;
  });
}

Instance uniform(Rng& rng, int /*recipe*/) {
  const int side = rng.between(2, kMostSide);
  const int count = rng.between(2, side * side - 1);
  return school(rng, side, count, rng.between(1, kLongestScent), false);
}

Instance max(Rng& rng, int recipe) {
  const int scent_time = recipe % 4 < 2 ? kLongestScent : rng.skewed(1, kLongestScent);
  return school(rng, kMostSide, kMostSide * kMostSide - 1, scent_time, recipe % 2 == 0);
}

Size size_of(const Instance& instance) {
  Size size{instance.side(), std::ssize(instance.sharks), instance.scent_time};
  for (const Shark& shark : instance.sharks) {
    size.fine_weight += shark.facing;
    for (const auto& order : shark.preferences)
      size.fine_weight += 16 * order[0] + 4 * order[1] + order[2];
  }
  return size;
}

int shark_count(const Instance& instance) { return chunk_count(instance.sharks.size()); }

std::optional<Instance> drop_sharks(const Instance& instance, int index) {
  const Chunk chunk = chunk_at(instance.sharks.size(), index);
  Instance result = instance;
  for (int& cell : result.cells.cells()) cell = cell > chunk.begin && cell <= chunk.end ? 0 : cell;
  return result;
}

int order_count(const Instance& instance) { return 4 * static_cast<int>(instance.sharks.size()); }

std::optional<Instance> plain_order(const Instance& instance, int index) {
  Instance result = instance;
  result.sharks[index / 4].preferences[index % 4] = {0, 1, 2, 3};
  return result;
}

Instance pair_at(std::uint64_t index) {
  Digits digits{index};
  Instance instance{Grid<int>(3, 3), std::vector<Shark>(2), 1 + digits.take(4)};
  const int first = digits.take(9);
  instance.cells.cells()[first] = 1;
  instance.cells.cells()[(first + 1 + digits.take(8)) % 9] = 2;
  for (Shark& shark : instance.sharks) {
    std::array<int, 4> order = {0, 1, 2, 3};
    for (int left = 4; left > 1; --left) std::swap(order[left - 1], order[digits.take(left)]);
    shark.preferences.fill(order);
  }
  return instance;
}

// The shape knows neither that each shark is there once, nor which of them can meet.
Domain<Case> domain_in(Edition edition) {
  return domain_of<Instance>(
      kShape,
      {.profiles =
           {{{"tiny",
              Cost::small,
              {"sides up to 4, at most 4 sharks", "한 변이 4 이하, 상어가 4마리 이하"}},
             tiny},
            {{"small",
              Cost::small,
              {"sides up to 6, and shark 1 mostly ends alone",
               "한 변이 6 이하, 대개 1번 상어만 남음"}},
             small},
            {{"roomy",
              Cost::medium,
              {"sides 6 to 12, with long runs", "한 변이 6~12이고 오래 이어짐"}},
             roomy},
            {{"deadline",
              Cost::medium,
              {"shark 1 is alone in second 999, 1000 or 1001",
               "999초, 1000초, 1001초에 1번 상어만 남음"}},
             deadline},
            {{"stampede",
              Cost::large,
              {"large boards on which all drift one way", "모두 한쪽으로 몰리는 큰 격자"}},
             stampede},
            {{"uniform", Cost::large, {"every field drawn evenly", "모든 값을 고르게 뽑음"}},
             uniform},
            {{"max",
              Cost::large,
              {"side 20, and as many sharks as fit", "한 변이 20이고 상어가 가득함"}},
             max}},
       .early_passes = {pass_of(shark_count, drop_sharks), pass_of(order_count, plain_order)},
       .size = size_of,
       .is_large = [](const Instance& instance) { return instance.side() >= 8; },
       .worlds =
           {{{"every two sharks on a 3x3 board, each with one order of preference, and k up to 4",
              4ULL * 72 * 24 * 24},
             pair_at}},
       .objection = objection,
       .mended = mended},
      edition);
}

}  // namespace

Domain<Case> domain() { return domain_in(Edition::original); }
Domain<Case> twin_domain() { return domain_in(Edition::twin); }

}  // namespace sharkfuzz::adult_shark
