#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/descriptor.h"
#include "tools/campaign/reading.h"

namespace sharkfuzz {

// One shard of a campaign folder, locked for writing. Every write is atomic and flushed to disk.
class Store {
 public:
  // Refuses a folder of other files, of a newer format or of another seed, and a shard in use.
  Store(Path folder, Shard shard, std::optional<std::uint64_t> seed, Listener& listener);

  std::uint64_t seed() const { return seed_; }

  // Begins this shard's progress on a problem, or mends what is there: a damaged file is named and
  // moved to damaged/, and a failure of which nothing is left gets a note there. Refuses to go on
  // if the counts are lost, or if they are of another problem of that name.
  ProgressReading load(const Problem& problem) const;

  void save_progress(Progress& progress) const;
  // Also sets the finding's file.
  void save_group(const Problem& problem, const std::string& name, Group& group) const;
  void save_corpus_entry(const Problem& problem, const std::string& name, const Case& input) const;

  // Throws UserError if the problem's folder is no longer the one that was locked.
  void require_in_place(const Problem& problem) const;

 private:
  Path folder_of(const Problem& problem) const;
  Path aside_name(const Path& file, std::string_view extension) const;
  void set_aside(const Damage& damage) const;
  void note_losses(ProgressReading& reading) const;
  void add_to_manifest(const Problem& problem) const;
  bool is_in_manifest(const Path& part) const;
  void write(const Problem& problem, const Path& file, std::string_view text) const;

  Path folder_;
  Shard shard_;
  Listener& listener_;
  std::uint64_t seed_ = 0;
  Descriptor lock_;
};

}  // namespace sharkfuzz
