#include "core/shell_words.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/terminal_text.h"

namespace sharkfuzz {
namespace {

std::string quote_word(const std::string& word) {
  const auto plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || contains("_-./=:+,@%", {&c, 1});
  };
  if (!word.empty() && std::ranges::all_of(word, plain)) return word;
  if (printable(word) == word && !contains(word, "\n"))
    return fmt::format("'{}'", replaced(word, "'", "'\\''"));
  const std::string escaped = replaced(replaced(word, "\\", "\\\\"), "'", "\\'");
  return fmt::format("$'{}'", replaced(printable(escaped), "\n", "\\n"));
}

}  // namespace

Words split_command(std::string_view command) {
  Words words;
  bool in_word = false;
  char quote = '\0';
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    if (quote == '\0' && contains(kBlanks, {&c, 1})) {
      in_word = false;
      continue;
    }
    if (quote == '\0' && contains("|<>;&", {&c, 1})) {
      throw UserError(
          fmt::format("the command holds an unquoted '{}', but no shell runs it: "
                      "write sh -c '...' if you need one",
                      c));
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const bool escape = c == '\\' && quote != '\'' && i + 1 < command.size() &&
                        (quote == '\0' || contains("\"\\$`\n", command.substr(i + 1, 1)));
    if (escape) {
      if (command[++i] != '\n') words.back() += command[i];
    } else if (quote == '\0' ? c == '\'' || c == '"' : c == quote) {
      quote = quote == '\0' ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  if (quote != '\0')
    throw UserError(fmt::format("the command has an opening {} with no closing one", quote));
  return words;
}

std::string quote_command(const Words& words) {
  Words quoted;
  for (const std::string& word : words) quoted.push_back(quote_word(word));
  return joined(quoted, " ");
}

}  // namespace sharkfuzz
