#pragma once

// Drafts a problem's folder from its statement, by rules and offline. docs/statements.md says what
// it reads, and docs/architecture.md how.

#include <optional>
#include <string>

#include "core/new_problem.h"
#include "core/wording.h"

namespace sharkfuzz {

// A page that a browser has saved has up to about 2 MB.
inline constexpr std::size_t kLargestStatement = std::size_t{4} << 20U;

struct StatementDraft {
  NewProblem problem;
  // The text of an input.shape that accepts every sample. An interactive problem has none.
  std::optional<std::string> shape;
  // The statement as Markdown.
  std::string statement;
  bool has_several_answers = false;
  // False if no layout reads the samples, so that the shape only says "lines of words".
  bool has_a_layout = true;
};

// `text` is HTML, Markdown or plain text, in UTF-8. The shape's marks are in the locale's language.
// Throws UserError, with a clause that starts with "it", if the text is no statement.
StatementDraft draft_from_statement(std::string_view text, Locale locale);

}  // namespace sharkfuzz
