#pragma once

#include "tools/drafting/claims.h"

namespace sharkfuzz::drafting {

// Reads a picture of the input, as AtCoder gives one: "N", "A_1 B_1", ":", "A_N B_N". Adds its
// lines to `claims`, each with its own text as a sentence. Returns false if some line makes no
// sense.
bool read_format_block(const Words& block, Claims& claims);

}  // namespace sharkfuzz::drafting
