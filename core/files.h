#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sharkfuzz {

using Path = std::filesystem::path;

inline constexpr std::size_t kLargestFile = std::size_t{64} << 20U;

// The path "-" means standard input. A file over `most_bytes` is refused without being read whole.
std::string read_file(const Path& path, std::size_t most_bytes = kLargestFile);

// Whether a write must also survive a power cut, which costs a disk flush.
enum class Durability { process, disk };

// Writes atomically, and makes missing folders. It replaces any file that is already there, so use
// it only for files that sharkfuzz owns.
void write_file(const Path& path, std::string_view bytes,
                Durability durability = Durability::process);

// True for a file that write_file left when it was killed.
bool is_unfinished_write(const Path& path);

// The files are sorted in natural order, so that 2.in comes before 10.in.
std::vector<Path> files_in(const Path& folder);
std::vector<Path> files_under(const Path& folder);
bool naturally_before(std::string_view a, std::string_view b);

// False if either file is missing.
bool is_same_file(const Path& a, const Path& b);

// Makes a path absolute and drops its "." parts. Links are not resolved, since a name can matter.
Path from_anywhere(const Path& path);

// Returns a text that changes whenever the file does, or an empty one if there is no such file.
std::string stamp_of(const Path& file);

// TMPDIR, or /tmp.
Path temporary_folder();
// A new folder that only this user can enter, with a name that starts with `prefix`.
Path make_unique_folder(const Path& parent, std::string_view prefix);

// A new folder to fill. The destructor removes it with its contents, unless it has been published.
class Staging {
 public:
  explicit Staging(const Path& parent);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  const Path& path() const { return path_; }
  // Renames the folder to `destination`. Returns false if that exists and is not an empty folder.
  bool publish(const Path& destination);

 private:
  Path path_;
};

}  // namespace sharkfuzz
