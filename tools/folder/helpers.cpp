#include "tools/folder/helpers.h"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "tools/folder/input_form.h"
#include "tools/problem/oracle.h"
#include "tools/support/durations.h"
#include "tools/toolchain/testlib.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLongestComment = 300;

// Whether a validator's failure is a rejection rather than a crash. Most reject by a failed
// assertion. Without a shape a validator also gets malformed texts, so any signal then counts.
bool is_rejection(const Outcome& outcome, bool is_well_formed) {
  if (outcome.verdict != Verdict::runtime_error) return false;
  if (outcome.signal == 0) return may_be_a_rejection(outcome, is_well_formed);
  return !is_well_formed || (outcome.signal == SIGABRT && contains(outcome.errors, "Assertion"));
}

[[noreturn]] void refuse_generator(const Problem& problem, const OwnProgram& generator,
                                   const Words& arguments, const Outcome& outcome) {
  throw fault_of(problem, fmt::format("given the arguments '{}', {} {}", joined(arguments, " "),
                                      generator.name(), account_of_no_input(outcome)));
}

}  // namespace

std::string reason_given_in(const Outcome& outcome) {
  const std::vector<std::string_view> lines =
      lines_of(trimmed(trimmed(outcome.errors).empty() ? outcome.output : outcome.errors));
  const std::string_view exception = uncaught_exception_in(outcome);
  std::string_view last;
  for (const std::string_view line : lines) last = contains(line, exception) ? line : last;
  return std::string(trimmed(last).substr(0, kLongestComment)) + refusal_lines(outcome.refusals);
}

bool may_be_a_rejection(const Outcome& outcome, bool is_well_formed) {
  const Words on_purpose = {"",
                            "AssertionError",
                            "ValueError",
                            "Exception",
                            "Error",
                            "RuntimeException",
                            "IllegalArgumentException"};
  const Words from_reading = {"IndexError",
                              "KeyError",
                              "EOFError",
                              "OverflowError",
                              "UnicodeDecodeError",
                              "NumberFormatException",
                              "NoSuchElementException",
                              "InputMismatchException",
                              "NullPointerException",
                              "ArrayIndexOutOfBoundsException",
                              "StringIndexOutOfBoundsException"};
  const std::string_view exception = uncaught_exception_in(outcome);
  return std::ranges::count(on_purpose, exception) > 0 ||
         (!is_well_formed && std::ranges::count(from_reading, exception) > 0);
}

RunOptions with_files(std::vector<NamedFile> files) {
  RunOptions options;
  for (const NamedFile& file : files)
    options.arguments.push_back(std::string(kScratchPlaceholder) + file.name);
  options.files.given = std::move(files);
  return options;
}

std::optional<std::string> ask_validator(const Problem& problem, const OwnProgram& validator,
                                         const Words& arguments, const Case& input,
                                         ValidatorPace& pace) {
  constexpr Seconds kLeastWait{0.03};
  constexpr Seconds kWaitForAByte{3e-6};
  const bool follows_kattis = problem.info.files.follows_kattis(validator.file());
  RunOptions options{.arguments = arguments};
  if (pace.has_hung && pace.quickest.load() < durations::kHelperRun) {
    options.budget = kLeastWait + 3 * (validator.built().start_up + pace.quickest.load()) +
                     kWaitForAByte * static_cast<double>(input_in(input).text.size());
  }
  const Outcome outcome = validator.run(input, options);
  if (outcome.verdict == Verdict::time_limit && problem.info.files.is_imported())
    pace.has_hung = true;
  // A Kattis validator accepts with 42, but one that uses unmodified testlib exits with 0.
  if ((outcome.verdict == Verdict::passed && (!follows_kattis || uses_testlib(validator.file()))) ||
      outcome.exit_status == kKattisAccepts) {
    pace.quickest = std::min(pace.quickest.load(), outcome.cpu);
    return std::nullopt;
  }
  // A package's validator may be too slow for some inputs, so a broken limit counts as a rejection.
  if (problem.info.files.is_imported() && outcome.verdict != Verdict::runtime_error)
    return outcome.verdict == Verdict::passed ? "it exits with 0, and not with 42" : outcome.ending;
  if (follows_kattis || is_rejection(outcome, problem.info.shape != nullptr))
    return outcome.signal == SIGSEGV ? outcome.ending : reason_given_in(outcome);
  throw ProblemFault(problem, input, validator.name(),
                     fmt::format("{} crashed: {}", validator.name(), account_of(outcome)));
}

bool has_printed(const Outcome& outcome) {
  return outcome.verdict == Verdict::passed && !trimmed(outcome.output).empty();
}

std::string account_of_no_input(const Outcome& outcome) {
  return outcome.verdict == Verdict::passed ? "printed nothing" : "failed: " + account_of(outcome);
}

std::string print_with(const Problem& problem, const OwnProgram& generator,
                       const Words& arguments) {
  Outcome outcome = generator.run(case_from({}), {.arguments = arguments});
  if (!has_printed(outcome)) refuse_generator(problem, generator, arguments, outcome);
  return std::move(outcome.output);
}

std::vector<NamedFile> files_written_by(const Problem& problem, const OwnProgram& generator,
                                        const Words& arguments, const Words& names) {
  Outcome outcome =
      generator.run(case_from({}), {.arguments = arguments, .files = {.wanted = names}});
  if (outcome.verdict != Verdict::passed) refuse_generator(problem, generator, arguments, outcome);
  return std::move(outcome.files_left);
}

}  // namespace sharkfuzz
