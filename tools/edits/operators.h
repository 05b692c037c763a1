#pragma once

#include <vector>

#include "core/text.h"
#include "tools/edits/edit.h"
#include "tools/source/outline.h"

namespace sharkfuzz {

// Edits that undo the slips that people make on one line, commonest first and without duplicates.
// Some will not compile. `answer_words` are words that the program ought to print.
std::vector<SourceEdit> edits_of(const SourceOutline& code, const Words& answer_words = {});

}  // namespace sharkfuzz
