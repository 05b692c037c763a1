#pragma once

#include <map>
#include <string>

#include "core/files.h"

namespace sharkfuzz {

// What a folder or an archive holds, by path.
struct Bundle {
  // One that starts with #! can be run.
  std::map<std::string, std::string> files;
  // Each leads to one of the files.
  std::map<std::string, std::string> links;

  std::string& operator[](const std::string& name) { return files[name]; }
  friend bool operator==(const Bundle&, const Bundle&) = default;
};

// Throws unless `path` is free (not there, or an empty folder) and can be written.
void require_writable(const Path& path);

// As a folder, or as an archive if `path` ends in .zip. Whole or not at all, and never over other
// files. The same bundle always gives the same bytes.
void write_bundle(const Bundle& bundle, const Path& path);

}  // namespace sharkfuzz
