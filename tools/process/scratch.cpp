#include "tools/process/scratch.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>
#include <ctime>
#include <utility>

#include "core/error.h"
#include "tools/support/paths.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kScratchPrefix = "sharkfuzz-scratch-";
constexpr std::size_t kLargestBuiltFile = std::size_t{1} << 30U;

// Removes a file or folder, even if the target took away its permissions.
void remove_by_force(const Path& path) {
  std::error_code error;
  if (std::filesystem::is_directory(std::filesystem::symlink_status(path, error))) {
    chmod(path.c_str(), S_IRWXU);
    for (const auto& entry : std::filesystem::directory_iterator(path, error))
      remove_by_force(entry.path());
  }
  std::filesystem::remove(path, error);
}

// Removes the scratch folders that a killed keeper or a power cut left behind.
void remove_abandoned(const Path& parent) {
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(parent, error)) {
    if (!entry.path().filename().native().starts_with(kScratchPrefix)) continue;
    const Descriptor folder(
        open(entry.path().c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    struct stat status {};
    if (folder && fstat(folder.get(), &status) == 0 && status.st_uid == geteuid() &&
        status.st_mtime + 60 < std::time(nullptr) && flock(folder.get(), LOCK_EX | LOCK_NB) == 0) {
      remove_by_force(entry.path());
    }
  }
}

}  // namespace

Scratch::Scratch(std::vector<NamedFile> files) : files_(std::move(files)) {
  const Path parent = temporary_folder();
  remove_abandoned(parent);
  // The path is canonical, as the program sees it, so that paths in its calls can be matched.
  path_ = std::filesystem::canonical(make_unique_folder(parent, kScratchPrefix));
  folder_ = Descriptor(open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder_) throw os_error("cannot enter " + path_.string());
  flock(folder_.get(), LOCK_EX | LOCK_NB);
}

Scratch::~Scratch() { remove_by_force(path_); }

Path Scratch::add_temporary_folder() { return temporary_ = path_ / "temporary"; }

std::string Scratch::listing() const {
  std::string text;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator it(path_, error), end; !error && it != end;
       it.increment(error)) {
    text += it->path().native() + stamp_of(it->path());
  }
  return text + std::to_string(error.value());
}

bool Scratch::was_removed() const {
  struct stat status {};
  return fstat(folder_.get(), &status) != 0 || status.st_nlink == 0;
}

void Scratch::reset() {
  // Most runs leave the folder unchanged.
  if (!clean_listing_.empty() && listing() == clean_listing_) return;
  chmod(path_.c_str(), S_IRWXU);
  for (const auto& entry : std::filesystem::directory_iterator(path_))
    remove_by_force(entry.path());
  for (const NamedFile& file : files_) {
    write_file(path_ / file.name, file.bytes);
    if (file.is_runnable()) chmod((path_ / file.name).c_str(), S_IRWXU);
  }
  if (!temporary_.empty()) std::filesystem::create_directory(temporary_);
  clean_listing_ = listing();
}

void Scratch::add_run_files(const RunFiles& files) const {
  for (const NamedFile& file : files.given) {
    const Descriptor made(openat(folder_.get(), file.name.c_str(),
                                 O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!made || !write_all(made.get(), file.bytes))
      throw os_error("cannot write in " + path_.string());
  }
}

std::vector<NamedFile> Scratch::remove_run_files(const RunFiles& files) const {
  for (const NamedFile& file : files.given) unlinkat(folder_.get(), file.name.c_str(), 0);
  std::vector<NamedFile> left;
  for (const std::string& name : files.wanted) {
    std::error_code is_missing;
    if (!is_regular_file(symlink_status(path_ / name, is_missing))) continue;
    left.push_back({name, read_file(path_ / name)});
    unlinkat(folder_.get(), name.c_str(), 0);
  }
  return left;
}

std::vector<NamedFile> Scratch::contents() const {
  std::vector<NamedFile> files;
  for (const Path& file : files_under(path_)) {
    if (!is_under(file, temporary_))
      files.push_back({file.lexically_relative(path_), read_file(file, kLargestBuiltFile)});
  }
  return files;
}

}  // namespace sharkfuzz
