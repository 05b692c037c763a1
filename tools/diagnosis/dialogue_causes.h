#pragma once

// The causes of failure that only an interactive problem has.

#include "tools/search/finding.h"

namespace sharkfuzz {

// What the transcript alone shows. Nothing for a plain wrong answer, or for a crash.
std::optional<Cause> cause_in_dialogue(const Trial& trial);

// For a dialogue in which both sides waited: runs a copy of the program whose output is not
// buffered. If that gets further, the cause is a missing flush.
std::optional<Cause> missing_flush_in(const Blueprint& blueprint, const Job& job,
                                      const Outcome& stalled, Listener& listener);

}  // namespace sharkfuzz
