#include "tools/folder/folder_generator.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/shell_words.h"
#include "tools/folder/folder_files.h"
#include "tools/folder/helpers.h"
#include "tools/folder/input_form.h"
#include "tools/problem/oracle.h"
#include "tools/support/durations.h"
#include "tools/toolchain/clock_harness.h"

namespace sharkfuzz {
namespace {

// Seeds stay below this, so that they fit the int that most generators read them into.
constexpr std::uint64_t kGeneratorSeeds = 2'000'000'000;
constexpr const char* kSeedWord = "{seed}";
constexpr const char* kSizeWord = "{size}";
// The first argument may turn out to be a size, so the first seed that is tried is small.
constexpr std::uint64_t kFirstSeed = 10;

// A package's generators follow their judge's conventions. A stress test with correct.cpp and
// generator.cpp looks like a testcase.ac package, but has no metadata.
bool is_a_stress_test(const ProblemFiles& files) {
  return !files.is_imported() ||
         (files.layout == FolderLayout::testcase_ac && !exists(files.root / "metadata.yaml"));
}

// The file that holds the input, if any does. What is printed beside such a file is only a message.
const NamedFile* input_file_of(const Outcome& outcome) {
  std::vector<const NamedFile*> written;
  std::vector<const NamedFile*> named_so;
  for (const NamedFile& file : outcome.files_written) {
    if (trimmed(file.bytes).empty()) continue;
    written.push_back(&file);
    const Path name = lowered(Path(replaced(file.name, "\\", "/")).filename());
    if (is_among(name.extension().native(), ".in .inp") ||
        is_among(name.stem().native(), "in input"))
      named_so.push_back(&file);
  }
  if (!named_so.empty()) return named_so[0];
  return written.size() == 1 && !has_printed(outcome) ? written[0] : nullptr;
}

Words filled(Words arguments, std::uint64_t seed) {
  // Most sizes are small enough for a brute force, and none is 1, which some generators refuse.
  Rng rng(seed);
  const int size = 2 + rng.below(rng.percent(80) ? 9 : 99);
  for (std::string& word : arguments)
    word = with_replacements(
        word, {{kSeedWord, std::to_string(seed)}, {kSizeWord, std::to_string(size)}});
  return arguments;
}

}  // namespace

FolderGenerator::FolderGenerator(const Problem& problem, const Description& description,
                                 const OwnFile& file, Listener& listener)
    : problem_(problem),
      description_(description),
      listener_(listener),
      given_(description.generator_arguments.contains(file.name)
                 ? description.generator_arguments.at(file.name)
                 : Words{}),
      program_(problem, file.path, Role::helper, listener,
               is_a_stress_test(description.files) ? OwnProgram::Build::clocked
                                                   : OwnProgram::Build::plain),
      watched_(problem, file.path, Role::helper, listener, OwnProgram::Build::clocked_and_watched) {
}

Outcome FolderGenerator::run(const Habits& habits, std::uint64_t seed) const {
  Outcome outcome =
      (habits.writes_a_file ? watched_ : program_)
          .run(case_from({}), {.arguments = filled(habits.arguments, seed),
                               .files = {.given = {{kClockFile, std::to_string(seed)}}}});
  if (const NamedFile* file = input_file_of(outcome)) outcome.output = file->bytes;
  return outcome;
}

// The input grows with a size. If it also changes with the clock alone, the argument is no seed.
// Otherwise it must grow at every step, since some generators make larger inputs for later seeds.
bool FolderGenerator::takes_a_size(Habits habits, const std::string& first_text) const {
  const auto text_for = [&](std::uint64_t argument, std::uint64_t clock = kFirstSeed) {
    habits.arguments = {std::to_string(argument)};
    return run(habits, clock).output;
  };
  if (text_for(kFirstSeed, kFirstSeed + 1) != first_text) {
    const std::string larger = text_for(30 * kFirstSeed);
    return larger.size() >= 5 * first_text.size() && text_for(30 * kFirstSeed) == larger;
  }
  std::size_t bytes = first_text.size();
  for (const std::uint64_t size : {30, 90, 270, 810}) {
    const std::size_t before = std::exchange(bytes, text_for(size).size());
    if (bytes < 2 * before) return false;
  }
  return true;
}

FolderGenerator::Habits FolderGenerator::studied() const {
  Habits habits{given_.empty() ? Words{kSeedWord} : given_};
  if (!is_a_stress_test(description_.files)) return habits;
  // Without confinement, this machine may not be able to watch files either.
  habits.writes_a_file = !confinement_obstacle();
  Outcome first = run(habits, kFirstSeed);
  if (!has_printed(first)) {
    const Habits bare{{}, habits.writes_a_file};
    Outcome second = given_.empty() ? run(bare, kFirstSeed) : first;
    if (!has_printed(second)) refuse(habits, kFirstSeed, first);
    habits = bare;
    first = std::move(second);
  }
  habits.writes_a_file = !first.files_written.empty();
  if (const NamedFile* file = input_file_of(first)) {
    listener_.note(phrase({"{0} writes the file {1}, which is taken for the input",
                           "{0} 파일이 만드는 {1} 파일을 입력으로 씁니다"},
                          program_.name(), file->name));
  }
  if (given_.empty() && !habits.arguments.empty() && takes_a_size(habits, first.output)) {
    habits.arguments = {kSizeWord};
    listener_.note(phrase({"{0} takes a size and not a seed, so it gets sizes from 2 to 100. "
                           "--generator gives it other arguments",
                           "{0} 파일의 인자는 시드가 아니라 크기여서 2부터 100까지의 값을 줍니다. "
                           "다른 인자를 주려면 --generator 옵션을 쓰세요"},
                          program_.name()));
  }
  return habits;
}

const FolderGenerator::Habits& FolderGenerator::habits() const {
  const std::lock_guard lock(mutex_);
  if (!habits_) habits_ = studied();
  return *habits_;
}

void FolderGenerator::refuse(const Habits& habits, std::uint64_t seed,
                             const Outcome& outcome) const {
  const bool has_only_a_seed = habits.arguments == Words{kSeedWord};
  std::string message = fmt::format(
      "given {}, {} {}",
      has_only_a_seed ? fmt::format("the seed {} as its first argument", seed)
                      : "the arguments '" + joined(filled(habits.arguments, seed), " ") + "'",
      program_.name(), account_of_no_input(outcome));
  if (given_.empty() && is_a_stress_test(description_.files)) {
    message +=
        "\nIf it takes other arguments, say which. {seed} stands for the seed and {size} for a "
        "small number, as in:" +
        description_.request.commands_with("--generator",
                                           {quote_command({program_.file()}) + " {seed} 10",
                                            quote_command({program_.file()}) + " {size} {seed}"});
  }
  throw fault_of(problem_, message);
}

FolderGenerator::Printed FolderGenerator::print(std::uint64_t seed) const {
  Outcome outcome = run(habits(), seed);
  if (!has_printed(outcome)) refuse(habits(), seed, outcome);
  Printed printed{.text = std::move(outcome.output), .seed = seed};
  try {
    const Reading reading = problem_.inputs->read(printed.text, Strictness::lenient);
    // A person may paste a title above the data, but from a generator that line is an error.
    printed.input = reading.title ? problem_.inputs->read(printed.text, Strictness::strict).input
                                  : reading.input;
  } catch (const InputError& error) {
    printed.objection = error.what();
  }
  return printed;
}

// Runs a package's generator with `line` plus a seed, to get a new test of the same kind. If that
// is invalid, it tries `line` alone.
std::optional<Case> FolderGenerator::with_command_line(Words line, std::uint64_t seed) const {
  // testlib seeds itself from all its arguments, so an extra one gives another test of this kind.
  line.push_back(std::to_string(seed % kGeneratorSeeds));
  for (int tries = 0; tries < 2; ++tries, line.pop_back()) {
    const Outcome outcome = program_.run(case_from({}), {.arguments = line});
    try {
      if (outcome.verdict == Verdict::passed)
        return problem_.inputs->read(outcome.output, Strictness::lenient).input;
    } catch (const InputError&) {
      // The generator's author may have kept only the seeds that give a valid test.
    }
    if (line.empty()) break;
  }
  return std::nullopt;
}

std::optional<Case> FolderGenerator::generate(std::uint64_t seed) const {
  const std::vector<Words> lines = description_.files.setup_of(program_.file()).command_lines;
  if (!lines.empty() && given_.empty()) return with_command_line(Rng(seed).pick(lines), seed);
  Printed worst = print(std::max<std::uint64_t>(seed % kGeneratorSeeds, 1));
  if (worst.input) return worst.input;
  // An invalid input cannot be shrunk, so try other seeds for a shorter example to report.
  const Deadline deadline(durations::kRedrawing);
  for (std::uint64_t other = 1; other <= 200 && !deadline.passed(); ++other) {
    Printed printed = print(other);
    if (!printed.input && printed.text.size() < worst.text.size()) worst = std::move(printed);
  }
  throw fault_of(problem_,
                 fmt::format("given the seed {}, {} prints an invalid input ({})", worst.seed,
                             program_.name(), worst.objection),
                 worst.text);
}

}  // namespace sharkfuzz
