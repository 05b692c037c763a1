// Reads the versions "legacy" and "2025-09" of https://www.kattis.com/problem-package-format, which
// DOMjudge and BAPCtools use too.

#include <algorithm>

#include "core/error.h"
#include "tools/folder/folder_files.h"
#include "tools/folder/layouts/package.h"
#include "tools/support/folder_walk.h"
#include "tools/toolchain/checktestdata.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {
namespace {

// Kattis derives a missing time limit from the accepted solutions, and it is seldom more than this.
constexpr double kAssumedSeconds = 5;
constexpr double kUsualMegabytes = 2048;

// Reads a YAML value that is either a string of words or a list of them.
Words words_in(const YAML::Node& node) {
  if (node.IsSequence()) return node.as<Words>();
  const std::string text = node.IsScalar() ? node.Scalar() : "";
  const std::vector<std::string_view> words = words_of(text);
  return {words.begin(), words.end()};
}

// The files and folders in `folder`, sorted and without the hidden ones.
std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry.path());
  }
  std::ranges::sort(entries);
  return entries;
}

// A Kattis program may be a folder. We can build that only if it has a single source, plus headers.
Path source_in(const Path& program) {
  if (!is_directory(program)) return program;
  std::vector<Path> sources = entries_of(program);
  std::erase_if(sources, [](const Path& file) {
    return language_of(file) == nullptr || file.filename() == "__init__.py";
  });
  return sources.size() == 1 ? sources[0] : program;
}

bool is_a_program(const Path& entry) {
  const Words others = {".h", ".hpp", ".md", ".txt", ".yaml", ".pyc"};
  // Setters disable a program by giving it another extension, as in check.py.bak.
  const bool is_set_aside =
      language_of(entry) == nullptr &&
      (language_of(entry.stem()) != nullptr || is_checktestdata(entry.stem()));
  return !is_set_aside && entry.filename() != "__pycache__" && entry.filename() != "README" &&
         std::ranges::count(others, entry.extension().native()) == 0;
}

class KattisReader {
 public:
  explicit KattisReader(Package& package) : package_(package) {}

  void run() {
    refuse_other_kinds();
    read_statement();
    read_limits();
    for (const auto& constant : entry_of(problem_, "constants"))
      add_constant(constant.first.Scalar(), constant.second);
    read_tests();
    read_submissions();
    for (const char* folder : {"input_validators", "input_format_validators"}) {
      for (const Path& program : entries_of(root_ / folder)) {
        if (is_a_program(program)) add_validator(program);
      }
    }
    read_judging();
    read_packed_shape();
  }

 private:
  void refuse_other_kinds() const {
    Words kinds = words_in(entry_of(problem_, "type"));
    for (const std::string& word : words_in(entry_of(problem_, "validation")))
      kinds.push_back(word);
    if (std::ranges::count(kinds, "interactive") > 0) package_.refuse_as("an interactive problem");
    if (std::ranges::count(kinds, "multi-pass") > 0) package_.refuse_as("a multi-pass problem");
    if (std::ranges::count(kinds, "submit-answer") > 0)
      package_.refuse_as("a submit-answer problem");
    if (!entries_of(root_ / "include").empty())
      package_.refuse_as("a problem that adds files to each submission");
  }

  // A shape that `pack` wrote must keep the meaning that it had when the tests were made, so it is
  // parsed without the checks for a user's slips.
  void read_packed_shape() {
    const Path file = root_ / "generators" / kShapeFile;
    if (!exists(file)) return;
    if (!is_own_) return read_shape(package_.description, file);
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
    const YAML::Node limit = entry_of(entry_of(problem_, "limits"), "time_limit");
    if (!limit.IsNull()) return limit.as<double>();
    if (exists(root_ / ".timelimit")) return load_yaml(root_ / ".timelimit").as<double>();
    const std::string settings =
        exists(root_ / "domjudge-problem.ini") ? text_of(root_ / "domjudge-problem.ini") : "";
    for (const std::string_view line : lines_of(settings)) {
      if (trimmed(line.substr(0, line.find('='))) == "timelimit")
        return YAML::Load(std::string(line.substr(line.find('=') + 1))).as<double>();
    }
    return std::nullopt;
  }

  void read_limits() {
    const std::optional<double> seconds = stated_seconds();
    package_.set_limits(
        seconds.value_or(kAssumedSeconds),
        entry_of(entry_of(problem_, "limits"), "memory").as<double>(kUsualMegabytes));
    package_.description.settings.is_time_limit_assumed = !seconds;
  }

  void add_constant(const std::string& name, const YAML::Node& value) {
    const auto add = [&](const std::string& key, const YAML::Node& text) {
      package_.files.constants.emplace_back("{{" + key + "}}", text.Scalar());
    };
    add(name, value.IsMap() ? value["value"] : value);
    if (!value.IsMap()) return add(name + ".value", value);
    for (const auto& variant : value) add(name + "." + variant.first.Scalar(), variant.second);
  }

  void read_tests() {
    for (const char* group : {"sample", "secret"}) {
      std::vector<UnusedFile> unused;
      const Path folder = root_ / "data" / group;
      for (const Path& file :
           is_directory(folder) ? walk_folder(folder, unused) : std::vector<Path>{}) {
        if (file.parent_path().extension() == ".files")
          package_.refuse_as("a problem whose tests come with files");
        if (file.extension() != ".in") continue;
        package_.add_test(file, Path(file).replace_extension(".ans"),
                          group == std::string("sample"));
        if (groups_.empty() || groups_.back() != file.parent_path())
          groups_.push_back(file.parent_path());
        const YAML::Node own = load_yaml(Path(file).replace_extension(".yaml"));
        refuse_arguments(entry_of(own, "args"));
        if (!entry_of(own, "output_validator_args").IsNull()) refuse_mixed_judging();
      }
    }
    if (groups_.empty()) groups_.push_back(root_ / "data" / "secret");
    for (const Path& group : groups_) refuse_arguments(setting_of(group, {"args"}));
  }

  void refuse_arguments(const YAML::Node& arguments) const {
    if (!words_in(arguments).empty()) package_.refuse_as("a problem whose solutions get arguments");
  }

  void refuse_mixed_judging() {
    package_.description.obstacle = "its tests are not all judged with the same flags";
  }

  YAML::Node setting_of(const Path& group, const Words& keys) const {
    for (Path folder = group; folder.native().size() > root_.native().size();
         folder = folder.parent_path()) {
      for (const char* file : {"test_group.yaml", "testdata.yaml"}) {
        std::string text = exists(folder / file) ? YAML::Dump(load_yaml(folder / file)) : "";
        for (const auto& [from, to] : package_.files.constants) text = replaced(text, from, to);
        for (const std::string& key : keys) {
          if (const YAML::Node value = entry_of(YAML::Load(text), key); !value.IsNull())
            return value;
        }
      }
    }
    return {};
  }

  void read_submissions() {
    for (const Path& folder : entries_of(root_ / "submissions")) {
      const std::string category = folder.filename();
      const bool is_slow = category == "time_limit_exceeded" || category == "brute_force";
      for (const Path& program : entries_of(folder)) {
        if (category == "accepted" && is_a_program(program))
          package_.add_right_solution(source_in(program));
        if (is_slow || category == "wrong_answer" || category == "run_time_error" ||
            category == "rejected")
          package_.add_wrong_solution(source_in(program), is_slow);
      }
    }
  }

  // Our own packs wrap a folder's programs in `run` scripts. The programs keep our conventions.
  void note_wrapper_script(const Path& file) {
    package_.files.setups[file].is_wrapped = is_own_ && exists(file.parent_path() / "run");
  }

  void add_validator(const Path& program) {
    const Path file = source_in(program);
    note_wrapper_script(file);
    if (is_own_ && exists(root_ / "generators" / kShapeFile)) return package_.add_validator(file);
    // If the groups' arguments differ, the last group is the one with the full limits.
    YAML::Node arguments =
        setting_of(groups_.back(), {"input_validator_args", "input_validator_flags"});
    if (arguments.IsMap()) {
      const std::string name = program.stem();
      const bool is_legacy = entry_of(arguments, "name").as<std::string>("") == name;
      arguments.reset(entry_of(arguments, is_legacy ? "flags" : name));
    }
    package_.files.setups[file].arguments = words_in(arguments);
    package_.add_validator(file);
  }

  Words judging_flags_of(const Path& group) const {
    Words flags = words_in(entry_of(problem_, "validator_flags"));
    const YAML::Node more = setting_of(group, {"output_validator_args", "output_validator_flags"});
    for (const std::string& word : words_in(more.IsMap() ? entry_of(more, "flags") : more))
      flags.push_back(word);
    return flags;
  }

  void read_judging() {
    const Words flags = judging_flags_of(groups_.back());
    // Ignore the samples' flags, since setters often leave them out.
    for (const Path& group : groups_) {
      if (group.filename() != "sample" && judging_flags_of(group) != flags) refuse_mixed_judging();
    }

    const bool is_legacy_custom =
        std::ranges::count(words_in(entry_of(problem_, "validation")), "custom") > 0;
    const bool is_new = exists(root_ / "output_validator");
    if (!is_legacy_custom && !is_new) return read_comparison(flags);
    std::vector<Path> programs =
        entries_of(root_ / (is_new ? "output_validator" : "output_validators"));
    std::erase_if(programs, [&](const Path& entry) {
      return !is_a_program(entry) || (!is_directory(entry) && !package_.can_run(entry)) ||
             (is_new && (entry.filename() == "__init__.py" || !entry.has_extension()) &&
              !is_directory(entry));
    });
    const Path file = programs.size() == 1 ? source_in(programs[0]) : root_ / "output_validator";
    package_.files.setups[file].arguments = flags;
    note_wrapper_script(file);
    package_.set_checker(file);
  }

  void read_comparison(const Words& flags) {
    Comparison& comparison = package_.files.comparison;
    comparison.unit = Comparison::Unit::words_any_case;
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
  }

  Package& package_;
  const Path& root_ = package_.root;
  const YAML::Node problem_ = load_yaml(root_ / "problem.yaml");
  const bool is_own_ = is_own_pack(root_);
  std::vector<Path> groups_;
};

}  // namespace

void read_kattis(Package& package) { KattisReader(package).run(); }

}  // namespace sharkfuzz
