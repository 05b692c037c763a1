#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace sharkfuzz {

using Words = std::vector<std::string>;

inline constexpr std::string_view kBlanks = " \t\r\n\v\f";

// The functions down to contains() are inline so that an exported checker can use them.
template <class Visit>
void for_each_word(std::string_view text, const Visit& visit) {
  // Searching kBlanks for each letter would be several times slower, and inputs are megabytes long.
  const auto is_blank = [](char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
  };
  for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
    while (end < text.size() && !is_blank(text[end])) ++end;
    if (end > start) visit(text.substr(start, end - start));
  }
}

inline std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for_each_word(text, [&](std::string_view word) { words.push_back(word); });
  return words;
}

// The lines have no line ends, and a final newline does not start another line.
inline std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

// Keeps leading blanks, which can be part of an answer such as a picture.
inline std::string_view trimmed_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

inline std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kBlanks)));
  return trimmed_end(text);
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string joined(const Words& words, std::string_view separator);
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace sharkfuzz
