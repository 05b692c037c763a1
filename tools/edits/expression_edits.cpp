// Edits that add, drop or exchange parts of an expression.

#include <fmt/core.h>

#include "tools/edits/editor.h"

namespace sharkfuzz {
namespace {

using EditKind = SourceEdit::Kind;

void exchange_parts(Editor& editor, TokenRange a, TokenRange b, int rarity) {
  if (a.is_empty() || b.is_empty()) return;
  const SourceOutline& code = editor.code;
  const std::size_t gap = code.tokens[a.end - 1].end();
  editor.replace(
      {a.begin, b.end},
      fmt::format("{}{}{}", code.text_of(b),
                  code.source.substr(gap, code.tokens[b.begin].offset - gap), code.text_of(a)),
      EditKind::swap, rarity);
}

void edit_sum(Editor& editor, TokenRange sum) {
  const SourceOutline& code = editor.code;
  const bool is_alone = editor.operand_from(sum.begin) == sum;
  const bool ends_in_number =
      code.is(sum.end - 1, Token::Kind::number) && is_among(code.at(sum.end - 2), "+ -");
  if (!ends_in_number) {
    editor.wrap(sum, "", " + 1", EditKind::off_by_one, 1);
    editor.wrap(sum, "", " - 1", EditKind::off_by_one, 1);
  }
  if (is_alone) {
    editor.wrap(sum, "2 * ", "", EditKind::wrapping, 4);
    editor.wrap(sum, "-", "", EditKind::wrapping, 5);
  }
  const std::string_view before = code.at(sum.begin - 1);
  const bool is_result = is_among(before, "= += return <<") ||
                         (before == "(" && code.at(sum.begin - 2).starts_with("print"));
  for (const std::string_view modulus :
       is_result ? editor.variables.moduli() : std::vector<std::string_view>{}) {
    editor.wrap(sum, is_alone ? "" : "(", fmt::format("{} % {}", is_alone ? "" : ")", modulus),
                EditKind::wrapping, 2);
    editor.wrap(sum, "", fmt::format(" % {}", modulus), EditKind::wrapping, 4);
  }
  const std::string_view library = code.is_python() || code.is_native() ? "" : "Math.";
  const bool subtracts = code.split(sum, "-").size() > 1;
  if (subtracts) editor.wrap(sum, fmt::format("{}abs(", library), ")", EditKind::wrapping, 4);
  if (code.syntax == Syntax::c) return;
  if (subtracts) editor.wrap(sum, fmt::format("{}max(0, ", library), ")", EditKind::wrapping, 4);
  const TokenRange target = before == "=" ? editor.operand_until(sum.begin - 1) : TokenRange{};
  if (target.is_empty() || !editor.starts_statement(target.begin)) return;
  for (const std::string_view best : {"max", "min"})
    editor.wrap(sum, fmt::format("{}{}({}, ", library, best, code.text_of(target)), ")",
                EditKind::wrapping, 3);
}

void edit_operands(Editor& editor, int at) {
  const SourceOutline& code = editor.code;
  const std::string_view symbol = code.at(at);
  const TokenRange left = editor.operand_until(at);
  const TokenRange right = editor.operand_from(at + 1);
  if (left.is_empty() || right.is_empty()) return;
  const bool is_one = code.text_of(right) == "1";
  editor.drop({at, right.end}, left, is_one ? EditKind::off_by_one : EditKind::dropped_part,
              is_one ? 0 : 3);
  if (symbol == "+" || symbol == "*")
    editor.drop({left.begin, at + 1}, right, EditKind::dropped_part, 4);
  else
    exchange_parts(editor, left, right, 3);
  if (symbol == "+" || symbol == "-") return;
  for (const TokenRange operand : {left, right}) {
    if (!editor.variables.may_be_number(operand)) continue;
    editor.wrap(operand, "(", " + 1)", EditKind::off_by_one, 4);
    editor.wrap(operand, "(", " - 1)", EditKind::off_by_one, 4);
  }
  if (symbol != "*" || is_among(code.at(left.begin - 1), "* / %")) return;
  if (code.is_native()) editor.wrap(left, "1LL * ", "", EditKind::wider_type, 2);
  if (code.syntax == Syntax::java) editor.wrap(left, "(long) ", "", EditKind::wider_type, 2);
}

// The clause to the left (`way` is -1) or to the right (1) of the `and` or `or` at `at`.
TokenRange clause_beside(const Editor& editor, int at, int way) {
  const SourceOutline& code = editor.code;
  int place = at + way;
  const auto ends = [&] {
    return place < 0 || place >= code.size() ||
           editor.starts_statement(way > 0 ? place : place + 1) ||
           is_among(code.at(place), "and or && || if elif while else for return , : ; ? =") ||
           is_among(code.at(place), way > 0 ? ") ] }" : "( [ {");
  };
  while (!ends()) place = code.partner[place] + way;
  return way > 0 ? TokenRange{at + 1, place} : TokenRange{place + 1, at};
}

void edit_arguments(Editor& editor, int open) {
  const SourceOutline& code = editor.code;
  const TokenRange all = code.inside(open);
  const std::vector<TokenRange> parts = code.split(all, ",");
  if (parts.size() <= 8) {
    for (std::size_t i = 1; i < parts.size(); ++i)
      exchange_parts(editor, parts[i - 1], parts[i], 3);
  }
  const std::string_view function = code.at(open - 1);
  if (function == "range" && parts.size() == 1)
    editor.wrap(all, "1, ", "", EditKind::off_by_one, 2);
  if (function == "range" && parts.size() == 2)
    editor.drop({all.begin, parts[1].begin}, parts[1], EditKind::off_by_one, 1);
  if (function == "print" && code.is_python() && parts.size() == 1)
    editor.wrap(all, "*", "", EditKind::wrapping, 2);
  if (function == "input" && code.is_python())
    editor.replace({open, all.end + 1}, "()", EditKind::dropped_part, 1);
  if (!code.is_python() && function == "if") editor.wrap(all, "!(", ")", EditKind::logic, 4);
  // Drop a call that should not be there.
  if (parts.size() == 1 && is_among(function, "abs sorted set reversed int round") &&
      code.at(open - 2) != "." && !all.is_empty())
    editor.replace({open - 1, all.end + 1}, std::string(code.text_of(all)), EditKind::dropped_part,
                   4);
}

}  // namespace

void edit_expressions(Editor& editor, int at) {
  const SourceOutline& code = editor.code;
  const std::string_view text = code.at(at);
  if (const TokenRange sum = editor.sum_from(at); !sum.is_empty()) edit_sum(editor, sum);
  if (is_among(text, "+ - * / // %")) edit_operands(editor, at);
  if (is_among(text, "and or && ||")) {
    const TokenRange left = clause_beside(editor, at, -1);
    const TokenRange right = clause_beside(editor, at, 1);
    editor.drop({at, right.end}, left, EditKind::dropped_part, 3);
    editor.drop({left.begin, at + 1}, right, EditKind::dropped_part, 3);
    exchange_parts(editor, left, right, 5);
  }
  if (code.partner[at] <= at) return;
  if (text == "(" || (text == "{" && code.tokens[at].line == code.tokens[code.partner[at]].line) ||
      (text == "[" && !editor.ends_operand(at - 1)))
    edit_arguments(editor, at);
  if (const int next = code.after(at); text == "[" && code.at(next) == "[")
    exchange_parts(editor, code.inside(at), code.inside(next), 2);
}

}  // namespace sharkfuzz
