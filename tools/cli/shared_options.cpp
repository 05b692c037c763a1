#include "tools/cli/shared_options.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "core/error.h"
#include "core/shell_words.h"
#include "tools/problem/fault.h"
#include "tools/problem/schedule.h"
#include "tools/render/page.h"
#include "tools/support/parallel.h"

namespace sharkfuzz {
namespace {

// A program is built in a folder of its own, so a path that exists from here is made absolute.
Words flags_of(const Arguments& arguments) {
  Words flags = split_command(arguments.text(kFlags).value_or(""));
  for (std::string& flag : flags) {
    const std::size_t start = flag.starts_with("-I") || flag.starts_with("-L") ? 2 : 0;
    std::error_code ignored;
    if (std::filesystem::exists(flag.substr(start), ignored))
      flag = flag.substr(0, start) + from_anywhere(flag.substr(start)).string();
  }
  return flags;
}

}  // namespace

std::vector<Option> with_run_options(std::vector<Option> own) {
  if (const auto cmd = std::ranges::find(own, kCmd.name, &Option::name); cmd != own.end())
    own.insert(cmd + 1, kCmdDir);
  own.insert(own.end(), {kExam, kJobs, kLang, kFlags, kTimeLimit, kMemoryLimit, kSanitize, kCold,
                         kAsIs, kJson});
  return own;
}

int jobs_of(const Arguments& arguments) {
  // Further jobs would only queue for a core, and every case that has started delays the end.
  constexpr int kMostJobsPerCore = 4;
  return std::min(static_cast<int>(arguments.number(kJobs).value_or(available_cores())),
                  kMostJobsPerCore * available_cores());
}

std::optional<std::uint64_t> seed_of(const Arguments& arguments) {
  const char* variable = std::getenv("SHARKFUZZ_SEED");
  if (arguments.has(kSeed) || variable == nullptr || trimmed(variable).empty())
    return arguments.number(kSeed);
  const std::optional<std::uint64_t> seed = parse_number(trimmed(variable));
  if (seed && *seed <= kSeed.most) return seed;
  throw UserError(
      fmt::format("SHARKFUZZ_SEED is '{}', allowed a whole number 0..{}", variable, kSeed.most));
}

std::optional<int> profile_of(const Invocation& call) {
  const std::optional<std::string> name = call.arguments.text(kProfile);
  return name ? std::optional(call.problem().profile_named(*name)) : std::nullopt;
}

void require_answers(const Problem& problem) {
  if (problem.oracle == OracleKind::none) throw no_reference_error(problem);
  if (!problem.interactor) return;
  throw UserError(problem.name() +
                  " is an interactive problem, so an input has no answer to show. To run a program "
                  "on one, use 'check --input'");
}

Solver solver_of(const Invocation& call) {
  return call.problem().solver_named(call.arguments.text(kSolver).value_or("fast"));
}

TargetSpec target_of(const Arguments& arguments, const std::optional<std::string>& file) {
  arguments.forbid_together(kCmd, kSolver);
  if (file && (arguments.has(kCmd) || arguments.has(kSolver)))
    throw UserError("give one target: a file, --cmd or --solver");
  if (arguments.has(kCmdDir) && !arguments.has(kCmd)) throw UserError("--cmd-dir needs --cmd");
  TargetSpec spec{.command_folder = arguments.text(kCmdDir),
                  .language = arguments.text(kLang),
                  .time_limit = arguments.duration(kTimeLimit),
                  .memory_megabytes = arguments.number(kMemoryLimit),
                  .sanitize = arguments.has(kSanitize),
                  .cold = arguments.has(kCold),
                  .as_is = arguments.has(kAsIs),
                  .exam = wants_exam(arguments),
                  .flags = flags_of(arguments)};
  if (file) spec.kind = TargetSpec::Kind::file;
  if (arguments.has(kCmd)) spec.kind = TargetSpec::Kind::command;
  spec.name =
      file.value_or(arguments.text(kCmd).value_or(arguments.text(kSolver).value_or("fast")));
  return spec;
}

std::optional<std::string> second_operand(const Arguments& arguments) {
  return arguments.operands().size() > 1 ? std::optional(arguments.operands()[1]) : std::nullopt;
}

PageFile::PageFile(const Invocation& call)
    : path_(call.arguments.text(kHtml)), console_(call.console) {
  if (path_) require_own_page(*path_);
}

void PageFile::write(const std::function<std::string()>& make_page) const {
  if (!path_) return;
  console_.progress(phrase({"drawing the page", "페이지를 만드는 중"}), -1);
  write_file(*path_, make_page());
  console_.note(phrase({"wrote the page {0}", "페이지를 저장했습니다: {0}"}, *path_));
}

}  // namespace sharkfuzz
