#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/campaign/track.h"
#include "tools/support/descriptor.h"

namespace sharkfuzz {

// Every track in a campaign folder. It changes nothing: a damaged file is named and passed over.
std::vector<Track> read_campaign(const Catalog& catalog, const Path& folder, Listener& listener);

// The counterexamples and the corpus that a campaign holds for one problem.
struct Harvest {
  std::vector<Case> counterexamples;
  std::vector<Case> corpus;
};
Harvest harvest_campaign(const Catalog& catalog, const Problem& problem, const Path& folder,
                         Listener& listener);

// One shard of a campaign folder, locked for writing. Every write is atomic and flushed to disk.
// A damaged file is named and moved to damaged/.
class Store {
 public:
  // Refuses a folder of other files, of a newer format or of another seed, and a shard in use.
  Store(Path folder, Shard shard, std::optional<std::uint64_t> seed, Listener& listener);

  std::uint64_t seed() const { return seed_; }

  Track load(const Problem& problem) const;
  // The corpus, and counterexamples that have lost their group.
  std::vector<Case> load_corpus(const Problem& problem) const;
  std::vector<Case> load_strays(const Track& track) const;

  void save_progress(Track& track) const;
  // Also sets the finding's file.
  void save_group(const Problem& problem, const std::string& name, Group& group) const;
  void save_corpus_entry(const Problem& problem, const std::string& name, const Case& input) const;

 private:
  Path folder_of(const Problem& problem) const;

  Path folder_;
  Shard shard_;
  Listener& listener_;
  std::uint64_t seed_ = 0;
  Descriptor lock_;
};

}  // namespace sharkfuzz
