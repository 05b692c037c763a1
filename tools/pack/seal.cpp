#include "tools/pack/seal.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/sha256.h"
#include "tools/data/zip_reader.h"
#include "tools/folder/description.h"

namespace sharkfuzz {
namespace {

// The hash of each file, by its path.
using Hashes = std::map<std::string, std::string>;

std::string hash_of_link(const Path& target) { return sha256("link " + target.string()); }

struct Contents {
  Hashes hashes;
  std::string manifest;
};

Contents contents_of_folder(const Path& folder) {
  Contents contents;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const Path name = entry.path().lexically_relative(folder);
    if (entry.is_symlink())
      contents.hashes[name] =
          hash_of_link((name.parent_path() / read_symlink(entry.path())).lexically_normal());
    else if (!entry.is_directory())
      contents.hashes[name] = entry.is_regular_file() && entry.file_size() <= kLargestFile
                                  ? sha256(read_file(entry.path()))
                                  : "";
  }
  if (is_regular_file(folder / kManifestFile))
    contents.manifest = read_file(folder / kManifestFile);
  return contents;
}

Contents contents_of_zip(const Path& path) {
  std::vector<UnusedFile> others;
  const ZipReader zip(path, others);
  Contents contents;
  for (const std::string& name : zip.names()) {
    const std::string bytes = zip.read({name}).at(name);
    contents.hashes[name] = sha256(bytes);
    if (name == kManifestFile) contents.manifest = bytes;
  }
  for (const UnusedFile& other : others) contents.hashes[other.name] = "";
  return contents;
}

}  // namespace

void add_sealed_manifest(Json manifest, Bundle& bundle) {
  Hashes hashes;
  for (const auto& [name, bytes] : bundle.files) hashes[name] = sha256(bytes.str());
  for (const auto& [name, file] : bundle.links) hashes[name] = hash_of_link(file);
  manifest["files"] = hashes;
  manifest["seal"] = sha256(json_text(manifest));
  bundle[kManifestFile] = json_text(manifest);
}

std::string seal_of(const Bundle& bundle) { return sha256(bundle.files.at(kManifestFile).str()); }

std::optional<SealedPack> untouched_pack_at(const Path& path) {
  if (is_free(path)) return std::nullopt;
  const auto refusal = [&](const std::string& cause) {
    return UserError(
        fmt::format("--force replaces only a pack that sharkfuzz wrote and nobody has changed, and "
                    "{}. Move it, or choose another --out",
                    cause));
  };
  if (is_directory(path) == is_zip(path) || (!is_zip(path) && !exists(path / kManifestFile)))
    throw refusal(path.string() + " is not a pack");
  auto [hashes, text] = is_zip(path) ? contents_of_zip(path) : contents_of_folder(path);
  Json manifest = Json::parse(text, nullptr, false);
  if (!manifest.is_object() || !manifest.contains("sharkfuzz"))
    throw refusal(path.string() + " is not a pack");
  if (!manifest.contains("seal"))
    throw refusal(path.string() + " is from an earlier release, which left no way to tell");
  const bool is_as_written = json_text(manifest) == text;
  const Json seal = manifest["seal"];
  manifest.erase("seal");
  if (!is_as_written || seal != sha256(json_text(manifest)))
    throw refusal((path / kManifestFile).string() + " has been changed");
  hashes.erase(kManifestFile);
  for (const auto& [name, hash] : manifest["files"].items()) {
    const auto found = hashes.extract(name);
    if (!found || hash != found.mapped())
      throw refusal((path / name).string() + (found ? " has been changed" : " has been removed"));
  }
  if (!hashes.empty()) throw refusal((path / hashes.begin()->first).string() + " has been added");
  return SealedPack{sha256(text), manifest["seed"].get<std::uint64_t>(),
                    manifest.value("problem", ""), manifest.value("format", "")};
}

}  // namespace sharkfuzz
