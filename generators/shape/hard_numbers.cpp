#include "generators/shape/hard_numbers.h"

#include <algorithm>
#include <array>

#include "core/shape/scope.h"

namespace sharkfuzz {
namespace {

constexpr std::array kFirstPrimes = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47};
constexpr std::array<Number, 12> kSmallCarmichaels = {561,  1105,  1729,  2465,  2821,   6601,
                                                      8911, 29341, 46657, 75361, 162401, 252601};
// The least composites that pass the Miller-Rabin test to the first 1, 2, 3 and more prime bases.
constexpr std::array<Number, 8> kPassTheFirstBases = {
    2047,          1373653,       25326001,        3215031751,
    2152302898747, 3474749660383, 341550071728321, 3825123056546413051};
// The same for other sets of bases that are often copied, such as 2, 7 and 61.
constexpr std::array<Number, 5> kPassOtherBases = {2047, 9080191, 4759123141, 1122004669633,
                                                   46856248255981};

bool is_a_prime(Number number) { return calculate(Op::prime, number, 0) != 0; }

Number last_within(std::span<const Number> rising, Number most) {
  const auto after = std::ranges::upper_bound(rising, most);
  return after == rising.begin() ? most : *(after - 1);
}

Number prime_within(Number most) {
  while (most > 2 && !is_a_prime(most)) --most;
  return most;
}

// The number just below a power comes first, since a rounded root or logarithm takes it for one.
Number beside(Number power, unsigned form) { return power + std::array{-1, 0, 1}[form % 3]; }

Number power_within(Number base, Number most) {
  Number power = 1;
  while (power <= most / base) power *= base;
  return power;
}

// A Carmichael number (6k+1)(12k+1)(18k+1) has no small factor that trial division would find.
Number carmichael_within(Number most) {
  constexpr Number kLeadingFactor = 1296;
  for (Number k = whole_root(most / kLeadingFactor, 3); k > 1; --k) {
    const Wide product = Wide{6 * k + 1} * (12 * k + 1) * (18 * k + 1);
    if (product <= most && is_a_prime(6 * k + 1) && is_a_prime(12 * k + 1) &&
        is_a_prime(18 * k + 1))
      return to_number(product);
  }
  return last_within(kSmallCarmichaels, most);
}

struct Divisible {
  Number number;
  Number divisors;
};

// Only a number whose exponents never rise from one prime to the next can be highly composite.
void add_candidates(Divisible from, std::size_t prime, int most_exponent,
                    std::vector<Divisible>& candidates) {
  candidates.push_back(from);
  if (prime == kFirstPrimes.size()) return;
  Number number = from.number;
  for (int exponent = 1;
       exponent <= most_exponent && number <= kGreatestNumber / kFirstPrimes[prime]; ++exponent) {
    number *= kFirstPrimes[prime];
    add_candidates({number, from.divisors * (exponent + 1)}, prime + 1, exponent, candidates);
  }
}

std::vector<Number> highly_composite_numbers() {
  constexpr int kMostTwos = 10;
  std::vector<Divisible> candidates;
  add_candidates({1, 1}, 0, kMostTwos, candidates);
  std::ranges::sort(candidates, {}, &Divisible::number);
  std::vector<Number> numbers;
  Number record = 0;
  for (const Divisible& each : candidates) {
    if (each.divisors > record) numbers.push_back(each.number);
    record = std::max(record, each.divisors);
  }
  return numbers;
}

// The two greatest Fibonacci numbers that are at most `most`, the lesser first.
std::pair<Number, Number> fibonacci_within(Number most) {
  std::pair<Number, Number> pair{1, 1};
  while (pair.first <= most - pair.second) pair = {pair.second, pair.first + pair.second};
  return pair;
}

}  // namespace

Number whole_root(Number number, int degree) {
  Number root = 0;
  for (Number step = Number{1} << (62 / degree); step > 0; step /= 2) {
    if (calculate(Op::power, root + step, degree) <= number) root += step;
  }
  return root;
}

Number hard_number(Palette palette, Number most, unsigned form) {
  if (most < 4) return most;
  switch (palette) {
    case Palette::squares:
    case Palette::cubes: {
      const int degree = palette == Palette::squares ? 2 : 3;
      const Number root = whole_root(most - (form % 3 == 2 ? 1 : 0), degree);
      return beside(to_number(calculate(Op::power, root, degree)), form);
    }
    case Palette::powers: {
      const Number base = std::array{2, 3, 10, 5, 7, 6, 11}[form % 7];
      return beside(power_within(base, most - (form % 3 == 2 ? 1 : 0)), form);
    }
    case Palette::primes:
      return prime_within(most);
    case Palette::prime_squares: {
      const Number prime = prime_within(whole_root(most, 2));
      return prime * prime;
    }
    case Palette::semiprimes: {
      const Number lesser = prime_within(std::max<Number>(2, whole_root(most, 2) - 1));
      return lesser * prime_within(most / lesser);
    }
    case Palette::carmichael:
      return form % 3 == 2 && most < 2 * kSmallCarmichaels.back()
                 ? last_within(kSmallCarmichaels, most)
                 : carmichael_within(most);
    case Palette::pseudoprimes:
      return form % 3 == 2 ? last_within(kPassOtherBases, most)
                           : last_within(kPassTheFirstBases, most);
    case Palette::highly_composite: {
      static const std::vector<Number> numbers = highly_composite_numbers();
      return last_within(numbers, most);
    }
    case Palette::fibonacci_before:
      return fibonacci_within(most).first;
    default:
      return fibonacci_within(most).second;
  }
}

}  // namespace sharkfuzz
