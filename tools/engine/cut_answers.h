#pragma once

#include <optional>
#include <string_view>

namespace sharkfuzz {

// A word of an answer that has just the low bits of the word that another answer has there.
struct CutWord {
  std::string_view cut;
  std::string_view whole;
  // 32 or 64.
  int bits = 0;
};

// The first word of `answer` that is the same word of `whole` cut to a signed or unsigned integer,
// unless a slip in `whole` is as likely: -1 is also the low half of the usual infinities, and what
// an unsigned variable turns into 4294967295.
std::optional<CutWord> cut_word_in(std::string_view answer, std::string_view whole);

// Whether the two differ only in numbers that are equal modulo 2^32. That is enough to explain an
// answer that is known to be right.
bool differ_only_in_high_bits(std::string_view a, std::string_view b);

// Whether the two differ only where `answer` has the unsigned reading of a negative number in
// `other`, as 4294967295 is of -1. No bit is lost in that.
bool is_unsigned_reading_of(std::string_view answer, std::string_view other);

}  // namespace sharkfuzz
