#include "tools/process/scratch.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>
#include <ctime>

#include "tools/support/error.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kScratchPrefix = "sharkfuzz-scratch-";

// Even what the target made unreadable.
void remove_by_force(const Path& path) {
  std::error_code error;
  if (std::filesystem::is_directory(std::filesystem::symlink_status(path, error))) {
    chmod(path.c_str(), S_IRWXU);
    for (const auto& entry : std::filesystem::directory_iterator(path, error))
      remove_by_force(entry.path());
  }
  std::filesystem::remove(path, error);
}

// Folders whose keeper was killed, or lost to a power cut.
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

Scratch::Scratch() {
  const Path parent = std::filesystem::absolute(std::filesystem::temp_directory_path());
  remove_abandoned(parent);
  std::string pattern = parent / (std::string(kScratchPrefix) + "XXXXXX");
  if (mkdtemp(pattern.data()) == nullptr)
    throw os_error("cannot make a scratch folder in " + parent.string());
  path_ = pattern;
  enter();
}

Scratch::~Scratch() { remove_by_force(path_); }

void Scratch::enter() {
  folder_ = Descriptor(open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder_ || fchdir(folder_.get()) != 0) throw os_error("cannot enter " + path_.string());
  flock(folder_.get(), LOCK_EX | LOCK_NB);
}

void Scratch::prepare(const Launch& launch, std::string_view input) {
  // Most runs leave nothing, and two system calls show that: an empty folder lists just "." and
  // "..".
  constexpr ssize_t kEmptyListing = 48;
  std::array<char, 512> listing{};
  lseek(folder_.get(), 0, SEEK_SET);
  const ssize_t listed = getdents64(folder_.get(), listing.data(), listing.size());
  if (listed <= 0) {
    mkdir(path_.c_str(), S_IRWXU);
    enter();
  }
  if (listed != kEmptyListing) {
    chmod(path_.c_str(), S_IRWXU);
    for (const auto& entry : std::filesystem::directory_iterator(path_))
      remove_by_force(entry.path());
  }
  for (const std::string& name : launch.input_files) {
    try {
      write_file(path_ / name, input);
    } catch (const UserError&) {
      // The names are guesses from the source, and one may be a folder of another.
      if (errno == ENOSPC) throw;
    }
  }
  if (!launch.script.empty())
    std::filesystem::copy_file(launch.script, path_ / Path(launch.script).filename());
}

}  // namespace sharkfuzz
