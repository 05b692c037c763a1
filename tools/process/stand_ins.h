#pragma once

#include <optional>
#include <set>

#include "core/files.h"
#include "tools/process/scratch.h"

namespace sharkfuzz {

// The changes that a program believes it has made to files that it may not change. They are made in
// a temporary folder instead, which only the keeper can write to, and last for one run. Every path
// is absolute, without "." or "..".
class StandIns {
 public:
  bool are_in_use() const { return are_in_use_; }
  // Back to the files as they really are.
  void clear();

  // The stand-in for a file or folder, if it has one.
  std::optional<Path> find(const Path& file) const;
  bool was_removed(const Path& file) const;
  // These three are as the program sees it.
  bool exists(const Path& file) const;
  bool is_folder(const Path& file) const;
  bool is_empty(const Path& folder) const;
  // The path that the program knows a stand-in by. Any other path stays as it is.
  Path original_of(const Path& file) const;

  // Where the stand-in for a file belongs. The folders above that place are made.
  Path place_for(const Path& file);
  void remove(const Path& file);

 private:
  Path inside(const Path& file) const { return folder_.value().path() / file.relative_path(); }

  // Most programs never need it.
  std::optional<Scratch> folder_;
  std::set<Path> removed_;
  bool are_in_use_ = false;
};

}  // namespace sharkfuzz
