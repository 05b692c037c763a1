#pragma once

#include "tools/search/search.h"

namespace sharkfuzz {

// Takes a schedule's cases in order, but for one thing: if the search might end before the costly
// profiles come up, one case of each runs early, as a probe. The cases keep their numbers.
std::unique_ptr<Search> make_scheduled_search(Referee& referee, const Schedule& schedule,
                                              const SearchLimits& limits);

}  // namespace sharkfuzz
