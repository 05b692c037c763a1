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

constexpr std::string_view kCheckerScript = R"(#!/bin/sh
# Gives the checker its three files, and turns its exit status into Kattis's.
cat > "$3/output.txt"
{} "$1" "$3/output.txt" "$2" {}> "$3/judgemessage.txt" 2>&1
status=$?
rm "$3/output.txt"
case $status in
  0) exit 42 ;;
  1 | 2 | 4 | 8) exit 43 ;;
  *) exit 1 ;;
esac
)";

constexpr std::string_view kValidatorScript = R"(#!/bin/sh
# Turns the validator's exit status into Kattis's.
{} {}
case $? in
  0 | 42) exit 42 ;;
  *) exit 43 ;;
esac
)";

void add_helper(const PackedProgram& helper, const std::string& folder, std::string_view script,
                Bundle& bundle) {
  helper.add_to(bundle, folder);
  if (helper.follows_kattis) return;
  const bool is_python = helper.language->syntax == Syntax::python;
  // The legacy format recognises such a folder by its build script, so even Python gets one.
  bundle[folder + "build"] =
      "#!/bin/sh\n" + (is_python
                           ? ""
                           : fmt::format("{} -O2 -I. -o program {} -lm\n",
                                         helper.language->name == "c"
                                             ? "cc -std=gnu11"
                                             : fmt::format("c++ -std=gnu++{}", helper.standard),
                                         quote_command({helper.source.name})));
  const std::string here = R"sh("$(dirname "$0")"/)sh";
  bundle[folder + "run"] = fmt::format(
      fmt::runtime(script),
      is_python ? "python3 " + here + quote_command({helper.source.name}) : here + "program",
      helper.arguments.empty() ? "" : quote_command(helper.arguments) + " ");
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
    return std::ranges::count(score.earned, true) > 0 ? "partially_accepted"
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
  if (!files.checker && files.comparison.unit != Comparison::Unit::lines) return std::nullopt;
  return trimming_checker(problem);
}

Words kattis_judging_flags(const Problem& problem) {
  if (const std::optional<PackedProgram> checker = kattis_checker(problem))
    return checker->follows_kattis ? checker->arguments : Words{};
  if (problem.info.has_plain_answers) return {};
  const Comparison& comparison = problem.info.files.comparison;
  Words flags;
  if (comparison.unit != Comparison::Unit::words_any_case) flags.emplace_back("case_sensitive");
  if (comparison.unit == Comparison::Unit::exact || comparison.counts_blanks)
    flags.emplace_back("space_change_sensitive");
  const auto add = [&](const char* flag, double amount) {
    if (amount > 0) flags.insert(flags.end(), {flag, fmt::format("{}", amount)});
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
    if (validator.follows_kattis) validator.source.name = name + ".ctd";
    add_helper(validator,
               validator.follows_kattis ? "input_validators/" : "input_validators/" + name + "/",
               kValidatorScript, bundle);
  }
  if (const std::optional<PackedProgram> checker = kattis_checker(problem))
    add_helper(*checker,
               format == Format::kattis ? "output_validators/checker/" : "output_validator/",
               kCheckerScript, bundle);
  for (const Scorecard& card : packed_solutions(problem, suite)) {
    const std::string_view folder = folder_earned(problem, suite, card, format);
    if (!folder.empty())
      add_solution(bundle, fmt::format("submissions/{}/", folder), packed_solution(problem, card));
  }
}

}  // namespace sharkfuzz
