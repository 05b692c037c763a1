#pragma once

// Builds that are kept between runs. The cache only ever saves time: a build that is stale,
// damaged or gone is made again, and one that cannot be stored is not.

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
  // Empty if it could not be read.
  std::string digest;

  static Dependency on(const Path& file);
};

struct Products {
  std::vector<NamedFile> files;
  std::vector<Dependency> dependencies;
  // Files that are too large to read at each use. A load leaves them out, and only makes sure that
  // nothing has touched them.
  std::vector<NamedFile> left_in_place;
};

class BuildCache {
 public:
  static constexpr std::uintmax_t kMostBytes = std::uintmax_t{256} << 20U;

  // With an empty folder, nothing is kept.
  explicit BuildCache(Path folder, std::uintmax_t most_bytes = kMostBytes)
      : folder_(std::move(folder)), most_bytes_(most_bytes) {}
  // Under XDG_CACHE_HOME, or else HOME.
  static BuildCache of_user();
  // Precompiled headers are beside those, with room of their own, since a few would fill the other.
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
