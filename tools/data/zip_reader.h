#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/text.h"
#include "tools/support/folder_walk.h"

namespace sharkfuzz {

// Whether the name ends in .zip, in upper or lower case.
bool is_zip(const Path& path);

// The files of a zip archive as they would be once unpacked, with links followed. Nothing is
// unpacked until it is asked for, and nothing goes to disk. Every call may throw UserError.
class ZipReader {
 public:
  // Entries that are not usable files are added to `unused`.
  ZipReader(Path path, std::vector<UnusedFile>& unused);

  Words names() const;
  // Refuses files that are over the DataLimit, by their declared size or by their real one.
  std::map<std::string, std::string> read(const Words& wanted) const;

 private:
  struct Entry {
    std::size_t number = 0;
    std::uint64_t declared_size = 0;
    bool is_link = false;
    std::string link_target;
  };

  void list_entries(std::vector<UnusedFile>& unused);
  // Follows the links in a path. Returns "" if they lead out of the archive or form a cycle.
  std::string resolve(const Path& name, int& links_left) const;
  void add_file(const std::string& name, const std::string& stored_name, Words& trail,
                std::vector<UnusedFile>& unused);

  Path path_;
  std::map<std::string, Entry> entries_;
  std::map<std::string, Entry> files_;
  std::size_t visited_ = 0;
};

// Writes an archive's files into an empty folder, and never outside it. Hidden entries, and those
// that no file could be named after, are added to `unused`. Throws UserError, as ZipReader does.
void unpack_zip(const Path& archive, const Path& folder, std::vector<UnusedFile>& unused);

}  // namespace sharkfuzz
