#include "tools/pack/flat_formats.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/error.h"
#include "tools/export/export.h"
#include "tools/pack/packed_checkers.h"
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
  // After a failure in a batch of no points, DMOJ skips all the rest.
  std::stable_partition(batches.begin(), batches.end(),
                        [](const Batch& batch) { return batch.points > 0; });
  if (!batches.empty()) return batches;
  Batch all{kUsualTotal, std::vector<std::size_t>(suite.tests.size())};
  std::iota(all.tests.begin(), all.tests.end(), 0);
  return {all};
}

// Hydro would give a subtask of no points what the others lack of 100, or else would not run it.
std::vector<Batch> hydro_batches_of(const Problem& problem, const Suite& suite) {
  std::vector<Batch> batches = batches_of(problem, suite);
  std::erase_if(batches, [](const Batch& batch) { return batch.points == 0; });
  return batches;
}

std::string dmoj_init(const Problem& problem, const Suite& suite, Bundle& bundle) {
  const PackedProgram checker = flat_checker(problem, Format::dmoj).value().program;
  const std::string_view language = checker.language->name;
  std::string text = fmt::format(
      "checker:\n  name: bridged\n  args:\n    files: {}\n    lang: {}\n    type: testlib\n",
      yaml_list(checker.add_to(bundle, kProblemFolder)),
      language == "cpp" ? fmt::format("CPP{}", checker.standard)
      : language == "c" ? "C11"
                        : "PY3");
  text += "test_cases:\n";
  for (const Batch& batch : batches_of(problem, suite)) {
    text += fmt::format("- points: {}\n  batched:\n", batch.points);
    for (const std::size_t t : batch.tests)
      text += fmt::format("  - {{in: {0}.in, out: {0}.out}}\n", t + 1);
  }
  return text;
}

// Hydro's only kind of checker that is judged by its exit status gets the answer before the output.
JudgesChecker checker_for_hydro(PackedProgram checker) {
  using enum JudgesChecker::Call;
  // Hydro's newest standard is C++20.
  checker.standard = std::min(checker.standard, 20);
  if (checker.follows_kattis) return {checker, kattis};
  if (!checker.uses_testlib()) return {with_files_swapped(checker), answer_first};
  // Hydro has its own testlib.h, and reads the verdict from what that version prints.
  std::erase_if(checker.headers, [](const NamedFile& file) { return file.name == "testlib.h"; });
  return {checker, output_first};
}

// Hydro keeps all of a problem's files in one folder, so they get no directory.
std::string hydro_checker(const Problem& problem, Bundle& bundle) {
  auto [checker, call] = flat_checker(problem, Format::hydro).value();
  // Hydro tells the language from the file's extension.
  const std::string_view language = checker.language->name;
  checker.source.name = language == "cpp" ? fmt::format("hydro_checker.cc.cc{}o2", checker.standard)
                        : language == "c" ? "hydro_checker.c"
                                          : "hydro_checker.py.py3";
  const Words files = checker.add_to(bundle, "");
  return fmt::format(
      "checker_type: {}\nchecker: {}\n{}",
      call == JudgesChecker::Call::kattis         ? "kattis"
      : call == JudgesChecker::Call::output_first ? "testlib"
                                                  : "hustoj",
      files[0],
      files.size() > 1 ? "judge_extra_files: " + yaml_list({files.begin() + 1, files.end()}) + "\n"
                       : "");
}

std::string hydro_config(const Problem& problem, const Suite& suite, const Packaging& packaging,
                         Bundle& bundle) {
  std::string text = fmt::format("type: default\ntime: {}ms\nmemory: {}m\n{}subtasks:\n",
                                 std::llround(packaging.limit_for(problem).count() * 1000),
                                 packaging.megabytes_for(problem), hydro_checker(problem, bundle));
  int id = 0;
  for (const Batch& batch : hydro_batches_of(problem, suite)) {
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
                        block(suite.samples[s].candidate.text.str()),
                        block(suite.samples[s].answer.str()));
  }
  return text;
}

void add_problem_folder(const Problem& problem, const Suite& suite, const Packaging& packaging,
                        Bundle& bundle) {
  const std::string folder = kProblemFolder;
  const ProblemFiles& files = problem.info.files;
  bundle[folder + "statement.md"] = statement_with_samples(problem, suite);
  if (problem.info.shape) bundle[folder + "validate.cpp"] = export_validator(problem);
  for (std::size_t v = 0; v < files.validators.size(); ++v)
    packed_helper(problem, files.validators[v],
                  v == 0 ? "validator" : fmt::format("validator{}", v + 1))
        .add_to(bundle, folder);
  if (!compares_plain_words(files) && packaging.format != Format::dmoj)
    trimming_checker(problem).add_to(bundle, folder);
  if (compares_plain_words(files) && packaging.format == Format::flat)
    bundle[folder + "qingdao_checker.c"] = qingdao_checker(suite);
  if (!packaging.holds_solutions()) return;
  for (const Scorecard& card : packed_solutions(problem, suite))
    add_solution(bundle,
                 fmt::format("{}{}/", folder, Scorecard::kKindNames[static_cast<int>(card.kind)]),
                 packed_solution(problem, card));
}

// A checker or a validator is packed with its headers, and one of those may solve the problem.
void require_no_solution_in_helpers(const Problem& problem) {
  const ProblemFiles& files = problem.info.files;
  std::vector<Path> helpers = files.validators;
  helpers.insert(helpers.end(), files.checkers.begin(), files.checkers.end());
  std::vector<Scorecard> cards = blank_scorecards(problem, std::nullopt);
  if (files.reference) cards.push_back(card_of_reference(problem, std::nullopt));
  for (const Path& helper : helpers) {
    for (const NamedFile& header : packed_helper(problem, helper, "helper").headers) {
      const auto is_part_of = [&](const Scorecard& card) {
        return read_file(card.spec.name) == header.bytes ||
               std::ranges::count(packed_solution(problem, card).headers, header.bytes,
                                  &NamedFile::bytes) > 0;
      };
      // A header of constants gives nothing away.
      const bool has_code = header.name != "testlib.h" && contains(header.bytes, "{");
      if (has_code && std::ranges::any_of(cards, is_part_of)) {
        throw UserError(
            fmt::format("{} includes {}, which is part of a solution, and pupils would get it with "
                        "the tests. Give {} its own code, or add --with-programs",
                        files.name_of(helper), header.name, files.name_of(helper)));
      }
    }
  }
}

}  // namespace

std::optional<JudgesChecker> flat_checker(const Problem& problem, Format format) {
  if (format == Format::flat) return std::nullopt;
  return format == Format::dmoj ? JudgesChecker{packed_checker(problem)}
                                : checker_for_hydro(trimming_checker(problem));
}

void check_flat(const Problem& problem, const Packaging& packaging) {
  if (!packaging.holds_solutions() && !problem.info.is_built_in)
    require_no_solution_in_helpers(problem);
  if (packaging.format == Format::flat) return;
  const std::vector<Subtask>& subtasks = problem.info.files.subtasks;
  if (packaging.format == Format::hydro && !subtasks.empty() &&
      std::ranges::count(subtasks, 0, &Subtask::points) == std::ssize(subtasks))
    throw UserError("a hydro package needs a subtask that has points");
  const PackedProgram checker = packed_checker(problem);
  require_usual_language(checker, packaging.format_name());
  // Both judges put a checker's files into one folder.
  const auto is_nested = [](const NamedFile& header) { return contains(header.name, "/"); };
  if (!checker.arguments.empty() || std::ranges::any_of(checker.headers, is_nested) ||
      (checker.follows_kattis && packaging.format == Format::dmoj))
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
  if (!problem.info.is_built_in) add_problem_folder(problem, suite, packaging, bundle);
  if (packaging.format == Format::dmoj) bundle["init.yml"] = dmoj_init(problem, suite, bundle);
  if (packaging.format == Format::hydro)
    bundle["config.yaml"] = hydro_config(problem, suite, packaging, bundle);
  return files;
}

std::optional<std::string> flat_checker_path(const Problem& problem) {
  if (compares_plain_words(problem.info.files)) return std::nullopt;
  return kProblemFolder + packed_checker(problem).source.name;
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
  for (const Batch& batch : hydro_batches_of(problem, suite)) runs += batch.tests.size();
  std::vector<Phrase> warnings;
  const Seconds time = packaging.limit_for(problem) * static_cast<double>(runs);
  if (runs > kHydrosMostRuns || time > kHydrosMostTime) {
    warnings.push_back(phrase(
        {"This makes {0} runs, whose time limits add up to {1} s. Hydro refuses over 100 runs or "
         "60 s unless its judge is set to allow more (testcases_max, total_time_limit).",
         "실행이 모두 {0}번이고 시간 제한을 합하면 {1}초입니다. Hydro는 채점기 설정(testcases_max, "
         "total_time_limit)을 바꾸지 않으면 100번이나 60초가 넘는 문제를 채점하지 않습니다."},
        runs, fmt::format("{:g}", time.count())));
  }
  for (const Subtask& subtask : problem.info.files.subtasks) {
    if (subtask.points > 0) continue;
    warnings.push_back(
        phrase({"The subtask {0} is not in config.yaml, since Hydro cannot score one of 0 points.",
                "서브태스크 {0}: Hydro에서는 0점짜리 서브태스크를 채점할 수 없어 config.yaml "
                "파일에 넣지 않았습니다."},
               subtask.name));
  }
  if (const int stated = problem.info.statement.memory_megabytes; stated > kHydrosMostMegabytes) {
    warnings.push_back(
        phrase({"The memory limit in config.yaml is {0} MB and not {1} MB, since Hydro refuses "
                "more unless its judge is set to allow it (memoryMax).",
                "Hydro는 채점기 설정(memoryMax)을 바꾸지 않으면 더 큰 메모리 제한을 받지 않아, "
                "config.yaml 파일에는 {1} MB 대신 {0} MB 제한을 적었습니다."},
               kHydrosMostMegabytes, stated));
  }
  return warnings;
}

}  // namespace sharkfuzz
