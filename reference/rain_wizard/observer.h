#pragma once

#include <vector>

#include "reference/rain_wizard/instance.h"

namespace sharkfuzz::rain_wizard {

using Clouds = std::vector<Point>;

// Watches a run. Each move makes the three calls in turn, with the water after that part.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void rained(Move move, const Grid<int>& water, const Clouds& clouds) = 0;
  virtual void gained(const Grid<int>& water, const Clouds& clouds) = 0;
  virtual void formed(const Grid<int>& water, const Clouds& clouds) = 0;
};

}  // namespace sharkfuzz::rain_wizard
