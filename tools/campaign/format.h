#pragma once

// The files of a campaign folder, as docs/fuzzing.md describes them.

#include <cstdint>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

#include "tools/campaign/progress.h"

namespace sharkfuzz {

inline constexpr std::string_view kCampaignFormat = "sharkfuzz-campaign";
inline constexpr int kCampaignVersion = 1;

// A file that cannot be parsed. A file of a newer version raises a UserError instead.
struct DamagedFile : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What campaign.json holds.
struct Manifest {
  std::uint64_t seed = 0;
  // Lists each "shard-I-of-N/PROBLEM" that has begun, so that a deleted one is noticed. The first
  // release kept no such list.
  std::optional<std::set<Path>> parts;
};

std::string campaign_file_text(const Manifest& manifest);
Manifest parse_campaign_file(const std::string& text);

// All but the groups' findings. Their counts are here, so as to be saved with the position.
std::string progress_file_text(const Progress& progress);
// The groups' counts are put in `progress.unrecorded`, until the groups themselves are read.
void parse_progress_file(const std::string& text, Progress& progress);

std::string group_file_text(const Problem& problem, const Group& group);
Group parse_group_file(const Problem& problem, const std::string& text);

std::string shard_folder_name(Shard shard);
std::optional<Shard> parse_shard_folder_name(std::string_view name);
// "I/N"
std::optional<Shard> parse_shard(std::string_view text);

}  // namespace sharkfuzz
