// Edits that replace an operator.

#include <array>

#include "tools/edits/editor.h"

namespace sharkfuzz {
namespace {

struct SymbolChange {
  std::string_view from;
  // The replacements, likeliest first.
  std::string_view to;
  SourceEdit::Kind kind;
};

constexpr auto kSymbolChanges = [] {
  using enum SourceEdit::Kind;
  return std::to_array<SymbolChange>({{"<", "<= > != >= ==", comparison},
                                      {"<=", "< >= == > !=", comparison},
                                      {">", ">= < != <= ==", comparison},
                                      {">=", "> <= == < !=", comparison},
                                      {"==", "!= >= <= > <", comparison},
                                      {"!=", "== < > <= >=", comparison},
                                      {"===", "!== >= <= > < ==", comparison},
                                      {"!==", "=== < > <= >= !=", comparison},
                                      {"&&", "||", logic},
                                      {"||", "&&", logic},
                                      {"+", "- *", arithmetic},
                                      {"-", "+", arithmetic},
                                      {"*", "+ ** / // %", arithmetic},
                                      {"/", "// % *", arithmetic},
                                      {"//", "/ % *", arithmetic},
                                      {"%", "// / &", arithmetic},
                                      {"**", "*", arithmetic},
                                      {"&", "| % ^", arithmetic},
                                      {"|", "& ^", arithmetic},
                                      {"^", "** | &", arithmetic},
                                      {"<<", ">>", arithmetic},
                                      {">>", "<<", arithmetic},
                                      {"=", "+= -= |=", arithmetic},
                                      {"+=", "= -= *=", arithmetic},
                                      {"-=", "+= =", arithmetic},
                                      {"*=", "+= =", arithmetic},
                                      {"/=", "//= %=", arithmetic},
                                      {"//=", "%=", arithmetic},
                                      {"%=", "//= /=", arithmetic},
                                      {"|=", "= &= ^=", arithmetic},
                                      {"&=", "= |=", arithmetic},
                                      {"^=", "|=", arithmetic},
                                      {"++", "--", arithmetic},
                                      {"--", "++", arithmetic}});
}();

bool is_in_stream(const Editor& editor, int at) {
  for (; !editor.starts_statement(at) && !is_among(editor.code.at(at), "( [ ;"); --at) {
    at = std::min(at, editor.code.partner[at]) - (is_among(editor.code.at(at), ") ]") ? 1 : 0);
    if (is_among(editor.code.at(at), "cin cout cerr")) return true;
  }
  return is_among(editor.code.at(at), "cin cout cerr std");
}

}  // namespace

void edit_symbols(Editor& editor, int at) {
  using Kind = SourceEdit::Kind;
  const SourceOutline& code = editor.code;
  const std::string_view symbol = code.at(at);
  const bool is_binary = editor.ends_operand(at - 1);
  if (!is_binary && is_among(symbol, "- ! ~ *"))
    editor.drop({at, at + 1}, {at + 1, at + 2}, Kind::logic, 1);
  if (!is_binary && !is_among(symbol, "++ --") && !is_among(code.at(at - 1), "++ --")) return;
  if (is_among(symbol, "<< >>") && is_in_stream(editor, at)) return;
  const TokenRange left = editor.operand_until(at);
  if (symbol == "==" && editor.starts_statement(left.begin))
    editor.replace(at, "=", Kind::logic, 0);
  if (symbol == "=" && !editor.starts_statement(left.begin)) {
    if (is_among(code.at(left.begin - 1), "( && ||")) editor.replace(at, "==", Kind::logic, 1);
    if (!is_among(code.at(left.begin - 1), "; { :")) return;
  }
  for (const auto& [from, to, kind] : kSymbolChanges) {
    if (from != symbol) continue;
    int rarity = kind == Kind::arithmetic ? 1 : 0;
    for (const std::string_view other : words_of(to)) {
      if (code.is_python() || !is_among(other, "// //= **"))
        editor.replace(at, other, kind, std::min(rarity++, 4));
    }
    if (kind != Kind::comparison || !is_among(symbol, "< <= > >=")) continue;
    // Change the strictness of all such comparisons on the line at once, as in a bounds check.
    const bool is_strict = symbol.size() == 1;
    editor.replace_on_line(
        at,
        [&](int place) -> std::optional<std::string> {
          if (code.is_in_type[place] || !is_among(code.at(place), is_strict ? "< >" : "<= >="))
            return std::nullopt;
          return std::string(code.at(place).substr(0, 1)) + (is_strict ? "=" : "");
        },
        kind, 2);
  }
}

}  // namespace sharkfuzz
