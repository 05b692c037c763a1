#pragma once

// The versions "legacy" and "2025-09" of https://www.kattis.com/problem-package-format. DOMjudge
// imports the first too.

#include "tools/pack/formats.h"

namespace sharkfuzz {

void check_kattis(const Problem& problem, const Packaging& packaging);

// Adds every file except manifest.json and catches.md.
std::vector<TestFiles> add_kattis_files(const Problem& problem, const Suite& suite,
                                        const Packaging& packaging, Bundle& bundle);

}  // namespace sharkfuzz
