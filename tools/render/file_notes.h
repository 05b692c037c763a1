#pragma once

// What `judge`, `pack` and `audit` say of the files that they were given.

#include <string>
#include <vector>

#include "tools/data/test_data.h"
#include "tools/render/style.h"

namespace sharkfuzz {

// Escapes a name so that it is safe to show on one line, whatever bytes it holds.
std::string one_line(const std::string& text);
// The first `most` names, and how many more there are.
std::string few_names(const Words& names, std::size_t most, const Style& style);

std::string unused_text(std::vector<UnusedFile> unused, const Style& style);
std::string repeats_text(const std::vector<Repeat>& repeats, const Style& style);

}  // namespace sharkfuzz
