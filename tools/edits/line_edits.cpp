// Edits that delete a whole line, or move it into or out of a block.

#include "tools/edits/editor.h"

namespace sharkfuzz {
namespace {

void delete_line(Editor& editor, TokenRange statement) {
  const SourceOutline& code = editor.code;
  const bool fills_line = code.tokens[statement.begin].starts_line &&
                          (statement.end == code.size() || code.tokens[statement.end].starts_line);
  if (!fills_line || !code.is_live[statement.begin]) return;
  const std::string_view text = code.text_of(statement);
  const bool prints = contains(text, "print") || contains(text, "cout");
  editor.replace(statement, "", SourceEdit::Kind::deleted_line, prints ? 1 : 3);
}

void edit_python_lines(Editor& editor) {
  const SourceOutline& code = editor.code;
  // The indents of the open blocks, outermost first.
  std::vector<std::string_view> indents;
  for (int begin = 0, end = 0; begin < code.size(); begin = end) {
    for (end = code.after(begin); end < code.size() && !code.tokens[end].starts_line;)
      end = code.after(end);
    const Token& first = code.tokens[begin];
    const std::size_t start = first.offset - code.column_of(begin);
    const std::string_view own = code.source.substr(start, first.offset - start);
    for (const std::string_view other : indents) {
      if (other != own && code.is_live[begin] && code.at(begin - 1) != ":")
        editor.edits.push_back(
            {SourceEdit::Kind::indent, first.line, start, first.offset, std::string(other), 2});
    }
    std::erase_if(indents, [&](std::string_view other) { return other.size() >= own.size(); });
    indents.push_back(own);
    if (code.at(end - 1) != ":") delete_line(editor, {begin, end});
  }
}

}  // namespace

void edit_lines(Editor& editor) {
  if (editor.code.is_python()) return edit_python_lines(editor);
  for (const CodeStatement& statement : editor.code.statements) {
    // Do not delete a body that has no braces, since the next statement would take its place.
    if (statement.kind != CodeStatement::Kind::declaration && statement.is_in_block)
      delete_line(editor, statement.whole);
  }
}

}  // namespace sharkfuzz
