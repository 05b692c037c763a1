#pragma once

#include "tools/search/search.h"

namespace sharkfuzz {

// Searches with a GuidedSource. After a large failure, it looks a little longer for a small one.
std::unique_ptr<Search> make_guided_search(Referee& referee, std::uint64_t seed,
                                           const SearchLimits& limits);

}  // namespace sharkfuzz
