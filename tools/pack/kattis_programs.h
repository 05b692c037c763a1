#pragma once

// The validators and the submissions of a Kattis package.

#include "tools/pack/formats.h"
#include "tools/pack/packed_programs.h"

namespace sharkfuzz {

// Returns nothing if Kattis's default output validator, given kattis_judging_flags(), is enough.
std::optional<PackedProgram> kattis_checker(const Problem& problem);
std::optional<PackedProgram> kattis_interactor(const Problem& problem);
Words kattis_judging_flags(const Problem& problem);

// The problem's own validators. The one that is made from its shape is not among them.
std::vector<PackedProgram> kattis_validators(const Problem& problem);

void add_kattis_programs(const Problem& problem, const Suite& suite, Format format, Bundle& bundle);

}  // namespace sharkfuzz
