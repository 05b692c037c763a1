#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/source/outline.h"

namespace sharkfuzz {

struct CodeMark {
  int line = 0;
  // For a mark at the start of a loop's body, the number of the mark just before the loop.
  std::optional<int> loop_entry;
};

struct MarkedSource {
  std::string text;
  std::vector<CodeMark> marks;
};

// Inserts a call of `function`, with the mark's number, before each statement and at the start of
// each loop body. It works only for languages with braces.
MarkedSource with_marks(const SourceOutline& code, std::string_view function);

}  // namespace sharkfuzz
