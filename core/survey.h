#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "core/events.h"
#include "core/grid.h"
#include "core/wording.h"

namespace sharkfuzz {

struct Situation {
  std::string_view name;
  Wording meaning;
};

// All that can happen in a run of one problem. A Survey refers to situations by their index here.
struct Situations {
  std::vector<Situation> events;
  std::vector<Situation> measures;
};

// A value for each measure, 0 until it is set.
class Measures {
 public:
  long long operator[](std::size_t measure) const {
    return measure < values_.size() ? values_[measure] : 0;
  }
  long long& operator[](std::size_t measure) {
    if (measure >= values_.size()) values_.resize(measure + 1);
    return values_[measure];
  }
  std::size_t size() const { return values_.size(); }

 private:
  std::vector<long long> values_;
};

// A step at which a run could have made another choice, and the events that happened there. Those
// events are decisive if making the other choice changes the answer.
struct Alternative {
  int step = 0;
  Point other;
  Events events;
};

// What one case exercises.
struct Survey {
  Events met;
  // The events that are known to change the answer without trying an alternative. The rules need
  // not add them to `met` as well, because the caller does that after the run.
  Events decisive;
  std::vector<Alternative> alternatives;
  Measures measures{};

  // Keeps the first two alternatives of each event, which bounds the cost of trying them.
  void meet_at(const Alternative& alternative) {
    if (alternative.events.without(met_twice_).any()) alternatives.push_back(alternative);
    met_twice_ |= met & alternative.events;
    met |= alternative.events;
  }

  void raise(std::size_t measure, long long value) {
    measures[measure] = std::max(measures[measure], value);
  }

 private:
  Events met_twice_;
};

}  // namespace sharkfuzz
