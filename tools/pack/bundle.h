#pragma once

#include <map>
#include <string>

#include "core/files.h"

namespace sharkfuzz {

// What a folder or an archive holds, by path.
struct Bundle {
  // A file that starts with #! is made executable.
  std::map<std::string, std::string> files;
  // Symbolic links, each to one of `files`.
  std::map<std::string, std::string> links;

  std::string& operator[](const std::string& name) { return files[name]; }
  friend bool operator==(const Bundle&, const Bundle&) = default;
};

// Throws unless `path` is free (not there, or an empty folder) and can be written.
void require_writable(const Path& path);

// Writes a folder, or an archive if `path` ends in .zip. The write is atomic, and never replaces
// other files. The same bundle always gives the same bytes.
void write_bundle(const Bundle& bundle, const Path& path);

}  // namespace sharkfuzz
