#pragma once

// Helpers for sets of letters, and for making a word match a testlib pattern.

#include <string>
#include <string_view>

#include "tools/backwards/model.h"
#include "tools/testlib/patterns.h"

namespace sharkfuzz::backwards {

using TextPattern = sharkfuzz_testlib::Pattern;

Letters letters_in(std::string_view text);
Letters letters_between(char first, char last);
Letters letters_of_literals(const Model& model);
Allowed allowed_of(const Letters& letters, Number lowest = 0);

// Changes, adds or drops a few letters so that the word fits the pattern. testlib's greedy matching
// may still refuse the result.
std::string fitted(const std::string& word, const TextPattern& pattern);

}  // namespace sharkfuzz::backwards
