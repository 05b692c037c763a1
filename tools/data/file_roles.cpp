#include "tools/data/file_roles.h"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "core/files.h"
#include "core/text.h"
#include "tools/source/tokens.h"

namespace sharkfuzz {
namespace {

using Kind = FileRole::Kind;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_number(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

Kind kind_of_word(std::string_view word) {
  if (is_among(word, "in inp input inputs")) return Kind::input;
  if (is_among(word, "out output outputs ans answer answers expected")) return Kind::answer;
  return Kind::other;
}

// Splits a name into words and numbers: "sample_input1" gives sample, input and 1.
Words pieces_of(std::string_view name) {
  Words pieces;
  char last = ' ';
  const auto parts_words = [](char letter) { return contains(" ._-", {&letter, 1}); };
  for (const char letter : name) {
    if (!parts_words(letter)) {
      if (parts_words(last) || is_digit(last) != is_digit(letter)) pieces.emplace_back();
      pieces.back() += letter;
    }
    last = letter;
  }
  return pieces;
}

}  // namespace

std::string in_lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

FileRole role_of(const std::string& name) {
  const Path lower = in_lower_case(name);
  const std::string extension = lower.has_extension() ? lower.extension().native().substr(1) : "";
  const Kind by_extension =
      is_among(extension, "a ok sol") ? Kind::answer : kind_of_word(extension);
  const bool numbered = !extension.empty() && is_digit(extension[0]);
  if (by_extension == Kind::other && !numbered && !extension.empty() &&
      !is_among(extension, "txt dat"))
    return {};

  // The last word such as "in" or "ans" decides the role. The loosest key is the path without them.
  Kind by_word = Kind::other;
  const auto tells = [&](const std::string& word) {
    if (kind_of_word(word) != Kind::other) by_word = kind_of_word(word);
    return kind_of_word(word) != Kind::other;
  };
  std::string loose;
  for (const Path& folder : lower.parent_path()) {
    if (!tells(folder)) loose += folder.native() + "/";
  }
  Words rest;
  for (const std::string& piece :
       pieces_of((numbered ? lower.filename() : lower.stem()).native())) {
    if (!tells(piece)) rest.push_back(piece);
  }

  const std::string stem = numbered ? name : Path(name).replace_extension().native();
  FileRole role{
      by_extension != Kind::other ? by_extension : by_word,
      {stem + (name.ends_with(extension) ? "/lower" : "/upper"), stem, loose + joined(rest, ".")}};
  if (by_extension != Kind::other || role.kind == Kind::answer) return role;
  // input1.txt and Polygon's 01 are surely inputs, but input-format.txt is not.
  const bool sure = by_word == Kind::input ? rest.empty() || std::ranges::any_of(rest, is_number)
                                           : is_number(lower.filename().native());
  role.kind = sure ? Kind::input : Kind::possible_input;
  return role;
}

}  // namespace sharkfuzz
