#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sharkfuzz {

enum class Locale { en, ko };

// True if `korean` holds Hangul and has the same {0}-style placeholders as `english`.
constexpr bool is_translation(std::string_view english, std::string_view korean) {
  const auto placeholders = [](std::string_view text) {
    unsigned seen = 0;
    for (std::size_t i = 0; i + 2 < text.size(); ++i) {
      if (text[i] == '{' && text[i + 2] == '}')
        seen |= 1U << static_cast<unsigned>(text[i + 1] - '0');
    }
    return seen;
  };
  const bool hangul = korean.find_first_of("\xEA\xEB\xEC\xED") != std::string_view::npos;
  return hangul && placeholders(english) == placeholders(korean);
}

// A sentence for learners, in both languages. One that lacks its translation does not compile.
// "{0}" stands for an argument, and "{0|case|cases}" for the first form if that argument is 1 and
// otherwise for the second.
class Wording {
 public:
  consteval Wording(std::string_view english, std::string_view korean)
      : english_(english), korean_(korean) {
    if (!is_translation(english, korean)) throw std::logic_error("the translation is missing");
  }

  // Wraps a user's own text, which needs no translation and has no placeholders. The text is not
  // copied, so it must outlive the wording. Text that a Problem owns lives long enough.
  static constexpr Wording as_written(std::string_view text) { return {text, text, false}; }
  static constexpr Wording as_written(std::string_view english, std::string_view korean) {
    return {english, korean, false};
  }

  constexpr bool is_pattern() const { return is_pattern_; }
  constexpr std::string_view in(Locale locale) const {
    return locale == Locale::ko ? korean_ : english_;
  }

 private:
  constexpr Wording(std::string_view english, std::string_view korean, bool is_pattern)
      : english_(english), korean_(korean), is_pattern_(is_pattern) {}

  std::string_view english_;
  std::string_view korean_;
  bool is_pattern_ = true;
};

// A phrase written out in both languages. Unlike a Wording it owns its text, so it can be stored.
struct Sentence {
  std::string english;
  std::string korean;

  const std::string& in(Locale locale) const { return locale == Locale::ko ? korean : english; }
};

// A wording and its arguments, kept apart until the reader's language is known.
struct Phrase {
  using Argument = std::variant<long long, std::string, Wording, Sentence>;

  Wording wording;
  std::vector<Argument> arguments;

  std::string in(Locale locale) const;
  Sentence in_both() const { return {in(Locale::en), in(Locale::ko)}; }
};

template <class... Arguments>
Phrase phrase(Wording wording, const Arguments&... arguments) {
  const auto convert = []<class T>(const T& value) -> Phrase::Argument {
    if constexpr (std::is_integral_v<T>) {
      return static_cast<long long>(value);
    } else if constexpr (std::is_same_v<T, Wording> || std::is_same_v<T, Sentence>) {
      return value;
    } else {
      return std::string(value);
    }
  };
  static_cast<void>(convert);
  return {wording, {convert(arguments)...}};
}

}  // namespace sharkfuzz
