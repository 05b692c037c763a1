#include "generators/teen_shark/domain.h"

#include <numeric>

#include "generators/shape/tuning.h"
#include "reference/teen_shark/rules.h"

namespace sharkfuzz::teen_shark {
namespace {

// Five random boards in eight end at the first fish, which faces the outside.
Instance inward(Rng& rng) {
  std::vector<int> numbers(kFish);
  std::iota(numbers.begin(), numbers.end(), 1);
  rng.shuffle(numbers);
  Instance instance;
  for (int cell = 0; cell < kFish; ++cell)
    instance.sea.cells()[cell] = {numbers[cell], cell == 0 ? rng.between(5, 7) : rng.between(1, 8)};
  return instance;
}

// Keeps each new direction that does not lower the answer.
Instance long_game(Rng& rng, int recipe) {
  Instance best = inward(rng);
  for (int score = 0, tries = 10 + 2 * recipe; tries > 0; --tries) {
    Instance next = best;
    const Point cell = rng.cell(kSide, kSide);
    next.sea[cell].direction = rng.between(1, 8);
    const int reached = std::stoi(Rules().run(next));
    if (reached >= score) best = next;
    score = std::max(score, reached);
  }
  return best;
}

// Every input is as long as the next, so the simplest is the one with the shortest games.
Size size_of(const Instance& instance) {
  Survey survey;
  Rules rules;
  rules.survey = &survey;
  rules.run(instance);
  Size size{survey.measures[1]};
  for (int cell = 0; cell < kFish; ++cell) {
    const Fish fish = instance.sea.cells()[cell];
    size.pieces += fish.direction - 1;
    size.weight += std::abs(fish.number - cell - 1);
  }
  return size;
}

Instance corner_at(std::uint64_t index) {
  Digits digits{index};
  Instance instance;
  for (const Point p : instance.sea.points()) {
    const int cell = p.row * kSide + p.col;
    instance.sea[p] = {cell * 7 % kFish + 1,
                       1 + (p.row < 2 && p.col < 3 ? digits.take(8) : cell % 8)};
  }
  return instance;
}

}  // namespace

Domain<Case> domain() {
  const auto any_inward = [](Rng& rng, int /*recipe*/) { return inward(rng); };
  return domain_of<Instance>(
      kShape,
      {.more_profiles =
           {{{"tiny",
              Cost::small,
              {"the first fish faces into the sea", "첫 물고기가 바다 안쪽을 향함"}},
             any_inward},
            {{"max", Cost::medium, {"boards with long games", "상어가 오래 먹는 배치"}},
             long_game}},
       .size = size_of,
       .is_large = [](const Instance& /*instance*/) { return false; },
       .worlds = {{{"one board with every direction for its six fish at the top left", 1U << 18U},
                   corner_at}}});
}

}  // namespace sharkfuzz::teen_shark
