#pragma once

// The layouts whose tests are 1.in, 1.out and so on: flat, DMOJ's and Hydro's.

#include "tools/pack/formats.h"

namespace sharkfuzz {

inline constexpr int kHydrosMostMegabytes = 512;

void check_flat(const Problem& problem, const Packaging& packaging);

// Adds every file except manifest.json and catches.md.
std::vector<TestFiles> add_flat_files(const Problem& problem, const Suite& suite,
                                      const Packaging& packaging, Bundle& bundle);

// DMOJ and Hydro always get a checker, since their own comparisons mind where the lines end.
std::optional<JudgesChecker> flat_checker(const Problem& problem, Format format);
// The path at which add_flat_files() puts the checker, in the form that sharkfuzz runs.
std::optional<std::string> flat_checker_path(const Problem& problem);

// The most tests that a default Hydro is sure to run, but at least one for each subtask.
std::size_t most_hydro_tests(const Problem& problem, const Packaging& packaging);
std::vector<Phrase> hydro_warnings(const Problem& problem, const Suite& suite,
                                   const Packaging& packaging);

}  // namespace sharkfuzz
