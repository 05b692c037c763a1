#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/shape/expression.h"

namespace sharkfuzz {

inline constexpr std::size_t kMostBigDigits = 2'000'000;
// A power of any number but ten takes about a second to work out at this length.
inline constexpr std::size_t kMostPowerDigits = 300'000;

// A whole number of any size. It uses no library, since an exported validator must build on a judge
// that has none. Its digits are decimal, so reading and writing a number take linear time.
class BigInt {
 public:
  BigInt(Wide value = 0);  // NOLINT(google-explicit-constructor): it mixes with plain numbers.

  // `text` is digits, perhaps after a minus sign.
  static BigInt parse(std::string_view text);
  std::string text() const;
  std::size_t digits() const;
  bool is_negative() const { return is_negative_; }
  // The value, or the nearer of -kHuge and kHuge if it is beyond them.
  Wide saturated() const;

  BigInt operator-() const { return {limbs_, !is_negative_}; }
  friend bool operator==(const BigInt& a, const BigInt& b) {
    return a.is_negative_ == b.is_negative_ && a.limbs_ == b.limbs_;
  }
  friend bool operator<(const BigInt& a, const BigInt& b);
  friend BigInt operator+(const BigInt& a, const BigInt& b);
  friend BigInt operator-(const BigInt& a, const BigInt& b) { return a + -b; }
  // These throw TooCostly. The division rounds down, and throws Undefined if `b` is 0.
  friend BigInt operator*(const BigInt& a, const BigInt& b);
  friend BigInt operator/(const BigInt& a, const BigInt& b);

 private:
  BigInt(std::vector<std::int32_t> limbs, bool is_negative);

  // Nine decimal digits each, the lowest first. The last is never 0.
  std::vector<std::int32_t> limbs_;
  bool is_negative_ = false;
};

// As calculate() on plain numbers, for the operations from `add` to `at_most`. It also throws
// TooCostly.
BigInt calculate(Op op, const BigInt& a, const BigInt& b);

// A number as a message shows it, with the middle of a long one left out.
std::string abridged_number(std::string_view text);

// The values that a big number may take at one place of an input.
struct BigAllowed {
  struct Range {
    BigInt low;
    BigInt high;
  };

  // None of them is empty.
  std::vector<Range> ranges;

  bool allows(const BigInt& value) const;
  // These need at least one range.
  BigInt nearest(const BigInt& value) const;
  const BigInt& low() const;
  const BigInt& high() const;
};

}  // namespace sharkfuzz
