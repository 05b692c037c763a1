#include "tools/pack/flat_formats.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/error.h"
#include "tools/export/export.h"
#include "tools/pack/packed_programs.h"
#include "tools/pack/statement_text.h"

namespace sharkfuzz {
namespace {

constexpr const char* kProblemFolder = "problem/";
constexpr double kUsualTotal = 100;
constexpr std::size_t kHydrosMostRuns = 100;
constexpr Seconds kHydrosMostTime{60};

// A group of tests, all of which must pass to earn its points.
struct Batch {
  double points = 0;
  std::vector<std::size_t> tests;
};

// Without subtasks, all tests form one batch, so that a wrong program earns no partial score.
std::vector<Batch> batches_of(const Problem& problem, const Suite& suite) {
  std::vector<Batch> batches;
  for (const Subtask& subtask : problem.info.files.subtasks)
    batches.push_back({subtask.points, suite.tests_in(batches.size())});
  if (!batches.empty()) return batches;
  Batch all{kUsualTotal, std::vector<std::size_t>(suite.tests.size())};
  std::iota(all.tests.begin(), all.tests.end(), 0);
  return {all};
}

std::string dmoj_init(const Problem& problem, const Suite& suite, Bundle& bundle) {
  std::string text;
  if (const std::optional<PackedHelper> checker = packed_checker(problem)) {
    const std::string_view language = checker->language->name;
    text = fmt::format(
        "checker:\n  name: bridged\n  args:\n    files: {}\n    lang: {}\n    type: testlib\n",
        yaml_list(checker->add_to(bundle, kProblemFolder)),
        language == "cpp" ? "CPP17"
        : language == "c" ? "C11"
                          : "PY3");
  }
  text += "test_cases:\n";
  for (const Batch& batch : batches_of(problem, suite)) {
    text += fmt::format("- points: {}\n  batched:\n", batch.points);
    for (const std::size_t t : batch.tests)
      text += fmt::format("  - {{in: {0}.in, out: {0}.out}}\n", t + 1);
  }
  return text;
}

// Makes a checker swap two of its arguments. Hydro's only kind of checker that is judged by its
// exit status gets the answer before the output.
std::string with_files_swapped(const PackedHelper& checker) {
  const std::string& text = checker.source.bytes;
  constexpr std::string_view kWhy = "Hydro names the answer before the output.";
  if (checker.language->syntax != Syntax::python) {
    return text + fmt::format(R"(
// {} glibc gives a constructor the arguments of main.
__attribute__((constructor)) static void sharkfuzz_swap_files(int count, char** arguments) {{
  if (count < 4) return;
  char* answer = arguments[2];
  arguments[2] = arguments[3];
  arguments[3] = answer;
}}
)",
                              kWhy);
  }
  // Python allows no statement before a __future__ import.
  const std::size_t future = text.rfind("from __future__ import");
  const std::size_t at = future == std::string::npos ? 0 : text.find('\n', future) + 1;
  return fmt::format("{}import sys\nsys.argv[2:4] = sys.argv[3], sys.argv[2]  # {}\n{}",
                     text.substr(0, at), kWhy, text.substr(at));
}

// Hydro keeps all of a problem's files in one folder, so they get no directory.
std::string hydro_checker(PackedHelper checker, Bundle& bundle) {
  const bool is_testlib = checker.uses_testlib();
  if (!is_testlib && !checker.follows_kattis) checker.source.bytes = with_files_swapped(checker);
  // Hydro has its own testlib.h, and reads the verdict from what that version prints.
  if (!checker.follows_kattis)
    std::erase_if(checker.headers, [](const NamedFile& file) { return file.name == "testlib.h"; });
  // Hydro tells the language from the file's extension.
  const std::string_view language = checker.language->name;
  checker.source.name = language == "cpp" ? "hydro_checker.cc.cc17"
                        : language == "c" ? "hydro_checker.c"
                                          : "hydro_checker.py.py3";
  const Words files = checker.add_to(bundle, "");
  return fmt::format(
      "checker_type: {}\nchecker: {}\n{}",
      checker.follows_kattis ? "kattis"
      : is_testlib           ? "testlib"
                             : "hustoj",
      files[0],
      files.size() > 1 ? "judge_extra_files: " + yaml_list({files.begin() + 1, files.end()}) + "\n"
                       : "");
}

std::string hydro_config(const Problem& problem, const Suite& suite, const Packaging& packaging,
                         Bundle& bundle) {
  const std::optional<PackedHelper> checker = packed_checker(problem);
  std::string text =
      fmt::format("type: default\ntime: {}ms\nmemory: {}m\n{}subtasks:\n",
                  std::llround(packaging.limit_for(problem).count() * 1000),
                  problem.info.statement.memory_megabytes,
                  checker ? hydro_checker(*checker, bundle) : "checker_type: default\n");
  int id = 0;
  for (const Batch& batch : batches_of(problem, suite)) {
    text += fmt::format("- id: {}\n  score: {}\n  type: min\n  cases:\n", ++id, batch.points);
    for (const std::size_t t : batch.tests)
      text += fmt::format("  - {{input: {0}.in, output: {0}.out}}\n", t + 1);
  }
  return text;
}

// The samples are in the statement, since a judge would take any other .in for a test.
std::string statement_with_samples(const Problem& problem, const Suite& suite) {
  std::string text =
      fmt::format("# {}\n\n{}", markdown_of(problem.info.statement.title.in(Locale::en)),
                  statement_markdown(problem.info));
  const auto block = [](const std::string& lines) {
    return "    " + replaced(std::string(trimmed_end(lines)), "\n", "\n    ") + "\n";
  };
  for (std::size_t s = 0; s < suite.samples.size(); ++s) {
    text += fmt::format("\n## Sample {}\n\nInput:\n\n{}\nOutput:\n\n{}", s + 1,
                        block(suite.samples[s].candidate.text), block(suite.samples[s].answer));
  }
  return text;
}

void add_problem_folder(const Problem& problem, const Suite& suite, Bundle& bundle) {
  const std::string folder = kProblemFolder;
  const ProblemFiles& files = problem.info.files;
  bundle[folder + "statement.md"] = statement_with_samples(problem, suite);
  if (problem.info.shape) bundle[folder + "validate.cpp"] = export_validator(problem);
  for (std::size_t v = 0; v < files.validators.size(); ++v)
    packed_helper(files, files.validators[v],
                  v == 0 ? "validator" : fmt::format("validator{}", v + 1))
        .add_to(bundle, folder);
  if (const std::optional<PackedHelper> checker = packed_checker(problem))
    checker->add_to(bundle, folder);
  for (const Scorecard& card : packed_solutions(problem, suite.cards))
    add_solution(bundle,
                 fmt::format("{}{}/", folder, Scorecard::kKindNames[static_cast<int>(card.kind)]),
                 problem, card);
}

}  // namespace

void check_flat(const Problem& problem, const Packaging& packaging) {
  const std::optional<PackedHelper> checker = packed_checker(problem);
  if (packaging.format == Format::flat || !checker) return;
  require_usual_language(*checker, packaging.format_name());
  if (!checker->arguments.empty() || (checker->follows_kattis && packaging.format == Format::dmoj))
    throw UserError(
        fmt::format("a {} package cannot run this problem's checker: use --format kattis",
                    packaging.format_name()));
}

std::vector<TestFiles> add_flat_files(const Problem& problem, const Suite& suite,
                                      const Packaging& packaging, Bundle& bundle) {
  std::vector<TestFiles> files;
  for (const Test& test : suite.tests) {
    // QingdaoU's judge rejects 01.in.
    files.push_back(
        {fmt::format("{}.in", files.size() + 1), fmt::format("{}.out", files.size() + 1)});
    bundle[files.back().input] = test.candidate.text;
    bundle[files.back().answer] = test.answer;
  }
  if (!problem.info.is_built_in) add_problem_folder(problem, suite, bundle);
  if (packaging.format == Format::dmoj) bundle["init.yml"] = dmoj_init(problem, suite, bundle);
  if (packaging.format == Format::hydro)
    bundle["config.yaml"] = hydro_config(problem, suite, packaging, bundle);
  return files;
}

std::optional<std::string> flat_checker_path(const Problem& problem) {
  const std::optional<PackedHelper> checker = packed_checker(problem);
  return checker ? std::optional(kProblemFolder + checker->source.name) : std::nullopt;
}

std::size_t most_hydro_tests(const Problem& problem, const Packaging& packaging) {
  const std::size_t runs = std::min(
      kHydrosMostRuns, static_cast<std::size_t>(kHydrosMostTime / packaging.limit_for(problem)));
  // Hydro runs a test once for each subtask that it is in, which may be all of them.
  const std::size_t subtasks = std::max<std::size_t>(problem.info.files.subtasks.size(), 1);
  return std::max(runs / subtasks, subtasks);
}

std::vector<Phrase> hydro_warnings(const Problem& problem, const Suite& suite,
                                   const Packaging& packaging) {
  std::size_t runs = 0;
  double total = 0;
  bool has_no_points = false;
  for (const Batch& batch : batches_of(problem, suite)) {
    runs += batch.tests.size();
    total += batch.points;
    has_no_points = has_no_points || batch.points == 0;
  }
  std::vector<Phrase> warnings;
  const Seconds time = packaging.limit_for(problem) * static_cast<double>(runs);
  if (runs > kHydrosMostRuns || time > kHydrosMostTime) {
    warnings.push_back(phrase(
        {"This makes {0} runs, whose time limits add up to {1} s. Hydro refuses over 100 runs or "
         "60 s "
         "unless its judge is set to allow more (testcases_max, total_time_limit).",
         "실행이 모두 {0}번이고 시간 제한을 합하면 {1}초입니다. Hydro는 채점기 설정(testcases_max, "
         "total_time_limit)을 바꾸지 않으면 100번이나 60초가 넘는 문제를 채점하지 않습니다."},
        runs, fmt::format("{:g}", time.count())));
  }
  if (has_no_points && total < kUsualTotal) {
    warnings.push_back(
        phrase({"Hydro gives a subtask of 0 points what the others lack of 100.",
                "Hydro는 0점짜리 서브태스크에 100점에서 모자라는 점수를 배정합니다."}));
  }
  return warnings;
}

}  // namespace sharkfuzz
