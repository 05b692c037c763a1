#pragma once

// A table of the system calls that name a file. The filter uses it to trap them, and the broker
// uses it to decode their arguments.

#include <fcntl.h>

#include <span>

namespace sharkfuzz {

enum class FileAction {
  open,
  create,
  stat,
  statx,
  access,
  make_folder,
  remove,
  remove_folder,
  rename,
  link,
  truncate,
  set_mode,
  // Sets an owner, a time or an extended attribute.
  set_attribute,
};

// How a call's first arguments name its file.
enum class FileNaming { path, folder_and_path, descriptor };

struct FileCall {
  int number = 0;
  FileAction action = FileAction::open;
  FileNaming naming = FileNaming::path;

  // The index of the first argument that follows the file's name.
  unsigned after_path() const { return naming == FileNaming::folder_and_path ? 2 : 1; }
  bool only_looks() const {
    return action == FileAction::stat || action == FileAction::statx ||
           action == FileAction::access;
  }
};

std::span<const FileCall> file_calls();

// An open with none of these flags changes nothing.
inline constexpr int kWritingFlags = O_ACCMODE | O_CREAT | O_TRUNC;

}  // namespace sharkfuzz
