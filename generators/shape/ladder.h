#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "core/shape/allowed.h"

namespace sharkfuzz {

// The simpler values that a shrinker tries for a number, each on a numbered rung: the `few` values
// nearest to the simplest, the number's opposite, its first digits (since a failure may rest on how
// it is spelt), and steps towards the simplest by each power of two.
class Ladder {
 public:
  Ladder(Allowed values, Number simplest, int few)
      : values_(std::move(values)),
        simplest_(values_.index_of(simplest)),
        bits_(std::bit_width(values_.last_index())),
        few_(static_cast<int>(std::min<std::uint64_t>(few, values_.last_index()))) {}

  int rungs() const { return few_ + 1 + digits() + bits_; }

  // Nothing if that rung does not bring this value any closer.
  std::optional<Number> at(Number value, int rung) const {
    if (rung == few_)
      return value < 0 && value > kLeastNumber && values_.allows(-value) ? std::optional(-value)
                                                                         : std::nullopt;
    if (rung > few_ && rung <= few_ + digits()) {
      for (int dropped = rung - few_; dropped <= digits(); ++dropped) value /= 10;
      return std::abs(value) >= 10 && values_.allows(value) ? std::optional(value) : std::nullopt;
    }
    const std::uint64_t index = values_.index_of(value);
    const std::uint64_t distance = std::max(index, simplest_) - std::min(index, simplest_);
    const std::uint64_t step = rung < few_ ? 0 : std::uint64_t{1} << (rungs() - 1 - rung);
    if (rung < few_ ? std::cmp_greater_equal(rung, distance)
                    : step > distance || distance - step < std::uint64_t(few_))
      return std::nullopt;
    const std::uint64_t left = rung < few_ ? rung : distance - step;
    return values_.at(index > simplest_ ? simplest_ + left : simplest_ - left);
  }

 private:
  // How many digits the widest value can lose, and still have two.
  int digits() const { return std::max(bits_ * 3 / 10 - 1, 0); }

  Allowed values_;
  std::uint64_t simplest_;
  int bits_;
  int few_;
};

}  // namespace sharkfuzz
