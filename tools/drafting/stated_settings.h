#pragma once

#include "tools/drafting/draft.h"
#include "tools/drafting/sections.h"

namespace sharkfuzz::drafting {

// Reads the title, the limits, and how answers are judged.
void read_settings(const Sections& sections, StatementDraft& draft);

// A sentence about the output which suggests that its numbers need not be exact.
std::optional<std::string> sentence_on_precision(const Sections& sections);

}  // namespace sharkfuzz::drafting
