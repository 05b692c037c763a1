#include "core/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "core/descriptor.h"
#include "core/error.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kUnfinished = ".sharkfuzz-unfinished-";

Path unfinished_name(const Path& folder) {
  static std::atomic<int> count = 0;
  return folder /
         (std::string(kUnfinished) + std::to_string(getpid()) + "-" + std::to_string(count++));
}

void make_folders(const Path& folder) {
  std::error_code error;
  if (!folder.empty()) std::filesystem::create_directories(folder, error);
  if (error) throw UserError("cannot make the folder " + folder.string() + ": " + error.message());
}

template <class Iterator>
std::vector<Path> sorted_files(const Path& folder) {
  std::error_code error;
  std::vector<Path> files;
  for (const auto& entry : Iterator(folder, error)) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  if (error) throw UserError("cannot read the folder " + folder.string() + ": " + error.message());
  std::ranges::sort(
      files, [](const Path& a, const Path& b) { return naturally_before(a.native(), b.native()); });
  return files;
}

}  // namespace

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(fd, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return true;
}

std::string read_file(const Path& path, std::size_t most_bytes) {
  const Descriptor file(path.native() == "-" ? dup(STDIN_FILENO)
                                             : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) throw os_error("cannot read " + path.string());
  const auto refuse_over = [&](std::size_t size) {
    if (size <= most_bytes) return;
    throw UserError(path.string() + " is too large: allowed up to " +
                    std::to_string(most_bytes >> 20U) + " MiB");
  };
  refuse_over(status.st_size);

  std::string bytes(status.st_size + 1, '\0');
  for (std::size_t filled = 0;;) {
    if (filled == bytes.size()) bytes.resize(2 * filled + 4096);
    const ssize_t got = read(file.get(), &bytes[filled], bytes.size() - filled);
    if (got < 0) throw os_error("cannot read " + path.string());
    if (got == 0) {
      bytes.resize(filled);
      return bytes;
    }
    refuse_over(filled += got);
  }
}

void write_file(const Path& path, std::string_view bytes, Durability durability) {
  make_folders(path.parent_path());
  const Path unfinished = unfinished_name(path.parent_path());
  const Descriptor file(
      open(unfinished.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
  if (file && write_all(file.get(), bytes) &&
      (durability == Durability::process || fdatasync(file.get()) == 0) &&
      std::rename(unfinished.c_str(), path.c_str()) == 0) {
    return;
  }
  const int cause = errno;
  unlink(unfinished.c_str());
  errno = cause;
  throw os_error("cannot write " + path.string());
}

bool is_unfinished_write(const Path& path) {
  return path.filename().native().starts_with(kUnfinished);
}

std::vector<Path> files_in(const Path& folder) {
  return sorted_files<std::filesystem::directory_iterator>(folder);
}

std::vector<Path> files_under(const Path& folder) {
  return sorted_files<std::filesystem::recursive_directory_iterator>(folder);
}

bool naturally_before(std::string_view a, std::string_view b) {
  return strverscmp(std::string(a).c_str(), std::string(b).c_str()) < 0;
}

bool is_same_file(const Path& a, const Path& b) {
  std::error_code ignored;
  return equivalent(a, b, ignored);
}

Path from_anywhere(const Path& path) {
  Path result;
  for (const Path& part : std::filesystem::absolute(path)) {
    if (part != "." && !part.empty()) result /= part;
  }
  return result;
}

std::string stamp_of(const Path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return "";
  return fmt::format(" {} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                     status.st_ctim.tv_nsec);
}

Path temporary_folder() {
  const char* folder = std::getenv("TMPDIR");
  return std::filesystem::absolute(folder != nullptr && *folder != '\0' ? folder : "/tmp");
}

Path make_unique_folder(const Path& parent, std::string_view prefix) {
  std::string pattern = parent / (std::string(prefix) + "XXXXXX");
  if (mkdtemp(pattern.data()) == nullptr)
    throw os_error("cannot make a temporary folder in " + parent.string() + " (see TMPDIR)");
  return pattern;
}

Staging::Staging(const Path& parent) : path_(unfinished_name(parent)) {
  // Only a killed run that had our process id can have left this name.
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
  make_folders(path_);
}

Staging::~Staging() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

bool Staging::publish(const Path& destination) {
  if (std::rename(path_.c_str(), destination.c_str()) == 0) return true;
  if (errno == ENOTEMPTY || errno == EEXIST || errno == ENOTDIR) return false;
  throw os_error("cannot write " + destination.string());
}

}  // namespace sharkfuzz
