#include "tools/export/cpp_tokens.h"

#include <algorithm>
#include <cctype>
#include <string>

namespace sharkfuzz {
namespace {

bool is_in_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t found = text.find(end, from);
  return found == std::string_view::npos ? text.size() : found + end.size();
}

// Of the comment, literal, word or single character that `text` starts with.
std::size_t length_of_first(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  if (text.starts_with("\\\n")) return 2;
  std::size_t at = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (at < text.size() && text[at] != text[0]) at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
  }
  if (!is_in_word(text[0])) return 1;
  const bool is_number = std::isdigit(static_cast<unsigned char>(text[0])) != 0;
  while (at < text.size() && (is_in_word(text[at]) || (is_number && text[at] == '\''))) ++at;
  if (text[at - 1] != 'R' || !text.substr(at).starts_with('"')) return at;
  const std::string_view delimiter = text.substr(at + 1, text.find('(', at) - at - 1);
  return length_through(text, std::string(")").append(delimiter).append("\""), at);
}

}  // namespace

std::vector<CppToken> cpp_tokens(std::string_view source) {
  std::vector<CppToken> tokens;
  std::size_t line_end = std::string_view::npos;
  for (std::size_t at = 0, length = 0; at < source.size(); at += length) {
    const std::string_view rest = source.substr(at);
    length = length_of_first(rest);
    if (rest[0] == '\n') line_end = std::min(line_end, at);
    if (std::isspace(static_cast<unsigned char>(rest[0])) != 0 || rest[0] == '\\' ||
        rest.starts_with("//") || rest.starts_with("/*"))
      continue;
    while (rest[0] == '#' && length < rest.size() && rest[length] != '\n')
      length += length_of_first(rest.substr(length));
    tokens.push_back({rest.substr(0, length), std::min(line_end, at), at});
    line_end = std::string_view::npos;
  }
  return tokens;
}

}  // namespace sharkfuzz
