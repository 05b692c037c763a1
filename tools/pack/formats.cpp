#include "tools/pack/formats.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "core/sha256.h"
#include "core/suggestion.h"
#include "tools/pack/catch_table.h"
#include "tools/pack/flat_formats.h"
#include "tools/pack/kattis.h"
#include "tools/pack/kattis_programs.h"
#include "tools/pack/seal.h"

namespace sharkfuzz {
namespace {

// The settings as sharkfuzz.yaml would hold them, so that the pack can be read back as a problem.
// Null if the checker needs arguments or Kattis's conventions, which settings cannot express.
Json settings_of(const Statement& statement, const ProblemFiles& files) {
  const Comparison& comparison = files.comparison;
  for (const Path& program : files.judging_programs()) {
    if (files.follows_kattis(program) || !files.setup_of(program).arguments.empty()) return {};
  }
  Json settings = {{"title", statement.title.in(Locale::en)},
                   {"time_limit", fmt::format("{}ms", statement.time_limit.count())},
                   {"extra_time", statement.extra_time},
                   {"memory_limit", statement.memory_megabytes},
                   {"compare", Comparison::kUnitNames[static_cast<int>(comparison.unit)]}};
  if (comparison.tolerance) settings["tolerance"] = *comparison.tolerance;
  return settings;
}

Json subtasks_json(const Problem& problem, const Suite& suite) {
  Json list = Json::array();
  for (const Subtask& subtask : problem.info.files.subtasks) {
    std::vector<std::size_t> numbers = suite.tests_in(list.size());
    for (std::size_t& number : numbers) ++number;
    list.push_back({{"name", subtask.name},
                    {"points", subtask.points},
                    {"where", subtask.conditions},
                    {"tests", numbers}});
  }
  return list;
}

Json manifest(const Problem& problem, const Suite& suite, const Packaging& packaging,
              const std::vector<TestFiles>& files) {
  Json tests = Json::array();
  for (std::size_t t = 0; t < suite.tests.size(); ++t) {
    const Test& test = suite.tests[t];
    tests.push_back({{"input", files[t].input},
                     {"answer", files[t].answer},
                     {"input_sha256", test.candidate.hash},
                     {"answer_sha256", sha256(test.answer.str())},
                     {"source", test.candidate.pedigree.source},
                     {"why", texts_of(test.reasons, Locale::en)}});
  }
  Json json = {{"version", 1},
               {"sharkfuzz", SHARKFUZZ_VERSION},
               {"problem", problem.name()},
               {"seed", suite.seed},
               {"format", packaging.format_name()},
               {"tests", tests},
               {"survivors", suite.survivors()},
               {"too_slow", suite.too_slow()},
               {"never_slow", suite.never_slow()},
               {"left_out", texts_of(suite.left_out(), Locale::en)}};
  if (problem.is_exam()) json["exam"] = true;
  if (problem.info.exam_form != ExamForm::counted)
    json["exam_form"] = kExamFormNames[static_cast<int>(problem.info.exam_form)];
  if (problem.info.is_built_in) return json;
  json["settings"] = settings_of(problem.info.statement, problem.info.files);
  json["subtasks"] = subtasks_json(problem, suite);
  if (const std::optional<std::string> checker =
          packaging.is_kattis() ? std::nullopt : flat_checker_path(problem))
    json["checker"] = *checker;
  return json;
}

void require_packable_programs(const Problem& problem, const Packaging& packaging) {
  const ProblemFiles& files = problem.info.files;
  if (files.interactor && !packaging.is_kattis())
    throw UserError(
        fmt::format("a {} package cannot hold an interactive problem: use --format kattis",
                    packaging.format_name()));
  if (files.submissions.call && packaging.format != Format::flat)
    throw UserError(
        fmt::format("a {} package's judge runs whole programs, and this problem's solutions are "
                    "functions: use --format flat",
                    packaging.format_name()));
  if (files.checkers.size() > 1)
    throw UserError(fmt::format("{} has {} checkers, and a pack can hold only one", problem.name(),
                                files.checkers.size()));
  std::vector<Path> helpers = files.judging_programs();
  helpers.insert(helpers.end(), files.validators.begin(), files.validators.end());
  for (const Path& helper : helpers) {
    if (is_directory(helper) || !files.setup_of(helper).other_files.empty())
      throw UserError(
          files.name_of(helper) +
          " has scripts or several sources, and a pack can hold only one source and its headers");
  }
}

void require_whole_points(const Problem& problem, const Packaging& packaging) {
  for (const Subtask& subtask : problem.info.files.subtasks) {
    if (subtask.points != std::floor(subtask.points))
      throw UserError(fmt::format("a {} package takes whole points, and the subtask {} has {}",
                                  packaging.format_name(), subtask.name, subtask.points));
  }
}

}  // namespace

std::string yaml_string(std::string_view text) { return std::string(trimmed(json_text(text))); }

std::string yaml_list(Words items) {
  for (std::string& item : items) item = yaml_string(item);
  return "[" + joined(items, ", ") + "]";
}

int Packaging::megabytes_for(const Problem& problem) const {
  const int stated = problem.info.statement.memory_megabytes;
  return format == Format::hydro ? std::min(stated, kHydrosMostMegabytes) : stated;
}

std::optional<JudgesChecker> checker_for(const Problem& problem, const Packaging& packaging) {
  if (!packaging.is_kattis()) return flat_checker(problem, packaging.format);
  const std::optional<PackedProgram> checker = kattis_checker(problem);
  if (!checker) return std::nullopt;
  return JudgesChecker{*checker, checker->follows_kattis ? JudgesChecker::Call::kattis
                                                         : JudgesChecker::Call::output_first};
}

Format format_named(std::string_view name) {
  const auto* found = std::ranges::find(kFormatNames, name == "domjudge" ? "kattis" : name);
  if (found != kFormatNames.end()) return static_cast<Format>(found - kFormatNames.begin());
  const Words names(kFormatNames.begin(), kFormatNames.end());
  throw UserError(fmt::format("unknown format '{}'{}; there are {}", name, suggestion(name, names),
                              joined(names, ", ")));
}

std::size_t usual_test_count(const Problem& problem, const Packaging& packaging) {
  return packaging.format == Format::hydro
             ? std::min(kUsualTests, most_hydro_tests(problem, packaging))
             : kUsualTests;
}

void check_packaging(const Problem& problem, const Packaging& packaging) {
  require_packable_programs(problem, packaging);
  if (packaging.format != Format::flat && packaging.format != Format::kattis)
    require_whole_points(problem, packaging);
  (packaging.is_kattis() ? check_kattis : check_flat)(problem, packaging);
  require_writable(packaging.destination, packaging.existing);
}

Bundle lay_out(const Problem& problem, const Suite& suite, const Packaging& packaging) {
  Bundle bundle;
  const std::vector<TestFiles> files = (packaging.is_kattis() ? add_kattis_files : add_flat_files)(
      problem, suite, packaging, bundle);
  bundle["catches.md"] = catch_table(problem, suite, packaging.holds_solutions());
  add_sealed_manifest(manifest(problem, suite, packaging, files), bundle);
  return bundle;
}

std::vector<Phrase> warnings_about(const Problem& problem, const Suite& suite,
                                   const Packaging& packaging) {
  std::vector<Phrase> warnings = packaging.format == Format::hydro
                                     ? hydro_warnings(problem, suite, packaging)
                                     : std::vector<Phrase>{};
  for (const std::string& subtask : suite.constant_subtasks) {
    warnings.push_back(phrase({"One constant output earns the subtask {0}. Its inputs may all have "
                               "one answer, or it needs more tests.",
                               "서브태스크 {0}: 항상 같은 값만 출력해도 점수를 받습니다. 답이 "
                               "하나뿐이거나 테스트가 더 필요합니다."},
                              subtask));
  }
  for (const auto& [name, why] : suite.left_behind) {
    warnings.push_back(
        phrase({"{0} is not in the package, since it would not work on that judge: {1}.",
                "{0}: 그 채점 서버에서는 제대로 동작하지 않아 패키지에 넣지 않았습니다. {1}."},
               name, why.in_both()));
  }
  if (!suite.time_advice && problem.info.files.reference) {
    warnings.push_back(
        phrase({"No time limit is advised, since the reference is too slow for some inputs. Add a "
                "fast solver, or a program in accepted/.",
                "기준 풀이가 일부 입력에서 너무 느려 시간 제한을 권하지 못합니다. 빠른 풀이를 "
                "추가하거나 accepted 폴더에 정답 코드를 넣으세요."}));
  }
  return warnings;
}

}  // namespace sharkfuzz
