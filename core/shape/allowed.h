#pragma once

#include <cstdint>
#include <vector>

#include "core/shape/expression.h"

namespace sharkfuzz {

// A range of numbers that includes both ends.
struct Span {
  Number low = 0;
  Number high = 0;
};

// The values that a field may take at one place of an input. They are indexed from 0, lowest first.
struct Allowed : Span {
  // The disjoint ranges in rising order, or empty if there is no gap between `low` and `high`.
  std::vector<Span> parts;

  static Allowed of(std::vector<Span> spans);

  bool is_empty() const { return low > high; }
  bool allows(Number value) const {
    return low <= value && value <= high && (parts.empty() || nearest(value) == value);
  }
  Number nearest(Number value) const;
  // The parts, or the whole range if it has no gap.
  std::vector<Span> ranges() const { return parts.empty() ? std::vector<Span>{*this} : parts; }

  // The index of the highest value. Unlike the count of values, it always fits in 64 bits.
  std::uint64_t last_index() const;
  Number at(std::uint64_t index) const {
    return parts.empty() ? static_cast<Number>(static_cast<std::uint64_t>(low) + index)
                         : at_in_parts(index);
  }
  // The index of the allowed value that is nearest to `value`.
  std::uint64_t index_of(Number value) const;

 private:
  Number at_in_parts(std::uint64_t index) const;
};

// How far apart two numbers are, which may be more than a Number holds.
inline std::uint64_t gap(Number a, Number b) {
  return a < b ? gap(b, a) : static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b);
}

}  // namespace sharkfuzz
