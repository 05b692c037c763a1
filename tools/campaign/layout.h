#pragma once

// Where things are in a campaign folder.

#include <string>

#include "core/files.h"
#include "core/sha256.h"
#include "tools/campaign/format.h"

namespace sharkfuzz {

inline constexpr const char* kCampaignFile = "campaign.json";
inline constexpr const char* kDamagedFolder = "damaged";
inline constexpr const char* kLostExtension = ".lost";
inline constexpr const char* kLockFile = "lock";
inline constexpr const char* kProblemFile = "problem.json";
inline constexpr const char* kProgressFile = "progress.json";
inline constexpr const char* kProgressCopy = "progress.copy";
inline constexpr const char* kFailuresFolder = "failures";
inline constexpr const char* kCorpusFolder = "corpus";
// The stem of the corpus file that holds the case on which the target was slowest.
inline constexpr const char* kSlowestEntry = "slowest";

// The folder of one shard and problem, within the campaign's.
inline Path part_of(Shard shard, const Problem& problem) {
  return Path(shard_folder_name(shard)) / problem.filed_name();
}

// The name has a hash of the input, so that a new input is never paired with an old answer.
inline Path example_file(const Path& failures, const std::string& group, const std::string& input) {
  return failures / (group + "." + sha256(input).substr(0, 8) + ".in");
}

}  // namespace sharkfuzz
