#include "tools/pack/kattis_programs.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/shell_words.h"
#include "tools/export/export.h"
#include "tools/pack/packed_checkers.h"
#include "tools/toolchain/checktestdata.h"

namespace sharkfuzz {
namespace {

// The parts of the run scripts. Each gets a program's command and its arguments.
constexpr std::string_view kTakingOutput = R"(# Gives the checker its three files.
cat > "$3/output.txt"
)";
constexpr std::string_view kInteracting = R"(# Lets the interactor talk to the program.
: > "$3/output.txt"
{} "$1" "$3/output.txt" {}2> "$3/judgemessage.txt"
status=$?
)";
constexpr std::string_view kChecking =
    R"({} "$1" "$3/output.txt" "$2" {}>> "$3/judgemessage.txt" 2>&1
status=$?
)";
// testlib's _pc(0) exits with 0.
constexpr std::string_view kRuling = R"(rm -f "$3/output.txt"
# Turns the exit status into Kattis's. Less than full marks is a wrong answer.
grep -q '^partially correct' "$3/judgemessage.txt" && exit 43
case $status in
  0) exit 42 ;;
  1 | 2 | 4 | 7 | 8) exit 43 ;;
  *) exit 1 ;;
esac
)";
constexpr std::string_view kValidating = R"(# Turns the validator's exit status into Kattis's.
{} {}
case $? in
  0 | 42) exit 42 ;;
  *) exit 43 ;;
esac
)";

// A folder of programs that keep our conventions, with the scripts that make them keep Kattis's.
class ScriptedFolder {
 public:
  ScriptedFolder(std::string folder, Bundle& bundle)
      : folder_(std::move(folder)), bundle_(bundle) {}

  // Adds a program, and returns `part` of a run script filled in for it.
  std::string add(const PackedProgram& helper, std::string_view part) {
    helper.add_to(bundle_, folder_);
    const bool is_python = helper.language->syntax == Syntax::python;
    const std::string binary = build_.empty() ? "program" : "second-program";
    if (!is_python) {
      build_ += fmt::format("{} -O2 -I. -o {} {} -lm\n",
                            helper.language->name == "c"
                                ? "cc -std=gnu11"
                                : fmt::format("c++ -std=gnu++{}", helper.standard),
                            binary, quote_command({helper.source.name}));
    }
    const std::string here = R"sh("$(dirname "$0")"/)sh";
    return fmt::format(
        fmt::runtime(part),
        is_python ? "python3 " + here + quote_command({helper.source.name}) : here + binary,
        helper.arguments.empty() ? "" : quote_command(helper.arguments) + " ");
  }

  // The legacy format recognises such a folder by its build script, so even Python gets one.
  void finish(const std::string& run) {
    bundle_[folder_ + "build"] = "#!/bin/sh\nset -e\n" + build_;
    bundle_[folder_ + "run"] = "#!/bin/sh\n" + run;
  }

 private:
  std::string folder_;
  Bundle& bundle_;
  std::string build_;
};

void add_output_validator(const Problem& problem, const std::string& folder, Bundle& bundle) {
  const std::optional<PackedProgram> checker = kattis_checker(problem);
  const std::optional<PackedProgram> interactor = kattis_interactor(problem);
  if (!checker && !interactor) return;
  if (const PackedProgram& first = interactor ? *interactor : checker.value();
      first.follows_kattis) {
    first.add_to(bundle, folder);
    return;
  }
  ScriptedFolder scripts(folder, bundle);
  std::string run =
      interactor ? scripts.add(*interactor, kInteracting) : std::string(kTakingOutput);
  // Polygon gives its interactors the answer file too.
  if (problem.info.files.layout == FolderLayout::polygon)
    run = replaced(run, R"("$1" "$3/output.txt")", R"("$1" "$3/output.txt" "$2")");
  if (checker) {
    const std::string checking = scripts.add(*checker, kChecking);
    run += interactor ? "if [ $status = 0 ]; then\n" + checking + "fi\n" : checking;
  }
  scripts.finish(run.append(kRuling));
}

// A run that was cut short has no verdict, and is taken to be another time-out.
std::string_view folder_for(std::optional<Verdict> verdict) {
  if (verdict.value_or(Verdict::time_limit) == Verdict::time_limit) return "time_limit_exceeded";
  return verdict == Verdict::wrong_answer ? "wrong_answer" : "run_time_error";
}

// A program's verdicts other than passes, in the order in which a judge runs the tests. With
// subtasks, the legacy format takes its verdict from the first subtask.
std::vector<std::optional<Verdict>> failures_of(const Problem& problem, const Suite& suite,
                                                const Scorecard& card, Format format) {
  std::vector<std::optional<Verdict>> verdicts = card.on_samples;
  if (format == Format::kattis && !problem.info.files.subtasks.empty()) {
    verdicts.clear();
    for (const std::size_t t : suite.tests_in(0)) verdicts.push_back(card.on_tests[t]);
  }
  verdicts.insert(verdicts.end(), card.on_tests.begin(), card.on_tests.end());
  std::erase(verdicts, Verdict::passed);
  return verdicts;
}

// The folder under submissions/ that a program belongs in. Empty if there is none.
std::string_view folder_earned(const Problem& problem, const Suite& suite, const Scorecard& card,
                               Format format) {
  if (card.kind == Scorecard::Kind::accepted) {
    // An accepted program that was too slow on this machine is kept, since a package needs one.
    const auto is_wrong = [](std::optional<Verdict> verdict) {
      return verdict && verdict != Verdict::passed && verdict != Verdict::time_limit;
    };
    return std::ranges::any_of(card.on_tests, is_wrong) ||
                   std::ranges::any_of(card.on_samples, is_wrong)
               ? ""
               : "accepted";
  }
  if (card.catches().empty()) return "";
  const std::vector<std::optional<Verdict>> failures = failures_of(problem, suite, card, format);
  if (format == Format::kattis) {
    const Score score = score_of(problem, card, suite.subtasks_of_tests());
    return std::ranges::any_of(score.parts, &Score::Part::is_earned) ? "partially_accepted"
                                                                     : folder_for(failures.at(0));
  }
  // In the 2025 format, a folder such as wrong_answer allows no other kind of failure on any test.
  std::set<std::string_view> folders;
  for (const std::optional<Verdict> verdict : failures) folders.insert(folder_for(verdict));
  const bool is_sure = card.kind == Scorecard::Kind::slow ||
                       std::ranges::count(failures, std::optional<Verdict>()) == 0;
  return folders.size() == 1 && is_sure ? *folders.begin() : "rejected";
}

}  // namespace

std::optional<PackedProgram> kattis_checker(const Problem& problem) {
  const ProblemFiles& files = problem.info.files;
  const Comparison::Unit unit = files.comparison.unit;
  const bool needs_ours =
      !files.interactor && (unit == Comparison::Unit::lines || unit == Comparison::Unit::spacing);
  if (files.checkers.empty() && !needs_ours) return std::nullopt;
  return trimming_checker(problem);
}

std::optional<PackedProgram> kattis_interactor(const Problem& problem) {
  const std::optional<Path>& file = problem.info.files.interactor;
  return file ? std::optional(packed_helper(problem, *file, "interactor")) : std::nullopt;
}

Words kattis_judging_flags(const Problem& problem) {
  if (const std::optional<PackedProgram> interactor = kattis_interactor(problem))
    return interactor->follows_kattis ? interactor->arguments : Words{};
  if (const std::optional<PackedProgram> checker = kattis_checker(problem))
    return checker->follows_kattis ? checker->arguments : Words{};
  if (problem.info.has_plain_answers) return {};
  const Comparison& comparison = problem.info.files.comparison;
  Words flags;
  if (comparison.unit != Comparison::Unit::words_any_case) flags.emplace_back("case_sensitive");
  if (comparison.unit == Comparison::Unit::exact || comparison.counts_blanks)
    flags.emplace_back("space_change_sensitive");
  const auto add = [&](const char* flag, double amount) {
    if (amount > 0 || (comparison.tolerance && comparison.greatest_tolerance() == 0))
      flags.insert(flags.end(), {flag, fmt::format("{}", amount)});
  };
  const double absolute = comparison.tolerance.value_or(0);
  const double relative = comparison.relative_tolerance.value_or(absolute);
  add(absolute == relative ? "float_tolerance" : "float_absolute_tolerance", absolute);
  if (absolute != relative) add("float_relative_tolerance", relative);
  return flags;
}

std::vector<PackedProgram> kattis_validators(const Problem& problem) {
  const ProblemFiles& files = problem.info.files;
  std::vector<PackedProgram> validators;
  for (const Path& file : files.validators) {
    PackedProgram& helper = validators.emplace_back(packed_helper(problem, file, "validator"));
    // Only Checktestdata needs no script. The script passes arguments, and accepts exit 0 or 42.
    helper.follows_kattis = is_checktestdata(file);
  }
  return validators;
}

void add_kattis_programs(const Problem& problem, const Suite& suite, Format format,
                         Bundle& bundle) {
  if (problem.info.shape) bundle["input_validators/validate.cpp"] = export_validator(problem);
  int number = 0;
  for (PackedProgram& validator : kattis_validators(problem)) {
    const std::string name = fmt::format("validator{}", ++number);
    if (validator.follows_kattis) {
      validator.source.name = name + ".ctd";
      validator.add_to(bundle, "input_validators/");
      continue;
    }
    ScriptedFolder scripts("input_validators/" + name + "/", bundle);
    scripts.finish(scripts.add(validator, kValidating));
  }
  add_output_validator(
      problem, format == Format::kattis ? "output_validators/checker/" : "output_validator/",
      bundle);
  for (const Scorecard& card : packed_solutions(problem, suite)) {
    const std::string_view folder = folder_earned(problem, suite, card, format);
    if (!folder.empty())
      add_solution(bundle, fmt::format("submissions/{}/", folder), packed_solution(problem, card));
  }
}

}  // namespace sharkfuzz
