#include "generators/shape/big_numbers.h"

#include <algorithm>

namespace sharkfuzz {
namespace {

// Numbers of up to this many digits are sometimes put next to a power of two, such as 2^64.
constexpr std::size_t kLongestRoundNumber = 80;

// Folds a number that is not negative into a range whose upper end is not negative.
BigInt folded_into(const BigInt& size, const BigInt& low, const BigInt& high) {
  BigInt rest = calculate(Op::remainder, size, high + 1);
  if (!(rest < low)) return rest;
  return low + calculate(Op::remainder, rest, high - low + 1);
}

}  // namespace

BigInt nearest_big_number(std::string digits, const BigAllowed& allowed) {
  std::replace(digits.begin() + 1, digits.end(), '-', '0');
  return allowed.nearest(BigInt::parse(digits));
}

BigInt drawn_big_number(std::string digits, const BigAllowed& allowed, Rng& rng) {
  std::ranges::replace(digits, '-', '0');
  if (digits.size() > 1 && digits[0] == '0') digits[0] = '1';
  // 0 and 1 are the values that programs forget, and evenly drawn digits would seldom give them.
  if (digits.size() == 1 && rng.percent(40)) digits[0] = rng.pick({'0', '1', '1'});
  const bool is_all_nines = digits.find_first_not_of('9') == std::string::npos;
  BigInt size = BigInt::parse(digits);
  if (digits.size() > 2 && digits.size() <= kLongestRoundNumber && !is_all_nines &&
      rng.percent(15)) {
    const int bits = static_cast<int>(digits.size()) * 10 / 3 - rng.below(4);
    size = calculate(Op::power, BigInt(2), BigInt(bits)) + rng.between(-1, 1);
  }
  const auto& [low, high] = allowed.ranges[rng.below(allowed.ranges.size())];
  const bool is_negative = high.is_negative() || (low.is_negative() && rng.coin());
  // Nines are what the habit of greatest values draws, so they mostly become the bound itself.
  if (rng.percent(is_all_nines ? 75 : 10)) return std::clamp(is_negative ? -size : size, low, high);
  return is_negative ? -folded_into(size, -high, -low) : folded_into(size, low, high);
}

}  // namespace sharkfuzz
