// Sorts a Kattis package's submissions by their folders, and by submissions.yaml.

#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "tools/folder/layouts/kattis.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {
namespace {

using VerdictNames = std::set<std::string>;

// A submission's verdict on every test must be permitted, and on some test one of those required.
struct Expectation {
  VerdictNames permitted = {"AC", "WA", "TLE", "RTE"};
  std::vector<VerdictNames> required;
  bool is_timed = true;
  bool is_timed_in_any_case = false;
  std::optional<std::string> language;
  std::string entry_point;

  bool is_right() const { return permitted == VerdictNames{"AC"}; }
  bool must_fail() const {
    return std::ranges::any_of(required,
                               [](const VerdictNames& names) { return !names.contains("AC"); });
  }
  bool is_slow() const { return !permitted.contains("WA") && permitted.contains("TLE"); }
};

YAML::Node usual_rule_of(const std::string& folder) {
  const std::map<std::string, std::string> rules = {
      {"accepted", "{permitted: [AC]}"},
      {"rejected", "{required: [RTE, TLE, WA]}"},
      {"wrong_answer", "{permitted: [AC, WA], required: [WA]}"},
      {"time_limit_exceeded", "{permitted: [AC, TLE], required: [TLE]}"},
      {"run_time_error", "{permitted: [AC, RTE], required: [RTE]}"},
      {"brute_force", "{permitted: [AC, RTE, TLE], required: [RTE, TLE]}"}};
  return YAML::Load(rules.contains(folder) ? rules.at(folder) : "{}");
}

// fnmatch() has no {a,b}, but its extended patterns have @(a|b). A match of a folder counts too.
bool matches_glob(const std::string& glob, const Path& path) {
  std::string pattern;
  int depth = 0;
  for (const char letter : glob) {
    depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
    pattern += letter == '{'                ? "@("
               : letter == '}'              ? ")"
               : letter == ',' && depth > 0 ? "|"
                                            : std::string(1, letter);
  }
  return fnmatch(pattern.c_str(), path.c_str(), FNM_EXTMATCH | FNM_PATHNAME) == 0 ||
         fnmatch(pattern.c_str(), path.parent_path().c_str(), FNM_EXTMATCH | FNM_PATHNAME) == 0;
}

void add_rule(const YAML::Node& rule, Expectation& expectation) {
  const auto require = [&](const YAML::Node& of) {
    const Words names = words_in(entry_of(of, "required"));
    if (!names.empty()) expectation.required.emplace_back(names.begin(), names.end());
  };
  require(rule);
  for (const auto& entry : rule) require(entry.second);
  if (const Words names = words_in(entry_of(rule, "permitted")); !names.empty())
    std::erase_if(expectation.permitted,
                  [&](const std::string& name) { return std::ranges::count(names, name) == 0; });
  const std::string use = text_in(entry_of(rule, "use_for_time_limit"));
  expectation.is_timed = expectation.is_timed && use != "false";
  expectation.is_timed_in_any_case = expectation.is_timed_in_any_case || use == "lower";
  if (const YAML::Node code = entry_of(rule, "language"); code.IsScalar())
    expectation.language = code.Scalar();
  if (const YAML::Node name = entry_of(rule, "entrypoint"); name.IsScalar())
    expectation.entry_point = name.Scalar();
}

// A key that is just the folder's name changes the folder's usual rule. Other keys add to it.
Expectation expectation_of(const YAML::Node& settings, const Path& submission) {
  const std::string folder = submission.parent_path();
  YAML::Node usual = usual_rule_of(folder);
  for (const auto& entry : entry_of(settings, folder)) usual[entry.first.Scalar()] = entry.second;
  Expectation expectation;
  add_rule(usual, expectation);
  for (const auto& entry : settings) {
    const std::string& glob = entry.first.Scalar();
    if (glob != folder && entry.second.IsMap() && matches_glob(glob, submission))
      add_rule(entry.second, expectation);
  }
  return expectation;
}

void add_submission(KattisPackage& kattis, const Path& program, const Expectation& expected) {
  Package& package = kattis.package;
  const Path file = main_source_of(package, program, expected.entry_point);
  if (expected.language) {
    const std::optional<std::string> language = language_of_code(*expected.language);
    if (!language) return;
    // PyPy, which Python otherwise gets, has no NumPy.
    if (language_of(file) == nullptr || expected.language == "python3numpy" ||
        language_of(file)->file_name != language_named(*language).file_name)
      package.files.setups[file].language = language;
  }
  if (expected.is_right()) package.add_right_solution(file);
  if (expected.must_fail()) package.add_wrong_solution(file, expected.is_slow());
  const bool sets_the_limit =
      kattis.is_legacy ? expected.is_right() : !expected.permitted.contains("TLE");
  if (((sets_the_limit && expected.is_timed) || expected.is_timed_in_any_case) &&
      package.can_solve_with(file))
    package.description.time_rule.programs.push_back(file);
}

}  // namespace

void read_kattis_submissions(KattisPackage& kattis) {
  const Path top = kattis.root / "submissions";
  const YAML::Node settings = load_yaml(top / "submissions.yaml");
  for (const Path& folder : entries_of(top)) {
    for (const Path& program : programs_of(folder))
      add_submission(kattis, program, expectation_of(settings, program.lexically_relative(top)));
  }
}

}  // namespace sharkfuzz
