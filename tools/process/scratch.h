#pragma once

#include <string>
#include <vector>

#include "core/descriptor.h"
#include "core/files.h"
#include "tools/process/launch.h"

namespace sharkfuzz {

// A temporary folder that is removed with this object, or by a later run if this process is killed.
class Scratch {
 public:
  explicit Scratch(std::vector<NamedFile> files);
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const Path& path() const { return path_; }
  // Adds a subfolder for temporary files. Each reset() creates it, and contents() skips it.
  Path add_temporary_folder();
  // Restores the folder to just the files that were given to the constructor.
  void reset();
  // Adds files for one run.
  void add_run_files(const RunFiles& files) const;
  // Removes the given and the wanted files, which keeps reset() cheap, and returns the wanted ones.
  std::vector<NamedFile> remove_run_files(const RunFiles& files) const;
  std::vector<NamedFile> contents() const;
  bool was_removed() const;

 private:
  std::string listing() const;

  std::vector<NamedFile> files_;
  std::string clean_listing_;
  Path path_;
  Path temporary_;
  // Locked while the folder is in use, so that no other process removes it as abandoned.
  Descriptor folder_;
};

}  // namespace sharkfuzz
