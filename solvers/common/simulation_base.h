#pragma once

#include <cstddef>
#include <exception>
#include <initializer_list>

namespace sharkfuzz {

// Thrown in place of a hang by a simulation that is guarded.
struct EndlessLoop : std::exception {};

// What the plain simulations of all problems share.
struct SimulationBase {
  // People make one mistake with different numbers and orders. Variant 0 is the one that is listed.
  static constexpr int kVariants = 1;
  int variant = 0;
  // Built in, an endless loop is caught. Exported, it really loops.
  bool guarded = false;
  // Counted by the slow mistakes.
  long long work = 0;

  virtual ~SimulationBase() = default;

  template <class T>
  T by_variant(std::initializer_list<T> values) const {
    return values.begin()[variant];
  }

  void count_turn(long long most_in_a_right_run) {
    if (guarded && ++turns_ > most_in_a_right_run + 2) throw EndlessLoop();
  }

 private:
  long long turns_ = 0;
};

}  // namespace sharkfuzz
