#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/files.h"
#include "tools/cli/commands.h"
#include "tools/problem/schedule.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

inline constexpr Option kJson = {"json", "", "Print the result as JSON"};
inline constexpr Option kHtml = {"html", "FILE", "Also write a self-contained web page"};
inline constexpr Option kSeed = number_option(
    "seed", "N",
    "Seed for the cases, below 2^53 (default: SHARKFUZZ_SEED, or else random, and printed)", 0,
    kSeedLimit - 1);
inline constexpr Option kCases =
    number_option("cases", "N", "Stop after this many cases", 1, kSeedLimit - 1);
inline constexpr Option kFor = duration_option("for", "Stop after this long: 500ms, 10s, 5m, 8h");
inline constexpr Option kProfile = {"profile", "NAME",
                                    "Use only this profile (see 'show PROBLEM')"};
inline constexpr Option kSolver = {"solver", "NAME",
                                   "One of the problem's own solvers: fast (the default), "
                                   "reference, or a mistake from 'show PROBLEM'"};
inline constexpr Option kCmd = {
    "cmd", "COMMAND",
    "Test this command, split into words as a shell would and run in your directory"};
inline constexpr Option kCmdDir = {"cmd-dir", "DIR", "Run --cmd in this directory instead"};
inline constexpr Option kJobs = number_option(
    "jobs", "N", "Cases to run at once (default: all cores; at most four to a core)", 1, 256);
inline constexpr Option kLang = {"lang", "NAME",
                                 "c, cpp, python, pypy, java, javascript, rust, kotlin, go, csharp "
                                 "or dotnet (default: by extension)"};
inline constexpr Option kFlags = {
    "flags", "WORDS", "More arguments for the compiler or interpreter, split as a shell would"};
inline constexpr Option kTimeLimit = duration_option(
    "time-limit", "CPU time for a case, with no language allowance added (default: the judge's)");
inline constexpr Option kMemoryLimit = number_option(
    "memory-limit", "MB", "The problem's memory limit, to which a language's allowance is added", 1,
    1 << 18);
inline constexpr Option kSanitize = {
    "sanitize", "", "Build C and C++ with the address and undefined-behaviour sanitizers"};
inline constexpr Option kData = {"data", "DIR",
                                 "A folder or .zip of tests in any usual layout, up to 256 MiB "
                                 "(default: the problem's own tests, and about 40 new ones)"};
inline constexpr Option kCold = {"cold", "", "Start a new process for every case"};
inline constexpr Option kAsIs = {
    "as-is", "", "Adapt nothing: give the verdict that a judge would give this very file"};

// Returns `own` followed by the options that say how to run a program.
std::vector<Option> with_run_options(std::vector<Option> own);

int jobs_of(const Arguments& arguments);
std::optional<std::uint64_t> seed_of(const Arguments& arguments);
std::optional<int> profile_of(const Invocation& call);
Solver solver_of(const Invocation& call);
// Throws UserError for a problem that has no answers to show: an interactive one, or one with no
// solver.
void require_answers(const Problem& problem);

// The program that `file`, --cmd or --solver names, and how to run it.
TargetSpec target_of(const Arguments& arguments, const std::optional<std::string>& file);
std::optional<std::string> second_operand(const Arguments& arguments);

// The file for --html. It is checked at once, so that no work is done for a page that cannot be
// written.
class PageFile {
 public:
  explicit PageFile(const Invocation& call);
  void write(const std::function<std::string()>& make_page) const;

 private:
  std::optional<std::string> path_;
  Console& console_;
};

}  // namespace sharkfuzz
