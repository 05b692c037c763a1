#pragma once

// Reads what a checker or an interactor has ruled from the way that its run ended.

#include <optional>

#include "tools/folder/description.h"
#include "tools/problem/ruling.h"
#include "tools/process/outcome.h"

namespace sharkfuzz {

// The files in which a Kattis checker may leave its reasons and its marks.
Words kattis_feedback_files();

// Returns nothing if the program failed and so gave no ruling. An output with marks counts as right
// here, since only Marking knows whether they are full.
std::optional<Ruling> ruling_in(const Outcome& outcome, const Description& description,
                                const Path& program);

// Says how a program failed to give a ruling.
std::string account_of_no_ruling(const Outcome& outcome, const ProblemFiles& files,
                                 const Path& program);

}  // namespace sharkfuzz
