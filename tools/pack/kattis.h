#pragma once

// The legacy Kattis package format, which DOMjudge imports too.

#include "tools/pack/formats.h"

namespace sharkfuzz {

void check_kattis(const Problem& problem, const Packaging& packaging);

// Adds all but the secret tests. `bundle` already holds the manifest.
void add_kattis_files(const Problem& problem, const Suite& suite, const Packaging& packaging,
                      Bundle& bundle);

}  // namespace sharkfuzz
