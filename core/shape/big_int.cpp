#include "core/shape/big_int.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sharkfuzz {
namespace {

using Limbs = std::vector<std::int32_t>;

constexpr std::size_t kLimbDigits = 9;
constexpr std::int64_t kLimbBase = 1'000'000'000;
// This many products of two limbs take about a second.
constexpr std::size_t kMostLimbSteps = 300'000'000;

void require_affordable(std::size_t rounds, std::size_t steps_of_each) {
  if (rounds * steps_of_each > kMostLimbSteps) throw TooCostly();
}

// Adds `factor` times `term` to `sum`, from limb `at` on. The result must fit, and not be negative.
void add_multiple(Limbs& sum, std::size_t at, const Limbs& term, std::int64_t factor) {
  std::int64_t carry = 0;
  for (std::size_t i = 0; i < term.size() || carry != 0; ++i) {
    const std::int64_t total = sum[at + i] + carry + (i < term.size() ? factor * term[i] : 0);
    carry = total / kLimbBase - (total % kLimbBase < 0 ? 1 : 0);
    sum[at + i] = static_cast<std::int32_t>(total - carry * kLimbBase);
  }
}

// Whether the `count` limbs of `a` from `at` on make a smaller number than `b`.
bool is_smaller(const Limbs& a, std::size_t at, std::size_t count, const Limbs& b) {
  for (std::size_t i = std::max(count, b.size()); i-- > 0;) {
    const std::int32_t left = i < count ? a[at + i] : 0;
    const std::int32_t right = i < b.size() ? b[i] : 0;
    if (left != right) return left < right;
  }
  return false;
}

bool is_smaller(const Limbs& a, const Limbs& b) {
  return a.size() != b.size() ? a.size() < b.size() : is_smaller(a, 0, a.size(), b);
}

Wide value_of_limbs(const Limbs& limbs, std::size_t first, std::size_t end) {
  Wide value = 0;
  while (end-- > first) value = value * kLimbBase + limbs[end];
  return value;
}

// Long division, which leaves the remainder in `rest`. Each limb of the quotient is estimated from
// the leading limbs, never too high, and then corrected.
Limbs divide_limbs(Limbs& rest, const Limbs& divisor) {
  const std::size_t size = divisor.size();
  if (rest.size() < size) return {};
  Limbs quotient(rest.size() - size + 1);
  require_affordable(quotient.size(), size);
  const std::size_t ignored = size - std::min<std::size_t>(size, 3);
  const Wide leading = value_of_limbs(divisor, ignored, size) + (ignored > 0 ? 1 : 0);
  rest.push_back(0);
  for (std::size_t at = quotient.size(); at-- > 0;) {
    quotient[at] =
        static_cast<std::int32_t>(value_of_limbs(rest, at + ignored, at + size + 1) / leading);
    add_multiple(rest, at, divisor, -quotient[at]);
    for (; !is_smaller(rest, at, size + 1, divisor); ++quotient[at])
      add_multiple(rest, at, divisor, -1);
  }
  return quotient;
}

void require_affordable_power(const BigInt& base, Wide exponent) {
  constexpr std::size_t kLeadingDigits = 15;
  const std::string digits = calculate(Op::abs, base, 0).text();
  const std::string leading = digits.substr(0, kLeadingDigits);
  const double logarithm = std::log10(std::max(1.0, std::stod(leading))) +
                           static_cast<double>(digits.size() - leading.size());
  const bool is_round = digits[0] == '1' && digits.find_first_not_of('0', 1) == std::string::npos;
  if (logarithm * static_cast<double>(exponent) > (is_round ? kMostBigDigits : kMostPowerDigits))
    throw TooCostly();
}

BigInt big_power(BigInt base, const BigInt& exponent) {
  if (exponent.is_negative()) throw Undefined();
  // An exponent beyond kHuge is affordable only for 0, 1 and -1, where just its parity matters.
  Wide left = exponent.saturated();
  if (left == kHuge) left += (exponent - exponent / 2 * 2).saturated();
  require_affordable_power(base, left);
  BigInt result = 1;
  for (; left > 0; left /= 2) {
    if (left % 2 == 1) result = result * base;
    if (left > 1) base = base * base;
  }
  return result;
}

BigInt big_gcd(BigInt a, BigInt b) {
  const std::size_t digits = std::min(a.digits(), b.digits());
  require_affordable(digits, digits);
  while (!(b == 0)) a = std::exchange(b, a - a / b * b);
  return a.is_negative() ? -a : a;
}

}  // namespace

BigInt::BigInt(Wide value) : is_negative_(value < 0) {
  for (Wide size = value < 0 ? -value : value; size > 0; size /= kLimbBase)
    limbs_.push_back(static_cast<std::int32_t>(size % kLimbBase));
}

BigInt::BigInt(Limbs limbs, bool is_negative) : limbs_(std::move(limbs)) {
  while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
  is_negative_ = is_negative && !limbs_.empty();
}

BigInt BigInt::parse(std::string_view text) {
  const bool is_negative = !text.empty() && text[0] == '-';
  text.remove_prefix(is_negative ? 1 : 0);
  Limbs limbs((text.size() + kLimbDigits - 1) / kLimbDigits);
  for (std::size_t i = 0; i < text.size(); ++i) {
    std::int32_t& limb = limbs[(text.size() - 1 - i) / kLimbDigits];
    limb = limb * 10 + (text[i] - '0');
  }
  return {std::move(limbs), is_negative};
}

std::string BigInt::text() const {
  if (limbs_.empty()) return "0";
  std::string text = (is_negative_ ? "-" : "") + std::to_string(limbs_.back());
  for (std::size_t i = limbs_.size() - 1; i-- > 0;)
    text.append(std::to_string(kLimbBase + limbs_[i]), 1);
  return text;
}

std::size_t BigInt::digits() const {
  return limbs_.empty() ? 1
                        : (limbs_.size() - 1) * kLimbDigits + std::to_string(limbs_.back()).size();
}

Wide BigInt::saturated() const {
  Wide size = 0;
  for (std::size_t i = limbs_.size(); i-- > 0 && size < kHuge;)
    size = calculate(Op::add, calculate(Op::multiply, size, kLimbBase), limbs_[i]);
  return is_negative_ ? -size : size;
}

bool operator<(const BigInt& a, const BigInt& b) {
  if (a.is_negative_ != b.is_negative_) return a.is_negative_;
  return a.is_negative_ ? is_smaller(b.limbs_, a.limbs_) : is_smaller(a.limbs_, b.limbs_);
}

BigInt operator+(const BigInt& a, const BigInt& b) {
  if (is_smaller(a.limbs_, b.limbs_)) return b + a;
  Limbs sum = a.limbs_;
  sum.push_back(0);
  add_multiple(sum, 0, b.limbs_, a.is_negative_ == b.is_negative_ ? 1 : -1);
  return {std::move(sum), a.is_negative_};
}

// Limbs that are 0 cost nothing, so a power of ten is quick at any size.
BigInt operator*(const BigInt& a, const BigInt& b) {
  const auto filled = [](const Limbs& limbs) {
    return limbs.size() - static_cast<std::size_t>(std::count(limbs.begin(), limbs.end(), 0));
  };
  if (filled(a.limbs_) > filled(b.limbs_)) return b * a;
  require_affordable(filled(a.limbs_), b.limbs_.size());
  if (a.digits() + b.digits() > kMostBigDigits + 1) throw TooCostly();
  Limbs product(a.limbs_.size() + b.limbs_.size());
  for (std::size_t at = 0; at < a.limbs_.size(); ++at) {
    if (a.limbs_[at] != 0) add_multiple(product, at, b.limbs_, a.limbs_[at]);
  }
  return {std::move(product), a.is_negative_ != b.is_negative_};
}

BigInt operator/(const BigInt& a, const BigInt& b) {
  if (b.limbs_.empty()) throw Undefined();
  Limbs rest = a.limbs_;
  const bool is_negative = a.is_negative_ != b.is_negative_;
  const BigInt quotient(divide_limbs(rest, b.limbs_), is_negative);
  return is_negative && !(BigInt(std::move(rest), false) == 0) ? quotient - 1 : quotient;
}

BigInt calculate(Op op, const BigInt& a, const BigInt& b) {
  switch (op) {
    case Op::add:
      return a + b;
    case Op::subtract:
      return a - b;
    case Op::multiply:
      return a * b;
    case Op::divide:
      return a / b;
    case Op::remainder:
      return a - a / b * b;
    case Op::power:
      return big_power(a, b);
    case Op::abs:
      return a.is_negative() ? -a : a;
    case Op::min:
      return std::min(a, b);
    case Op::max:
      return std::max(a, b);
    case Op::gcd:
      return big_gcd(a, b);
    default:
      return calculate(op, Wide{a < b ? 0 : 1}, Wide{b < a ? 0 : 1});
  }
}

std::string abridged_number(std::string_view text) {
  constexpr std::size_t kShownAtEachEnd = 12;
  if (text.size() <= 4 * kShownAtEachEnd) return std::string(text);
  return std::string(text.substr(0, kShownAtEachEnd)) + "..." +
         std::string(text.substr(text.size() - kShownAtEachEnd)) + " (" +
         std::to_string(text.size() - (text[0] == '-' ? 1 : 0)) + " digits)";
}

bool BigAllowed::allows(const BigInt& value) const {
  return std::any_of(ranges.begin(), ranges.end(), [&](const Range& range) {
    return !(value < range.low) && !(range.high < value);
  });
}

BigInt BigAllowed::nearest(const BigInt& value) const {
  const auto distance = [&](const BigInt& other) { return calculate(Op::abs, other - value, 0); };
  BigInt best = ranges[0].low;
  for (const Range& range : ranges) {
    const BigInt& near = std::clamp(value, range.low, range.high);
    if (ranges.size() == 1 || distance(near) < distance(best)) best = near;
  }
  return best;
}

const BigInt& BigAllowed::low() const {
  const auto starts_first = [](const Range& a, const Range& b) { return a.low < b.low; };
  return std::min_element(ranges.begin(), ranges.end(), starts_first)->low;
}

const BigInt& BigAllowed::high() const {
  const auto ends_first = [](const Range& a, const Range& b) { return a.high < b.high; };
  return std::max_element(ranges.begin(), ranges.end(), ends_first)->high;
}

}  // namespace sharkfuzz
