#pragma once

// Tells the parts of somebody's stress test by the names that people usually give them.

#include <vector>

#include "core/files.h"

namespace sharkfuzz {

enum class StressPart { reference, generator, loop };

// Those of the programs whose names best suggest that part. A name that is just a usual word counts
// for more than one that holds it, as a_brute.cpp and genTree.py do.
std::vector<Path> named_like(StressPart part, const std::vector<Path>& programs);

// Whether a program compares fixed files or starts other programs, and so cannot be a checker.
bool belongs_to_a_loop(const Path& program);

}  // namespace sharkfuzz
