#include "tools/data/zip_reader.h"

#include <archive_entry.h>
#include <strings.h>

#include <algorithm>
#include <array>
#include <climits>
#include <clocale>
#include <optional>
#include <set>

#include "tools/data/archive_handle.h"
#include "tools/data/data_limit.h"

namespace sharkfuzz {
namespace {

constexpr int kMostLinks = 40;

// One pass over an archive.
class ZipPass {
 public:
  explicit ZipPass(const Path& path) : path_(path), zip_(archive_read_new(), archive_read_free) {
    // libarchive gives no name at all for one that the locale cannot spell.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    // Read only through the archive's index, so that a truncated archive is an error.
    archive_read_support_format_zip_seekable(zip_.get());
    require(archive_read_open_filename(zip_.get(), path.c_str(), 1 << 16) == ARCHIVE_OK);
  }

  // Null at the end.
  archive_entry* next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(zip_.get(), &entry);
    require(status >= ARCHIVE_WARN);
    return status == ARCHIVE_EOF ? nullptr : entry;
  }

  // Reads the current entry, and stops once it is longer than kLargestFile.
  std::string content() {
    std::string bytes;
    std::array<char, 1 << 16> buffer{};
    while (bytes.size() <= kLargestFile) {
      const la_ssize_t got = archive_read_data(zip_.get(), buffer.data(), buffer.size());
      require(got >= 0);
      if (got == 0) break;
      bytes.append(buffer.data(), got);
    }
    return bytes;
  }

 private:
  void require(bool succeeded) const {
    if (succeeded) return;
    throw UserError("cannot read " + path_.string() +
                    " as a folder or a zip archive: " + archive_cause(zip_));
  }

  const Path& path_;
  Archive zip_;
};

// If an entry must not be written to disk, returns it or the outermost such folder that holds it.
std::optional<UnusedFile> left_packed(const Path& name, const std::set<std::string>& files) {
  constexpr Wording kImpossibleName = {"no file can have this name",
                                       "파일 이름으로 쓸 수 없는 이름"};
  // Half of PATH_MAX is left for the folder that the archive is unpacked into.
  if (name.native().size() > PATH_MAX / 2 || !name.has_filename())
    return UnusedFile{name, kImpossibleName};
  Path place;
  for (const Path& part : name) {
    if (part == "..")
      return UnusedFile{name,
                        {"its name leads out of the archive", "압축 파일 바깥을 가리키는 이름"}};
    if (files.contains(place) || part.native().size() > NAME_MAX)
      return UnusedFile{name, kImpossibleName};
    place /= part;
    // Kattis keeps a package's time limit in a hidden file.
    if ((part.native().starts_with('.') && part != ".timelimit") || part == "__MACOSX")
      return UnusedFile{place, kHiddenFile};
  }
  return std::nullopt;
}

}  // namespace

bool is_zip(const Path& path) { return strcasecmp(path.extension().c_str(), ".zip") == 0; }

ZipReader::ZipReader(Path path, std::vector<UnusedFile>& unused) : path_(std::move(path)) {
  DataLimit(path_).count_bytes(std::filesystem::file_size(path_));
  list_entries(unused);
  Words trail;
  for (const auto& [name, entry] : entries_) add_file(name, name, trail, unused);
}

void ZipReader::list_entries(std::vector<UnusedFile>& unused) {
  ZipPass pass(path_);
  for (std::size_t number = 1; archive_entry* entry = pass.next(); ++number) {
    limit_file_count(number, path_);
    const auto type = archive_entry_filetype(entry);
    if (type == AE_IFDIR) continue;
    const char* spelt = archive_entry_pathname(entry);
    if (spelt == nullptr) {
      unused.push_back({path_ / ("#" + std::to_string(number)),
                        {"an entry whose name is damaged", "이름이 깨진 항목"}});
      continue;
    }
    const std::string name = Path(replaced(spelt, "\\", "/")).lexically_normal().relative_path();
    if (type != AE_IFREG && type != AE_IFLNK) {
      unused.push_back({path_ / name, kSpecialFile});
      continue;
    }
    if (entries_.contains(name)) {
      unused.push_back({path_ / name,
                        {"replaced by a later entry of the same name",
                         "이름이 같은 항목이 뒤에 또 있어 그것을 사용함"}});
    }
    const char* target = archive_entry_symlink(entry);
    entries_[name] = {number, static_cast<std::uint64_t>(archive_entry_size(entry)),
                      type == AE_IFLNK, target != nullptr ? target : ""};
  }
}

std::string ZipReader::resolve(const Path& name, int& links_left) const {
  Path place;
  for (const Path& part : name) {
    if (part.empty() || part == ".") continue;
    if (part == "/" || (part == ".." && place.empty())) return "";
    place = part == ".." ? place.parent_path() : place / part;
    const auto entry = entries_.find(place);
    if (entry == entries_.end() || !entry->second.is_link) continue;
    if (--links_left < 0) return "";
    place = resolve(place.parent_path() / entry->second.link_target, links_left);
    if (place.empty()) return "";
  }
  return place;
}

// `trail` holds the folders that links have led into on the way here.
void ZipReader::add_file(const std::string& name, const std::string& stored_name, Words& trail,
                         std::vector<UnusedFile>& unused) {
  limit_file_count(++visited_, path_);
  int links_left = kMostLinks - static_cast<int>(trail.size());
  const std::string real =
      entries_.at(stored_name).is_link ? resolve(stored_name, links_left) : stored_name;
  if (const auto file = entries_.find(real); file != entries_.end()) {
    files_[name] = file->second;
    return;
  }
  const std::string folder = real + "/";
  if (stored_name.starts_with(folder) || std::ranges::count(trail, folder) > 0)
    return unused.push_back({path_ / name, kCircularLink});
  const auto first = entries_.lower_bound(folder);
  auto entry = first;
  trail.push_back(folder);
  for (; entry != entries_.end() && entry->first.starts_with(folder); ++entry)
    add_file(name + entry->first.substr(real.size()), entry->first, trail, unused);
  trail.pop_back();
  if (entry == first) unused.push_back({path_ / name, kBrokenLink});
}

Words ZipReader::names() const {
  Words all;
  for (const auto& [name, entry] : files_) all.push_back(name);
  return all;
}

std::map<std::string, std::string> ZipReader::read(const Words& wanted) const {
  DataLimit declared(path_);
  std::map<std::size_t, Words> names_by_number;
  for (const std::string& name : wanted) {
    declared.count_file(name, files_.at(name).declared_size);
    names_by_number[files_.at(name).number].push_back(name);
  }
  DataLimit unpacked(path_);
  std::map<std::string, std::string> contents;
  ZipPass pass(path_);
  for (std::size_t number = 1; pass.next() != nullptr; ++number) {
    if (!names_by_number.contains(number)) continue;
    const std::string bytes = pass.content();
    for (const std::string& name : names_by_number[number]) {
      unpacked.count_file(name, bytes.size());
      contents[name] = bytes;
    }
  }
  if (contents.size() < wanted.size())
    throw UserError(path_.string() + " changed while it was read");
  return contents;
}

void unpack_zip(const Path& archive, const Path& folder, std::vector<UnusedFile>& unused) {
  const ZipReader reader(archive, unused);
  const Words names = reader.names();
  const std::set<std::string> files(names.begin(), names.end());
  std::set<std::string> reported;
  Words wanted;
  for (const std::string& name : names) {
    const std::optional<UnusedFile> left = left_packed(name, files);
    if (!left) {
      wanted.push_back(name);
    } else if (reported.insert(left->name).second) {
      unused.push_back({archive / left->name, left->why});
    }
  }
  for (const auto& [name, bytes] : reader.read(wanted)) {
    write_file(folder / name, bytes);
    // An archive from Windows does not say which files can be run.
    if (bytes.starts_with("#!") || bytes.starts_with("\177ELF"))
      std::filesystem::permissions(folder / name, std::filesystem::perms::owner_all);
  }
}

}  // namespace sharkfuzz
