#include "tools/support/folder_walk.h"

#include <algorithm>

#include "core/error.h"
#include "core/unicode.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostFiles = 50'000;

struct FolderWalk {
  const Path& root;
  std::vector<UnusedFile>& unused;
  std::vector<Path> files;
  // The canonical paths of the folders that are being walked, to detect circular links.
  std::vector<Path> trail;
  std::size_t seen = 0;

  void enter(const Path& folder) {
    const Path real = std::filesystem::canonical(folder);
    const auto is_inside = [&](const Path& open) {
      return std::ranges::mismatch(real, open).in1 == real.end();
    };
    if (std::ranges::any_of(trail, is_inside)) return unused.push_back({folder, kCircularLink});
    std::vector<Path> entries;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      limit_file_count(++seen, root);
      entries.push_back(entry.path());
    }
    std::ranges::sort(entries, naturally_before, &Path::native);
    trail.push_back(real);
    for (const Path& entry : entries) visit(entry);
    trail.pop_back();
  }

  void visit(const Path& entry) {
    // A Kattis package's .timelimit is one of its ordinary files, in spite of its name.
    if (entry.filename().native().starts_with('.') && entry.filename() != ".timelimit")
      return unused.push_back({entry, kHiddenFile});
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(entry, error);
    if (std::filesystem::is_directory(status)) return enter(entry);
    if (std::filesystem::is_regular_file(status)) return files.push_back(entry);
    unused.push_back(
        {entry, error && std::filesystem::is_symlink(entry) ? kBrokenLink : kSpecialFile});
  }
};

}  // namespace

std::string unused_lines(const std::vector<UnusedFile>& unused) {
  std::string text;
  for (const UnusedFile& file : unused)
    text.append("\n  ")
        .append(readable_name(file.name))
        .append(": ")
        .append(file.why.in(Locale::en));
  return text;
}

void limit_file_count(std::size_t count, const Path& place) {
  if (count > kMostFiles) {
    throw UserError(place.string() + " holds too many files: allowed up to " +
                    std::to_string(kMostFiles));
  }
}

std::vector<Path> walk_folder(const Path& folder, std::vector<UnusedFile>& unused) {
  FolderWalk walk{folder, unused};
  try {
    walk.enter(folder);
  } catch (const std::filesystem::filesystem_error& error) {
    throw UserError("cannot read " + error.path1().string() + ": " + error.code().message());
  }
  return std::move(walk.files);
}

}  // namespace sharkfuzz
