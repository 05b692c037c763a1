#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/shape/allowed.h"

namespace sharkfuzz {

// A regular expression that a whole string must match, as a deterministic automaton. Unlike
// std::regex, it can also tell which letters may come next, which is what making a string needs.
class WordPattern {
 public:
  using State = int;
  static constexpr State kStart = 0;
  static constexpr State kDead = -1;

  // Strings are taken to have only the letters of `alphabet`. Throws std::invalid_argument.
  WordPattern(std::string_view expression, const Allowed& alphabet);

  // The alphabet, in rising order.
  const std::string& letters() const { return letters_; }
  State after(State state, char letter) const;
  // Whether exactly `count` more letters can complete a match.
  bool can_end(State state, std::size_t count) const;
  // The least and the greatest length of a match. The greatest is kGreatestNumber if none is.
  Span lengths() const;

  friend bool operator==(const WordPattern& a, const WordPattern& b) {
    return a.moves_ == b.moves_ && a.endings_ == b.endings_;
  }

 private:
  void find_endings(std::vector<bool> accepting);

  std::string letters_;
  // For each state, the next state for each of the 128 ASCII codes.
  std::vector<std::vector<State>> moves_;
  // Entry k has the states from which k more letters can complete a match. After the last, the
  // entries repeat from `cycle_start_`.
  std::vector<std::vector<bool>> endings_;
  std::size_t cycle_start_ = 0;
};

}  // namespace sharkfuzz
