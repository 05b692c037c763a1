// Reads the tests of a Kattis package: their groups, each group's arguments, and their points.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/error.h"
#include "tools/folder/layouts/kattis.h"
#include "tools/support/folder_walk.h"

namespace sharkfuzz {
namespace {

using DataMember = TestGroup::Member;

Comparison comparison_of(const Words& flags) {
  Comparison comparison{.unit = Comparison::Unit::words_any_case};
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const std::string& name = *flag;
    if (name == "case_sensitive") comparison.unit = Comparison::Unit::words;
    if (name == "space_change_sensitive") comparison.counts_blanks = true;
    if (!name.starts_with("float_") || flag + 1 == flags.end()) continue;
    const auto amount = YAML::Node(*++flag).as<double>();
    comparison.tolerance =
        name != "float_relative_tolerance" ? amount : comparison.tolerance.value_or(0);
    comparison.relative_tolerance =
        name != "float_absolute_tolerance" ? amount : comparison.relative_tolerance.value_or(0);
  }
  return comparison;
}

void apply_grader_flags(const Words& flags, TestGroup& group) {
  using enum TestGroup::Aggregation;
  using enum TestGroup::Failing;
  const std::map<std::string, TestGroup::Aggregation> aggregations = {
      {"sum", sum}, {"avg", average}, {"min", least}, {"max", greatest}};
  const std::map<std::string, TestGroup::Failing> failings = {
      {"worst_error", worst}, {"first_error", first}, {"always_accept", never}};
  for (const std::string& flag : flags) {
    if (aggregations.contains(flag)) group.aggregation = aggregations.at(flag);
    if (failings.contains(flag)) group.failing = failings.at(flag);
    if (flag == "accept_if_any_accepted") group.passes_if_any_does = true;
    if (flag == "ignore_sample") group.counts_only_the_last = true;
  }
}

// The settings of a folder or a test, followed by those of each folder above it.
using SettingsChain = std::vector<YAML::Node>;

YAML::Node inherited(const SettingsChain& chain, const Words& keys) {
  for (const YAML::Node& settings : chain) {
    for (const std::string& key : keys) {
      if (const YAML::Node value = entry_of(settings, key); !value.IsNull()) return value;
    }
  }
  return {};
}

class KattisDataReader {
 public:
  explicit KattisDataReader(KattisPackage& kattis) : kattis_(kattis) {}

  void run() {
    const SettingsChain chain = within(data_, {});
    add_group(data_, chain);
    for (const char* name : {"sample", "secret"}) {
      std::vector<UnusedFile> unused;
      // A link to a test that is not there is kept, so that it is seen to be skipped.
      std::set<Path> files;
      for (const Path& file :
           is_directory(data_ / name) ? walk_folder(data_ / name, unused) : std::vector<Path>{})
        files.insert(file);
      for (const UnusedFile& file : unused) {
        const Path path = file.name;
        // One without an extension was a group, of which one test stands for all.
        if (!path.filename().native().starts_with('.'))
          files.insert(path.has_extension() ? path : path / "*.in");
      }
      is_sample_ = name == std::string_view("sample");
      for (const Path& file : files) read_file_of_data(file);
    }
    description_.adopt_rules(
        last_rules_ ? *last_rules_ : package_.index_of(rules_of(within(data_ / "secret", chain))));
    if (!kattis_.is("scoring")) return;
    kattis_.is_legacy ? add_legacy_grading() : add_grading();
    description_.grading = std::move(grading_);
  }

 private:
  struct Folder {
    SettingsChain chain;
    std::size_t group = 0;
  };

  YAML::Node settings_in(const Path& file) const {
    return load_yaml(file, package_.files.constants);
  }

  SettingsChain within(const Path& folder, const SettingsChain& above) const {
    SettingsChain chain = {settings_in(
        folder / (exists(folder / "test_group.yaml") ? "test_group.yaml" : "testdata.yaml"))};
    for (const YAML::Node& settings : above) chain.push_back(settings);
    for (const char* key : {"static_validation_score", "static_validator_args", "scoring"}) {
      if (!entry_of(chain[0], key).IsNull())
        package_.refuse_as(fmt::format("a problem whose groups have the key '{}'", key));
    }
    return chain;
  }

  const Folder& add_group(const Path& folder, const SettingsChain& chain) {
    grading_.groups.push_back({folder.lexically_relative(data_)});
    chains_.push_back(chain);
    return folders_.emplace(folder, Folder{chain, grading_.groups.size() - 1}).first->second;
  }

  // In the legacy version every folder is a group. Later, only one in secret/ that has settings is.
  const Folder& folder_at(const Path& path) {
    if (const auto known = folders_.find(path); known != folders_.end()) return known->second;
    const Folder& above = folder_at(path.parent_path());
    const SettingsChain chain = within(path, above.chain);
    const bool is_in_secret = path.parent_path() == data_ / "secret";
    if (!kattis_.is_legacy && above.group != 0 &&
        !(is_in_secret && exists(path / "test_group.yaml")))
      return folders_.emplace(path, Folder{chain, above.group}).first->second;
    const Folder& folder = add_group(path, chain);
    grading_.groups[above.group].members.push_back({DataMember::Kind::group, folder.group});
    grading_.groups[folder.group].is_a_subtask = is_in_secret;
    if (is_in_secret) grading_.groups[folder.group].name = path.filename();
    return folder;
  }

  // A map gives each validator its own arguments, or in the legacy version names the one that has
  // any.
  Words arguments_of(const Path& program, const YAML::Node& setting) const {
    if (!setting.IsMap()) return words_in(setting);
    const std::string& name = kattis_.names.at(program);
    if (!entry_of(setting, "flags").IsScalar()) return words_in(entry_of(setting, name));
    return Path(text_in(entry_of(setting, "name"), name)).stem() == name
               ? words_in(entry_of(setting, "flags"))
               : Words{};
  }

  GroupRules rules_of(const SettingsChain& chain) const {
    if (!words_in(inherited(chain, {"args"})).empty())
      package_.refuse_as("a problem whose solutions get arguments");
    const ProblemFiles& files = package_.files;
    GroupRules rules;
    // The shape that `pack` writes is that of the whole problem, and so is its validator by
    // default.
    if (!kattis_.is_own || !description_.shape) {
      for (const Path& validator : files.validators)
        rules.validating[validator] = arguments_of(
            validator, inherited(chain, {"input_validator_args", "input_validator_flags"}));
    }
    const YAML::Node more = inherited(chain, {"output_validator_args", "output_validator_flags"});
    if (more.IsMap() && files.checkers.size() > 1)
      package_.refuse_as("a problem whose groups choose among its output validators");
    Words flags = usual_flags_;
    std::ranges::copy(words_in(more.IsMap() ? entry_of(more, "flags") : more),
                      std::back_inserter(flags));
    for (const Path& program : files.judging_programs()) rules.judging[program] = flags;
    if (rules.judging.empty()) rules.comparison = comparison_of(flags);
    return rules;
  }

  void read_file_of_data(const Path& file) {
    for (const Path& part : file.parent_path().lexically_relative(data_)) {
      if (part.extension() == ".files") package_.refuse_as("a problem whose tests come with files");
    }
    if (file.extension() != ".in") return;
    const Folder& folder = folder_at(file.parent_path());
    SettingsChain chain = {settings_in(Path(file).replace_extension(".yaml"))};
    for (const YAML::Node& settings : folder.chain) chain.push_back(settings);
    last_rules_ = package_.index_of(rules_of(chain));
    grading_.groups[folder.group].members.push_back({.index = number_of(file, *last_rules_)});
  }

  // A group often links to the tests of an earlier one. Such a test is run once, and counts in
  // both.
  std::size_t number_of(const Path& input, std::size_t rules) {
    const Path answer = Path(input).replace_extension(".ans");
    std::error_code ignored;
    std::vector<std::size_t>& numbers =
        numbers_[{weakly_canonical(input, ignored), weakly_canonical(answer, ignored)}];
    for (const std::size_t number : numbers) {
      const std::size_t samples = description_.samples.size();
      PackagedTest& test =
          number < samples ? description_.samples[number] : description_.tests[number - samples];
      if (!description_.rules[test.rules[0]].judges_like(description_.rules[rules])) continue;
      if (std::ranges::count(test.rules, rules) == 0) test.rules.push_back(rules);
      return number;
    }
    PackagedTest& test = package_.add_test(input, answer, is_sample_);
    test.rules = {rules};
    return numbers.emplace_back(test.number);
  }

  void add_legacy_grading() {
    grading_.is_lower_better =
        text_in(entry_of(entry_of(kattis_.problem, "grading"), "objective")) == "min";
    for (std::size_t index = 0; index < grading_.groups.size(); ++index) {
      TestGroup& group = grading_.groups[index];
      const auto setting = [&](const std::string& key) { return inherited(chains_[index], {key}); };
      const Words flags = words_in(setting("grader_flags"));
      apply_grader_flags(flags, group);
      if (text_in(setting("grading")) == "custom") {
        add_grader();
        group.grader_arguments = flags;
      }
      group.counts_only_the_last = group.counts_only_the_last && index == 0;
      group.stops_at_a_failure = text_in(setting("on_reject")) != "continue";
      group.points_of_a_failure = number_in(setting("reject_score"), 0);
      // A sample adds to the score only if the package says how much.
      const bool is_free = group.name.starts_with("sample") && !group.is_a_subtask &&
                           grading_.groups[0].aggregation == TestGroup::Aggregation::sum;
      const double points = number_in(setting("accept_score"), is_free ? 0 : 1);
      for (DataMember& member : group.members) member.points = points;
      // An inherited range is that of a greater whole.
      if (const Words range = words_in(entry_of(chains_[index][0], "range")); range.size() == 2) {
        const double best = std::strtod(range[grading_.is_lower_better ? 0 : 1].c_str(), nullptr);
        if (std::isfinite(best)) group.best = best;
      }
    }
  }

  void add_grader() {
    if (grading_.grader) return;
    const std::vector<Path> programs = programs_of(kattis_.root / "graders");
    if (programs.size() == 1) grading_.grader = helper_at(kattis_, programs[0]);
    if (!grading_.grader || !package_.can_run(*grading_.grader))
      package_.refuse_as(
          "a problem with 'grading: custom', and not one program in graders/ that runs here");
  }

  void add_grading() {
    for (std::size_t index = 1; index < grading_.groups.size(); ++index) {
      TestGroup& group = grading_.groups[index];
      const YAML::Node& settings = chains_[index][0];
      const bool is_secret = !group.is_a_subtask && group.name == "secret";
      const bool is_sample = !group.is_a_subtask && !is_secret;
      const YAML::Node most = entry_of(settings, "max_score");
      if (is_sample)
        group.best = 0;
      else if (most.IsNull() ? is_secret : most.Scalar() != "unbounded")
        group.best = most.IsNull() ? 100 : most.as<double>();
      const std::string aggregation =
          text_in(entry_of(settings, "score_aggregation"), is_secret ? "sum" : "pass-fail");
      if (!is_among(aggregation, "pass-fail sum min"))
        package_.refuse_as(fmt::format("a problem with 'score_aggregation: {}'", aggregation));
      group.ignores_marks = aggregation == "pass-fail";
      group.aggregation =
          aggregation == "sum" ? TestGroup::Aggregation::sum : TestGroup::Aggregation::least;
      const double share =
          aggregation == "sum" ? 1.0 / static_cast<double>(group.members.size()) : 1;
      for (DataMember& member : group.members) {
        member.points = share * group.best.value_or(0);
        member.is_the_most = group.best.has_value();
      }
      for (const std::string& name : words_in(entry_of(settings, "require_pass"))) {
        if (const auto needed = folders_.find(data_ / name); needed != folders_.end())
          group.needs.push_back(needed->second.group);
        else if (name != "sample")
          throw UserError(fmt::format("{}: require_pass names {}, which is no group with tests",
                                      data_.string(), name));
      }
      if (is_secret) grading_.groups[0].best = group.best;
    }
    if (const auto secret = folders_.find(data_ / "secret"); secret != folders_.end())
      count_every_test_if_all_or_nothing(grading_.groups[secret->second.group]);
  }

  // A pass-fail secret/ has its own points, whatever its groups are worth, so it takes their tests.
  void count_every_test_if_all_or_nothing(TestGroup& secret) const {
    if (!secret.ignores_marks) return;
    for (const DataMember& member : std::exchange(secret.members, {})) {
      const bool is_a_group = member.kind == DataMember::Kind::group;
      for (const DataMember& test :
           is_a_group ? grading_.groups[member.index].members : std::vector{member})
        secret.members.push_back({.index = test.index, .points = member.points});
    }
  }

  KattisPackage& kattis_;
  Package& package_ = kattis_.package;
  Description& description_ = package_.description;
  const Path data_ = kattis_.root / "data";
  const Words usual_flags_ = words_in(entry_of(kattis_.problem, "validator_flags").IsNull()
                                          ? kattis_.domjudge_setting("special_compare_args")
                                          : entry_of(kattis_.problem, "validator_flags"));
  Grading grading_;
  // The settings of each group.
  std::deque<SettingsChain> chains_;
  std::map<Path, Folder> folders_;
  // The tests, by the files that their input and answer really are.
  std::map<std::pair<Path, Path>, std::vector<std::size_t>> numbers_;
  bool is_sample_ = false;
  std::optional<std::size_t> last_rules_;
};

}  // namespace

void read_kattis_data(KattisPackage& kattis) { KattisDataReader(kattis).run(); }

}  // namespace sharkfuzz
