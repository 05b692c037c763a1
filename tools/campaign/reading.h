#pragma once

// Reads campaign folders, and changes nothing in them. What is wrong with one is part of the
// result.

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
// The parts that have begun, by what is in the folder alone.
std::set<Path> parts_found_in(const Path& folder);
// Every progress file repeats it.
std::optional<std::uint64_t> seed_found_in(const Path& folder);

struct ProgressReading {
  Progress progress;
  // False if neither copy of the progress could be read.
  bool has_counts = false;
  // The counterexamples of those in `progress.unrecorded` that still have one.
  std::map<std::string, Case> strays;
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
// Adds the folders' problems that it meets to those that are known.
CampaignReading read_campaign(KnownProblems& known, const Path& folder);

// The counterexamples and the corpus that a campaign holds for one problem of the catalog. Damage
// is noted, and so is a campaign that is not on that problem.
struct Harvest {
  std::vector<Case> counterexamples;
  std::vector<Case> corpus;
};
Harvest harvest_campaign(Catalog catalog, const Problem& problem, const Path& folder,
                         Listener& listener);

}  // namespace sharkfuzz
