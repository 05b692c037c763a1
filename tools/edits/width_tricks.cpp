#include "tools/edits/width_tricks.h"

#include <algorithm>
#include <regex>

#include "core/text.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kTakeBytesOfAnyType =
    "memset memcpy memmove memcmp bzero malloc calloc realloc alloca qsort bsearch";
constexpr std::string_view kTakeBytesOfText =
    "fgets fread fwrite read write getline snprintf strncpy setvbuf";
// With these bytes, memset gives an integer the same value at any width.
constexpr std::string_view kUniformFills = "0 -1 0x00 0xff 0xFF 255 false '\\0'";

// The live tokens, less those of unused macros. People paste in many macros and use few of them.
std::vector<int> places_in_use(const SourceOutline& code) {
  std::vector<int> places;
  bool is_unused_macro = false;
  for (int at = 0; at < code.size(); ++at) {
    if (!code.tokens[at].in_directive || code.at(at) == "#") is_unused_macro = false;
    if (code.tokens[at].in_directive && code.at(at) == "define")
      is_unused_macro = std::ranges::count(code.tokens, code.at(at + 1), &Token::text) == 1;
    if (code.is_live[at] && !is_unused_macro) places.push_back(at);
  }
  return places;
}

bool suits_any_width(const SourceOutline& code, int call) {
  const TokenRange arguments = code.inside(call + 1);
  if (!contains(code.text_of(arguments), "sizeof")) return false;
  const std::vector<TokenRange> parts = code.split(arguments, ",");
  return code.at(call) != "memset" ||
         (parts.size() == 3 && is_among(code.text_of(parts[1]), kUniformFills));
}

// The index after the second sizeof in `sizeof a / sizeof *a`, or 0 if that does not start here.
int end_of_element_count(const SourceOutline& code, int at) {
  while (at < code.size() && !is_among(code.at(at), "/ ; , )")) at = code.after(at);
  return code.at(at) == "/" && code.at(at + 1) == "sizeof" ? at + 2 : 0;
}

bool sets_the_sign_bit(const SourceOutline& code, int at) {
  if (code.at(at) == "<<" && code.at(at + 1) == "31")
    return code.at(at - 1) == "1" && !(code.at(at + 2) == ")" && code.at(at + 3) == "-");
  static const std::regex kNegativeInt("0[xX][89a-fA-F][0-9a-fA-F]{7}");
  return code.is(at, Token::Kind::number) && !is_among(code.at(at - 1), "& &=") &&
         std::regex_match(std::string(code.at(at)), kNegativeInt);
}

bool reinterprets_bytes(const SourceOutline& code, int at) {
  return is_among(code.at(at), "union reinterpret_cast bit_cast") ||
         (code.at(at) == "*" && code.at(at + 1) == ")" && code.at(at + 2) == "&");
}

bool writes_to_a_stream(const SourceOutline& code, int at) {
  for (; at >= 0 && !is_among(code.at(at), "; { } ( ["); at = std::min(at, code.partner[at]) - 1) {
    if (is_among(code.at(at), "cout cerr clog")) return true;
  }
  return false;
}

bool casts_to_unsigned(const SourceOutline& code, int at) {
  if (!is_among(code.at(at), "unsigned uint16_t uint32_t uint64_t size_t")) return false;
  int end = at + 1;
  while (is_among(code.at(end), "short int long")) ++end;
  return code.at(end) == ")" || code.at(end) == "(" || code.at(at - 2) == "static_cast";
}

}  // namespace

bool counts_on_integer_sizes(const SourceOutline& code) {
  // Up to this token, a sizeof is harmless: it gives a size to a function, or counts elements.
  int harmless_until = 0;
  for (const int at : places_in_use(code)) {
    const std::string_view word = code.at(at);
    if (code.at(at + 1) == "(") {
      if (is_among(word, kTakeBytesOfAnyType) && !suits_any_width(code, at)) return true;
      if (is_among(word, kTakeBytesOfAnyType) || is_among(word, kTakeBytesOfText))
        harmless_until = std::max(harmless_until, code.after(at + 1));
    }
    if (word == "sizeof" && at >= harmless_until) {
      harmless_until = end_of_element_count(code, at);
      if (harmless_until == 0) return true;
    }
    if (sets_the_sign_bit(code, at) || reinterprets_bytes(code, at)) return true;
  }
  return false;
}

bool may_use_unsigned_tricks(const SourceOutline& code) {
  return std::ranges::any_of(places_in_use(code), [&](int at) {
    const std::string_view word = code.at(at);
    if (word == "~") return code.at(at + 1) != "scanf";
    if (word == "<<") return !writes_to_a_stream(code, at);
    if (word == "-") return code.at(at + 1) == "1" && is_among(code.at(at - 1), "= == != ( , {");
    return is_among(word, "<<= ^ ^= npos UINT_MAX UINT32_MAX ULLONG_MAX UINT64_MAX SIZE_MAX") ||
           casts_to_unsigned(code, at);
  });
}

}  // namespace sharkfuzz
