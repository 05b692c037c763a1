#pragma once

#include <optional>
#include <set>

#include "core/files.h"
#include "tools/process/scratch.h"

namespace sharkfuzz {

// A stand-in is a temporary file that takes the changes meant for a file that the program may not
// change. Stand-ins live in a folder that only the keeper can write to, and last for one run. Every
// path here is absolute, without "." or "..".
class StandIns {
 public:
  bool are_in_use() const { return are_in_use_; }
  // Discards all stand-ins and removals.
  void clear();

  // The stand-in for a file or folder, if it has one.
  std::optional<Path> find(const Path& file) const;
  bool was_removed(const Path& file) const;
  // These three describe the file system as the program sees it.
  bool exists(const Path& file) const;
  bool is_folder(const Path& file) const;
  bool is_empty(const Path& folder) const;
  // Maps a stand-in's path back to the path that the program knows. Other paths are unchanged.
  Path original_of(const Path& file) const;

  // Returns the path for a file's stand-in, and creates the folders above it.
  Path place_for(const Path& file);
  void remove(const Path& file);

 private:
  Path inside(const Path& file) const { return folder_.value().path() / file.relative_path(); }

  // Created on first use, since most programs never need it.
  std::optional<Scratch> folder_;
  std::set<Path> removed_;
  bool are_in_use_ = false;
};

}  // namespace sharkfuzz
