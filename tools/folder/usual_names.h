#pragma once

// Tells the parts of somebody's stress test by the names that people usually give them.

#include <vector>

#include "core/files.h"
#include "core/wording.h"

namespace sharkfuzz {

enum class StressPart { reference, generator };

// Those of the programs whose names best suggest that part. A name that is just a usual word counts
// for more than one that holds it, as a_brute.cpp and genTree.py do. In such a longer name, a word
// that a target's name has too does not count, since it is more likely from the problem's title.
std::vector<Path> named_like(StressPart part, const std::vector<Path>& programs,
                             const std::vector<Path>& targets = {});

// Tells the user that a file was taken for the reference or the generator.
Phrase note_of_part(const Path& name, StressPart part);

// Whether a source starts other programs, as the loop of a stress test does.
bool runs_other_programs(const Path& program);
// Whether a program compares fixed files or starts other programs, and so cannot be a checker.
bool belongs_to_a_loop(const Path& program);

}  // namespace sharkfuzz
