#pragma once

#include <string_view>
#include <vector>

#include "core/answer.h"
#include "core/grid.h"

namespace sharkfuzz::fireball_wizard {

inline constexpr std::string_view kShape = R"(N:4..50 M:0..N*N K:1..1000
repeat M
  row:1..N column:1..N mass:1..1000 speed:1..1000 direction:0..7
where distinct(row, column)
)";

inline constexpr int kMostSide = 50;
// The upper bound of K, of a mass and of a speed.
inline constexpr int kMost = 1000;

struct Ball {
  Point at;
  int mass = 1;
  int speed = 1;
  // Clockwise from up.
  int direction = 0;
};

struct Instance {
  int side = 4;
  std::vector<Ball> balls;
  int rounds = 1;

  template <class Reader>
  static Instance read(Reader& in) {
    Instance instance{in.number(), std::vector<Ball>(in.number()), in.number()};
    for (Ball& ball : instance.balls)
      ball = {{in.number() - 1, in.number() - 1}, in.number(), in.number(), in.number()};
    return instance;
  }

  std::vector<long long> numbers() const {
    std::vector<long long> all = {side, static_cast<long long>(balls.size()), rounds};
    for (const Ball& b : balls)
      all.insert(all.end(), {b.at.row + 1, b.at.col + 1, b.mass, b.speed, b.direction});
    return all;
  }
};

}  // namespace sharkfuzz::fireball_wizard
