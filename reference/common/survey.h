#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include "reference/common/grid.h"
#include "reference/common/wording.h"

namespace sharkfuzz {

struct Situation {
  std::string_view name;
  Wording meaning;
};

// What can happen in a run of one problem. A survey's numbers are places in these lists.
struct Situations {
  std::vector<Situation> events;
  std::vector<Situation> measures;
};

using Events = std::bitset<64>;
using Measures = std::array<long long, 16>;

// The events whose condition holds.
inline Events events_where(std::initializer_list<std::pair<std::size_t, bool>> conditions) {
  unsigned long long bits = 0;
  for (const auto& [event, holds] : conditions) bits |= (holds ? 1ULL : 0ULL) << event;
  return bits;
}

// A step at which a run could have gone another way, and the events that happened there. They
// carry through to the answer if the other way changes it.
struct Fork {
  int step = 0;
  Point other;
  Events events;
};

// What one case exercises.
struct Survey {
  Events met;
  // The events that are known to change the answer without trying a fork.
  Events decisive;
  std::vector<Fork> forks;
  Measures measures{};

  void meet_decisively(const Events& events) {
    met |= events;
    decisive |= events;
  }

  // Keeps the first two forks of each event, which bounds the cost of trying them.
  void meet_at(const Fork& fork) {
    if ((fork.events & ~forked_twice_).any()) forks.push_back(fork);
    forked_twice_ |= met & fork.events;
    met |= fork.events;
  }

  void raise(std::size_t measure, long long value) {
    measures[measure] = std::max(measures[measure], value);
  }

 private:
  Events forked_twice_;
};

}  // namespace sharkfuzz
