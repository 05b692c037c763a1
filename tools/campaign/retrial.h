#pragma once

// Decides whether a saved failure is fixed. One pass proves nothing, since a failure that looked
// steady may come and go.

#include <cstdint>
#include <string>

#include "tools/campaign/progress.h"

namespace sharkfuzz {

// Runs the group's counterexample until it fails, is left unjudged or has passed often enough, and
// updates the group. `cases` is how many the campaign has run, which tells how rare the failure is.
void retry(Referee& referee, Group& group, std::uint64_t cases);

// Whether the problem now gives another answer than was saved with the failure. A fingerprint
// cannot tell, since a reference may read any file.
bool has_outdated_answer(Oracle& oracle, const Problem& problem, const Finding& finding);
// Whether that is so for any failure that is still open.
bool has_outdated_answer(Oracle& oracle, const Progress& progress);

// Rebuilds what it can of a group whose record is lost, from its name and its counterexample.
Group group_from_input(Oracle& oracle, const std::string& name, const Case& input);

}  // namespace sharkfuzz
