#include "tools/toolchain/build_cache.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <sstream>

#include "core/error.h"
#include "core/sha256.h"

namespace sharkfuzz {
namespace {

namespace fs = std::filesystem;

// An entry is a folder with the products and a manifest. The manifest starts with a digest of the
// key and the records. Each record then has three fields that end in a NUL: "built" or "read", a
// name and a digest; or "placed", a name and a stamp.
constexpr const char* kManifest = ".manifest";
constexpr std::size_t kDigestLength = 64;
constexpr std::size_t kNameLength = 24;
constexpr std::uintmax_t kBlock = 4096;
// Enough for the three ways in which `check` builds a solution, for testlib.h, and for a few more.
constexpr std::uintmax_t kMostHeaderBytes = std::uintmax_t{640} << 20U;

std::string record(std::string_view kind, const std::string& name, const std::string& digest) {
  return std::string(kind) + '\0' + name + '\0' + digest + '\0';
}

bool is_ours(const Path& entry) {
  const std::string name = entry.filename();
  return is_unfinished_write(entry) ||
         (name.size() == kNameLength &&
          name.find_first_not_of("0123456789abcdef") == std::string::npos);
}

}  // namespace

Dependency Dependency::on(const Path& file) {
  try {
    return {file, fs::is_regular_file(file) ? sha256(read_file(file, BuildCache::kMostBytes)) : ""};
  } catch (const std::runtime_error&) {
    return {file, ""};
  }
}

BuildCache BuildCache::of_user() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache != nullptr && *cache == '/') return BuildCache(Path(cache) / "sharkfuzz/builds");
  return BuildCache(home != nullptr && *home == '/' ? Path(home) / ".cache/sharkfuzz/builds" : "");
}

BuildCache BuildCache::of_users_headers() {
  const Path builds = of_user().folder();
  return BuildCache(builds.empty() ? builds : builds.parent_path() / "headers", kMostHeaderBytes);
}

Path BuildCache::entry_of(const std::string& key) const {
  return folder_ / key.substr(0, kNameLength);
}

std::optional<Products> BuildCache::load(const std::string& key) const {
  if (folder_.empty()) return std::nullopt;
  const Path entry = entry_of(key);
  Products products;
  try {
    const std::string manifest = read_file(entry / kManifest);
    const std::string records = manifest.substr(std::min(kDigestLength, manifest.size()));
    if (!manifest.starts_with(sha256(key + records))) return std::nullopt;
    std::istringstream fields(records);
    for (std::string kind, name, digest; std::getline(fields, kind, '\0') &&
                                         std::getline(fields, name, '\0') &&
                                         std::getline(fields, digest, '\0');) {
      std::string now;
      if (kind == "read") {
        now = products.dependencies.emplace_back(Dependency::on(name)).digest;
      } else if (kind == "placed") {
        now = stamp_of(entry / name);
      } else {
        products.files.push_back({name, read_file(entry / name, most_bytes_)});
        now = sha256(products.files.back().bytes);
      }
      if (now != digest) return std::nullopt;
    }
  } catch (const UserError&) {
    return std::nullopt;
  }
  std::error_code ignored;
  fs::last_write_time(entry, fs::file_time_type::clock::now(), ignored);
  return products;
}

void BuildCache::store(const std::string& key, const Products& products) const {
  std::string records;
  std::uintmax_t bytes = 0;
  for (const NamedFile& file : products.files) {
    records += record("built", file.name, sha256(file.bytes));
    bytes += file.bytes.size();
  }
  for (const NamedFile& file : products.left_in_place) bytes += file.bytes.size();
  for (const Dependency& read : products.dependencies)
    records += record("read", read.file, read.digest);
  if (folder_.empty() || bytes > most_bytes_) return;
  try {
    Staging staging(folder_);
    for (const NamedFile& file : products.files) write_file(staging.path() / file.name, file.bytes);
    for (const NamedFile& file : products.left_in_place) {
      // These files are checked only by stamp, which would miss a power cut, so they are synced.
      write_file(staging.path() / file.name, file.bytes, Durability::disk);
      records += record("placed", file.name, stamp_of(staging.path() / file.name));
    }
    write_file(staging.path() / kManifest, sha256(key + records) + records);
    fs::remove_all(entry_of(key));
    staging.publish(entry_of(key));
    make_room();
  } catch (const std::runtime_error&) {
    // The folder is read-only or full, or another run is changing it. The build is still usable.
    return;
  }
}

void BuildCache::make_room() const {
  std::vector<std::pair<fs::file_time_type, Path>> entries;
  for (const auto& entry : fs::directory_iterator(folder_)) {
    if (is_ours(entry.path()) && entry.is_directory())
      entries.emplace_back(entry.last_write_time(), entry.path());
  }
  std::ranges::sort(entries, std::greater());
  std::uintmax_t bytes = 0;
  for (const auto& [used, entry] : entries) {
    for (const auto& file : fs::recursive_directory_iterator(entry))
      bytes += kBlock + (file.is_regular_file() ? file.file_size() : 0);
    if (bytes > most_bytes_) fs::remove_all(entry);
  }
}

}  // namespace sharkfuzz
