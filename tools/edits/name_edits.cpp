// Edits that replace a name, a keyword or a type.

#include <array>
#include <map>

#include "tools/edits/editor.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostOtherNames = 12;

// Each word of a group may have been written by mistake for any other.
constexpr auto kTwins =
    std::to_array<std::string_view>({"min max",
                                     "break continue",
                                     "true false",
                                     "True False",
                                     "floor ceil round",
                                     "bisect bisect_left bisect_right",
                                     "lower_bound upper_bound",
                                     "min_element max_element",
                                     "any all",
                                     "append appendleft extend",
                                     "pop popleft",
                                     "sort reverse",
                                     "keys values",
                                     "front back",
                                     "first second",
                                     "push_back push_front",
                                     "pop_back pop_front",
                                     "less greater",
                                     "addFirst addLast",
                                     "pollFirst pollLast",
                                     "peekFirst peekLast",
                                     "first last",
                                     "lower floor",
                                     "higher ceiling",
                                     "floorKey lowerKey",
                                     "ceilingKey higherKey",
                                     "MIN_VALUE MAX_VALUE",
                                     "INT_MIN INT_MAX",
                                     "LLONG_MIN LLONG_MAX",
                                     "shift pop",
                                     "push unshift",
                                     "upper lower",
                                     "permutations combinations",
                                     "combinations combinations_with_replacement",
                                     "find rfind",
                                     "indexOf lastIndexOf",
                                     "startswith endswith",
                                     "startsWith endsWith"});
constexpr auto kPythonTwins = std::to_array<std::string_view>(
    {"and or", "if elif while", "set list sorted", "int float", "sum len max"});
constexpr auto kJavaTwins = std::to_array<std::string_view>({"print println", "err out"});

std::optional<std::string> wider_word(const SourceOutline& code, int at) {
  static const std::map<std::string_view, std::string> kInJava = {
      {"int", "long"},  {"Integer", "Long"}, {"nextInt", "nextLong"}, {"parseInt", "parseLong"},
      {"short", "int"}, {"byte", "int"},     {"float", "double"}};
  static const std::map<std::string_view, std::string> kInC = {
      {"int", "long long"},     {"short", "int"},          {"char", "int"},
      {"float", "double"},      {"double", "long double"}, {"INT_MAX", "LLONG_MAX"},
      {"INT_MIN", "LLONG_MIN"}, {"stoi", "stoll"},         {"int32_t", "int64_t"}};
  if (!code.is_native() && code.syntax != Syntax::java) return std::nullopt;
  if (code.at(at + 1) == "main" || is_among(code.at(at - 1), "long short define"))
    return std::nullopt;
  const auto& table = code.is_native() ? kInC : kInJava;
  const auto found = table.find(code.at(at));
  return found != table.end() ? std::optional(found->second) : std::nullopt;
}

template <class Groups>
void edit_twins(Editor& editor, int at, const Groups& groups) {
  const SourceOutline& code = editor.code;
  for (const std::string_view group : groups) {
    if (!is_among(code.at(at), group)) continue;
    const std::vector<std::string_view> words = words_of(group);
    for (const std::string_view other : words)
      editor.replace(at, other, SourceEdit::Kind::twin, words.size() > 2 ? 2 : 1);
  }
}

void edit_keyword(Editor& editor, int at) {
  using Kind = SourceEdit::Kind;
  const SourceOutline& code = editor.code;
  const std::string_view word = code.at(at);
  if (word == "not") editor.drop({at, at + 1}, {at + 1, at + 2}, Kind::logic, 1);
  if (word == "in" && code.is_python() && code.at(at - 1) != "not")
    editor.replace(at, "not in", Kind::logic, 3);
  if (word == "return" && (code.at(at + 1) == ";" || editor.starts_statement(at + 1))) {
    editor.replace(at, "continue", Kind::twin, 2);
    editor.replace(at, "break", Kind::twin, 2);
  }
  if (word == "break" && code.is_python()) editor.replace(at, "exit()", Kind::twin, 3);
  if (word == "if" && code.is_python() && editor.starts_statement(at))
    editor.replace(at, "if not", Kind::logic, 3);
  if (word == "if" && !code.is_python() && code.at(at - 1) != "else")
    editor.replace(at, "while", Kind::twin, 4);
}

void edit_variable(Editor& editor, int at) {
  using Kind = SourceEdit::Kind;
  const SourceOutline& code = editor.code;
  const std::vector<std::string_view> others = editor.variables.like(at);
  for (std::size_t i = 0; i < std::min(others.size(), kMostOtherNames); ++i) {
    const int rarity = i < 2 ? 2 : i < 5 ? 3 : 5;
    editor.replace(at, others[i], Kind::name, rarity);
    const auto renamed = [&](int place) {
      return code.at(place) == code.at(at) ? std::optional(std::string(others[i])) : std::nullopt;
    };
    const auto swapped = [&](int place) {
      return code.at(place) == others[i] ? std::optional(std::string(code.at(at))) : renamed(place);
    };
    editor.replace_on_line(at, renamed, Kind::name, rarity + 1);
    if (i < 3) editor.replace_on_line(at, swapped, Kind::swap, 4);
  }
}

}  // namespace

void edit_words(Editor& editor, int at) {
  const SourceOutline& code = editor.code;
  if (editor.variables.is_use(at)) edit_variable(editor, at);
  edit_keyword(editor, at);
  edit_twins(editor, at, kTwins);
  if (code.is_python()) edit_twins(editor, at, kPythonTwins);
  if (code.syntax == Syntax::java) edit_twins(editor, at, kJavaTwins);
  if (const std::optional<std::string> wider = wider_word(code, at)) {
    const bool is_counter = code.at(at - 2) == "for";
    editor.replace(at, *wider, SourceEdit::Kind::wider_type, is_counter ? 5 : 2);
    editor.replace_on_line(
        at, [&](int place) { return wider_word(code, place); }, SourceEdit::Kind::wider_type, 3);
  }
}

}  // namespace sharkfuzz
