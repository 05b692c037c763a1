#pragma once

#include "reference/fishing_king/instance.h"

namespace sharkfuzz::fishing_king {

// Where a shark is after `turns`, if nothing eats it. Negative turns give where it came from.
inline Shark after_turns(Shark shark, int turns, const Instance& board) {
  const int span = board.span(shark);
  const int lap = 2 * span;
  const int start = is_forward(shark.direction) ? shark.along() : lap - shark.along();
  const int phase = ((start + shark.speed * turns) % lap + lap) % lap;
  if (phase == start % lap) return shark;
  shark.along() = phase <= span ? phase : lap - phase;
  shark.direction = direction_of(is_vertical(shark.direction), phase > 0 && phase <= span);
  return shark;
}

}  // namespace sharkfuzz::fishing_king
