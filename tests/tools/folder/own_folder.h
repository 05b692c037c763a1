#pragma once

#include <functional>
#include <map>
#include <string>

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

// A temporary folder with these files.
class OwnFolder {
 public:
  explicit OwnFolder(const std::map<std::string, std::string>& files) {
    std::filesystem::create_directory(path());
    for (const auto& [name, text] : files) {
      write_file(path() / name, text);
      if (text.starts_with("#!"))
        std::filesystem::permissions(path() / name, std::filesystem::perms::owner_all);
    }
  }

  Path path() const { return staging_.path() / "own"; }
  Path beside(const std::string& name) const { return staging_.path() / name; }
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
  Staging staging_{temporary_folder()};
  std::shared_ptr<const Problem> problem_;
};

template <class Error>
std::string message_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing was thrown";
}

}  // namespace sharkfuzz

#define EXPECT_HOLDS(text, part) EXPECT_PRED2(::sharkfuzz::contains, text, part)
