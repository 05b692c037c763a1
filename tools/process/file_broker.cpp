#include "tools/process/file_broker.h"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <utility>

#include "tools/support/paths.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostFilesReported = 64;
// When a longer file is opened for appending, its stand-in starts empty to save copying it.
constexpr std::uintmax_t kLongestCopiedLog = 1U << 20U;
constexpr mode_t kOwnerOnly = S_IRWXU;

bool is_standard_input(const Path& file) {
  return file == "/dev/stdin" || file == "/dev/fd/0" || file == "/proc/self/fd/0";
}

// These paths are not files on a disk, so no copy could stand in for them.
bool is_device_or_process(const Path& file) {
  return (is_under(file, "/dev") && !is_under(file, "/dev/shm")) || is_under(file, "/proc") ||
         is_under(file, "/sys");
}

// Whether a runtime would open this file for itself. A Windows path like .\in.txt is not hidden.
bool belongs_to_the_system(const Path& file) {
  static const Words kFolders = {"/bin", "/dev", "/etc", "/lib", "/lib64", "/proc", "/sys", "/usr"};
  static const Words kExtensions = {".cfg",   ".cjs", ".class", ".cnf",  ".config", ".dll",
                                    ".dylib", ".jar", ".js",    ".json", ".mdb",    ".mjs",
                                    ".pdb",   ".pth", "._pth",  ".py",   ".pyc",    ".so"};
  const std::string name = file.filename();
  return std::ranges::any_of(kFolders, [&](const Path& top) { return is_under(file, top); }) ||
         std::ranges::count(kExtensions, file.extension().native()) > 0 || contains(name, ".so.") ||
         (name.starts_with('.') && !contains(name, "\\")) || name == "pybuilddir.txt";
}

CallAnswer result_of(int status) { return Finish{status == 0 ? 0 : errno}; }

CallAnswer opened(const Path& file, int flags) {
  // A named pipe would block the keeper without O_NONBLOCK, and seccomp cannot hand over O_PATH.
  Descriptor descriptor(open(file.c_str(), (flags & ~O_PATH) | O_NONBLOCK | O_CLOEXEC, kOwnerOnly));
  if (!descriptor) return Finish{errno};
  return HandOver{std::move(descriptor), (flags & O_CLOEXEC) != 0};
}

template <class Status>
CallAnswer written_back(const TrappedCall& call, unsigned argument, const Status& status) {
  return Finish{call.write(argument, std::as_bytes(std::span(&status, 1))) ? 0 : EFAULT};
}

}  // namespace

FileBroker::FileBroker(const Launch& launch, const Path& scratch, const Descriptor& input,
                       Refusals& refusals)
    : launch_(launch), scratch_(scratch), input_(input), refusals_(refusals) {}

CallAnswer FileBroker::answer(const TrappedCall& call, const FileCall& form) {
  CalledFile called = call.file(form.naming);
  called.path = stand_ins_.original_of(called.path);
  const Path& file = called.path;
  const unsigned next = form.after_path();
  switch (form.action) {
    case FileAction::open:
      return open_file(called, call.integer(next));
    case FileAction::create:
      return open_file(called, O_WRONLY | O_CREAT | O_TRUNC);
    case FileAction::stat:
    case FileAction::statx:
    case FileAction::access:
      return look_at(call, form, file);
    case FileAction::make_folder:
      return make_folder(file);
    case FileAction::remove:
      return remove(file, form.naming == FileNaming::folder_and_path &&
                              (call.integer(next) & AT_REMOVEDIR) != 0);
    case FileAction::remove_folder:
      return remove(file, true);
    case FileAction::rename:
    case FileAction::link:
      return move_or_link(form.action, file,
                          stand_ins_.original_of(call.file(form.naming, next).path));
    default:
      return change(form.action, file, call.arguments.at(next));
  }
}

CallAnswer FileBroker::open_file(const CalledFile& called, int flags) {
  const Path& file = called.path;
  // Before ABI 3, Landlock lets a read-only open with O_TRUNC empty any readable file.
  const int access = flags & O_ACCMODE;
  if ((flags & O_TRUNC) != 0 && access != O_WRONLY && access != O_RDWR) {
    add_refusal(refusals_, {Refusal::Kind::change, name_of(called)});
    return Finish{EACCES};
  }
  has_reopened_input_ = has_reopened_input_ || is_standard_input(file);
  if (file.empty() || is_device_or_process(file)) return Proceed{};

  const FixedFiles& fixed = launch_.fixed_files;
  const bool may_be_fixed = fixed.watched && (flags & (O_DIRECTORY | O_EXCL | O_PATH)) == 0 &&
                            !belongs_to_the_system(file);
  if (may_be_fixed && name_of(called) == fixed.input && access != O_WRONLY) {
    CallAnswer answer = opened(input_.path(), flags & O_CLOEXEC);
    const auto* hand_over = std::get_if<HandOver>(&answer);
    if (hand_over != nullptr && given_inputs_.size() < kMostFilesReported)
      given_inputs_.emplace_back(fcntl(hand_over->file.get(), F_DUPFD_CLOEXEC, 0));
    return answer;
  }
  if (const std::optional<Path> stand_in = stand_ins_.find(file)) return opened(*stand_in, flags);
  if (may_be_fixed && (flags & O_CREAT) != 0) {
    if (written_.size() < kMostFilesReported) written_.emplace(name_of(called), file);
    return opened(stand_ins_.place_for(file), flags);
  }
  if ((flags & kWritingFlags) != 0 && !is_left_to_kernel(file))
    return open_for_writing(file, flags);

  if (may_be_fixed) {
    if (read_.size() == kMostFilesReported) read_.erase(read_.begin());
    read_.push_back(name_of(called));
  }
  if (stand_ins_.was_removed(file)) return Finish{ENOENT};
  // Mono lists /dev/shm for itself and copes with a refusal, so that is not reported.
  if ((flags & O_PATH) == 0 && file != "/dev/shm" && !may_read(file) && stand_ins_.exists(file))
    add_refusal(refusals_, {Refusal::Kind::read, file});
  return Proceed{};
}

CallAnswer FileBroker::open_for_writing(const Path& file, int flags) {
  // An unnamed file, as from tmpfile(), can be made in the scratch folder instead.
  if ((flags & O_TMPFILE) == O_TMPFILE) return opened(scratch_, flags);
  const bool exists = stand_ins_.exists(file);
  if (exists && (flags & O_CREAT) != 0 && (flags & O_EXCL) != 0) return Finish{EEXIST};
  if (!exists && ((flags & O_CREAT) == 0 || !stand_ins_.exists(file.parent_path())))
    return Finish{ENOENT};
  std::error_code ignored;
  if (exists && std::filesystem::is_directory(file, ignored)) return Finish{EISDIR};

  // The C library keeps its semaphores in /dev/shm, so writes there are not reported.
  if (!is_under(file, "/dev/shm")) add_refusal(refusals_, {Refusal::Kind::write, file});
  const bool is_long_log =
      (flags & O_APPEND) != 0 && std::filesystem::file_size(file, ignored) > kLongestCopiedLog;
  const bool needs_contents = (flags & O_TRUNC) == 0 && !is_long_log;
  return opened(needs_contents ? changeable(file) : stand_ins_.place_for(file), flags | O_CREAT);
}

CallAnswer FileBroker::look_at(const TrappedCall& call, const FileCall& form,
                               const Path& file) const {
  const std::optional<Path> stand_in = file.empty() ? std::nullopt : stand_ins_.find(file);
  if (!stand_in) return stand_ins_.was_removed(file) ? CallAnswer(Finish{ENOENT}) : Proceed{};
  if (form.action == FileAction::stat) {
    struct stat status {};
    stat(stand_in->c_str(), &status);
    return written_back(call, form.after_path(), status);
  }
  if (form.action == FileAction::statx) {
    struct statx status {};
    statx(AT_FDCWD, stand_in->c_str(), 0, STATX_BASIC_STATS, &status);
    return written_back(call, form.after_path() + 2, status);
  }
  return Finish{};
}

CallAnswer FileBroker::make_folder(const Path& folder) {
  if (is_left_to_kernel(folder)) return Proceed{};
  if (stand_ins_.exists(folder)) return Finish{EEXIST};
  if (!stand_ins_.exists(folder.parent_path())) return Finish{ENOENT};
  add_refusal(refusals_, {Refusal::Kind::write, folder});
  std::error_code error;
  std::filesystem::create_directory(stand_ins_.place_for(folder), error);
  return Finish{error.value()};
}

CallAnswer FileBroker::remove(const Path& file, bool as_folder) {
  if (is_left_to_kernel(file)) return Proceed{};
  if (!stand_ins_.exists(file)) return Finish{ENOENT};
  if (as_folder != stand_ins_.is_folder(file)) return Finish{as_folder ? ENOTDIR : EISDIR};
  if (as_folder && !stand_ins_.is_empty(file)) return Finish{ENOTEMPTY};
  if (!stand_ins_.find(file)) add_refusal(refusals_, {Refusal::Kind::remove, file});
  stand_ins_.remove(file);
  return Finish{};
}

CallAnswer FileBroker::move_or_link(FileAction action, const Path& from, const Path& to) {
  if (from.empty() || to.empty() || (is_left_to_kernel(from) && is_left_to_kernel(to)))
    return Proceed{};
  if (!stand_ins_.exists(from) || !stand_ins_.exists(to.parent_path())) return Finish{ENOENT};
  if (action == FileAction::link && stand_ins_.exists(to)) return Finish{EEXIST};
  const bool is_foreign = !is_under(from, scratch_) && !stand_ins_.find(from);
  if (is_foreign) add_refusal(refusals_, {Refusal::Kind::remove, from});
  if (!is_under(to, scratch_) && !stand_ins_.find(to) && stand_ins_.exists(to))
    add_refusal(refusals_, {Refusal::Kind::write, to});
  if (from == scratch_ || to == scratch_) return Finish{EBUSY};

  const Path source = changeable(from);
  const Path target = changeable(to);
  if (action == FileAction::link) return result_of(link(source.c_str(), target.c_str()));
  if (std::rename(source.c_str(), target.c_str()) != 0) return Finish{is_foreign ? EACCES : errno};
  if (!is_under(from, scratch_)) stand_ins_.remove(from);
  return Finish{};
}

// Landlock does not guard these calls, so they never proceed: the keeper makes them itself.
CallAnswer FileBroker::change(FileAction action, const Path& file, std::uint64_t value) {
  const bool has_stand_in = !file.empty() && stand_ins_.find(file);
  if (launch_.confinement == Confinement::none && !has_stand_in) return Proceed{};
  if (file.empty()) return Finish{};
  if (!has_stand_in && !is_under(file, scratch_)) {
    if (!stand_ins_.exists(file)) return Finish{ENOENT};
    add_refusal(refusals_, {Refusal::Kind::change, file});
    if (action != FileAction::truncate) return Finish{EPERM};
  }
  if (action == FileAction::truncate)
    return result_of(truncate(changeable(file).c_str(), static_cast<off_t>(value)));
  // The mode is the only attribute that matters within a run, since it lets a file be executed.
  if (action == FileAction::set_mode) chmod(changeable(file).c_str(), value & kOwnerOnly);
  return Finish{};
}

bool FileBroker::is_left_to_kernel(const Path& file) const {
  if (file.empty() || is_device_or_process(file)) return true;
  return !stand_ins_.find(file) &&
         (launch_.confinement == Confinement::none || is_under(file, scratch_));
}

bool FileBroker::may_read(const Path& file) const {
  const auto is_allowed = [&](const Path& path) {
    return is_under(path, scratch_) ||
           std::ranges::any_of(launch_.readable,
                               [&](const std::string& top) { return is_under(path, top); });
  };
  std::error_code ignored;
  return launch_.readable.empty() || is_allowed(file) ||
         is_allowed(std::filesystem::canonical(file, ignored));
}

Path FileBroker::changeable(const Path& file) {
  if (const std::optional<Path> stand_in = stand_ins_.find(file)) return *stand_in;
  if (is_under(file, scratch_)) return file;
  Path place = stand_ins_.place_for(file);
  // The keeper can read hidden files and other processes' memory, so it must not copy those.
  std::error_code error;
  const Path real = std::filesystem::canonical(file, error);
  if (!error && launch_.readable.empty() && !is_device_or_process(real) &&
      !stand_ins_.was_removed(file) && std::filesystem::copy_file(real, place, error))
    chmod(place.c_str(), kOwnerOnly);
  return place;
}

std::string FileBroker::name_of(const CalledFile& file) const {
  return file.was_relative || is_under(file.path, scratch_) ? file.path.lexically_relative(scratch_)
                                                            : file.path;
}

void FileBroker::report(Outcome& outcome) {
  const auto was_read = [](const Descriptor& file) { return lseek(file.get(), 0, SEEK_CUR) > 0; };
  outcome.read_input = std::exchange(has_reopened_input_, false) || outcome.read_input ||
                       std::ranges::any_of(given_inputs_, was_read);
  given_inputs_.clear();
  outcome.files_read = std::exchange(read_, {});
  const std::string& output = launch_.fixed_files.output;
  for (const auto& [name, file] : std::exchange(written_, {})) {
    const std::optional<Path> stand_in = stand_ins_.find(file);
    if (!stand_in || !std::filesystem::is_regular_file(*stand_in)) continue;
    chmod(stand_in->c_str(), kOwnerOnly);
    if (name == output && launch_.fixed_files.is_asked_for) {
      outcome.output.clear();
      outcome.files_written.push_back({name});
    }
    if (name == output) outcome.output += read_file(*stand_in);
    if (output.empty()) outcome.files_written.push_back({name, read_file(*stand_in)});
  }
  stand_ins_.clear();
}

}  // namespace sharkfuzz
