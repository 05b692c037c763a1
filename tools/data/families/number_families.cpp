#include <algorithm>

#include "core/shape/scope.h"
#include "generators/shape/hard_numbers.h"
#include "tools/data/families/detectors.h"

namespace sharkfuzz {
namespace {

// Below this bound, a few random tests meet every kind of number by chance.
constexpr Number kLeastWideBound = 10'000;
constexpr std::size_t kSampledNumbers = 48;

bool is_prime_number(Number number) { return calculate(Op::prime, number, 0) != 0; }

bool is_beside_a_whole_power(Number number, int degree) {
  const Number root = whole_root(number == kGreatestNumber ? number : number + 1, degree);
  return calculate(Op::power, root, degree) >= number - 1;
}

bool is_beside_a_power_of_a_small_base(Number number) {
  return std::ranges::any_of(std::array{2, 3, 5, 6, 7, 10, 11}, [&](int base) {
    Wide power = 1;
    while (power < number - 1) power *= base;
    return power <= Wide{number} + 1;
  });
}

// Only factors that are near each other count, since trial division takes longest to find those.
bool has_two_large_prime_factors(Number number) {
  constexpr Number kDivisorsTried = 2000;
  const Number root = whole_root(number, 2);
  for (Number factor = root; factor > std::max(root / 2, root - kDivisorsTried); --factor) {
    if (number % factor == 0) return is_prime_number(factor) && is_prime_number(number / factor);
  }
  return false;
}

bool fools_fermats_test(Number number) {
  const auto passes = [&](Wide base) {
    Wide power = 1;
    for (Number exponent = number - 1; exponent > 0; exponent /= 2, base = base * base % number) {
      if (exponent % 2 == 1) power = power * base % number;
    }
    return power == 1;
  };
  return passes(2) && !is_prime_number(number);
}

}  // namespace

void add_number_families(const InputColumn& column, HardFamilies& families) {
  if (column.bounds.high < kLeastWideBound) return;
  const std::size_t sampled = std::min(column.values.size(), kSampledNumbers);
  std::vector<Number> large;
  for (std::size_t i = 0; i < sampled; ++i) {
    const Number value = column.values[i * column.values.size() / sampled];
    if (value >= std::max(column.bounds.high / 20, kLeastWideBound / 20)) large.push_back(value);
  }
  const auto if_any = [&](HardFamily family, auto is_one) {
    families.add_if(std::ranges::any_of(large, is_one), family);
  };
  const auto if_most = [&](HardFamily family, auto is_one) {
    families.add_if(2 * static_cast<std::size_t>(std::ranges::count_if(large, is_one)) > sampled,
                    family);
  };
  const auto is_in = [](Palette palette) {
    return [palette](Number value) { return hard_number(palette, value, 0) == value; };
  };
  if_any(HardFamily::near_squares, [](Number value) { return is_beside_a_whole_power(value, 2); });
  if_any(HardFamily::near_cubes, [](Number value) { return is_beside_a_whole_power(value, 3); });
  if_any(HardFamily::near_powers, is_beside_a_power_of_a_small_base);
  if_any(HardFamily::prime_products, has_two_large_prime_factors);
  if_any(HardFamily::false_primes, fools_fermats_test);
  if_most(HardFamily::primes, is_prime_number);
  if_most(HardFamily::highly_composite, is_in(Palette::highly_composite));
  if_most(HardFamily::fibonacci_numbers, is_in(Palette::fibonacci));
}

}  // namespace sharkfuzz
