#include "tools/process/file_calls.h"

#include <seccomp.h>

#include <array>

namespace sharkfuzz {

std::span<const FileCall> file_calls() {
  using enum FileAction;
  constexpr FileNaming kAt = FileNaming::folder_and_path;
  constexpr FileNaming kDescriptor = FileNaming::descriptor;
  static constexpr auto kCalls = std::to_array<FileCall>({
      {SCMP_SYS(open), open},
      {SCMP_SYS(openat), open, kAt},
      {SCMP_SYS(creat), create},
      {SCMP_SYS(stat), stat},
      {SCMP_SYS(lstat), stat},
      {SCMP_SYS(newfstatat), stat, kAt},
      {SCMP_SYS(statx), statx, kAt},
      {SCMP_SYS(access), access},
      {SCMP_SYS(faccessat), access, kAt},
      {SCMP_SYS(faccessat2), access, kAt},
      {SCMP_SYS(mkdir), make_folder},
      {SCMP_SYS(mkdirat), make_folder, kAt},
      {SCMP_SYS(unlink), remove},
      {SCMP_SYS(rmdir), remove_folder},
      {SCMP_SYS(unlinkat), remove, kAt},
      {SCMP_SYS(rename), rename},
      {SCMP_SYS(renameat), rename, kAt},
      {SCMP_SYS(renameat2), rename, kAt},
      {SCMP_SYS(link), link},
      {SCMP_SYS(linkat), link, kAt},
      {SCMP_SYS(truncate), truncate},
      {SCMP_SYS(chmod), set_mode},
      {SCMP_SYS(fchmodat), set_mode, kAt},
      {SCMP_SYS(fchmod), set_mode, kDescriptor},
      {SCMP_SYS(chown), set_attribute},
      {SCMP_SYS(lchown), set_attribute},
      {SCMP_SYS(fchownat), set_attribute, kAt},
      {SCMP_SYS(fchown), set_attribute, kDescriptor},
      {SCMP_SYS(utime), set_attribute},
      {SCMP_SYS(utimes), set_attribute},
      {SCMP_SYS(utimensat), set_attribute, kAt},
      {SCMP_SYS(setxattr), set_attribute},
      {SCMP_SYS(lsetxattr), set_attribute},
      {SCMP_SYS(fsetxattr), set_attribute, kDescriptor},
      {SCMP_SYS(removexattr), set_attribute},
      {SCMP_SYS(lremovexattr), set_attribute},
      {SCMP_SYS(fremovexattr), set_attribute, kDescriptor},
  });
  return kCalls;
}

}  // namespace sharkfuzz
