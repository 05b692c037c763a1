#include "tools/source/marks.h"

#include <fmt/core.h>

#include <map>

namespace sharkfuzz {

MarkedSource with_marks(const SourceOutline& code, std::string_view function) {
  MarkedSource marked;
  // The text to insert at each token. Inner statements come first, so outer text wraps theirs.
  std::map<int, std::string> before;
  std::map<int, std::string> after;
  const auto add = [&](TokenRange range, bool needs_braces, CodeMark mark) {
    before[range.begin].insert(
        0, fmt::format("{}{}({});", needs_braces ? "{" : "", function, marked.marks.size()));
    if (needs_braces) after[range.end - 1] += "}";
    marked.marks.push_back(mark);
  };
  for (const CodeStatement& statement : code.statements) {
    const int first = statement.whole.begin;
    const bool must_be_first = is_among(code.at(first), "this super") && code.at(first + 1) == "(";
    if (!statement.is_in_function || !code.is_live[first] || must_be_first) continue;
    const int line = code.tokens[first].line;
    if (!statement.body.is_empty())
      add(statement.body, true, {line, static_cast<int>(marked.marks.size()) + 1});
    add(statement.whole, !statement.is_in_block, {line});
  }
  for (int at = 0; at < code.size(); ++at) {
    marked.text.append(code.gap_before(at));
    marked.text.append(before[at]).append(code.at(at)).append(after[at]);
  }
  marked.text.append(code.gap_before(code.size()));
  return marked;
}

}  // namespace sharkfuzz
