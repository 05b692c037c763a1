#include "tools/edits/widening.h"

#include <regex>

#include "core/text.h"

namespace sharkfuzz {
namespace {

constexpr const char* kType64 = "sharkfuzz_int64";
constexpr const char* kType128 = "sharkfuzz_int128";
constexpr std::string_view kTypeWords = "signed unsigned short int long char double __int128";

class Widener {
 public:
  explicit Widener(const SourceOutline& code) : code_(code) {
    for (const Token& token : code.tokens) words_.emplace_back(token.text);
  }

  std::string run() {
    for (int at = 0; at < code_.size();) at = widen_from(at);
    // After the types, since an argument is wrapped as it then stands.
    for (int at = 0; at < code_.size(); ++at) {
      if (is_among(code_.at(at), "scanf printf") && code_.at(at + 1) == "(") widen_call(at);
    }
    std::string text;
    std::size_t copied = 0;
    for (int at = 0; at < code_.size(); ++at) {
      text.append(code_.source.substr(copied, code_.tokens[at].offset - copied)).append(words_[at]);
      copied = code_.tokens[at].end();
    }
    return text.append(code_.source.substr(copied));
  }

 private:
  // Gives the place after what it has dealt with.
  int widen_from(int at) {
    const std::string_view word = code_.at(at);
    // The language fixes the types of main and of a postfix operator.
    if (code_.at(at + 1) == "main" || (word == "operator" && is_among(code_.at(at + 1), "++ --")))
      return code_.after(at + 2);
    // A limit is a value, which must stay as it is.
    if (word == "numeric_limits") return at + 3;
    if (is_among(word, kTypeWords)) return widen_type(at);
    static const std::regex kPlainNumber("[0-9]+[uU]?");
    if (code_.is(at, Token::Kind::number) && std::regex_match(words_[at], kPlainNumber))
      words_[at] = std::string(word.substr(0, word.find_first_of("uU"))) + "LL";
    if (is_among(word, "int16_t uint16_t int32_t uint32_t")) rename(at, kType64);
    if (is_among(word, "uint64_t size_t") || (word == "int64_t" && has_128_bits_))
      rename(at, kType128);
    if (word == "atoi") words_[at] = "atoll";
    if (word == "stoi") words_[at] = "stoll";
    if (word == "abs" && code_.syntax == Syntax::c) words_[at] = "llabs";
    return at + 1;
  }

  // A type may take several words. The sanitizers see a signed one of 64 bits overflow, so that is
  // widened only where a still wider value could be cut to fit it.
  int widen_type(int first) {
    int end = first + 1;
    while (code_.at(first - 1) != "define" && is_among(code_.at(end), kTypeWords) &&
           !code_.tokens[end].starts_line)
      ++end;
    const auto has = [&](std::string_view part) {
      return contains(code_.text_of({first, end}), part);
    };
    if (has("char") || has("double") || has("__int128") ||
        (has("long") && !has("unsigned") && !has_128_bits_))
      return end;
    for (int at = first; at < end; ++at) words_[at].clear();
    words_[first] = has("long") ? kType128 : kType64;
    return end;
  }

  // The new name is in no namespace.
  void rename(int at, const std::string& name) {
    words_[at] = name;
    if (code_.at(at - 1) == "::" && code_.at(at - 2) == "std") words_[at - 2].clear();
  }

  void widen_call(int at) {
    const std::vector<TokenRange> parts = code_.split({at + 2, code_.partner[at + 1]}, ",");
    if (parts.empty() || parts[0].end != at + 3 || !code_.is(at + 2, Token::Kind::literal) ||
        contains(code_.at(at + 2), "*"))
      return;
    const bool reads = code_.at(at) == "scanf";
    static const std::regex kConversion(R"(%([-+ #0-9.]*)[hlLzj]*([a-zA-Z%\[]))");
    std::string rest = words_[at + 2];
    std::string format;
    std::size_t part = 1;
    for (std::smatch found; part < parts.size() && std::regex_search(rest, found, kConversion);
         rest = found.suffix().str()) {
      format += found.prefix().str();
      const std::string flags = found[1];
      const std::string letter = found[2];
      if (letter == "%" || !is_among(letter, "d i u") || parts[part].is_empty()) {
        format += found.str();
      } else if (reads || !flags.empty()) {
        format.append("%").append(flags).append("ll").append(letter);
        wrap(parts[part], reads ? "SHARKFUZZ_SLOT" : "(long long)");
      } else {
        format += "%s";
        wrap(parts[part], "sharkfuzz_digits");
      }
      if (letter != "%") ++part;
    }
    words_[at + 2] = format + rest;
    if (reads) rename(at, "sharkfuzz_scanf");
  }

  void wrap(TokenRange argument, const std::string& function) {
    words_[argument.begin].insert(0, function + "(");
    words_[argument.end - 1] += ")";
  }

  const SourceOutline& code_;
  const bool has_128_bits_ = contains(code_.source, "__int128");
  // What each token becomes.
  Words words_;
};

}  // namespace

std::string with_wider_integers(const SourceOutline& code) { return Widener(code).run(); }

}  // namespace sharkfuzz
