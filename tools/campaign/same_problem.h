#pragma once

// Keeps a folder from taking over the campaign of another that has the same name, as every "A" of
// every contest has.

#include <vector>

#include "tools/campaign/damage.h"
#include "tools/campaign/problem_record.h"
#include "tools/problem/schedule.h"

namespace sharkfuzz {

// Throws UserError if what the campaign holds under the problem's name is of another problem.
// Otherwise gives the lineage to record. A record that cannot be understood is added to `damage`.
Lineage require_same_problem(const Path& campaign, Shard shard, const Problem& problem,
                             std::vector<Damage>& damage, const Cancellation& cancellation);

}  // namespace sharkfuzz
