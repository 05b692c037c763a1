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
#include "tools/search/finding_json.h"

namespace sharkfuzz {
namespace {

// The settings as sharkfuzz.yaml would hold them, so that the pack can be read back as a problem.
// Null if the checker needs arguments or Kattis's conventions, which settings cannot express.
Json settings_of(const Statement& statement, const ProblemFiles& files) {
  const Comparison& comparison = files.comparison;
  if (files.checker &&
      (files.follows_kattis(*files.checker) || !files.setup_of(*files.checker).arguments.empty()))
    return {};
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
                     {"input_sha256", sha256(test.candidate.text)},
                     {"answer_sha256", sha256(test.answer)},
                     {"source", test.candidate.source},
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
               {"left_out", texts_of(suite.left_out(), Locale::en)}};
  if (problem.is_exam()) json["exam"] = true;
  if (problem.info.is_built_in) return json;
  json["settings"] = settings_of(problem.info.statement, problem.info.files);
  json["subtasks"] = subtasks_json(problem, suite);
  if (const std::optional<std::string> checker =
          packaging.is_kattis() ? std::nullopt : flat_checker_path(problem))
    json["checker"] = *checker;
  return json;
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

Format format_named(std::string_view name) {
  const auto* found = std::ranges::find(kFormatNames, name == "domjudge" ? "kattis" : name);
  if (found != kFormatNames.end()) return static_cast<Format>(found - kFormatNames.begin());
  const Words names(kFormatNames.begin(), kFormatNames.end());
  throw UserError(fmt::format("unknown format '{}'{}; there are {}", name, suggestion(name, names),
                              joined(names, ", ")));
}

std::size_t usual_test_count(const Problem& problem, const Packaging& packaging) {
  const std::size_t usual = SuiteRequest().tests;
  return packaging.format == Format::hydro ? std::min(usual, most_hydro_tests(problem, packaging))
                                           : usual;
}

void check_packaging(const Problem& problem, const Packaging& packaging) {
  if (packaging.format != Format::flat && packaging.format != Format::kattis)
    require_whole_points(problem, packaging);
  (packaging.is_kattis() ? check_kattis : check_flat)(problem, packaging);
  require_writable(packaging.destination);
}

Bundle lay_out(const Problem& problem, const Suite& suite, const Packaging& packaging) {
  Bundle bundle;
  const std::vector<TestFiles> files = (packaging.is_kattis() ? add_kattis_files : add_flat_files)(
      problem, suite, packaging, bundle);
  bundle["manifest.json"] = json_text(manifest(problem, suite, packaging, files));
  bundle["catches.md"] = catch_table(problem, suite);
  return bundle;
}

std::vector<Phrase> warnings_about(const Problem& problem, const Suite& suite,
                                   const Packaging& packaging) {
  if (packaging.format == Format::hydro) return hydro_warnings(problem, suite, packaging);
  return {};
}

}  // namespace sharkfuzz
