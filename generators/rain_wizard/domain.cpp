#include "generators/rain_wizard/domain.h"

#include <algorithm>

#include "generators/shape/tuning.h"
#include "reference/rain_wizard/rules.h"

namespace sharkfuzz::rain_wizard {
namespace {

using Smaller = std::optional<Instance>;

Size size_of(const Instance& instance) {
  Size size{instance.side(), std::ssize(instance.moves)};
  for (const int cell : instance.water.cells()) size.weight += cell;
  for (const Move move : instance.moves) size.fine_weight += move.direction + move.distance;
  return size;
}

bool is_large(const Instance& instance) {
  return instance.water.cells().size() * instance.moves.size() > 50'000;
}

// Plays the first move and starts from its water.
Smaller skip_move(const Instance& instance, int /*index*/) {
  if (instance.moves.size() == 1) return std::nullopt;
  Instance result = instance;
  result.moves.resize(1);
  QuickRules rules;
  rules.run(result);
  result.water = rules.water;
  result.moves = instance.moves;
  for (int& cell : result.water.cells()) cell = std::min(cell, kWater.most);
  result.moves.erase(result.moves.begin());
  return result;
}

Smaller drop_laps(const Instance& instance, int /*index*/) {
  Instance result = instance;
  for (Move& move : result.moves) move.distance = (move.distance - 1) % instance.side() + 1;
  return result;
}

// Every board with water below `kAmounts`, and every list of `kCount` moves of up to one lap.
template <int kLength, int kAmounts, int kCount>
Instance field_at(std::uint64_t index) {
  Digits digits{index};
  Instance instance{Grid<int>(kLength, kLength), std::vector<Move>(kCount)};
  for (int& cell : instance.water.cells()) cell = digits.take(kAmounts);
  for (Move& move : instance.moves)
    move = {1 + digits.take(kDirection.most), 1 + digits.take(kLength)};
  return instance;
}

Tuning<Instance> shared_tuning() {
  return {.early_passes = {pass_of(1, skip_move), pass_of(1, drop_laps)},
          .size = size_of,
          .is_large = is_large,
          .worlds = {{{"every 3x3 board with water 0 to 2 and two moves of distance 1 to 3",
                       19683ULL * 24 * 24},
                      field_at<3, 3, 2>}}};
}

}  // namespace

Domain<Case> domain() {
  Tuning<Instance> tuning = shared_tuning();
  tuning.profiles = profiles();
  tuning.worlds.insert(
      tuning.worlds.begin(),
      {{"every 2x2 board with water 0 to 3 and two moves of distance 1 or 2", 256ULL * 16 * 16},
       field_at<2, 4, 2>});
  return domain_of(kShape, tuning);
}

Domain<Case> twin_domain() {
  Tuning<Instance> tuning = shared_tuning();
  tuning.worlds.insert(
      tuning.worlds.begin(),
      {{"every 3x3 board with water 0 or 1 and one move", 512ULL * 24}, field_at<3, 2, 1>});
  tuning.out_of_reach = {"least-side",
                         "greatest-side",
                         "nearly-empty",
                         "greatest-distance",
                         "many-wraps",
                         "most-wraps",
                         "sky-full",
                         "brimming",
                         "codetree-directions",
                         "wrap-offset-too-small",
                         "narrow-water:2",
                         "narrow-total",
                         "cloud-array-too-small",
                         "packed-marks",
                         "wrap-by-addition"};
  return domain_of(kTwinShape, tuning, Edition::twin);
}

}  // namespace sharkfuzz::rain_wizard
