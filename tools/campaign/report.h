#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tools/campaign/track.h"

namespace sharkfuzz {

struct ProblemReport {
  const Problem* problem = nullptr;
  Tally cases;
  std::map<std::string, Record> records;
  // Those that still fail first, then the most frequent.
  std::vector<Group> groups;
};

struct Report {
  std::vector<ProblemReport> problems;

  std::uint64_t cases() const;
  bool has_open_failure() const;
};

// Merges tracks without counting anything twice, be they copies or overlapping shards.
Report merge_tracks(std::vector<Track> tracks);

Report report_on(const Catalog& catalog, const std::vector<Path>& folders, Listener& listener);

}  // namespace sharkfuzz
