#pragma once

#include "core/files.h"

namespace sharkfuzz {

// A new folder in TMPDIR that only this user can enter. The destructor removes it and its files.
class TemporaryFolder {
 public:
  TemporaryFolder() = default;
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const Path& path() const { return path_; }

 private:
  const Path path_ = make_unique_folder(temporary_folder(), "sharkfuzz-files-");
};

}  // namespace sharkfuzz
