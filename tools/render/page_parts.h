#pragma once

// Builds the data that page.js draws, and puts it into a page.

#include <string>
#include <vector>

#include "tools/render/finding_facts.h"
#include "tools/search/finding_json.h"

namespace sharkfuzz {

Json section_data(const std::string& heading, const std::vector<Fact>& facts);
void add_copyable(Json& section, const std::string& label, const std::string& text);
// A section with a finding's facts and input. If `drawn` is set, it also has a player for the run.
Json finding_section(const Problem& problem, const Finding& finding, const std::string& heading,
                     std::vector<Fact> facts, bool drawn, const Style& style);

std::string page_title(const Problem& problem, const Style& style);
std::string page_of(const std::string& title, const Json& sections, const Style& style);

}  // namespace sharkfuzz
