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
// Seeds stay below this, so that they fit the int that most generators read them into.
constexpr std::uint64_t kGeneratorSeeds = 2'000'000'000;

// Whether a validator's failure is a rejection rather than a crash. Most reject by a failed
// assertion. Without a shape a validator also gets malformed texts, so any signal then counts.
bool is_rejection(const Outcome& outcome, bool is_well_formed) {
  if (outcome.verdict != Verdict::runtime_error) return false;
  if (outcome.signal == 0) return may_be_a_rejection(outcome, is_well_formed);
  return !is_well_formed || (outcome.signal == SIGABRT && contains(outcome.errors, "Assertion"));
}

struct Printed {
  std::uint64_t seed;
  std::string text;
  std::optional<Case> input;
  std::string objection;
};

Printed run_generator(const Problem& problem, const OwnProgram& generator, std::uint64_t seed) {
  Printed printed{seed, print_with(problem, generator, {std::to_string(seed)})};
  try {
    const Reading reading = problem.inputs->read(printed.text, Strictness::lenient);
    // A person may paste a title above the data, but from a generator that line is an error.
    printed.input = reading.title ? problem.inputs->read(printed.text, Strictness::strict).input
                                  : reading.input;
  } catch (const InputError& error) {
    printed.objection = error.what();
  }
  return printed;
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

std::string print_with(const Problem& problem, const OwnProgram& generator,
                       const Words& arguments) {
  Outcome outcome = generator.run(case_from({}), {.arguments = arguments});
  if (outcome.verdict == Verdict::passed && !trimmed(outcome.output).empty())
    return std::move(outcome.output);
  const bool is_a_seed =
      arguments.size() == 1 && problem.info.files.setup_of(generator.file()).command_lines.empty();
  throw fault_of(
      problem, fmt::format("given {}, {} {}",
                           is_a_seed ? "the seed " + arguments[0] + " as its first argument"
                                     : "the arguments '" + joined(arguments, " ") + "'",
                           generator.name(),
                           outcome.verdict == Verdict::passed ? "printed nothing"
                                                              : "failed: " + account_of(outcome)));
}

std::vector<NamedFile> files_written_by(const Problem& problem, const OwnProgram& generator,
                                        const Words& arguments, const Words& names) {
  Outcome outcome =
      generator.run(case_from({}), {.arguments = arguments, .files = {.wanted = names}});
  if (outcome.verdict == Verdict::passed) return std::move(outcome.files_left);
  throw fault_of(problem,
                 fmt::format("given the arguments '{}', {} failed: {}", joined(arguments, " "),
                             generator.name(), account_of(outcome)));
}

std::optional<Case> ask_with_command_line(const Problem& problem, const OwnProgram& generator,
                                          Words line, std::uint64_t seed) {
  // testlib seeds itself from all its arguments, so an extra one gives another test of this kind.
  line.push_back(std::to_string(seed % kGeneratorSeeds));
  for (int tries = 0; tries < 2; ++tries, line.pop_back()) {
    const Outcome outcome = generator.run(case_from({}), {.arguments = line});
    try {
      if (outcome.verdict == Verdict::passed)
        return problem.inputs->read(outcome.output, Strictness::lenient).input;
    } catch (const InputError&) {
      // The generator's author may have kept only the seeds that give a valid test.
    }
    if (line.empty()) break;
  }
  return std::nullopt;
}

Case ask_generator(const Problem& problem, const OwnProgram& generator, std::uint64_t seed) {
  Printed worst = run_generator(problem, generator, seed % kGeneratorSeeds);
  if (worst.input) return *worst.input;
  // An invalid input cannot be shrunk, so try other seeds for a shorter example to report.
  const Deadline deadline(durations::kRedrawing);
  for (std::uint64_t other = 1; other <= 200 && !deadline.passed(); ++other) {
    Printed printed = run_generator(problem, generator, other);
    if (!printed.input && printed.text.size() < worst.text.size()) worst = std::move(printed);
  }
  throw fault_of(problem,
                 fmt::format("given the seed {}, {} prints an invalid input ({})", worst.seed,
                             generator.name(), worst.objection),
                 worst.text);
}

}  // namespace sharkfuzz
