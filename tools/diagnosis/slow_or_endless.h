#pragma once

// A program that does not finish a small case in time may loop for ever, or only be slow.

#include <optional>

#include "tools/diagnosis/line_watch.h"
#include "tools/search/finding.h"

namespace sharkfuzz {

// Returns a `slow` cause if the program was seen in a counted loop or a recursion.
std::optional<Cause> slowness_in_lines(const Blueprint& blueprint, const WatchedLines& lines);

// Returns a `slow` cause if the program finishes when given some seconds more. It waits only for a
// program that is slow on every small case, such as one that first fills a table.
std::optional<Cause> slowness_in_a_long_run(Referee& referee, const Case& input);

}  // namespace sharkfuzz
