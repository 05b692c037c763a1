#include "tools/folder/own_program.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/problem/oracle.h"
#include "tools/support/durations.h"
#include "tools/toolchain/testlib.h"

namespace sharkfuzz {
namespace {

constexpr int kLeastMegabytes = 1024;
constexpr std::size_t kMostQuotedLines = 8;
constexpr std::size_t kLongestQuotedLine = 300;

}  // namespace

OwnProgram::OwnProgram(const Problem& problem, Path file, Role role, Listener& listener,
                       Build build)
    : problem_(problem),
      file_(std::move(file)),
      name_(problem.info.files.name_of(file_)),
      role_(role),
      build_(build),
      uncancellable_(listener) {}

const Target& OwnProgram::built() const {
  const std::lock_guard lock(mutex_);
  if (build_failure_) std::rethrow_exception(build_failure_);
  if (target_) return *target_;
  const ProblemFiles& files = problem_.info.files;
  TargetSpec spec = spec_of_own_file(files, file_, role_);
  spec.sanitize = build_ == Build::sanitized;
  spec.has_files_watched = build_ == Build::clocked_and_watched;
  spec.has_seeded_clock = spec.has_files_watched || build_ == Build::clocked;
  if (role_ != Role::judged) spec.memory_megabytes = megabytes_for_own_programs(problem_);
  if (role_ == Role::helper) {
    const ProgramSetup setup = files.setup_of(file_);
    spec.time_limit = std::max(durations::kHelperRun, setup.time_limit);
    spec.memory_megabytes = std::max(*spec.memory_megabytes, setup.memory_megabytes);
  }
  try {
    if (role_ == Role::helper && uses_testlib(file_)) add_testlib(spec, files.address);
    target_ = make_process_target(problem_, spec, role_,
                                  role_ == Role::helper ? uncancellable_ : uncancellable_.outer);
  } catch (const CompileError& error) {
    build_failure_ = std::make_exception_ptr(
        fault_of(problem_, error.what() + advice_on_testlib(file_, files.address)));
    std::rethrow_exception(build_failure_);
  }
  return *target_;
}

Outcome OwnProgram::run(const Case& input, RunOptions options) const {
  built();
  std::unique_lock lock(mutex_);
  if (idle_.empty()) idle_.push_back(target_->open());
  std::unique_ptr<Runner> runner = std::move(idle_.back());
  idle_.pop_back();
  lock.unlock();

  Outcome outcome = runner->run(input, options);
  // A helper such as a checker answers with its exit status, and so may a solver. That is no crash.
  const bool has_answered =
      role_ == Role::helper ? outcome.exit_status != 0
                            : role_ == Role::solver && outcome.exit_status == kInvalidInputStatus;
  if (outcome.verdict != Verdict::passed && !has_answered && outcome.warm) {
    options.cold = true;
    outcome = runner->run(input, options);
  }
  lock.lock();
  idle_.push_back(std::move(runner));
  return outcome;
}

int megabytes_for_own_programs(const Problem& problem) {
  return std::max(kLeastMegabytes, problem.info.statement.memory_megabytes);
}

std::string account_of(const Outcome& outcome) {
  std::vector<std::string_view> lines = lines_of(trimmed(outcome.errors));
  // Drop the warm server's own stack frame, which would only confuse the user.
  const auto frame = std::ranges::find_if(
      lines, [](std::string_view line) { return contains(line, "fork_server.py"); });
  if (lines.end() - frame > 2) lines.erase(frame, frame + 2);
  // Keep the lines that name the exception: the first for Java and sanitizers, the last for Python.
  if (lines.size() > kMostQuotedLines && !contains(outcome.errors, "AddressSanitizer") &&
      !contains(lines[0], "Exception"))
    lines.erase(lines.begin(), lines.end() - kMostQuotedLines);
  lines.resize(std::min(lines.size(), kMostQuotedLines));
  std::string text = outcome.ending;
  for (const std::string_view line : lines)
    text += fmt::format("\n  {}", line.substr(0, kLongestQuotedLine));
  return text + refusal_lines(outcome.refusals);
}

std::string_view uncaught_exception_in(const Outcome& outcome) {
  const bool has_trace = contains(outcome.errors, "Traceback (most recent call last)") ||
                         contains(outcome.errors, "\n\tat ") ||
                         contains(outcome.errors, "\n    at ");
  std::string_view name;
  for (const std::string_view line :
       has_trace ? lines_of(outcome.errors) : std::vector<std::string_view>{}) {
    if (line.starts_with(' ') || line.starts_with('\t')) continue;
    const std::string_view head = line.substr(0, line.find(':'));
    const std::string_view last = head.substr(head.find_last_of(" .") + 1);
    if (last.ends_with("Error") || last.ends_with("Exception")) name = last;
  }
  return name;
}

}  // namespace sharkfuzz
