#include "tools/edits/mutations.h"

#include <algorithm>
#include <map>
#include <regex>

#include "tools/edits/editor.h"
#include "tools/edits/operators.h"

namespace sharkfuzz {
namespace {

constexpr int kRarestMutation = 3;

std::optional<std::string> narrower_word(const SourceOutline& code, int at) {
  static const std::map<std::string_view, std::string> kInJava = {{"long", "int"},
                                                                  {"Long", "Integer"},
                                                                  {"nextLong", "nextInt"},
                                                                  {"parseLong", "parseInt"},
                                                                  {"double", "float"}};
  static const std::map<std::string_view, std::string> kInC = {{"ll", "int"},
                                                               {"LL", "int"},
                                                               {"i64", "int"},
                                                               {"ull", "unsigned"},
                                                               {"int64_t", "int32_t"},
                                                               {"uint64_t", "uint32_t"},
                                                               {"__int128", "long long"},
                                                               {"double", "float"},
                                                               {"LLONG_MAX", "INT_MAX"},
                                                               {"LLONG_MIN", "INT_MIN"},
                                                               {"INT_MAX", "1000000"}};
  if (!code.is_native() && code.syntax != Syntax::java) return std::nullopt;
  if (is_among(code.at(at - 1), "long using define")) return std::nullopt;
  const auto& table = code.is_native() ? kInC : kInJava;
  const auto found = table.find(code.at(at));
  return found != table.end() ? std::optional(found->second) : std::nullopt;
}

void narrow_word(Editor& editor, int at) {
  constexpr SourceEdit::Kind kKind = SourceEdit::Kind::narrowing;
  const SourceOutline& code = editor.code;
  if (code.is_native() && code.at(at) == "long" && code.at(at - 1) != "long") {
    const int end = at + (code.at(at + 1) == "long" ? 2 : 1);
    const bool is_named = is_among(code.at(end), "int double");
    editor.replace({at, is_named ? end + 1 : end}, is_named ? std::string(code.at(end)) : "int",
                   kKind, 0);
  }
  if (const std::optional<std::string> narrower = narrower_word(code, at)) {
    editor.replace(at, *narrower, kKind, 0);
    editor.replace_on_line(
        at, [&](int place) { return narrower_word(code, place); }, kKind, 0);
  }
  const bool is_infinity = code.at(at) == "float" && code.is(at + 2, Token::Kind::literal) &&
                           code.tokens[at + 2].inner() == "inf";
  if (is_infinity) editor.replace({at, at + 4}, "10**9", kKind, 0);
  if (code.at(at) == "Infinity") editor.replace(at, "1e9", kKind, 0);
}

// An edit that raises a bound or widens a type leaves a right program right, so it is no mutant.
bool may_do_harm(const SourceEdit& edit, std::string_view source) {
  using enum SourceEdit::Kind;
  const std::optional<long long> old =
      whole_value(source.substr(edit.begin, edit.end - edit.begin));
  return edit.kind != wider_type && edit.kind != text && edit.rarity <= kRarestMutation &&
         (edit.kind != constant || old.value_or(0) < kLeastSentinel);
}

// Python ignores the type in `name: type = value`, so an edit there changes nothing.
bool is_in_annotation(const SourceEdit& edit, const SourceOutline& code) {
  static const std::regex kUpToTheType(
      R"(\s*(?!else\b|try\b|finally\b|except\b)\w+: *[\w\[\], |.]*)");
  constexpr std::size_t kLongestLookedAt = 200;
  const std::string_view before = code.source.substr(0, edit.begin);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return code.is_python() && line.size() < kLongestLookedAt &&
         std::regex_match(line.begin(), line.end(), kUpToTheType);
}

}  // namespace

std::vector<SourceEdit> mutations_of(const SourceOutline& code, std::size_t most) {
  Editor editor(code);
  for (int at = 0; at < code.size(); ++at) {
    if (code.is_live[at] && code.is(at, Token::Kind::word)) narrow_word(editor, at);
    if (code.is_live[at] && code.is(at, Token::Kind::number)) narrow_number(editor, at);
  }
  std::vector<SourceEdit> edits = std::move(editor.edits);
  std::ranges::stable_sort(edits, {}, &SourceEdit::rarity);
  edits.resize(std::min(edits.size(), most / 2 + 1));

  // Every line gets its first edit before any line gets its second.
  std::map<int, int> taken;
  std::multimap<int, SourceEdit> by_turn;
  for (SourceEdit& edit : edits_of(code)) {
    if (!may_do_harm(edit, code.source) || is_in_annotation(edit, code)) continue;
    const int earlier = taken[edit.line]++;
    const int turn = earlier == 0 ? 0 : earlier + 4 * edit.rarity;
    by_turn.emplace(turn, std::move(edit));
  }
  for (auto& [turn, edit] : by_turn) edits.push_back(std::move(edit));
  drop_repeats(edits, code.source);
  edits.resize(std::min(edits.size(), most));
  return edits;
}

}  // namespace sharkfuzz
