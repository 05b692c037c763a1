#include "core/shape/expression.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace sharkfuzz {
namespace {

Wide bounded(Wide value) { return std::clamp(value, -kHuge, kHuge); }

Wide product(Wide a, Wide b) {
  const auto size = [](Wide value) { return value < 0 ? -value : value; };
  const bool fits = size(a) < (Wide{1} << 62U) && size(b) < (Wide{1} << 62U);
  if (fits || a == 0 || size(b) <= kHuge / size(a)) return a * b;
  return (a < 0) == (b < 0) ? kHuge : -kHuge;
}

Wide raised(Wide base, Wide exponent) {
  if (exponent < 0) throw Undefined();
  Wide result = 1;
  for (; exponent > 0; exponent /= 2, base = product(base, base)) {
    if (exponent % 2 == 1) result = product(result, base);
  }
  return result;
}

Wide floor_quotient(Wide a, Wide b) {
  if (b == 0) throw Undefined();
  return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

Wide common_divisor(Wide a, Wide b) {
  while (b != 0) a = std::exchange(b, a % b);
  return a < 0 ? -a : a;
}

// The Miller-Rabin test, which is exact below 2^64 with the first twelve primes as its bases.
bool is_prime(Wide number) {
  __extension__ using Product = unsigned __int128;
  constexpr std::array<int, 12> kBases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (number < 2) return false;
  if (number >> 64U != 0) throw Undefined();
  const auto modulus = static_cast<std::uint64_t>(number);
  for (const int base : kBases) {
    if (modulus % base == 0) return number == base;
  }
  const auto times = [&](std::uint64_t a, std::uint64_t b) {
    return static_cast<std::uint64_t>(Product{a} * b % modulus);
  };
  const int twos = __builtin_ctzll(modulus - 1);
  return std::all_of(kBases.begin(), kBases.end(), [&](std::uint64_t base) {
    std::uint64_t power = 1;
    for (std::uint64_t odd = (modulus - 1) >> twos; odd > 0; odd /= 2, base = times(base, base))
      power = odd % 2 == 1 ? times(power, base) : power;
    if (power == 1) return true;
    for (int i = 1; i < twos && power != modulus - 1; ++i) power = times(power, power);
    return power == modulus - 1;
  });
}

}  // namespace

Expr apply_op(Op op, std::vector<Expr> args) {
  Expr expr;
  expr.op = op;
  for (const Expr& arg : args) {
    expr.scope = std::max(expr.scope, arg.scope);
    expr.last = std::max(expr.last, arg.last);
    expr.free_variable = std::min(expr.free_variable, arg.free_variable);
    const bool sums_up = op == Op::sum || op == Op::least_of || op == Op::greatest_of;
    if (arg.is_big && !is_test(arg.op) &&
        (is_arithmetic(op) || is_comparison(op) || (sums_up && arg.op == Op::field)))
      expr.is_big = true;
    if (!arg.is_list() || takes_lists(op) || op == Op::element || op == Op::big_field) continue;
    expr.list = arg.list;
    expr.field = arg.field;
  }
  expr.args = std::move(args);
  return expr;
}

Expr variable(int number) {
  Expr expr = constant(number);
  expr.op = Op::variable;
  expr.free_variable = number;
  return expr;
}

Expr quantified(Op op, int number, Expr first, Expr last, Expr condition) {
  Expr expr = apply_op(op, {std::move(first), std::move(last), std::move(condition)});
  expr.number = number;
  if (expr.free_variable >= number) expr.free_variable = kMostVariables;
  return expr;
}

void collect_fields(const Expr& expr, std::vector<const Expr*>& fields) {
  if (expr.op == Op::field) fields.push_back(&expr);
  for (const Expr& arg : expr.args) collect_fields(arg, fields);
}

Wide calculate(Op op, Wide a, Wide b) {
  switch (op) {
    case Op::add:
      return bounded(a + b);
    case Op::subtract:
      return bounded(a - b);
    case Op::multiply:
      return product(a, b);
    case Op::divide:
      return floor_quotient(a, b);
    case Op::remainder:
      return a - floor_quotient(a, b) * b;
    case Op::power:
      return raised(a, b);
    case Op::abs:
      return a < 0 ? -a : a;
    case Op::min:
      return std::min(a, b);
    case Op::max:
      return std::max(a, b);
    case Op::gcd:
      return common_divisor(a, b);
    case Op::prime:
      return is_prime(a) ? 1 : 0;
    case Op::equal:
      return a == b ? 1 : 0;
    case Op::unequal:
      return a != b ? 1 : 0;
    case Op::less:
      return a < b ? 1 : 0;
    case Op::at_most:
      return a <= b ? 1 : 0;
    case Op::logical_and:
      return a != 0 && b != 0 ? 1 : 0;
    case Op::logical_or:
      return a != 0 || b != 0 ? 1 : 0;
    default:
      return a == 0 ? 1 : 0;
  }
}

}  // namespace sharkfuzz
