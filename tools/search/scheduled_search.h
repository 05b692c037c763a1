#pragma once

#include "tools/search/search.h"

namespace sharkfuzz {

// Runs a schedule's cases in order. If the search might end before the costly profiles come up, one
// case of each runs early, as a probe. The cases keep their numbers.
std::unique_ptr<Search> make_scheduled_search(Referee& referee, const Schedule& schedule,
                                              const SearchLimits& limits);

}  // namespace sharkfuzz
