#include "tools/folder/layouts/package.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.h"
#include "tools/folder/folder_files.h"
#include "tools/toolchain/checktestdata.h"
#include "tools/toolchain/program.h"
#include "tools/toolchain/scripted_program.h"
#include "tools/toolchain/testlib.h"

namespace sharkfuzz {
namespace {

// Python 2 code may well run under Python 3, but its divisions would give other results.
bool is_python_2(const Path& file) {
  const std::string text = language_of(file) == &language_named("python") ? text_of(file) : "";
  return text.starts_with("#!") && contains(text.substr(0, text.find('\n')), "python2");
}

}  // namespace

bool Package::can_run(const Path& file) const {
  return has_scripts(file) ||
         (std::filesystem::is_regular_file(file) && !lacks_optional_tool(file) &&
          (language_of(file) != nullptr || is_executable(file)));
}

bool Package::can_solve_with(const Path& file) const {
  const Language* language = language_of(file);
  return can_run(file) && language != nullptr && find_tool(*language) && !is_python_2(file);
}

Path Package::inside(const std::string& name) const {
  const Path path = Path(replaced(name, "\\", "/")).lexically_normal();
  if (path.is_absolute() || path.native().starts_with(".."))
    throw UserError(fmt::format("{} names {}, which is outside it", root.string(), name));
  return root / path;
}

bool Package::is_usable(const Path& file) {
  if (!can_run(file)) description.notes.push_back(note_of_unknown_language(file));
  return can_run(file);
}

// A package may have a dozen right solutions, so an unusable one is reported only if all are.
void Package::add_right_solution(const Path& file) {
  (can_solve_with(file) ? right_solutions_ : unusable_solutions_).push_back(file);
}

void Package::add_wrong_solution(const Path& file, bool is_slow) {
  // Give no advice, since the first comment here is usually an author's name or a licence.
  if (can_run(file) && !is_python_2(file)) add_mistake(description, file, is_slow, "");
}

void Package::add_generator(const Path& file) {
  if (is_usable(file)) add_named(files.generators, file);
}

void Package::add_validator(const Path& file) {
  bool is_fit = is_checktestdata(file) || is_usable(file);
  try {
    if (is_checktestdata(file)) translated_checktestdata(file, files.constants);
  } catch (const CompileError& error) {
    description.notes.push_back(
        phrase({"{0}", "사용하지 않는 검증기가 있습니다: {0}"}, error.what()));
    is_fit = false;
  }
  if (is_fit) files.validators.push_back(file);
  files.lacks_a_validator = files.lacks_a_validator || !is_fit;
}

bool Package::can_judge_with(const Path& file, std::string_view role) {
  if (can_run(file)) return true;
  description.obstacle = fmt::format("its {}, {}, is missing or is no program that can be run here",
                                     role, files.name_of(file));
  return false;
}

void Package::add_checker(const Path& file) {
  if (can_judge_with(file, "checker")) files.checkers.push_back(file);
}

void Package::set_interactor(const Path& file) {
  if (can_judge_with(file, "interactor")) files.interactor = file;
}

PackagedTest& Package::add_test(const Path& input, const Path& answer, bool is_sample) {
  return description.add_test(
      {input, std::filesystem::is_regular_file(answer) ? std::optional(answer) : std::nullopt},
      is_sample);
}

std::size_t Package::index_of(const GroupRules& rules) {
  std::vector<GroupRules>& all = description.rules;
  const auto known = std::ranges::find_if(all, [&](const GroupRules& other) {
    return other.validating == rules.validating && other.judges_like(rules);
  });
  if (known != all.end()) return known - all.begin();
  all.push_back(rules);
  return all.size() - 1;
}

void Package::set_limits(std::optional<double> seconds, std::optional<double> megabytes) {
  if (seconds > kLongestTimeLimit.count() || megabytes > kMostMegabytes)
    throw UserError(root.string() + " has a limit of over 10 minutes or over 256 GB");
  // Some packages write 0 to mean that there is no limit.
  if (seconds > 0)
    description.settings.time_limit =
        std::chrono::milliseconds(std::lround(std::ceil(*seconds * 1000)));
  if (megabytes > 0)
    description.settings.memory_megabytes = static_cast<int>(std::ceil(*megabytes));
}

void Package::refuse_as(std::string_view kind) const {
  throw UserError(fmt::format("{} is {}, which sharkfuzz cannot judge as its own judge would",
                              root.string(), kind));
}

void Package::finish() {
  // Only the first validator is run backwards.
  std::stable_partition(files.validators.begin(), files.validators.end(),
                        [](const Path& file) { return source_to_run_backwards(file).has_value(); });
  if (!description.shape && !can_draw_inputs(files) && files.generators.empty() &&
      description.samples.empty() && description.tests.empty())
    throw UserError(root.string() +
                    " has no testlib validator, generator or test to get inputs from");

  // The solution in the fastest language gives the answers, and the next one confirms them.
  std::ranges::stable_sort(right_solutions_, {}, [](const Path& file) {
    const Language& language = *language_of(file);
    return std::tuple(language.is_optional, language.allowance.time_factor,
                      language.sanitize.empty());
  });
  std::vector<Path>& right = right_solutions_;
  if (files.fast) right.insert(right.begin(), *std::exchange(files.fast, std::nullopt));
  if (files.reference) right.insert(right.begin() + (right.empty() ? 0 : 1), *files.reference);
  if (right.size() > 1) files.fast = right[0];
  if (!right.empty()) files.reference = right[right.size() > 1 ? 1 : 0];
  for (std::size_t i = 2; i < right.size(); ++i) add_named(files.accepted, right[i]);
  if (right.empty()) {
    description.no_solver = unusable_solutions_.empty()
                                ? "it has no right solution to compare with"
                                : "none of its right solutions, such as " +
                                      files.name_of(unusable_solutions_[0]) +
                                      ", is in a language that can be run here";
    // Samples alone are not worth judging by, since the user's program presumably passes them.
    const auto has_answer = [](const PackagedTest& test) { return test.answer.has_value(); };
    if (std::ranges::none_of(description.tests, has_answer))
      description.obstacle = description.no_solver;
  }
  // The quickest program comes first, since it is timed on every test.
  std::vector<Path>& timed = description.time_rule.programs;
  if (!right.empty())
    std::stable_partition(timed.begin(), timed.end(),
                          [&](const Path& file) { return file == right[0]; });
}

YAML::Node load_yaml(const Path& file, const Replacements& constants) {
  const std::string text =
      with_replacements(std::filesystem::exists(file) ? text_of(file) : "", constants);
  try {
    return YAML::Load(text);
  } catch (const YAML::Exception& error) {
    throw UserError(fmt::format("{}:{}:{}: {}", file.string(), error.mark.line + 1,
                                error.mark.column + 1, error.msg));
  }
}

YAML::Node entry_of(const YAML::Node& map, const std::string& key) {
  return map.IsMap() && map[key] ? map[key] : YAML::Node();
}

}  // namespace sharkfuzz
