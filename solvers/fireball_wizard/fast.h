#pragma once

// No board is scanned. Eight fireballs move at once, and all that a meeting needs is added up in
// one word for each cell. The run ends once no meeting can happen any more.

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#include "reference/fireball_wizard/instance.h"
#include "solvers/common/isa.h"

namespace sharkfuzz::fireball_wizard {
namespace packed {

// From the lowest bits: a count and how many are odd, in 11 bits each, the speed in 20 and the
// mass in 22. At most 800 fireballs can reach one cell, so loads add up in one sum.
using Load = std::uint64_t;
// A row and a column, in a byte each.
using Place = std::uint16_t;

inline constexpr int kCells = kMostSide * kMostSide;
// Four in each cell, and a vector more.
inline constexpr int kRoom = 4 * kCells + 8;

class Sky {
 public:
  explicit Sky(const Instance& instance) : side_(instance.side) {
    // How a step changes the row. For the column it is two directions on.
    static constexpr std::array<int, 10> kDown = {-1, -1, 0, 1, 1, 1, 0, -1, -1, -1};
    for (int by = 0; by < side_; ++by) {
      const auto part = [&](int down) { return down * by + (down < 0 ? side_ : 0); };
      for (int way = 0; way < 8; ++way)
        strides_by_[by][way % 2][way / 2] =
            static_cast<Place>(part(kDown[way]) * 256 + part(kDown[way + 2]));
    }
    for (int speed = 0, by = 0; speed <= kMost; ++speed, by = by + 1 == side_ ? 0 : by + 1)
      laps_off_[speed] = static_cast<std::uint8_t>(by);
    std::memset(sums_.data(), 0, sizeof(Load) * side_ * side_);
    for (const Ball& ball : instance.balls) {
      places_[count_] = static_cast<Place>(ball.at.row * 256 + ball.at.col);
      strides_[count_] = strides_by_[laps_off_[ball.speed]][ball.direction % 2][ball.direction / 2];
      loads_[count_++] = load_of(ball.mass, ball.speed, ball.direction % 2);
    }
  }

  Answer run(int rounds) {
    // Everything is back where it was after N rounds, so N without a meeting are the end of them.
    for (int quiet = 0; rounds > 0 && quiet < side_ && count_ > 1; --rounds)
      quiet = fly() ? 0 : quiet + 1;
    Answer total = 0;
    for (std::size_t i = 0; i < count_; ++i) total += static_cast<Answer>(loads_[i] >> 42U);
    return total;
  }

 private:
  struct Meeting {
    Load sum;
    Place place;
  };

  static Load load_of(Load mass, Load speed, Load odd) {
    return mass << 42U | speed << 22U | odd << 11U | 1U;
  }

  // Plays one order, and returns whether any fireballs met.
  bool fly() {
    using Bytes = Vector<std::uint8_t, 16>;
    using Places = Vector<Place, 16>;
    const std::size_t count = count_;
    const auto side = static_cast<std::uint8_t>(side_);
    std::memset(&places_[count], 0, sizeof(Places));
    std::memset(&strides_[count], 0, sizeof(Places));
    for (std::size_t i = 0; i < count; i += 8) {
      const Bytes far =
          *reinterpret_cast<Bytes*>(&places_[i]) + *reinterpret_cast<Bytes*>(&strides_[i]);
      const Bytes wrapped = far - side;
      const auto near = reinterpret_cast<Places>(far < wrapped ? far : wrapped);
      *reinterpret_cast<Places*>(&places_[i]) = near;
      *reinterpret_cast<Places*>(&cells_[i]) = (near >> 8) * side + (near & 0xFF);
    }
    Load earlier = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) {
      Load& sum = sums_[cells_[i]];
      earlier |= sum;
      sum += loads_[i];
    }
    if (earlier != 0) {
      split();
      return true;
    }
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) sums_[cells_[i]] = 0;
    return false;
  }

  // The first of a cell to be looked at takes its sum, and the rest find 0.
  void split() {
    std::size_t kept = 0;
    std::size_t met = 0;
    for (std::size_t i = 0, count = count_; i < count; ++i) {
      const Load sum = std::exchange(sums_[cells_[i]], 0);
      meetings_[met] = {sum, places_[i]};
      places_[kept] = places_[i];
      strides_[kept] = strides_[i];
      loads_[kept] = sum;
      const std::size_t is_alone = (sum & 0x7FFU) == 1 ? 1 : 0;
      kept += is_alone;
      met += (sum >= Load{5} << 42U ? 1 : 0) & (is_alone ^ 1U);
    }
    for (std::size_t i = 0; i < met; ++i, kept += 4) {
      const Meeting meeting = meetings_[i];
      const auto count = static_cast<unsigned>(meeting.sum & 0x7FFU);
      const auto odd = static_cast<unsigned>(meeting.sum >> 11U & 0x7FFU);
      const unsigned speed = static_cast<unsigned>(meeting.sum >> 22U & 0xFFFFFU) / count;
      const unsigned is_mixed = odd - 1 < count - 1 ? 1 : 0;
      const Load load = load_of(static_cast<unsigned>(meeting.sum >> 42U) / 5, speed, is_mixed);
      const std::uint64_t four_times = meeting.place * 0x0001'0001'0001'0001ULL;
      std::memcpy(&places_[kept], &four_times, sizeof four_times);
      std::memcpy(&strides_[kept], &strides_by_[laps_off_[speed]][is_mixed], sizeof four_times);
      loads_[kept] = loads_[kept + 1] = loads_[kept + 2] = loads_[kept + 3] = load;
    }
    count_ = kept;
  }

  int side_;
  std::size_t count_ = 0;
  alignas(16) std::array<Place, kRoom> places_;
  alignas(16) std::array<Place, kRoom> strides_;
  alignas(16) std::array<Place, kRoom> cells_;
  std::array<Load, kRoom> loads_;
  std::array<Load, kCells> sums_;
  std::array<Meeting, kCells + 1> meetings_;
  // By a speed without its whole laps, and by whether the four directions are the odd ones.
  std::array<std::array<std::array<Place, 4>, 2>, kMostSide> strides_by_;
  std::array<std::uint8_t, kMost + 1> laps_off_;
};

}  // namespace packed

inline Answer solve_fast(const Instance& instance) {
  return packed::Sky(instance).run(instance.rounds);
}

}  // namespace sharkfuzz::fireball_wizard
