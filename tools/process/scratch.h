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
  // A folder in it that is no part of its contents. It is there after each reset.
  Path add_temporary_folder();
  // Leaves just the files that it was made with, as they were.
  void reset();
  // Adds files for one run.
  void lend(const RunFiles& files) const;
  // Removes them, so that a reset has nothing to do, and gives the run's message.
  std::string take_back(const RunFiles& files) const;
  std::vector<NamedFile> contents() const;
  bool was_removed() const;

 private:
  std::string listing() const;

  std::vector<NamedFile> files_;
  std::string clean_listing_;
  Path path_;
  Path temporary_;
  // Locked for as long as the folder is in use.
  Descriptor folder_;
};

}  // namespace sharkfuzz
