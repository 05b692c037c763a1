#pragma once

#include <map>
#include <string>

#include "core/files.h"
#include "tools/support/stored_text.h"

namespace sharkfuzz {

// What a folder or an archive holds, by path.
struct Bundle {
  // A file that starts with #! is made executable.
  std::map<std::string, StoredText> files;
  // Symbolic links, each to one of `files`. An archive has none, since DOMjudge does not follow
  // them.
  std::map<std::string, std::string> links;

  StoredText& operator[](const std::string& name) { return files[name]; }
  friend bool operator==(const Bundle&, const Bundle&) = default;
};

// What becomes of the files that are at a path already.
enum class Existing { refused, replaced };

// Whether nothing is at `path`, or only an empty folder.
bool is_free(const Path& path);
// Throws unless `path` can be written.
void require_writable(const Path& path, Existing existing = Existing::refused);

// Writes a folder, or an archive if `path` ends in .zip. The write is atomic. The same bundle
// always gives the same bytes.
void write_bundle(const Bundle& bundle, const Path& path, Existing existing = Existing::refused);

}  // namespace sharkfuzz
