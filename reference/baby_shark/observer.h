#pragma once

#include <array>

#include "reference/baby_shark/instance.h"

namespace sharkfuzz::baby_shark {

inline constexpr int kUnreached = -1;
// Up, left, right, down.
inline constexpr std::array<Point, 4> kSteps = {{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

struct Shark {
  Point at;
  int size = kStartSize;
  int eaten = 0;
  Answer seconds = 0;
};

// Watches a run. `sea` and `distance` are as the shark saw them before it moved.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void ate(const Grid<int>& sea, const Grid<int>& distance, const Shark& before,
                   const Shark& after) = 0;
  virtual void stopped(const Grid<int>& sea, const Grid<int>& distance, const Shark& shark) = 0;
};

}  // namespace sharkfuzz::baby_shark
