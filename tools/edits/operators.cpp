#include "tools/edits/operators.h"

#include <algorithm>
#include <set>

#include "tools/edits/editor.h"

namespace sharkfuzz {
namespace {

// A longer line is probably a table of data, whose edits would crowd out all the others.
constexpr std::size_t kLongestEditedLine = 600;
constexpr std::size_t kMostEdits = 60'000;

}  // namespace

void drop_repeats(std::vector<SourceEdit>& edits, std::string_view source) {
  std::set<std::pair<int, std::string>> results;
  std::erase_if(edits, [&](const SourceEdit& edit) {
    return !results.emplace(edit.line, edit.line_after(source)).second;
  });
}

std::vector<SourceEdit> edits_of(const SourceOutline& code, const Words& answer_words) {
  Editor editor(code);
  edit_lines(editor);
  const std::vector<std::string_view> lines = lines_of(code.source);
  for (int at = 0; at < code.size() && editor.edits.size() < kMostEdits; ++at) {
    const Token& token = code.tokens[at];
    if (!code.is_live[at] || lines[token.line - 1].size() > kLongestEditedLine) continue;
    if (token.kind == Token::Kind::symbol && !code.is_in_type[at]) edit_symbols(editor, at);
    if (token.kind == Token::Kind::word) edit_words(editor, at);
    if (token.kind == Token::Kind::number) edit_number(editor, at);
    if (token.kind == Token::Kind::literal) edit_text(editor, at, answer_words);
    if (!code.is_in_type[at]) edit_expressions(editor, at);
  }

  std::vector<SourceEdit> edits = std::move(editor.edits);
  std::ranges::stable_sort(edits, {}, &SourceEdit::rarity);
  drop_repeats(edits, code.source);
  return edits;
}

}  // namespace sharkfuzz
