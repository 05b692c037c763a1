#pragma once

#include <string>
#include <vector>

#include "tools/search/finding.h"

namespace sharkfuzz {

// Writes the input to `v1-HASH.in` and the answer, if any, to `v1-HASH.ans`, and returns the first
// path. The name comes from the content, and a file with other content is never replaced.
Path save_counterexample(const Problem& problem, const Finding& finding, const Path& folder);

// Reads the `.in` files of a folder, smallest first. An unreadable file is reported and skipped.
std::vector<Case> load_saved_cases(const Problem& problem, const Path& folder, Listener& listener);

// The answer with exactly one final newline.
std::string answer_file_text(std::string_view answer);
// As above, but the answer is left unchanged if the problem's comparison counts every byte.
std::string answer_file_text(const Problem& problem, std::string_view answer);

}  // namespace sharkfuzz
