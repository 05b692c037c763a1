#pragma once

// The layouts whose tests are 1.in, 1.out and so on: flat, DMOJ's and Hydro's.

#include "tools/pack/formats.h"

namespace sharkfuzz {

void check_flat(const Problem& problem, const Packaging& packaging);

// Adds all but the manifest and the table of catches.
std::vector<TestFiles> add_flat_files(const Problem& problem, const Suite& suite,
                                      const Packaging& packaging, Bundle& bundle);

// Where that puts the checker, as a folder would run it.
std::optional<std::string> flat_checker_path(const Problem& problem);

// The most that Hydro is sure to run as it is installed, but one for each subtask at least.
std::size_t most_hydro_tests(const Problem& problem, const Packaging& packaging);
std::vector<Phrase> hydro_warnings(const Problem& problem, const Suite& suite,
                                   const Packaging& packaging);

}  // namespace sharkfuzz
