// Edits that replace a number or a string.

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <set>

#include "tools/edits/editor.h"

namespace sharkfuzz {
namespace {

constexpr long long kLargestEditedNumber = 1'000'000'000'000'000'000;
constexpr std::size_t kMostNamesForANumber = 6;
constexpr std::size_t kLongestEditedText = 30;

std::string spelt_number(const SourceOutline& code, long long value) {
  const bool needs_suffix = code.syntax == Syntax::java && value > INT32_MAX;
  return fmt::format("{}{}", value, needs_suffix ? "L" : "");
}

void edit_bound(Editor& editor, int at, long long value) {
  using Kind = SourceEdit::Kind;
  const SourceOutline& code = editor.code;
  const auto put = [&](long long other, int rarity) {
    editor.replace(at, spelt_number(code, other), Kind::constant, rarity);
  };
  // Try the largest bound first, since a smaller one may only make the failure too rare to find.
  if (value >= kLeastSentinel) {
    put(kLargestEditedNumber, 2);
    put(1'000'000'000, 2);
    if (value <= kLargestEditedNumber / 1000) put(value * 1000, 2);
  }
  if (value >= 5 && value <= kLargestEditedNumber / 10) {
    put(value * 10, 2);
    put(value * 2, 3);
  }
  for (const long long prime : {998'244'353, 1'000'000'007}) {
    if (value >= 9'000'000) put(prime, 2);
  }
  if (is_among(code.at(at - 1), "** <<")) {
    const int rarity = value >= 4 ? 0 : 2;
    for (const long long exponent : {18, 60, 30, 9}) put(exponent, exponent > value ? rarity : 5);
  }
  if (code.text_of({at, std::min(at + 5, code.size())}).starts_with("10") &&
      code.at(at + 1) == "**" && code.at(at + 3) == "+" && code.at(at + 4) == "7")
    editor.replace({at, at + 5}, "998244353", Kind::constant, 2);
}

std::string in_case(std::string_view text, bool first_is_upper, bool rest_is_upper) {
  std::string result(text);
  for (std::size_t i = 0; i < result.size(); ++i) {
    const auto byte = static_cast<unsigned char>(result[i]);
    if (i > 0 && result[i - 1] == '\\') continue;
    result[i] = static_cast<char>((i == 0 ? first_is_upper : rest_is_upper) ? std::toupper(byte)
                                                                            : std::tolower(byte));
  }
  return result;
}

}  // namespace

std::optional<long long> whole_value(std::string_view spelt) {
  std::string digits(spelt);
  std::erase_if(digits, [](char c) { return contains("_'lLuUn", {&c, 1}); });
  long double value = 0;
  const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || *stop != '\0' || value > kLargestEditedNumber ||
      value != static_cast<long double>(static_cast<long long>(value)))
    return std::nullopt;
  return static_cast<long long>(value);
}

void narrow_number(Editor& editor, int at) {
  const SourceOutline& code = editor.code;
  const std::string_view spelt = code.at(at);
  const auto put = [&](long long other, int rarity) {
    editor.replace(at, spelt_number(code, other), SourceEdit::Kind::narrowing, rarity);
  };
  const std::optional<long long> whole = whole_value(spelt);
  // A number in hexadecimal, or too large for whole_value(), is taken to be a sentinel.
  const bool is_vast = spelt.starts_with("0x") || spelt.ends_with("e18") || spelt.size() > 18;
  const long long value = whole.value_or(is_vast ? kLargestEditedNumber : 0);
  if (is_among(code.at(at - 1), "** <<")) {
    if (value >= 3) put(value - 1, 1);
    if (value >= 6) put(value / 2, 0);
  } else if (value > INT32_MAX) {
    put(2'000'000'000, 0);
    put(1'000'000, 1);
  } else if (value >= kLeastSentinel) {
    // An array's size is often a round limit plus some slack, so go just below the round number.
    long long round = 10;
    while (round * 10 <= value) round *= 10;
    put(value / round * round - 1, 0);
    put(value / 2, 1);
    put(value / (value >= 1'000'000 ? 1000 : 10), 1);
  } else if (whole && (spelt.ends_with('L') || spelt.ends_with('l'))) {
    put(value, 0);
  }
}

void edit_number(Editor& editor, int at) {
  using Kind = SourceEdit::Kind;
  const SourceOutline& code = editor.code;
  const std::optional<long long> whole = whole_value(code.at(at));
  if (!whole) {
    if (code.at(at).starts_with("0x")) edit_bound(editor, at, INT32_MAX / 2);
    return;
  }
  const long long value = *whole;
  const bool is_unary = !is_among(code.at(at - 1), "- +");
  editor.replace(at, spelt_number(code, value + 1), Kind::constant, value < 3 ? 0 : 1);
  if (value > 0 || is_unary)
    editor.replace(at, spelt_number(code, value - 1), Kind::constant, value < 3 ? 0 : 1);
  editor.replace(at, spelt_number(code, value + 2), Kind::constant, 4);
  editor.replace(at, "0", Kind::constant, 4);
  editor.replace(at, "1", Kind::constant, 4);
  if (is_unary && value > 0) editor.wrap({at, at + 1}, "-", "", Kind::constant, 3);
  if (value <= 1 && is_among(code.at(at - 1), "= -")) {
    // A running minimum or maximum may need to start at infinity.
    const std::string far = code.is_python() ? "10**18" : "2000000000";
    editor.replace(at, far, Kind::constant, 4);
    if (is_unary) editor.replace(at, "-" + far, Kind::constant, 3);
  }
  edit_bound(editor, at, value);
  const bool is_plain = code.at(at) == std::to_string(value);
  if (is_plain && (code.is_native() || code.syntax == Syntax::java) &&
      (is_among(code.at(at + 1), "<< *") || (value == 0 && code.at(at + 1) == ")")))
    editor.wrap({at, at + 1}, "", code.is_native() ? "LL" : "L", Kind::wider_type, 2);
  const std::vector<std::string_view> names = editor.variables.numbers_at(at);
  for (std::size_t i = 0; i < std::min(names.size(), kMostNamesForANumber); ++i)
    editor.replace(at, names[i], Kind::name, i < 2 ? 4 : 6);
}

void edit_text(Editor& editor, int at, const Words& answer_words) {
  using Kind = SourceEdit::Kind;
  const SourceOutline& code = editor.code;
  const std::string_view old = code.tokens[at].inner();
  if (old.size() > kLongestEditedText || old == "__main__" || old.starts_with(code.at(at)[0]))
    return;
  const auto quoted = [&](int place, std::string_view text) {
    return fmt::format("{0}{1}{0}", code.at(place)[0], text);
  };
  const bool is_character =
      code.at(at)[0] == '\'' && (code.is_native() || code.syntax == Syntax::java);
  const auto put = [&](const std::string& text, int rarity) {
    if (!is_character || text.size() == 1) editor.replace(at, quoted(at, text), Kind::text, rarity);
  };
  const std::string_view ending = old.ends_with("\\n") ? "\\n" : "";
  for (const std::string& word : answer_words) {
    if (word.find_first_of("\\\"'%{") == std::string::npos) put(word + std::string(ending), 1);
  }
  for (const auto& [first, rest] : {std::pair(true, false), {true, true}, {false, false}}) {
    put(in_case(old, first, rest), 2);
    editor.replace_on_line(
        at,
        [&, first = first, rest = rest](int place) {
          return code.is(place, Token::Kind::literal)
                     ? std::optional(
                           quoted(place, in_case(code.tokens[place].inner(), first, rest)))
                     : std::nullopt;
        },
        Kind::text, 2);
  }
  put(old.empty() ? " " : "", 3);
  put(std::string(trimmed(old)), 3);
  if (!contains(old, " ") && ending.empty()) put(std::string(old) + " ", 4);
  if (contains(old, "%d")) put(replaced(std::string(old), "%d", "%lld"), 2);
  std::set<std::string_view> others;
  for (int far = 1; far < code.size() && others.size() < 4; ++far) {
    for (const int place : {at - far, at + far}) {
      if (code.is(place, Token::Kind::literal) && code.is_live[place] &&
          code.at(place)[0] == code.at(at)[0] && !contains(code.at(place), "\n"))
        others.insert(code.at(place));
    }
  }
  for (const std::string_view other : others) editor.replace(at, other, Kind::text, 4);
}

}  // namespace sharkfuzz
