#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "solvers/fishing_king/simulation.h"

namespace sharkfuzz::fishing_king {

struct LeftRightSwapped : Simulation {
  void begin() override {
    for (Shark& shark : pond.sharks) {
      if (!is_vertical(shark.direction)) shark.direction = reversed(shark.direction);
    }
  }
};

struct UpDownSwapped : Simulation {
  void begin() override {
    for (Shark& shark : pond.sharks) {
      if (is_vertical(shark.direction)) shark.direction = reversed(shark.direction);
    }
  }
};

struct CaughtSharkStays : Simulation {
  void remove(std::ptrdiff_t /*caught*/) override {}
};

struct EarlyCollisions : Simulation {
  static constexpr int kVariants = 2;
  Sharks move_all() override {
    Sharks& sharks = pond.sharks;
    if (variant == 1) sort_by_cell();
    arrived = sharks;
    const int count = static_cast<int>(sharks.size());
    for (int i = 0; i < count; ++i) occupant[sharks[i].at] = i;
    for (int i = 0; i < count; ++i) {
      if (occupant[sharks[i].at] != i) continue;
      occupant[sharks[i].at] = kNobody;
      arrived[i] = swim(sharks[i]);
      int& holder = occupant[arrived[i].at];
      if (holder == kNobody || sharks[holder].size < sharks[i].size) holder = i;
    }
    Sharks survivors;
    for (int i = 0; i < count; ++i) {
      if (occupant[arrived[i].at] == i) survivors.push_back(arrived[i]);
    }
    for (const Shark& shark : survivors) occupant[shark.at] = kNobody;
    return survivors;
  }
};

struct MovesTwice : Simulation {
  Sharks move_all() override {
    arrived = pond.sharks;
    for (std::size_t i = 0; i < arrived.size(); ++i) occupant[arrived[i].at] = static_cast<int>(i);
    for (const Point cell : occupant.points()) {
      const int mover = occupant[cell];
      if (mover == kNobody) continue;
      occupant[cell] = kNobody;
      arrived[mover] = swim(arrived[mover]);
      int& holder = occupant[arrived[mover].at];
      if (holder == kNobody || arrived[holder].size < arrived[mover].size) holder = mover;
    }
    Sharks survivors;
    for (const Shark& shark : arrived) {
      if (occupant[shark.at] != kNobody) survivors.push_back(arrived[occupant[shark.at]]);
      occupant[shark.at] = kNobody;
    }
    return survivors;
  }
};

struct WrongPeriod : Simulation {
  static constexpr int kVariants = 4;
  Shark swim(Shark shark) override {
    const int span = pond.span(shark);
    return advanced(shark, shark.speed % by_variant({2 * span + 2, 2 * span + 1, span, span + 1}),
                    span);
  }
};

struct PeriodOfOtherSide : Simulation {
  static constexpr int kVariants = 3;
  Shark swim(Shark shark) override {
    const int other = is_vertical(shark.direction) ? pond.cols : pond.rows;
    const int side = by_variant({other, pond.rows, pond.cols});
    return advanced(shark, shark.speed % (2 * side - 2), pond.span(shark));
  }
};

struct DirectionNotKept : Simulation {
  Shark swim(Shark shark) override {
    shark.at = Simulation::swim(shark).at;
    return shark;
  }
};

struct OneBounce : Simulation {
  static constexpr int kVariants = 3;
  Shark swim(Shark shark) override {
    // The variants leave the board, stop at the far wall, or take whole laps off first.
    const int span = pond.span(shark);
    const int steps = variant == 2 ? shark.speed % (2 * span) : shark.speed;
    int& position = shark.along();
    position += is_forward(shark.direction) ? steps : -steps;
    if (position >= 0 && position <= span) return shark;
    position = position < 0 ? -position : 2 * span - position;
    if (variant == 1) position = std::clamp(position, 0, span);
    shark.direction = reversed(shark.direction);
    return shark;
  }
};

struct BounceCostsStep : Simulation {
  Shark swim(Shark shark) override {
    // As if the line were a ring of twice its cells, with each end in it twice.
    const int cells = pond.span(shark) + 1;
    const int from = is_forward(shark.direction) ? shark.along() : 2 * cells - 1 - shark.along();
    const int phase = (from + shark.speed) % (2 * cells);
    shark.along() = phase < cells ? phase : 2 * cells - 1 - phase;
    shark.direction = direction_of(is_vertical(shark.direction), phase < cells);
    return shark;
  }
};

struct SmallerWins : Simulation {
  void fight(Shark& holder, const Shark& newcomer) override {
    if (newcomer.size < holder.size) holder = newcomer;
  }
};

struct ArrivalOrderWins : Simulation {
  static constexpr int kVariants = 4;
  Sharks move_all() override {
    if (variant >= 2) sort_by_cell();
    return Simulation::move_all();
  }
  void fight(Shark& holder, const Shark& newcomer) override {
    if (variant % 2 == 0) holder = newcomer;
  }
};

struct WinnerGrows : Simulation {
  static constexpr int kVariants = 3;
  // Variant 0 adds up once the winner is known. The others let a growing shark win later fights.
  Sharks move_all() override {
    if (variant == 2) sort_by_cell();
    Sharks survivors = Simulation::move_all();
    if (variant > 0) return survivors;
    Grid<int> sum(pond.rows, pond.cols);
    for (const Shark& shark : arrived) sum[shark.at] += shark.size;
    for (Shark& shark : survivors) shark.size = sum[shark.at];
    return survivors;
  }
  void fight(Shark& holder, const Shark& newcomer) override {
    const int both = holder.size + newcomer.size;
    Simulation::fight(holder, newcomer);
    if (variant > 0) holder.size = both;
  }
};

struct WinnerKeepsLosersMotion : Simulation {
  static constexpr int kVariants = 2;
  Sharks move_all() override {
    if (variant == 1) sort_by_cell();
    return Simulation::move_all();
  }
  void fight(Shark& holder, const Shark& newcomer) override {
    holder.size = std::max(holder.size, newcomer.size);
  }
};

struct CatchesWrongShark : Simulation {
  static constexpr int kVariants = 2;
  bool is_nearer(const Shark& shark, const Shark* best) const override {
    return best == nullptr || by_variant({shark.at.row > best->at.row, shark.size > best->size});
  }
};

struct SwimsBeforeCatch : Simulation {
  void begin() override { pond.sharks = move_all(); }
};

struct LastColumnSkipped : Simulation {
  bool fishes_here() override { return column + 1 < pond.cols; }
};

struct NarrowTotal : Simulation {
  static constexpr int kVariants = 3;
  void land(const Shark& caught) override {
    total += caught.size;
    total = by_variant<Answer>({static_cast<std::int16_t>(total), total % 65536, total % 524288});
  }
};

struct NarrowSpeed : Simulation {
  static constexpr int kVariants = 3;
  void begin() override {
    for (Shark& shark : pond.sharks) shark.speed %= by_variant({256, 512, 1000});
  }
};

struct NarrowSize : Simulation {
  static constexpr int kVariants = 2;
  void begin() override {
    for (Shark& shark : pond.sharks) shark.size %= by_variant({10000, 8192});
  }
};

struct SharkArrayTooSmall : Simulation {
  static constexpr int kVariants = 2;
  void begin() override {
    std::vector<Shark> numbered_from_one(by_variant({10000, 1001}));
    for (std::size_t i = 0; i < pond.sharks.size(); ++i)
      numbered_from_one.at(i + 1) = pond.sharks[i];
  }
};

struct CappedPileUp : Simulation {
  static constexpr int kVariants = 5;
  Grid<int> fights;
  Sharks move_all() override {
    fights = Grid<int>(pond.rows, pond.cols);
    return Simulation::move_all();
  }
  void fight(Shark& holder, const Shark& newcomer) override {
    if (++fights[holder.at] < by_variant({4, 2, 10, 32, 100})) Simulation::fight(holder, newcomer);
  }
};

struct StillSharkVanishes : Simulation {
  static constexpr int kVariants = 2;
  Sharks move_all() override {
    const auto still = [&](const Shark& shark) {
      return by_variant({shark.speed, shark.speed % (2 * pond.span(shark))}) == 0;
    };
    pond.sharks.erase(std::remove_if(pond.sharks.begin(), pond.sharks.end(), still),
                      pond.sharks.end());
    return Simulation::move_all();
  }
};

struct StillSharkNeverFights : Simulation {
  Sharks move_all() override {
    const auto moves = [](const Shark& shark) { return shark.speed > 0; };
    const auto first_still = std::stable_partition(pond.sharks.begin(), pond.sharks.end(), moves);
    std::rotate(pond.sharks.begin(), first_still, pond.sharks.end());
    return Simulation::move_all();
  }
  void fight(Shark& holder, const Shark& newcomer) override {
    if (holder.speed == 0 || newcomer.size > holder.size) holder = newcomer;
  }
};

struct StartsFacingOut : Simulation {
  Shark swim(Shark shark) override {
    const int span = pond.span(shark);
    const bool facing_out = shark.along() == (is_forward(shark.direction) ? span : 0);
    if (column > 0 || !facing_out || shark.speed == 0) return Simulation::swim(shark);
    shark.direction = reversed(shark.direction);
    return advanced(shark, shark.speed - 1, span);
  }
};

struct AssumesAShark : Simulation {
  void begin() override { static_cast<void>(pond.sharks.at(0)); }
};

struct RowSentinel : Simulation {
  bool is_nearer(const Shark& shark, const Shark* best) const override {
    return shark.at.row + 1 < (best == nullptr ? kRows.most : best->at.row + 1);
  }
};

struct PackedCell : Simulation {
  static constexpr int kVariants = 2;
  Sharks move_all() override {
    const int width = by_variant({pond.rows, 64});
    std::vector<int> biggest(static_cast<std::size_t>(pond.rows) * width + pond.cols);
    Sharks survivors = Simulation::move_all();
    const auto slot = [&](const Shark& shark) -> int& {
      return biggest[shark.at.row * width + shark.at.col];
    };
    for (const Shark& shark : survivors) slot(shark) = std::max(slot(shark), shark.size);
    const auto lost = [&](const Shark& shark) { return slot(shark) != shark.size; };
    survivors.erase(std::remove_if(survivors.begin(), survivors.end(), lost), survivors.end());
    return survivors;
  }
};

struct CellByCell : Simulation {
  Shark swim(Shark shark) override {
    const int span = pond.span(shark);
    int position = shark.along();
    bool forward = is_forward(shark.direction);
    for (int step = 0; step < shark.speed; ++step) {
      if (position == (forward ? span : 0)) forward = !forward;
      position += forward ? 1 : -1;
    }
    work += shark.speed;
    shark.along() = position;
    shark.direction = direction_of(is_vertical(shark.direction), forward);
    return shark;
  }
};

}  // namespace sharkfuzz::fishing_king
