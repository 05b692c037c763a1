#include "tools/folder/helpers.h"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "tools/folder/input_form.h"
#include "tools/folder/stored_tests.h"
#include "tools/problem/oracle.h"
#include "tools/support/durations.h"
#include "tools/toolchain/testlib.h"

namespace sharkfuzz {
namespace {

constexpr int kKattisRejects = 43;
constexpr std::size_t kLongestComment = 300;
// Seeds stay below this, so that they fit the int that most generators read them into.
constexpr std::uint64_t kGeneratorSeeds = 2'000'000'000;

std::string reason_given_in(const Outcome& outcome) {
  const std::vector<std::string_view> lines =
      lines_of(trimmed(trimmed(outcome.errors).empty() ? outcome.output : outcome.errors));
  const std::string_view exception = uncaught_exception_in(outcome);
  std::string_view last;
  for (const std::string_view line : lines) last = contains(line, exception) ? line : last;
  return std::string(trimmed(last).substr(0, kLongestComment)) + refusal_lines(outcome.refusals);
}

// An uncaught exception exits with 1, just as a rejection does. Count it as a rejection if it looks
// deliberate, or if it could come from parsing a malformed text.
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

bool follows_kattis(const Problem& problem, const OwnProgram& program) {
  return problem.info.files.follows_kattis(program.file());
}

// A Kattis checker reads the output from standard input, and writes its reasons into a folder.
Outcome run_kattis_checker(const Problem& problem, const OwnProgram& checker, const Case& input,
                           std::string_view expected, std::string_view output) {
  RunOptions options =
      with_files({{"input", input_in(input).text}, {"answer", std::string(expected)}});
  options.arguments.emplace_back(kScratchPlaceholder);
  options.files.message = "judgemessage.txt";
  Outcome outcome = checker.run(case_from({std::string(output)}), std::move(options));
  if (outcome.exit_status == kKattisAccepts) return {};
  if (outcome.exit_status == kKattisRejects) return outcome;
  throw CheckerFault(problem, input, checker.name(),
                     fmt::format("{} must exit with 42 or 43, and did neither on the output {}: {}",
                                 checker.name(), quoted_answer(output), account_of(outcome)));
}

Outcome run_checker(const Problem& problem, const OwnProgram& checker, const Case& input,
                    std::string_view expected, std::string_view output) {
  if (follows_kattis(problem, checker))
    return run_kattis_checker(problem, checker, input, expected, output);
  // testcase.ac strips trailing blanks from the lines and the text, and its checkers rely on that.
  const auto as_judged = [&](std::string_view text) {
    return problem.info.files.layout == FolderLayout::testcase_ac
               ? std::string(trimmed_end(tidied(text)))
               : std::string(text);
  };
  Outcome outcome = checker.run(input, with_files({{"input", input_in(input).text},
                                                   {"output", as_judged(output)},
                                                   {"answer", as_judged(expected)}}));
  const std::string_view said = trimmed(outcome.output);
  if (outcome.verdict == Verdict::passed &&
      (said == "WA" || said.starts_with("Wrong") || said.starts_with("WRONG"))) {
    throw ProblemFault(problem, input, checker.name(),
                       fmt::format("{} prints {} but exits with status 0, which accepts. To reject "
                                   "an output, it must exit with 1",
                                   checker.name(), quoted_answer(said)));
  }
  // Some versions of testlib exit with 4 for extra output, and 8 for output that ends too soon.
  const bool is_testlib_rejection =
      (outcome.exit_status == 4 || outcome.exit_status == 8) && uses_testlib(checker.file());
  const bool rejects =
      is_testlib_rejection || ((outcome.exit_status == 1 || outcome.exit_status == 2) &&
                               may_be_a_rejection(outcome, false));
  if (outcome.verdict == Verdict::passed || rejects) return outcome;
  throw CheckerFault(problem, input, checker.name(),
                     fmt::format("{} failed on the output {}: {}", checker.name(),
                                 quoted_answer(output), account_of(outcome)));
}

// Checks that the checker accepts the answer itself. If not, the problem is at fault, not a target.
void require_accepted(const Problem& problem, const OwnProgram& checker, const Case& input,
                      std::string_view expected) {
  Outcome outcome;
  try {
    outcome = run_checker(problem, checker, input, expected, expected);
  } catch (const CheckerFault& fault) {
    throw ProblemFault(problem, input, fault.culprit, fault.cause);
  }
  if (outcome.verdict == Verdict::passed) return;
  throw ProblemFault(problem, input, checker.name(),
                     fmt::format("{} does not accept the answer of {} itself: {}", checker.name(),
                                 problem.describe(kReference), account_of(outcome)));
}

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

RunOptions with_files(std::vector<NamedFile> files) {
  RunOptions options;
  for (const NamedFile& file : files)
    options.arguments.push_back(std::string(kScratchPlaceholder) + file.name);
  options.files.given = std::move(files);
  return options;
}

std::optional<std::string> ask_checker(const Problem& problem, const OwnProgram& checker,
                                       const Case& input, std::string_view expected,
                                       std::string_view output) {
  if (output == expected) {
    require_accepted(problem, checker, input, expected);
    return std::nullopt;
  }
  // A broken checker may reject every output, or crash on it. So believe a rejection or a crash
  // only if the checker accepts the right answer.
  try {
    const Outcome outcome = run_checker(problem, checker, input, expected, output);
    if (outcome.verdict == Verdict::passed) return std::nullopt;
    require_accepted(problem, checker, input, expected);
    return reason_given_in(outcome);
  } catch (const CheckerFault&) {
    require_accepted(problem, checker, input, expected);
    throw;
  }
}

std::optional<std::string> ask_validator(const Problem& problem, const OwnProgram& validator,
                                         const Case& input, ValidatorPace& pace) {
  constexpr Seconds kLeastWait{0.03};
  constexpr Seconds kWaitForAByte{3e-6};
  RunOptions options;
  if (pace.has_hung && pace.quickest.load() < durations::kHelperRun) {
    options.budget = kLeastWait + 3 * (validator.built().start_up + pace.quickest.load()) +
                     kWaitForAByte * static_cast<double>(input_in(input).text.size());
  }
  const Outcome outcome = validator.run(input, options);
  if (outcome.verdict == Verdict::time_limit && problem.info.files.is_imported())
    pace.has_hung = true;
  // A Kattis validator accepts with 42, but one that uses unmodified testlib exits with 0.
  if ((outcome.verdict == Verdict::passed &&
       (!follows_kattis(problem, validator) || uses_testlib(validator.file()))) ||
      outcome.exit_status == kKattisAccepts) {
    pace.quickest = std::min(pace.quickest.load(), outcome.cpu);
    return std::nullopt;
  }
  // A package's validator may be too slow for some inputs, so a broken limit counts as a rejection.
  if (problem.info.files.is_imported() && outcome.verdict != Verdict::runtime_error)
    return outcome.verdict == Verdict::passed ? "it exits with 0, and not with 42" : outcome.ending;
  if (follows_kattis(problem, validator) || is_rejection(outcome, problem.info.shape != nullptr))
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
