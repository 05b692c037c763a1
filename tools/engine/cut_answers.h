#pragma once

#include <optional>
#include <string_view>

namespace sharkfuzz {

// A number in one answer that equals the low bits of the matching number in another answer.
struct CutWord {
  std::string_view cut;
  std::string_view whole;
  // 32 or 64.
  int bits = 0;
};

// Finds the first word of `answer` that is the matching word of `whole` cut to 32 or 64 bits. It
// skips pairs for which a bug in `whole` is as likely: -1 is also the low half of the usual
// infinities, and an unsigned variable turns it into 4294967295.
std::optional<CutWord> cut_word_in(std::string_view answer, std::string_view whole);

// Whether two answers differ, but only in numbers that are equal modulo 2^32.
bool differ_only_in_high_bits(std::string_view a, std::string_view b);

// Whether two answers differ only where `answer` has the unsigned reading of a negative number in
// `other`, such as 4294967295 for -1. Such a conversion loses no bits.
bool is_unsigned_reading_of(std::string_view answer, std::string_view other);

}  // namespace sharkfuzz
