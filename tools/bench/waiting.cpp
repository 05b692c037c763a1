// How long a user waits after editing a C++ solution, against compiling it.

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <optional>

#include "core/descriptor.h"
#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "tools/bench/comparison.h"
#include "tools/support/clock.h"

namespace sharkfuzz {
namespace {

// Each check precompiles one more header, and a solution is built in three ways, so three are run.
constexpr int kWarmingChecks = 3;

const Path& editing_folder() {
  static const Staging kFolder(temporary_folder());
  return kFolder.path();
}

// A solution as most are written, with one wrong comparison. Its text is new each time, so that no
// build of it is in the cache.
Path freshly_edited_solution() {
  const std::string right =
      read_file(Path(SHARKFUZZ_ROOT) / "docs/examples/accepted/baby_shark.cpp");
  Path file = editing_folder() / "solution.cpp";
  write_file(file, fmt::format("#include <bits/stdc++.h>\nusing namespace std;\n// {}\n{}",
                               std::chrono::system_clock::now().time_since_epoch().count(),
                               replaced(right.substr(right.find("int main")), "++eaten < size",
                                        "++eaten <= size")));
  return file;
}

// Runs a command to its end, and gives the time until it printed `mark`. For no mark, it is the
// time until it ended.
Seconds time_until(const Words& command, std::string_view mark) {
  std::vector<char*> arguments;
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw os_error("cannot make a pipe");
  const Descriptor output(ends[0]);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], 1);
  posix_spawn_file_actions_addopen(&actions, 2, "/dev/null", O_WRONLY, 0);
  const Stopwatch watch;
  pid_t child = 0;
  int status = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);

  std::optional<Seconds> time;
  std::string text;
  std::array<char, 4096> buffer{};
  for (ssize_t got = 0; (got = read(output.get(), buffer.data(), buffer.size())) > 0;) {
    text.append(buffer.data(), got);
    if (!time && !mark.empty() && contains(text, mark)) time = watch.elapsed();
  }
  if (status == 0) waitpid(child, &status, 0);
  if (mark.empty() && status == 0) return watch.elapsed();
  if (!time) throw UserError(command[0] + " failed:\n" + text);
  return *time;
}

Seconds checking_until(std::string_view mark, const std::string& fix_for) {
  return time_until(
      {"env", "LC_ALL=C", SHARKFUZZ_PROGRAM, "check", "baby-shark", freshly_edited_solution(),
       "--seed", "1", "--no-saved", "--fix-for", fix_for, "--out", editing_folder() / "found"},
      mark);
}

Measurement after_an_edit(const std::string& mark, const std::string& fix_for) {
  return [=](benchmark::State& state) {
    static int warming_checks = 0;
    for (; warming_checks < kWarmingChecks; ++warming_checks) checking_until("Fix", "10s");
    while (state.KeepRunning()) state.SetIterationTime(checking_until(mark, fix_for).count());
  };
}

void compile_only(benchmark::State& state) {
  while (state.KeepRunning()) {
    const Words command = {"g++", "-O2", freshly_edited_solution(), "-o", editing_folder() / "a"};
    state.SetIterationTime(time_until(command, "").count());
  }
}

}  // namespace

void add_waiting_comparisons() {
  compare("wait: from an edit to its counterexample, against g++ -O2", compile_only,
          after_an_edit("Expected", "0s"), Timing::reported_once);
  compare("wait: from an edit to a simple fix, against g++ -O2", compile_only,
          after_an_edit("Change the line", "10s"), Timing::reported_once);
}

}  // namespace sharkfuzz
