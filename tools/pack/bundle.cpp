#include "tools/pack/bundle.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <array>
#include <clocale>
#include <cstdio>
#include <memory>

#include "tools/support/error.h"

namespace sharkfuzz {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

std::string archive_cause(const Archive& file) {
  const char* cause = archive_error_string(file.get());
  return cause != nullptr ? cause : "it is damaged";
}

void write_zip(const Bundle& bundle, const Path& path, const Path& shown_as) {
  const Archive zip(archive_write_new(), archive_write_free);
  const auto require = [&](bool succeeded) {
    if (!succeeded)
      throw UserError("cannot write " + shown_as.string() + ": " + archive_cause(zip));
  };
  require(archive_write_set_format_zip(zip.get()) == ARCHIVE_OK &&
          archive_write_open_filename(zip.get(), path.c_str()) == ARCHIVE_OK);
  for (const auto& [name, bytes] : bundle) {
    // No time is set, so the bytes depend on neither the clock nor the time zone.
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    require(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
            archive_write_data(zip.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  }
  require(archive_write_close(zip.get()) == ARCHIVE_OK);
}

Bundle read_zip(const Path& path, const std::function<bool(const Path&)>& wanted) {
  // libarchive gives no name at all for one that the locale cannot spell.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  const Archive zip(archive_read_new(), archive_read_free);
  const auto require = [&](bool succeeded) {
    if (!succeeded)
      throw UserError("cannot read " + path.string() +
                      " as a folder or a zip archive: " + archive_cause(zip));
  };
  archive_read_support_format_zip(zip.get());
  require(archive_read_open_filename(zip.get(), path.c_str(), 1 << 16) == ARCHIVE_OK);
  Bundle bundle;
  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
    require(status >= ARCHIVE_WARN);
    const char* name = archive_entry_pathname(entry);
    if (name == nullptr || archive_entry_filetype(entry) != AE_IFREG || !wanted(name)) continue;
    std::string& bytes = bundle[name];
    std::array<char, 1 << 16> buffer{};
    for (la_ssize_t got = 0;
         (got = archive_read_data(zip.get(), buffer.data(), buffer.size())) != 0;) {
      require(got > 0);
      if (bytes.append(buffer.data(), got).size() > kLargestFile)
        throw UserError(path.string() + ": " + name + " is too large: allowed up to 16 MiB");
    }
  }
  return bundle;
}

UserError taken(const Path& path) {
  return UserError(path.string() +
                   " already exists, and nothing is written over other files: remove it or choose "
                   "another --out");
}

}  // namespace

bool is_zip(const Path& path) { return path.extension() == ".zip"; }

void require_free(const Path& path) {
  if (!std::filesystem::exists(std::filesystem::symlink_status(path))) return;
  if (is_zip(path) || !std::filesystem::is_directory(path) || !std::filesystem::is_empty(path))
    throw taken(path);
}

void write_bundle(const Bundle& bundle, const Path& path) {
  Path place = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
  if (!place.has_filename()) place = place.parent_path();
  Staging staging(place.parent_path());
  if (!is_zip(path)) {
    for (const auto& [name, bytes] : bundle) write_file(staging.path() / name, bytes);
    if (!staging.publish(place)) throw taken(path);
    return;
  }
  const Path zip = staging.path() / "archive";
  write_zip(bundle, zip, path);
  if (renameat2(AT_FDCWD, zip.c_str(), AT_FDCWD, place.c_str(), RENAME_NOREPLACE) == 0) return;
  // Some file systems lack that flag.
  require_free(path);
  std::filesystem::rename(zip, place);
}

Bundle read_bundle(const Path& path, const std::function<bool(const Path&)>& wanted) {
  if (!std::filesystem::exists(path))
    throw UserError("cannot read " + path.string() + ": there is no such folder or archive");
  if (!std::filesystem::is_directory(path)) return read_zip(path, wanted);
  Bundle bundle;
  for (const Path& file : files_under(path)) {
    const Path name = file.lexically_relative(path);
    if (wanted(name)) bundle[name] = read_file(file);
  }
  return bundle;
}

}  // namespace sharkfuzz
