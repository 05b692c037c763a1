#pragma once

// The checker that each judge needs, so that it accepts just the outputs that sharkfuzz does.

#include "tools/pack/packed_programs.h"

namespace sharkfuzz {

// Whether the problem compares plain words, so that a reader of the pack needs no checker.
bool compares_plain_words(const ProblemFiles& files);

// The folder's own checker, or a generated one for its comparison. It takes its files in the
// order in which sharkfuzz gives them.
PackedProgram packed_checker(const Problem& problem);
// As packed_checker(), but a checker from testcase.ac trims its files first, as that site does for
// it. That needs memfd_create, which DMOJ's sandbox refuses.
PackedProgram trimming_checker(const Problem& problem);
// Makes a checker take the answer before the output.
PackedProgram with_files_swapped(PackedProgram checker);

// QingdaoU OnlineJudge compares bytes, and gives a checker no answer. So this C source holds a hash
// of the words of each test's input and answer.
std::string qingdao_checker(const Suite& suite);

}  // namespace sharkfuzz
