#include "generators/shark_elementary/domain.h"

#include <algorithm>
#include <numeric>

#include "generators/shape/tuning.h"
#include "reference/shark_elementary/rules.h"

namespace sharkfuzz::shark_elementary {
namespace {

// Fills the place of each like that is out of range, repeated or the pupil's own.
void mend_likes(Instance& instance) {
  const int count = instance.side * instance.side;
  for (Pupil& pupil : instance.pupils) {
    for (auto liked = pupil.liked.begin(); liked != pupil.liked.end(); ++liked) {
      while (*liked < 1 || *liked > count || *liked == pupil.number ||
             std::find(pupil.liked.begin(), liked, *liked) != liked)
        *liked = *liked % count + 1;
    }
  }
}

// Each likes those who sit down at about the same time, or any.
Instance school(Rng& rng, int side, int reach) {
  const int count = side * side;
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 1);
  rng.shuffle(numbers);
  Instance instance{side, std::vector<Pupil>(count)};
  for (int i = 0; i < count; ++i) {
    instance.pupils[i].number = numbers[i];
    for (int& liked : instance.pupils[i].liked)
      liked = numbers[(i + 2 * count + rng.between(-reach, reach)) % count];
  }
  mend_likes(instance);
  return instance;
}

Instance tiny(Rng& rng, int recipe) { return school(rng, recipe % 4 == 3 ? 4 : 3, 8); }

// Pupils come to like the neighbours that they got, which gives the high scores.
Instance friends(Rng& rng, int recipe) {
  Instance instance = school(rng, rng.between(3, 7), 3);
  for (int rounds = 1 + recipe % 4; rounds > 0; --rounds) {
    Rules rules;
    rules.run(instance);
    for (const Point p : rules.room.points()) {
      Pupil& pupil = *std::ranges::find(instance.pupils, rules.room[p], &Pupil::number);
      for (int way = 0; way < 4 && rng.percent(90); ++way) {
        if (const int other = rules.who_is_at(p + compass::kSides[way]); other > 0)
          pupil.liked[way] = other;
      }
    }
    mend_likes(instance);
  }
  return instance;
}

Instance max(Rng& rng, int recipe) {
  return school(rng, kMostSide, recipe % 2 == 0 ? 200 : rng.between(2, 20));
}

Size size_of(const Instance& instance) {
  Size size{instance.side};
  for (int line = 0; line < std::ssize(instance.pupils); ++line) {
    size.pieces += std::abs(instance.pupils[line].number - line - 1);
    for (const int liked : instance.pupils[line].liked) size.weight += liked;
  }
  return size;
}

// Keeps the first or the last lines, and numbers their pupils afresh, in the same order.
std::optional<Instance> smaller_room(const Instance& instance, int index) {
  const int side = index < 2 ? (instance.side + 1) / 2 : instance.side - 1;
  if (side < 3) return std::nullopt;
  const auto first =
      instance.pupils.begin() + (index % 2 == 0 ? 0 : std::ssize(instance.pupils) - side * side);
  Instance result{side, {first, first + side * side}};
  std::vector<int> renumbered(instance.pupils.size() + 1);
  for (const Pupil& pupil : result.pupils) renumbered[pupil.number] = 1;
  std::partial_sum(renumbered.begin(), renumbered.end(), renumbered.begin());
  for (Pupil& pupil : result.pupils) {
    pupil.number = renumbered[pupil.number];
    for (int& liked : pupil.liked) liked = renumbered[liked];
  }
  mend_likes(result);
  return result;
}

Instance class_at(std::uint64_t index) {
  Digits digits{index};
  Instance instance{3, {}};
  for (int place = 0; place < 9; ++place) {
    Pupil& pupil = instance.pupils.emplace_back(Pupil{place * 2 % 9 + 1});
    int next = pupil.number + digits.take(4);
    for (int& liked : pupil.liked) liked = next++ % 9 + 1;
  }
  return instance;
}

}  // namespace

Domain<Case> domain() {
  return domain_of<Instance>(
      kShape,
      {.more_profiles = {{{"tiny", Cost::small, {"9 or 16 pupils", "학생 9명 또는 16명"}}, tiny},
                         {{"friends",
                           Cost::small,
                           {"pupils who like their neighbours", "이웃을 좋아하는 학생이 많음"}},
                          friends},
                         {{"max", Cost::large, {"400 pupils", "학생 400명"}}, max}},
       .early_passes = {pass_of(4, smaller_room)},
       .size = size_of,
       .worlds = {
           {{"every 3x3 class in which each likes four pupils with numbers in a row", 1U << 18U},
            class_at}}});
}

}  // namespace sharkfuzz::shark_elementary
