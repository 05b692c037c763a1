// An attack on a sort or a hash table is recognised by playing that sort or table on the list.

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_set>

#include "tools/data/families/detectors.h"

namespace sharkfuzz {
namespace {

using Keys = std::vector<std::uint64_t>;

constexpr std::size_t kShortestPatterned = 30;
constexpr std::size_t kShortestAttack = 2000;
// A table is under attack if a key takes this many steps on average. It usually takes one or two.
constexpr std::size_t kStepsOfAnAttack = 100;

bool crowds_a_bucket(const Keys& keys) {
  std::unordered_set<std::uint64_t> table;
  std::size_t steps = 0;
  return std::ranges::any_of(keys, [&](std::uint64_t key) {
    table.insert(key);
    return (steps += table.bucket_size(table.bucket(key))) > kStepsOfAnAttack * keys.size();
  });
}

// Follows CPython's probes, each of which looks at `run` neighbouring slots.
bool floods_python(const Keys& keys, std::uint64_t run) {
  constexpr std::uint64_t kFree = ~std::uint64_t{0};
  std::vector<std::uint64_t> slots(std::bit_ceil(keys.size() + 1), kFree);
  const std::uint64_t mask = slots.size() - 1;
  std::size_t steps = 0;
  const auto insert = [&](std::uint64_t key) {
    for (std::uint64_t slot = key & mask, rest = key;;
         slot = (5 * slot + (rest >>= 5U) + 1) & mask) {
      for (std::uint64_t at = slot; at < std::min(slot + run, mask + 1); ++at, ++steps) {
        if (slots[at] != kFree && slots[at] != key) continue;
        slots[at] = key;
        return;
      }
    }
  };
  return std::ranges::any_of(keys, [&](std::uint64_t key) {
    insert(key);
    return steps > run * kStepsOfAnAttack * keys.size();
  });
}

bool collides_in_java(const Keys& keys) {
  std::unordered_set<std::uint64_t> colliding;
  for (const std::uint64_t key : keys) {
    const auto hash = static_cast<std::uint32_t>(key ^ key >> 32U);
    if (((hash ^ hash >> 16U) & 0xffffU) == 0) colliding.insert(key);
  }
  return colliding.size() >= kStepsOfAnAttack;
}

// Whether Hoare's partitions, each time of the larger part, hardly make the list shorter.
bool defeats_pivot(std::vector<Number> list, bool takes_median) {
  constexpr int kPartitions = 40;
  std::ptrdiff_t first = 0;
  std::ptrdiff_t last = std::ssize(list) - 1;
  for (int done = 0; done < kPartitions; ++done) {
    const Number middle = list[(first + last) / 2];
    const auto [lower, higher] = std::minmax(list[first], list[last]);
    const Number pivot = takes_median ? std::clamp(middle, lower, higher) : middle;
    std::ptrdiff_t left = first;
    std::ptrdiff_t right = last;
    while (left <= right) {
      while (list[left] < pivot) ++left;
      while (list[right] > pivot) --right;
      if (left <= right) std::swap(list[left++], list[right--]);
    }
    if (right - first > last - left)
      last = right;
    else
      first = left;
    if (10 * (last - first) < 9 * std::ssize(list)) return false;
  }
  return true;
}

// Whether the list starts as a word of two letters does. `is_other` says where it is not the first.
template <class IsOther>
bool spells(const std::vector<Number>& list, IsOther is_other) {
  constexpr std::size_t kCompared = 64;
  if (list.size() < kCompared || list[0] == list[1]) return false;
  for (std::size_t place = 0; place < kCompared; ++place) {
    if (list[place] != list[is_other(place) ? 1 : 0]) return false;
  }
  return true;
}

// The Fibonacci word has its rarer letter where the place's Zeckendorf sum ends in 1.
bool ends_in_one(std::size_t place) {
  for (const std::size_t term : {55, 34, 21, 13, 8, 5, 3, 2}) place -= place >= term ? term : 0;
  return place == 1;
}

}  // namespace

void add_list_families(const InputColumn& column, HardFamilies& families) {
  const std::vector<Number>& list = column.values;
  if (list.size() < kShortestPatterned || column.kind == InputColumn::Kind::label) return;
  const bool has_few_values = gap(column.bounds.high, column.bounds.low) < 6;
  const bool rises = std::ranges::is_sorted(list);
  const bool falls = std::ranges::is_sorted(list, std::greater());
  families.add_if(rises && falls, HardFamily::constant);
  families.add_if(rises != falls, has_few_values ? HardFamily::in_phases
                                  : rises        ? HardFamily::rising
                                                 : HardFamily::falling);
  if (has_few_values || column.kind == InputColumn::Kind::letter) {
    families.add_if(spells(list, [](std::size_t at) { return std::popcount(at) % 2 == 1; }),
                    HardFamily::thue_morse);
    families.add_if(spells(list, ends_in_one), HardFamily::fibonacci_word);
    return;
  }
  if (list.size() < kShortestAttack) return;
  Keys keys(list.begin(), list.end());
  families.add_if(crowds_a_bucket(keys), HardFamily::one_bucket);
  families.add_if(floods_python(keys, 1), HardFamily::against_python_dict);
  families.add_if(floods_python(keys, 10), HardFamily::against_python_set);
  families.add_if(collides_in_java(keys), HardFamily::against_java);
  families.add_if(defeats_pivot(list, false), HardFamily::against_middle_pivot);
  families.add_if(defeats_pivot(list, true), HardFamily::against_median_pivot);
  std::partial_sum(keys.begin(), keys.end(), keys.begin());
  families.add_if(crowds_a_bucket(keys), HardFamily::one_bucket_sums);
}

}  // namespace sharkfuzz
