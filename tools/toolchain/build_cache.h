#pragma once

// Keeps builds between runs. The cache only saves time: a build that is stale, damaged or missing
// is made again, and a failure to store one is ignored.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/files.h"
#include "tools/process/launch.h"

namespace sharkfuzz {

// A file that a build read, or would have read if it had been there.
struct Dependency {
  std::string file;
  // Empty if the file could not be read.
  std::string digest;

  static Dependency on(const Path& file);
};

struct Products {
  std::vector<NamedFile> files;
  std::vector<Dependency> dependencies;
  // Files that are too large to read at each use. load() does not return them, and only checks that
  // their stamps are unchanged.
  std::vector<NamedFile> left_in_place;
};

class BuildCache {
 public:
  static constexpr std::uintmax_t kMostBytes = std::uintmax_t{256} << 20U;

  // With an empty folder, nothing is kept.
  explicit BuildCache(Path folder, std::uintmax_t most_bytes = kMostBytes)
      : folder_(std::move(folder)), most_bytes_(most_bytes) {}
  // The user's cache, under XDG_CACHE_HOME or else HOME.
  static BuildCache of_user();
  // Precompiled headers have a separate cache, because a few of them would fill the main one.
  static BuildCache of_users_headers();

  const Path& folder() const { return folder_; }

  // A key is a SHA-256 digest.
  std::optional<Products> load(const std::string& key) const;
  // Makes room by dropping the builds that were used longest ago.
  void store(const std::string& key, const Products& products) const;
  // The folder that has a stored build's files.
  Path entry_of(const std::string& key) const;

 private:
  void make_room() const;

  Path folder_;
  std::uintmax_t most_bytes_;
};

}  // namespace sharkfuzz
