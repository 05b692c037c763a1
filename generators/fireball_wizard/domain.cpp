#include "generators/fireball_wizard/domain.h"

#include "generators/shape/tuning.h"
#include "reference/fireball_wizard/rules.h"

namespace sharkfuzz::fireball_wizard {
namespace {

bool is_large(const Instance& instance) {
  return instance.rounds * (instance.side * instance.side + 20 * std::ssize(instance.balls)) >
         40'000;
}

Instance lighter(Instance instance) {
  instance.rounds = (instance.rounds + 3) / 4;
  return instance;
}

Size size_of(const Instance& instance) {
  Size size{instance.side + std::ssize(instance.balls), instance.rounds};
  for (const Ball& ball : instance.balls) {
    size.weight += ball.mass + ball.speed;
    size.fine_weight += ball.at.row + ball.at.col + ball.direction;
  }
  return size;
}

Instance filled(Rng& rng, int side, int count, int rounds, int most_mass, int most_speed) {
  Instance instance{side, {}, rounds};
  for (const Point p : Points{side, side})
    instance.balls.push_back(
        {p, rng.between(1, most_mass), rng.between(1, most_speed), rng.below(8)});
  rng.shuffle(instance.balls);
  instance.balls.resize(count);
  return instance;
}

// Crowded, and over before all have burnt out.
Instance crowded(Rng& rng, int /*recipe*/) {
  const int side = rng.between(4, 5);
  const int count = rng.between(3, side * side);
  const int rounds = rng.between(2, 5);
  const int most_mass = rng.pick({9, 30, kMost});
  return filled(rng, side, count, rounds, most_mass, rng.pick({3, 9, kMost}));
}

Instance max(Rng& rng, int recipe) {
  return filled(rng, kMostSide, kMostSide * kMostSide, recipe % 2 == 0 ? kMost : rng.between(2, 12),
                kMost, kMost);
}

Instance convoy(Rng& rng, int /*recipe*/) {
  Instance instance = max(rng, 0);
  const int direction = rng.below(8);
  for (Ball& ball : instance.balls) ball = {ball.at, kMost, kMost - 1, direction};
  return instance;
}

std::optional<Instance> drop_laps(const Instance& instance, int index) {
  Instance result = instance;
  for (int i = 0; i < std::ssize(result.balls); ++i) {
    if (index == 0 || index == i + 1)
      result.balls[i].speed = (result.balls[i].speed - 1) % instance.side + 1;
  }
  return result;
}

int lap_steps(const Instance& instance) {
  return is_large(instance) ? 1 : 1 + static_cast<int>(instance.balls.size());
}

Instance trio_at(std::uint64_t index) {
  Digits digits{index};
  Instance instance{4, {}, 3};
  const int second = 1 + digits.take(15);
  const int third = 1 + (second + digits.take(14)) % 15;
  for (const int cell : {0, second, third})
    instance.balls.push_back({{cell / 4, cell % 4}, 7 + cell, cell == 0 ? 5 : 1, digits.take(8)});
  return instance;
}

}  // namespace

Domain<Case> domain() {
  return domain_of<Instance>(
      kShape,
      {.more_profiles = {{{"crowded",
                           Cost::small,
                           {"many meetings on a small board, in a few orders",
                            "작은 격자에서 명령 몇 번 동안 많이 부딪침"}},
                          crowded},
                         {{"max", Cost::large, {"2500 random fireballs", "무작위 파이어볼 2500개"}},
                          max},
                         {{"convoy",
                           Cost::huge,
                           {"a full board that never collides, for 1000 orders",
                            "가득 찬 채 1000번 동안 부딪치지 않음"}},
                          convoy}},
       .early_passes = {pass_of(lap_steps, drop_laps)},
       .size = size_of,
       .is_large = is_large,
       .lighter = lighter,
       .is_heavy = true,
       .worlds = {{{"every three fireballs of fixed speeds on a 4x4 board, for three orders",
                    15ULL * 14 * 512},
                   trio_at}}});
}

}  // namespace sharkfuzz::fireball_wizard
