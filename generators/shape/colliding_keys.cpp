#include "generators/shape/colliding_keys.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/shape/scope.h"
#include "generators/shape/key_set.h"

namespace sharkfuzz {
namespace {

// libstdc++'s table moves on to the next of these sizes when it has more keys than buckets.
constexpr std::array<Number, 20> kBucketCounts = {
    1,     13,    29,    59,    127,    257,    541,    1109,    2357,    5087,
    10273, 20753, 42043, 85229, 172933, 351061, 712697, 1447153, 2938679, 5967347};

// The stretch of a table's life in which it has one number of buckets.
struct TableStage {
  Number fewest_keys;
  Number buckets;
};

// Of the stages that `count` keys can reach, returns the one for which `cost` is greatest.
template <class CostOf>
TableStage costliest_stage(Number count, CostOf cost) {
  TableStage best{1, kBucketCounts[1]};
  for (std::size_t i = 2; i < kBucketCounts.size() && kBucketCounts[i - 1] < count; ++i) {
    const TableStage stage{kBucketCounts[i - 1] + 1, kBucketCounts[i]};
    if (cost(stage) > cost(best)) best = stage;
  }
  return best;
}

}  // namespace

std::vector<Number> keys_of_one_bucket(std::size_t count, Span bounds, bool are_distinct) {
  const auto total = static_cast<Number>(count);
  // A negative key is hashed as an unsigned one, which has another remainder.
  const Number first = std::max<Number>(bounds.low, 0);
  const Number room = std::max(bounds.high, first) - first;
  const auto colliding_in = [&](TableStage stage) {
    return std::min({room / stage.buckets + 1, stage.buckets, total});
  };
  const TableStage stage = costliest_stage(total, [&](TableStage each) {
    const Number chain = colliding_in(each);
    const Number steps = (are_distinct ? std::min(total, each.buckets) : total) - each.fewest_keys;
    return chain * (are_distinct ? std::min(steps, chain) : steps);
  });
  const Number chain = colliding_in(stage);
  Number filler = 0;
  const auto next_filler = [&] {
    if (++filler % stage.buckets == 0) ++filler;
    return to_number(Wide{first} + filler);
  };
  // The fillers make the table grow to the stage, if the colliding keys are too few to do that.
  const Number fillers = are_distinct
                             ? std::min(stage.fewest_keys, std::min(total, stage.buckets) - chain)
                             : stage.fewest_keys - chain;
  std::vector<Number> keys;
  while (std::ssize(keys) < fillers) keys.push_back(next_filler());
  for (Number i = 0; keys.size() < count; ++i)
    keys.push_back(are_distinct && i >= chain ? next_filler() : first + i % chain * stage.buckets);
  return keys;
}

std::vector<Number> sums_of_one_bucket(std::size_t count, Span bounds) {
  const auto total = static_cast<Number>(count);
  // This many values in a row add up to a multiple of the number of buckets.
  const auto period_in = [&](TableStage stage) {
    return (stage.buckets - 1) / std::max<Number>(bounds.high, 1) + 1;
  };
  const TableStage stage = costliest_stage(total, [&](TableStage each) {
    const Number most_keys = std::min(total, each.buckets);
    return (most_keys * most_keys - each.fewest_keys * each.fewest_keys) / period_in(each);
  });
  const Number period = period_in(stage);
  const Number sum =
      to_number((Wide{std::max<Number>(bounds.low, 1) - 1} / stage.buckets + 1) * stage.buckets);
  std::vector<Number> values(count);
  for (Number i = 0; i < total; ++i) values[i] = sum / period + (i % period < sum % period ? 1 : 0);
  return values;
}

std::vector<Number> keys_against_java(std::size_t count, Span bounds) {
  // A key whose two halves are equal has a hash of 0 if it is a Long, and if it is an Integer,
  // then HashMap folds its hash to one with zeroes in the low 16 bits.
  const Number step = (Number{1} << (bounds.high >> 48 > 0 ? 32 : 16)) + 1;
  const Number kinds = std::clamp<Number>(bounds.high / step, 1, step - 2);
  std::vector<Number> keys(count);
  for (Number i = 0; i < std::ssize(keys); ++i) keys[i] = (i % kinds + 1) * step;
  return keys;
}

std::vector<Number> keys_against_python(std::size_t count, Span bounds, int run) {
  // The probes in a table of this many slots are also those of every smaller table.
  constexpr Number kMostSlots = 1 << 24;
  auto slots = static_cast<Number>(
      std::bit_floor<std::uint64_t>(std::clamp<Number>(bounds.high, 17, kMostSlots) - 1));
  // A set grows fourfold until it has this many slots, so it never has an even power of two below.
  constexpr Number kSlotsOfALargeSet = 1 << 17;
  if (run > 1 && slots < kSlotsOfALargeSet && std::countr_zero<std::uint64_t>(slots) % 2 == 0)
    slots /= 2;
  const auto filling = std::min<std::size_t>(count / 2, slots / 2);
  KeySet taken(filling + run, slots);
  std::vector<Number> keys = {slots + 1};
  for (Number slot = 1; keys.size() < filling; slot = (5 * slot + 1) % slots) {
    for (Number key = std::max<Number>(slot, 2); key < std::min(slot + run, slots); ++key) {
      if (taken.insert(key)) keys.push_back(key);
    }
  }
  keys.resize(count, 1);
  return keys;
}

}  // namespace sharkfuzz
