// Reads a Kattis package's problem.yaml and finds its validators.

#include "tools/folder/layouts/kattis.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "tools/folder/folder_files.h"
#include "tools/source/tokens.h"

namespace sharkfuzz {
namespace {

// The format's "typical system defaults".
constexpr double kUsualMegabytes = 2048;
constexpr double kUsualOutputMebibytes = 8;
constexpr double kUsualValidationSeconds = 60;
// What the package's own solutions get until a limit has been derived. Few limits are greater.
constexpr double kSecondsUntilDerived = 5;

std::string version_of(const YAML::Node& problem) {
  return text_in(entry_of(problem, "problem_format_version"), "legacy");
}

class KattisReader {
 public:
  explicit KattisReader(Package& package) : kattis_(package) {}

  void run() {
    refuse_other_kinds();
    read_statement();
    read_limits();
    read_rules_for_submissions();
    for (const auto& constant : entry_of(problem_, "constants"))
      add_constant(constant.first.Scalar(), constant.second);
    read_kattis_submissions(kattis_);
    for (const char* folder : {"input_validators", "input_format_validators"}) {
      for (const Path& program : programs_of(root_ / folder))
        package_.add_validator(helper_at(kattis_, program));
    }
    if (exists(root_ / "input_validator")) {
      package_.description.notes.push_back(
          phrase({"input_validator/ is not used, since a judge looks only in input_validators/",
                  "채점 서버는 input_validators 폴더만 읽으므로 input_validator 폴더는 사용하지 "
                  "않습니다"}));
    }
    read_output_validators();
    read_packed_shape();
    read_kattis_data(kattis_);
  }

 private:
  void refuse_other_kinds() const {
    const std::string version = version_of(problem_);
    if (!is_among(version, "legacy legacy-icpc 2023-07 2023-07-draft 2025-09 2025-09-draft"))
      package_.refuse_as(fmt::format("in the version '{}' of the Kattis format", version));
    for (const std::string& kind : words_in(entry_of(problem_, "type"))) {
      if (!is_among(kind, "pass-fail scoring interactive"))
        package_.refuse_as(fmt::format("a {} problem", kind));
    }
    for (const std::string& word : words_in(entry_of(problem_, "validation"))) {
      if (!is_among(word, "default custom score interactive multi-pass"))
        package_.refuse_as(fmt::format("a problem with 'validation: {}'", word));
    }
    if (kattis_.is("multi-pass")) package_.refuse_as("a multi-pass problem");
    if (!entries_of(root_ / "include").empty())
      package_.refuse_as("a problem that adds files to each submission");
    if (!entries_of(root_ / "static_validator").empty())
      package_.refuse_as("a problem with a static validator");
  }

  // A shape that `pack` wrote must keep the meaning that it had when the tests were made, so it is
  // parsed without the checks for a user's slips.
  void read_packed_shape() {
    const Path file = root_ / "generators" / kShapeFile;
    if (!exists(file)) return;
    if (!kattis_.is_own) return read_shape(package_.description, file);
    try {
      package_.description.shape = Shape::parse(text_of(file)).source;
    } catch (const ShapeError& error) {
      throw UserError(file.string() + ":" + error.what());
    }
  }

  void read_statement() {
    YAML::Node name = entry_of(problem_, "name");
    if (name.IsMap() && name.size() > 0) name.reset(name["en"] ? name["en"] : name.begin()->second);
    if (name.IsScalar()) package_.description.settings.title = name.Scalar();
    for (const char* file : {"problem.txt", "statement/problem.en.md", "statement/problem.en.tex",
                             "problem_statement/problem.en.tex", "problem_statement/problem.tex"}) {
      if (package_.description.statement.empty() && exists(root_ / file))
        package_.description.statement = text_of(root_ / file);
    }
  }

  std::optional<double> stated_seconds() const {
    const YAML::Node limit = entry_of(limits_, "time_limit");
    if (!limit.IsNull()) return limit.as<double>();
    if (exists(root_ / ".timelimit")) return load_yaml(root_ / ".timelimit").as<double>();
    const YAML::Node stated = kattis_.domjudge_setting("timelimit");
    return stated.IsNull() ? std::nullopt : std::optional(stated.as<double>());
  }

  void read_limits() {
    const std::optional<double> seconds = stated_seconds();
    if (seconds && !(*seconds >= 0))
      throw UserError(root_.string() + " has a time limit that is below 0, or is no number");
    package_.set_limits(seconds.value_or(kSecondsUntilDerived),
                        number_in(entry_of(limits_, "memory"), kUsualMegabytes));
    package_.description.settings.lacks_time_limit = !seconds;
    TimeRule& rule = package_.description.time_rule;
    rule.factor =
        kattis_.is_legacy
            ? number_in(entry_of(limits_, "time_multiplier"), 5)
            : number_in(entry_of(entry_of(limits_, "time_multipliers"), "ac_to_time_limit"), 2);
    rule.step = Seconds(number_in(entry_of(limits_, "time_resolution"), 1));
    if (!(rule.factor > 0 && rule.factor <= 1000 && rule.step > Seconds() &&
          rule.step.count() <= 1000))
      throw UserError((root_ / "problem.yaml").string() +
                      ": a time multiplier or resolution must be above 0, and at most 1000");
  }

  void read_rules_for_submissions() {
    SubmissionRules& rules = package_.files.submissions;
    const auto bytes = [](double amount, double unit) {
      return static_cast<std::size_t>(std::clamp<double>(amount * unit, 0, kLargestFile));
    };
    rules.output_bytes =
        bytes(number_in(entry_of(limits_, "output"), kUsualOutputMebibytes), 1 << 20);
    if (const YAML::Node kibibytes = entry_of(limits_, "code"); !kibibytes.IsNull())
      rules.source_bytes = bytes(kibibytes.as<double>(), 1 << 10);
    // The programs in our own packs were timed with the usual Python.
    rules.uses_pypy = !kattis_.is_own;
    rules.finds_main_class = true;
    const Words codes = words_in(entry_of(problem_, "languages"));
    if (codes.empty() || codes == Words{"all"}) return;
    Words& languages = rules.languages.emplace();
    for (const std::string& code : codes) {
      if (const std::optional<std::string> name = language_of_code(code))
        languages.push_back(*name);
    }
  }

  void add_constant(const std::string& name, const YAML::Node& value) {
    const auto add = [&](const std::string& key, const YAML::Node& text) {
      package_.files.constants.emplace_back("{{" + key + "}}", text.Scalar());
    };
    add(name, value.IsMap() ? value["value"] : value);
    if (!value.IsMap()) return add(name + ".value", value);
    for (const auto& variant : value) add(name + "." + variant.first.Scalar(), variant.second);
  }

  // DOMjudge uses output_validators/ unless problem.yaml says "validation: default".
  std::vector<Path> output_validators() const {
    const Path only = root_ / "output_validator";
    if (exists(only)) {
      // BAPCtools once put the program in a folder of its own inside that one.
      const std::vector<Path> inside = programs_of(only);
      return {inside.size() == 1 && is_directory(inside[0]) ? inside[0] : only};
    }
    std::vector<Path> programs = programs_of(root_ / "output_validators");
    if (kattis_.is("custom") || kattis_.is("interactive"))
      return programs.empty() ? std::vector{root_ / (kattis_.is_legacy ? "output_validators"
                                                                       : "output_validator")}
                              : programs;
    if (!kattis_.is("default")) return programs;
    if (!programs.empty()) {
      package_.description.notes.push_back(
          phrase({"output_validators/ is not used, since problem.yaml says 'validation: default'",
                  "problem.yaml 파일에 'validation: default' 설정이 있어 output_validators 폴더는 "
                  "사용하지 않습니다"}));
    }
    return {};
  }

  void read_output_validators() {
    const std::vector<Path> programs = output_validators();
    for (const char* key : {"special_compare", "special_run"}) {
      const std::string name = text_in(kattis_.domjudge_setting(key), "compare");
      if (programs.empty() && !is_among(name, "compare run"))
        package_.refuse_as(
            fmt::format("a problem whose {}, {}, is kept on its DOMjudge server", key, name));
    }
    const bool is_interactive = kattis_.is("interactive");
    if (is_interactive && programs.size() > 1)
      package_.refuse_as("an interactive problem with several output validators");
    for (const Path& program : programs) {
      const Path file = helper_at(kattis_, program);
      ProgramSetup& setup = package_.files.setups[file];
      setup.time_limit =
          Seconds(number_in(entry_of(limits_, "validation_time"), kUsualValidationSeconds));
      setup.memory_megabytes = static_cast<int>(
          std::clamp(number_in(entry_of(limits_, "validation_memory"), kUsualMegabytes), 1.0, 1e6));
      is_interactive ? package_.set_interactor(file) : package_.add_checker(file);
    }
  }

  KattisPackage kattis_;
  Package& package_ = kattis_.package;
  const Path& root_ = kattis_.root;
  const YAML::Node& problem_ = kattis_.problem;
  const YAML::Node limits_ = entry_of(problem_, "limits");
};

}  // namespace

KattisPackage::KattisPackage(Package& of)
    : package(of),
      root(of.root),
      problem(load_yaml(root / "problem.yaml")),
      is_legacy(version_of(problem).starts_with("legacy")),
      is_own(is_own_pack(root)) {}

bool KattisPackage::is(std::string_view kind) const {
  return std::ranges::count(words_in(entry_of(problem, "type")), kind) +
             std::ranges::count(words_in(entry_of(problem, "validation")), kind) >
         0;
}

YAML::Node KattisPackage::domjudge_setting(std::string_view key) const {
  const Path file = root / "domjudge-problem.ini";
  const std::string settings = exists(file) ? text_of(file) : "";
  for (const std::string_view line : lines_of(settings)) {
    if (trimmed(line.substr(0, line.find('='))) != key) continue;
    const YAML::Node value = YAML::Load(std::string(line.substr(line.find('=') + 1)));
    if (!text_in(value).empty()) return value;
  }
  return {};
}

Words words_in(const YAML::Node& node) {
  if (node.IsSequence()) return node.as<Words>();
  const std::string text = text_in(node);
  const std::vector<std::string_view> words = words_of(text);
  return {words.begin(), words.end()};
}

std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry.path());
  }
  std::ranges::sort(entries);
  return entries;
}

void read_kattis(Package& package) { KattisReader(package).run(); }

}  // namespace sharkfuzz
