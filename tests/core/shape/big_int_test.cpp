#include "core/shape/big_int.h"

#include <gtest/gtest.h>

#include <boost/multiprecision/cpp_int.hpp>

#include "generators/common/rng.h"

namespace sharkfuzz {
namespace {

using Trusted = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

// Runs of nines and zeros make the long carries, and the quotients that are hard to estimate.
std::string any_number(Rng& rng) {
  std::string digits(1, static_cast<char>('1' + rng.below(9)));
  for (int runs = rng.below(5); runs > 0; --runs) {
    const char digit = rng.pick({'0', '9', static_cast<char>('0' + rng.below(10))});
    digits.append(rng.between(1, 18), digit);
  }
  return rng.coin() ? digits : "-" + digits;
}

TEST(BigIntTest, ArithmeticAgreesWithBoost) {
  Rng rng(1);
  for (int i = 0; i < 3000; ++i) {
    const std::string left = any_number(rng);
    const std::string right = rng.percent(5) ? left : any_number(rng);
    const Trusted a(left);
    const Trusted b(right);
    const Trusted floor = a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
    for (const auto& [op, expected] : {std::pair(Op::add, a + b),
                                       {Op::subtract, a - b},
                                       {Op::multiply, a * b},
                                       {Op::divide, floor},
                                       {Op::remainder, a - floor * b},
                                       {Op::gcd, gcd(a, b)},
                                       {Op::min, std::min(a, b)},
                                       {Op::less, Trusted(a < b ? 1 : 0)},
                                       {Op::at_most, Trusted(a <= b ? 1 : 0)},
                                       {Op::equal, Trusted(a == b ? 1 : 0)}}) {
      ASSERT_EQ(calculate(op, BigInt::parse(left), BigInt::parse(right)).text(), expected.str())
          << left << " and " << right << ", operation " << static_cast<int>(op);
    }
  }
}

TEST(BigIntTest, APowerIsExactOrRefused) {
  const auto power = [](Wide base, Wide exponent) {
    return calculate(Op::power, BigInt(base), BigInt(exponent));
  };
  EXPECT_EQ(power(-7, 301).text(), pow(Trusted(-7), 301).str());
  EXPECT_EQ(power(10, 1'000'000).text(), "1" + std::string(1'000'000, '0'));
  EXPECT_THROW(power(10, 1'000'000'000), TooCostly);
}

}  // namespace
}  // namespace sharkfuzz
