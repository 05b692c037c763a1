#include "tools/engine/cut_answers.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/text.h"

namespace sharkfuzz {
namespace {

// A number below this may equal the low half of a large round number by chance.
constexpr long double kLeastTellingValue = 1000;

// A whole number of any length.
struct LongNumber {
  // The low 64 bits, in two's complement.
  std::uint64_t low_bits = 0;
  // This is exact for numbers of up to 64 bits.
  long double value = 0;
};

std::optional<LongNumber> long_number_in(std::string_view word) {
  const bool is_negative = word.starts_with('-');
  if (is_negative) word.remove_prefix(1);
  if (word.empty() || word.find_first_not_of("0123456789") != std::string_view::npos)
    return std::nullopt;
  LongNumber number;
  for (const char digit : word) {
    number.low_bits = 10 * number.low_bits + (digit - '0');
    number.value = 10 * number.value + (digit - '0');
  }
  return is_negative ? LongNumber{-number.low_bits, -number.value} : number;
}

bool is_cut_to(int bits, const LongNumber& cut, const LongNumber& whole) {
  const long double span = std::ldexp(1.0L, bits);
  const bool shares_low_bits = (cut.low_bits ^ whole.low_bits) << (64 - bits) == 0;
  const bool cut_fits = cut.value >= -span / 2 && cut.value < span;
  const bool whole_fits = whole.value >= -span / 2 && whole.value < span / 2;
  if (!shares_low_bits || !cut_fits || whole_fits || cut.value == whole.value) return false;
  // The two are the signed and unsigned readings of the same bits. That suggests an overflow only
  // if `cut` is very negative, as a sum is that has just passed the greatest value.
  if (whole.value > 0 && whole.value < span) return cut.value <= -span / 4;
  return std::abs(cut.value) >= kLeastTellingValue ||
         std::abs(whole.value) < span + kLeastTellingValue;
}

}  // namespace

std::optional<CutWord> cut_word_in(std::string_view answer, std::string_view whole) {
  const std::vector<std::string_view> cuts = words_of(answer);
  const std::vector<std::string_view> wholes = words_of(whole);
  for (std::size_t i = 0; i < std::min(cuts.size(), wholes.size()); ++i) {
    if (cuts[i] == wholes[i]) continue;
    const std::optional<LongNumber> a = long_number_in(cuts[i]);
    const std::optional<LongNumber> b = long_number_in(wholes[i]);
    for (const int bits : {64, 32}) {
      if (a && b && is_cut_to(bits, *a, *b)) return CutWord{cuts[i], wholes[i], bits};
    }
  }
  return std::nullopt;
}

bool differ_only_in_high_bits(std::string_view a, std::string_view b) {
  const auto are_congruent = [](std::string_view left, std::string_view right) {
    const std::optional<LongNumber> x = long_number_in(left);
    const std::optional<LongNumber> y = long_number_in(right);
    return left == right || (x && y && (x->low_bits ^ y->low_bits) << 32U == 0);
  };
  return words_of(a) != words_of(b) && std::ranges::equal(words_of(a), words_of(b), are_congruent);
}

bool is_unsigned_reading_of(std::string_view answer, std::string_view other) {
  const auto reads_as = [](std::string_view left, std::string_view right) {
    const std::optional<LongNumber> x = long_number_in(left);
    const std::optional<LongNumber> y = long_number_in(right);
    const auto does_at = [&](int bits) {
      const long double span = std::ldexp(1.0L, bits);
      return y->value < 0 && y->value >= -span / 2 && x->value == y->value + span;
    };
    return left == right || (x && y && (does_at(32) || does_at(64)));
  };
  return std::ranges::equal(words_of(answer), words_of(other), reads_as);
}

}  // namespace sharkfuzz
