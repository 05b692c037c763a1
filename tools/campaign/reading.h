#pragma once

// Reads campaign folders without changing them. Any damage is returned as part of the result.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/campaign/damage.h"
#include "tools/campaign/format.h"
#include "tools/campaign/problem_record.h"

namespace sharkfuzz {

bool is_campaign(const Path& folder);

// Nothing, with the reason added to `damage`, if campaign.json cannot be used.
std::optional<Manifest> read_manifest(const Path& folder, std::vector<Damage>& damage);
// The parts ("shard-I-of-N/PROBLEM") that have begun, judging by the files and not the manifest.
std::set<Path> parts_found_in(const Path& folder);
// Recovers the seed from a progress file, each of which repeats it.
std::optional<std::uint64_t> seed_found_in(const Path& folder);

struct ProgressReading {
  Progress progress;
  // False if neither copy of the progress could be read.
  bool has_counts = false;
  // The counterexamples that are left of the groups in `progress.unrecorded`, by group name.
  std::map<std::string, Case> orphaned_inputs;
  std::vector<Case> corpus;
  // The case of the corpus on which the target was slowest.
  std::optional<Case> slowest;
  std::vector<Damage> damage;
};
ProgressReading read_progress(const Path& folder, Shard shard, const Problem& problem);

struct CampaignReading {
  std::vector<Progress> all_progress;
  std::vector<Damage> damage;
};
// The folder problems that the campaign describes are added to `known`.
CampaignReading read_campaign(KnownProblems& known, const Path& folder);

// The counterexamples and the corpus that a campaign holds for one problem of the catalog. The
// listener is told of any damage, and if the campaign is not on that problem.
struct CampaignCases {
  std::vector<Case> counterexamples;
  std::vector<Case> corpus;
};
CampaignCases read_campaign_cases(Catalog catalog, const Problem& problem, const Path& folder,
                                  Listener& listener);

}  // namespace sharkfuzz
