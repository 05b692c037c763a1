#pragma once

// Keeps a problem from taking over the campaign of another with the same name. Every contest has a
// problem "A", for example.

#include <vector>

#include "tools/campaign/damage.h"
#include "tools/campaign/problem_record.h"
#include "tools/problem/schedule.h"

namespace sharkfuzz {

// Throws UserError if the campaign holds another problem under this one's name. Otherwise returns
// the lineage to record. A record that cannot be parsed is added to `damage`.
Lineage require_same_problem(const Path& campaign, Shard shard, const Problem& problem,
                             std::vector<Damage>& damage, const Cancellation& cancellation);

}  // namespace sharkfuzz
