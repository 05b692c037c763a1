#include "generators/shape/distinct.h"

#include <algorithm>

#include "generators/shape/key_set.h"

namespace sharkfuzz {

void make_distinct(const std::vector<Draft>& lists, PairOrder order, Chooser& chooser) {
  // Rows are numbered in mixed radix. Where there are over 2^64 the numbers wrap, and a rare clash
  // only replaces a row that could have stayed.
  std::vector<std::uint64_t> lasts;
  Wide room = 1;
  for (const Draft& list : lists) {
    lasts.push_back(list.allowed.last_index());
    room = calculate(Op::multiply, room, Wide{lasts.back()} + 1);
  }
  const std::size_t rows = lists[0].values.size();
  KeySet seen(rows, room);
  std::vector<std::uint64_t> digits(lists.size());
  const auto load = [&](std::size_t row) {
    for (std::size_t i = 0; i < lists.size(); ++i)
      digits[i] = lists[i].allowed.index_of(lists[i].values[row]);
  };
  const auto claim = [&] {
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < lists.size(); ++i) key = key * (lasts[i] + 1) + digits[i];
    if (lists.size() != 2) return seen.insert(key);
    const Number u = lists[0].allowed.at(digits[0]);
    const Number v = lists[1].allowed.at(digits[1]);
    return !(u == v ? order.unequal : u < v ? order.falling : order.rising) && seen.insert(key);
  };

  std::vector<std::size_t> repeats;
  for (std::size_t row = 0; row < rows; ++row) {
    load(row);
    if (!claim()) repeats.push_back(row);
  }
  if (repeats.empty()) return;
  load(repeats[0]);
  // Shuffle the replacements, or else they would form a rising run at the end of the list.
  if (chooser.is_random() && repeats.size() + 1 < rows) chooser.rng.shuffle(repeats);
  for (const std::size_t row : repeats) {
    for (; room > 0 && !claim(); --room) {
      std::size_t place = lists.size();
      while (place > 0 && digits[place - 1] == lasts[place - 1]) digits[--place] = 0;
      if (place > 0) ++digits[place - 1];
      // Skip at once over all the pairs with this first value that are out of order.
      if (lists.size() == 2 && order.rising)
        digits[1] = std::max(digits[1], lists[1].allowed.index_of(lists[0].allowed.at(digits[0])));
      if (lists.size() == 2 && order.falling &&
          lists[1].allowed.at(digits[1]) > lists[0].allowed.at(digits[0]))
        digits[1] = lasts[1];
    }
    for (std::size_t i = 0; i < lists.size(); ++i)
      lists[i].values[row] = lists[i].allowed.at(digits[i]);
  }
}

}  // namespace sharkfuzz
