#pragma once

#include <map>
#include <string>

#include "core/error.h"
#include "tests/support.h"
#include "tools/check/check.h"
#include "tools/folder/folder_problem.h"
#include "tools/folder/settling.h"

namespace sharkfuzz {

inline constexpr const char* kListShape = "N:1..50\na[N]:-1000..1000\n";
// Shell scripts, since they need no building and start at once.
inline constexpr const char* kSumScript =
    "#!/bin/sh\nread n; read a; s=0\nfor x in $a; do s=$((s + x)); done\n";

inline std::string sum_script(const std::string& ending = "echo $s") {
  return kSumScript + ending + "\n";
}

inline TargetSpec file_target(const Path& file) { return {TargetSpec::Kind::file, file}; }

// The text of each file, by its path in the folder.
using FolderFiles = std::map<std::string, std::string>;

// A temporary folder with these files. One whose text starts with #! can be run.
class OwnFolder {
 public:
  explicit OwnFolder(const FolderFiles& files) {
    std::filesystem::create_directory(path());
    for (const auto& [name, text] : files) write(path() / name, text);
  }

  Path path() const { return staging_.path() / "own"; }
  Path beside(const std::string& name) const { return staging_.path() / name; }
  // Writes a program next to the folder, where it is no part of the problem.
  TargetSpec target_beside(const std::string& name, const std::string& source) const {
    write(beside(name), source);
    return file_target(beside(name));
  }
  const Problem& problem() {
    if (!problem_)
      problem_ = make_folder_problem(settled(describe_folder(path()), Settling::answers, nobody()),
                                     nobody());
    return *problem_;
  }

  // Checks a program on a number of cases, in such a way that the time plays no part.
  CheckResult checked(const TargetSpec& target, std::uint64_t cases, int jobs = 2) {
    return check(problem(),
                 {.target = target,
                  .jobs = jobs,
                  .plan = {.seed = 1},
                  .cases = cases,
                  .use_saved = false,
                  .shrink_budget = Seconds(3600),
                  .folder = beside("found")},
                 nobody());
  }

 private:
  static void write(const Path& file, const std::string& text) {
    write_file(file, text);
    if (text.starts_with("#!"))
      std::filesystem::permissions(file, std::filesystem::perms::owner_all);
  }

  Staging staging_{temporary_folder()};
  std::shared_ptr<const Problem> problem_;
};

inline std::string refusal_of_folder(const FolderFiles& files) {
  return message_of<UserError>([&] { describe_folder(OwnFolder(files).path()); });
}

}  // namespace sharkfuzz
