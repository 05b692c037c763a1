#pragma once

#include <cstddef>
#include <vector>

#include "tools/edits/edit.h"
#include "tools/source/outline.h"

namespace sharkfuzz {

// Edits that may make a right source wrong. Narrower types, smaller arrays and lower sentinels come
// first, and then the commonest slips, spread over the lines. Some of the edits will not compile.
std::vector<SourceEdit> mutations_of(const SourceOutline& code, std::size_t most);

}  // namespace sharkfuzz
