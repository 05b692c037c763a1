#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"
#include "tools/support/clock.h"

namespace boost::program_options {
class variables_map;
}

namespace sharkfuzz {

// One definition serves the parser, --help, the man page, the completion and the docs.
struct Option {
  enum class Type { text, number, duration, duration_or_zero };

  std::string_view name;
  // The placeholder for the value, such as FILE. It is empty for a switch.
  std::string_view value;
  std::string_view help;
  bool repeats = false;
  Type type = Type::text;
  // The allowed range, if the type is `number`.
  std::uint64_t least = 0;
  std::uint64_t most = 0;
};

constexpr Option number_option(std::string_view name, std::string_view value, std::string_view help,
                               std::uint64_t least, std::uint64_t most) {
  return {name, value, help, false, Option::Type::number, least, most};
}

constexpr Option duration_option(std::string_view name, std::string_view help) {
  return {name, "D", help, false, Option::Type::duration};
}

inline constexpr Option kHelp = {"help", "", "Show this help"};
inline constexpr Option kLocale = {
    "locale", "en|ko",
    "Language of statements, captions and diagnoses (default: from the environment)"};

// A command's words, parsed. Every failure is a UserError that names the option.
class Arguments {
 public:
  Arguments(std::string_view command, const std::vector<Option>& options, const Words& words);

  const Words& operands() const { return operands_; }
  bool has(const Option& option) const;
  Words all(const Option& option) const;
  std::optional<std::string> text(const Option& option) const;
  std::string required(const Option& option) const;
  std::optional<std::uint64_t> number(const Option& option) const;
  std::optional<Seconds> duration(const Option& option) const;
  void forbid_together(const Option& a, const Option& b) const;

 private:
  Words operands_;
  std::shared_ptr<boost::program_options::variables_map> values_;
};

// Returns nothing unless the text is all digits.
std::optional<std::uint64_t> parse_number(std::string_view text);

}  // namespace sharkfuzz
