#pragma once

#include <ctime>
#include <string_view>
#include <vector>

#include "core/files.h"

namespace sharkfuzz {

// The prerequisites of the first rule in a Makefile that a compiler wrote.
std::vector<Path> prerequisites_in(std::string_view makefile);

// A compiler lists the headers that it read, but not where it looked in vain. This returns the
// paths in `folders` at which a new file would satisfy a quoted #include or __has_include.
std::vector<Path> places_searched(std::string_view source, const std::vector<Path>& folders);

// The current time, by the clock that stamps files.
timespec time_of_day();
// Also returns true for a missing file.
bool has_changed_since(const Path& file, timespec moment);

}  // namespace sharkfuzz
