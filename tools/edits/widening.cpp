#include "tools/edits/widening.h"

#include <regex>

#include "core/text.h"
#include "tools/edits/width_tricks.h"

namespace sharkfuzz {
namespace {

constexpr const char* kType64 = "sharkfuzz_int64";
constexpr const char* kType128 = "sharkfuzz_int128";
constexpr std::string_view kTypeWords = "signed unsigned short int long char double __int128";

enum class WidestType { of_64_bits, of_128_bits };

bool has_narrow_unsigned(const SourceOutline& code) {
  for (int at = 0; at < code.size(); ++at) {
    if (is_among(code.at(at), "uint16_t uint32_t") ||
        (code.at(at) == "unsigned" && !is_among(code.at(at + 1), "long char __int128")) ||
        (code.is(at, Token::Kind::number) &&
         (code.at(at).ends_with('u') || code.at(at).ends_with('U'))))
      return true;
  }
  return false;
}

class Widener {
 public:
  Widener(const SourceOutline& code, WidestType widest)
      : code_(code), may_use_128_bits_(widest == WidestType::of_128_bits) {
    for (const Token& token : code.tokens) words_.emplace_back(token.text);
  }

  std::string run() {
    for (int at = 0; at < code_.size();) at = widen_from(at);
    // Widen calls after types, since the types inside an argument must change before it is wrapped.
    for (int at = 0; at < code_.size(); ++at) {
      if (is_among(code_.at(at), "scanf fscanf sscanf printf") && code_.at(at + 1) == "(")
        widen_call(at);
    }
    std::string text;
    for (int at = 0; at < code_.size(); ++at) text.append(code_.gap_before(at)).append(words_[at]);
    return text.append(code_.gap_before(code_.size()));
  }

 private:
  // Widens what starts at `at`, and returns the index of the next token to look at.
  int widen_from(int at) {
    const std::string_view word = code_.at(at);
    // The language fixes the types of main and of a postfix operator.
    if (code_.at(at + 1) == "main" || (word == "operator" && is_among(code_.at(at + 1), "++ --")))
      return code_.after(at + 2);
    // Keep the type in numeric_limits<T>, so that the limit keeps its value.
    if (word == "numeric_limits") return at + 3;
    if (is_among(word, kTypeWords)) return widen_type(at);
    static const std::regex kPlainNumber("[0-9]+[uU]?");
    if (!keeps_literals_ && code_.is(at, Token::Kind::number) &&
        std::regex_match(words_[at], kPlainNumber))
      words_[at] = std::string(word.substr(0, word.find_first_of("uU"))) + "LL";
    if (is_among(word, "int16_t uint16_t int32_t uint32_t int64_t uint64_t size_t")) {
      const bool is_long = is_among(word, "int64_t uint64_t size_t");
      if (widens(is_long, !word.starts_with("int"))) rename(at, is_long ? kType128 : kType64);
    }
    if (word == "atoi") words_[at] = "atoll";
    if (word == "stoi") words_[at] = "stoll";
    if (word == "abs" && code_.syntax == Syntax::c) words_[at] = "llabs";
    return at + 1;
  }

  // The sanitizers catch an overflow of a signed 64-bit type. So such a type is widened only if the
  // source has 128-bit values, which could be silently cut to fit it.
  bool widens(bool is_long, bool is_unsigned) const {
    if (is_unsigned && keeps_unsigned_) return false;
    return !is_long || (may_use_128_bits_ && (is_unsigned || has_128_bits_));
  }

  // Widens a type that may have several words, such as `unsigned long long`.
  int widen_type(int first) {
    int end = first + 1;
    while (code_.at(first - 1) != "define" && is_among(code_.at(end), kTypeWords) &&
           !code_.tokens[end].starts_line)
      ++end;
    const auto has = [&](std::string_view part) {
      return contains(code_.text_of({first, end}), part);
    };
    if (has("char") || has("double") || has("__int128") || !widens(has("long"), has("unsigned")))
      return end;
    for (int at = first; at < end; ++at) words_[at].clear();
    words_[first] = has("long") ? kType128 : kType64;
    return end;
  }

  // Replaces a name, and drops any `std::` before it, since the new name is global.
  void rename(int at, const std::string& name) {
    words_[at] = name;
    if (code_.at(at - 1) != "::" || code_.at(at - 2) != "std") return;
    words_[at - 2].clear();
    words_[at - 1].clear();
  }

  void widen_call(int at) {
    const std::vector<TokenRange> parts = code_.split(code_.inside(at + 1), ",");
    const bool reads = code_.at(at) != "printf";
    std::size_t part = is_among(code_.at(at), "fscanf sscanf") ? 1 : 0;
    if (part >= parts.size()) return;
    const int literal = parts[part].begin;
    if (parts[part++].end != literal + 1 || !code_.is(literal, Token::Kind::literal) ||
        (!reads && contains(code_.at(literal), "*")))
      return;
    static const std::regex kConversion(R"(%([-+ #0-9.*]*)[hlLzj]*([a-zA-Z%\[]))");
    std::string rest = words_[literal];
    std::string format;
    for (std::smatch found; part < parts.size() && std::regex_search(rest, found, kConversion);
         rest = found.suffix().str()) {
      format += found.prefix().str();
      const std::string flags = found[1];
      const std::string letter = found[2];
      const bool has_argument = letter != "%" && !flags.starts_with('*');
      if (!has_argument || !is_among(letter, "d i u") || parts[part].is_empty()) {
        format += found.str();
      } else if (reads || !flags.empty()) {
        format.append("%").append(flags).append("ll").append(letter);
        wrap(parts[part], reads ? "SHARKFUZZ_SLOT" : "(long long)");
      } else {
        format += "%s";
        wrap(parts[part], "sharkfuzz_digits");
      }
      if (has_argument) ++part;
    }
    words_[literal] = format + rest;
    if (!reads) return;
    rename(at, words_[at]);
    wrap({at, code_.after(at + 1)}, "sharkfuzz_scanned");
  }

  void wrap(TokenRange argument, const std::string& function) {
    words_[argument.begin].insert(0, function + "(");
    words_[argument.end - 1] += ")";
  }

  const SourceOutline& code_;
  const bool may_use_128_bits_;
  const bool keeps_unsigned_ = may_use_unsigned_tricks(code_);
  // A long literal would widen the unsigned arithmetic around it.
  const bool keeps_literals_ = keeps_unsigned_ && has_narrow_unsigned(code_);
  const bool has_128_bits_ = contains(code_.source, "__int128");
  // The new text of each token.
  Words words_;
};

}  // namespace

std::vector<std::string> copies_with_wider_integers(const SourceOutline& code) {
  if (counts_on_integer_sizes(code)) return {};
  std::vector<std::string> copies = {Widener(code, WidestType::of_128_bits).run(),
                                     Widener(code, WidestType::of_64_bits).run()};
  if (copies[0] == copies[1]) copies.pop_back();
  return copies;
}

}  // namespace sharkfuzz
