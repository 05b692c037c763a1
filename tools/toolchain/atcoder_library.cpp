#include "tools/toolchain/atcoder_library.h"

#include <algorithm>
#include <cstdlib>

namespace sharkfuzz {
namespace {

// The real library has about 40 files, and its largest is 20 KB.
constexpr std::size_t kMostHeaders = 400;
constexpr std::size_t kLargestHeader = std::size_t{1} << 20U;

// A submission must not choose what it gets to read, so for one, its own folders are left out.
std::vector<Path> places_for_the_library(const TargetSpec& spec) {
  std::vector<Path> places;
  for (Path folder = from_anywhere(spec.name); !spec.hidden && folder.has_relative_path();)
    places.push_back(folder = folder.parent_path());
  if (!spec.hidden) places.push_back(std::filesystem::current_path());
  if (const char* home = std::getenv("HOME")) places.emplace_back(home);
  places.insert(places.end(), {"/opt", "/usr/local"});
  return places;
}

// The name is not enough, since people keep their own files in a folder called atcoder too.
bool is_the_library(const Path& folder) {
  std::error_code ignored;
  return folder.filename() == "atcoder" && is_regular_file(folder / "all", ignored);
}

std::optional<Path> find_atcoder_library(const TargetSpec& spec) {
  for (const Path& place : places_for_the_library(spec)) {
    for (const char* within : {".", "ac-library", "ac-library-master", "acl", "include",
                               "lib/ac-library", ".local/include"}) {
      if (const Path folder = place / within / "atcoder"; is_the_library(folder)) return folder;
    }
  }
  return std::nullopt;
}

}  // namespace

void add_atcoder_library(Source& source, const TargetSpec& spec) {
  if (!contains(source.text, "<atcoder/") && !contains(source.text, "\"atcoder/")) return;
  const std::optional<Path> library = find_atcoder_library(spec);
  if (!library) return;
  std::vector<Path> headers = files_in(*library);
  std::erase_if(headers, [](const Path& file) {
    return (file.has_extension() && file.extension() != ".hpp") || !is_regular_file(file) ||
           file_size(file) > kLargestHeader;
  });
  headers.resize(std::min(headers.size(), kMostHeaders));
  for (const Path& header : headers)
    source.companions.push_back(
        {Path(kLibraryFolder) / "atcoder" / header.filename(), read_file(header)});
  source.harness.flags.insert(source.harness.flags.end(), {"-idirafter", kLibraryFolder});
}

bool is_of_atcoder_library(const Path& header) { return is_the_library(header.parent_path()); }

std::string advice_on_atcoder_library(std::string_view complaints) {
  if (!contains(complaints, "error: atcoder/")) return "";
  return "\nIt needs the AtCoder Library. To put that where sharkfuzz finds it:\n\n"
         "    git clone https://github.com/atcoder/ac-library ~/ac-library\n\n"
         "If you have it somewhere else, add --flags '-I FOLDER'.";
}

}  // namespace sharkfuzz
