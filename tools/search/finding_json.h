#pragma once

#include <nlohmann/json.hpp>

#include "tools/search/finding.h"

namespace sharkfuzz {

using Json = nlohmann::ordered_json;

// Indented, with a final newline. A target's output need not be UTF-8, so bad bytes are replaced.
std::string json_text(const Json& json);

// The fields verdict, counterexample, diagnosis, cause, location and hints, as results show them.
Json finding_to_json(const Problem& problem, const Finding& finding, Locale locale);
// The same fields and their Korean text, so that a report can show them in either language.
Json finding_to_stored_json(const Problem& problem, const Finding& finding);
// Throws some std::exception if a field is missing or wrong.
Finding finding_from_json(const Problem& problem, const Json& json);

}  // namespace sharkfuzz
