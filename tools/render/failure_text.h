#pragma once

// The pieces in which a failure is shown on a terminal.

#include "tools/render/finding_facts.h"

namespace sharkfuzz {

std::string facts_text(const std::vector<Fact>& facts, const Style& style);
// The input is cut short if it would not fit on a screen.
std::string input_text(const Problem& problem, const Finding& finding, const Style& style);
// A labelled text whose lines are kept as they are.
std::string verbatim(Wording label, const std::string& text, const Style& style);

}  // namespace sharkfuzz
