#include "tools/pack/bundle.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <memory>
#include <set>

#include "core/error.h"
#include "tools/data/archive_handle.h"
#include "tools/data/zip_reader.h"

namespace sharkfuzz {
namespace {

bool is_script(std::string_view bytes) { return bytes.starts_with("#!"); }

Path way_from(const Path& link, const Path& file) {
  return file.lexically_relative(link.parent_path());
}

void write_folder(const Bundle& bundle, const Path& folder) {
  using std::filesystem::perms;
  for (const auto& [name, text] : bundle.files) {
    const std::string bytes = text.str();
    write_file(folder / name, bytes);
    if (is_script(bytes))
      permissions(folder / name, perms::owner_exec | perms::group_exec | perms::others_exec,
                  std::filesystem::perm_options::add);
  }
  for (const auto& [name, file] : bundle.links) {
    create_directories((folder / name).parent_path());
    create_symlink(way_from(name, file), folder / name);
  }
}

void write_zip(const Bundle& bundle, const Path& path, const Path& shown_as) {
  const Archive zip(archive_write_new(), archive_write_free);
  const auto require = [&](bool succeeded) {
    if (!succeeded)
      throw UserError("cannot write " + shown_as.string() + ": " + archive_cause(zip));
  };
  require(archive_write_set_format_zip(zip.get()) == ARCHIVE_OK &&
          archive_write_open_filename(zip.get(), path.c_str()) == ARCHIVE_OK);
  const auto add = [&](const std::string& name, std::string_view bytes, mode_t mode) {
    // No time is set, so the bytes depend on neither the clock nor the time zone.
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    archive_entry_set_mode(entry.get(), mode);
    require(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
            (bytes.empty() ||
             archive_write_data(zip.get(), bytes.data(), bytes.size()) == std::ssize(bytes)));
  };
  // DOMjudge finds a submission of several files by the entry of its folder.
  std::set<std::string> folders;
  for (const auto& [name, text] : bundle.files) {
    for (std::size_t end = name.find('/'); end != std::string::npos;
         end = name.find('/', end + 1)) {
      if (folders.insert(name.substr(0, end)).second)
        add(name.substr(0, end + 1), "", AE_IFDIR | 0755);
    }
    const std::string bytes = text.str();
    add(name, bytes, AE_IFREG | (is_script(bytes) ? 0755 : 0644));
  }
  require(archive_write_close(zip.get()) == ARCHIVE_OK);
}

UserError taken(const Path& path) {
  return UserError(
      path.string() +
      " already exists, and nothing is written over other files: remove it or choose "
      "another --out. To replace a pack that nobody has changed, 'pack' takes --force");
}

void require_free(const Path& path) {
  if (!is_free(path)) throw taken(path);
}

Path real_place(const Path& path) {
  const Path place = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
  return place.has_filename() ? place : place.parent_path();
}

bool is_mount_point(const Path& place) {
  struct stat own {};
  struct stat parent {};
  return stat(place.c_str(), &own) == 0 && stat(place.parent_path().c_str(), &parent) == 0 &&
         own.st_dev != parent.st_dev;
}

// The old folder ends up in a staging folder, whose destructor removes it.
void swap_in(Staging& staging, const Path& place) {
  permissions(staging.path(), status(place).permissions());
  if (renameat2(AT_FDCWD, staging.path().c_str(), AT_FDCWD, place.c_str(), RENAME_EXCHANGE) == 0)
    return;
  // Some file systems do not support RENAME_EXCHANGE.
  const Staging old(place.parent_path());
  rename(place, old.path());
  if (!staging.publish(place)) throw taken(place);
}

// Writes the same path in a temporary folder, since permissions alone do not show that it works.
void try_writing(const Path& place) {
  Path existing = place.parent_path();
  while (!std::filesystem::exists(existing)) existing = existing.parent_path();
  if (access((existing / ".").c_str(), W_OK) != 0) throw os_error(existing.string());
  const Staging staging(existing);
  write_file(staging.path() / place.lexically_relative(existing), "\n");
}

}  // namespace

bool is_free(const Path& path) {
  return !exists(symlink_status(path)) ||
         (!is_zip(path) && is_directory(path) && std::filesystem::is_empty(path));
}

void require_writable(const Path& path, Existing existing) {
  if (path.empty()) throw UserError("--out is empty");
  const auto refusal = [&](const std::string& cause) {
    return UserError("cannot write " + path.string() + ": " + cause);
  };
  try {
    if (existing == Existing::refused) require_free(path);
    const Path place = real_place(path);
    if (is_mount_point(place)) throw refusal("it is a mount point, so name a new folder inside it");
    try {
      try_writing(place);
    } catch (const UserError& error) {
      throw refusal(error.what());
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw refusal(error.code().message());
  }
}

void write_bundle(const Bundle& bundle, const Path& path, Existing existing) {
  const Path place = real_place(path);
  Staging staging(place.parent_path());
  if (!is_zip(path)) {
    write_folder(bundle, staging.path());
    if (existing == Existing::replaced)
      swap_in(staging, place);
    else if (!staging.publish(place))
      throw taken(path);
    return;
  }
  const Path zip = staging.path() / "archive";
  write_zip(bundle, zip, path);
  if (existing == Existing::replaced) return std::filesystem::rename(zip, place);
  if (renameat2(AT_FDCWD, zip.c_str(), AT_FDCWD, place.c_str(), RENAME_NOREPLACE) == 0) return;
  // Some file systems do not support RENAME_NOREPLACE.
  require_free(path);
  std::filesystem::rename(zip, place);
}

}  // namespace sharkfuzz
