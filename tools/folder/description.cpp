#include "tools/folder/description.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/shape_marks.h"
#include "core/shell_words.h"
#include "core/suggestion.h"
#include "tools/folder/first_comment.h"
#include "tools/folder/folder_files.h"
#include "tools/folder/layouts/layouts.h"
#include "tools/folder/stand_in_parts.h"
#include "tools/folder/usual_names.h"
#include "tools/support/folder_walk.h"
#include "tools/support/paths.h"
#include "tools/toolchain/language.h"
#include "tools/toolchain/program.h"

namespace sharkfuzz {
namespace {

// Whether a file is the kind that compilers, editors and stress tests leave beside a program.
bool is_by_product(const Path& file) {
  const Words extensions = {"",     ".in",   ".out", ".ans",  ".txt", ".log",   ".md",
                            ".h",   ".hpp",  ".o",   ".obj",  ".exe", ".class", ".pyc",
                            ".gch", ".dsym", ".bak", ".orig", ".swp"};
  return file.native().ends_with('~') ||
         std::ranges::count(extensions, lowered(file.extension())) > 0;
}

std::string why_it_cannot_run() {
  return fmt::format(
      "it is neither a source file ({}) nor an executable, such as a script that starts with #!",
      usual_extensions());
}

// A program in wrong/ or slow/ explains its mistake in its first comment.
std::string advice_in(const Path& file) { return first_comment_of(source_text_of(file)); }

class FolderReader {
 public:
  explicit FolderReader(const Path& folder, const FolderRequest& request = {})
      : folder_(folder), result_{.request = request} {
    if (!std::filesystem::is_directory(folder)) {
      throw UserError(std::filesystem::exists(folder)
                          ? folder.string() +
                                " is a file, and not a problem's folder. The problem comes first, "
                                "as in 'sharkfuzz check ./my-problem solution.cpp'"
                          : fmt::format("there is no folder {}. To start a problem there: {}",
                                        folder.string(),
                                        quote_command({"sharkfuzz", "init", folder})));
    }
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (!entry.path().filename().native().starts_with('.')) unclaimed_.push_back(entry.path());
      limit_file_count(unclaimed_.size(), folder);
    }
    std::ranges::sort(unclaimed_);
  }

  Description run() {
    ProblemFiles& files = result_.files;
    files.root = folder_;
    files.address = std::filesystem::canonical(folder_);
    result_.name = files.address.filename();
    read_given_parts();
    files.reference = given_.reference ? given_.reference : program({"reference", "brute"});
    files.layout = layout_of(folder_, files.reference.has_value());
    if (files.is_imported()) {
      Package package(result_);
      read_package(package);
      read_own_parts();
      package.finish();
    } else {
      if (!files.reference) take_correct_for_reference();
      read_own_parts();
      add_tests_made_by_hand();
      guess_parts(result_, unclaimed_);
      do_without_a_reference();
      require_inputs();
      note_misplaced_files();
      if (files.interactor && files.checkers.empty()) do_without_solvers();
    }
    note_other_layouts();
    note_near_miss_of(kSettingsFile);
    if (!result_.shape) note_near_miss_of(kShapeFile);
    return std::move(result_);
  }

  bool holds_a_problem() const {
    const auto is_telling = [](const Path& file) {
      const Words stems = {"reference", "brute", "correct", "interactor"};
      const std::string name = lowered(file.filename());
      return name == kShapeFile || name == kSettingsFile ||
             (std::ranges::count(stems, lowered(file.stem())) > 0 && is_regular_file(file) &&
              (language_of(file) != nullptr || is_executable(file)));
    };
    return std::ranges::any_of(unclaimed_, is_telling) ||
           layout_of(folder_, false) != FolderLayout::own;
  }

 private:
  void read_given_parts() {
    settings_file_ = claim(kSettingsFile);
    if (const std::optional<Path> other = claim(kOtherSettingsFile)) {
      if (settings_file_)
        throw UserError(fmt::format("there are two files of settings, {} and {}: keep one",
                                    settings_file_->string(), other->string()));
      settings_file_ = other;
    }
    given_ = result_.request.parts.found_in({".", folder_}, folder_);
    result_.files.flags = given_.flags();
    if (settings_file_) given_ = given_.or_else(parts_in_settings(*settings_file_));
    for (const Path& file : given_.files())
      std::erase_if(unclaimed_, [&](const Path& other) { return is_same_file(file, other); });
  }

  // The folder may be somebody else's, and a pack of it would hold the files that it names.
  GivenParts parts_in_settings(const Path& settings) const {
    GivenParts parts = parse_parts(text_of(settings), settings).found_in({folder_}, folder_);
    for (const Path& file : parts.files()) {
      if (!is_under(canonical(file), canonical(folder_)))
        throw UserError(
            fmt::format("{} names {}, which is outside the folder. Copy it in, or give it with a "
                        "flag such as --reference",
                        settings.string(), canonical(file).string()));
    }
    return parts;
  }

  // A correct.* is preferred to the other usual names, since our own layout may have one too.
  void take_correct_for_reference() {
    const std::optional<Path> file = program({"correct"});
    if (!file || result_.request.tests(*file)) return;
    result_.files.reference = file;
    if (std::ranges::any_of(named_like(StressPart::reference, unclaimed_), language_of))
      result_.notes.push_back(note_of_part(file->filename(), StressPart::reference));
  }

  // Generators that the user names take the place of all those that the folder has.
  void read_generators() {
    ProblemFiles& files = result_.files;
    if (!given_.generators.empty()) {
      files.generators.clear();
      claim("generators");
      for (const auto& [file, arguments] : given_.generators)
        result_.generator_arguments[add_named(files.generators, file)] = arguments;
      return;
    }
    if (const std::optional<Path> gen = program({"gen"})) add_named(files.generators, *gen);
    // Kattis has its own generators/ folder, whose programs do not take a seed.
    if (files.layout != FolderLayout::kattis) {
      for (const Path& file : programs_under("generators")) add_named(files.generators, file);
    }
  }

  void read_checker() {
    const std::optional<Path> file = helper("checker", given_.checker);
    if (!file) return;
    if (given_.checker || !belongs_to_a_loop(*file)) {
      result_.files.checkers = {*file};
      result_.obstacle.reset();
      return;
    }
    result_.notes.push_back(
        phrase({"{0} is not used, since it is a part of your own loop, which compares fixed files, "
                "and sharkfuzz compares the outputs itself. A checker is run as 'checker INPUT "
                "OUTPUT ANSWER', and is needed only if there are several right answers. To use "
                "this one all the same, give --checker",
                "{0}: 정해진 파일을 비교하는 스트레스 테스트용 프로그램이어서 사용하지 않고, "
                "출력은 직접 비교합니다. 체커는 정답이 여러 개일 때만 필요하며 'checker INPUT "
                "OUTPUT ANSWER' 형식으로 실행됩니다. 그래도 쓰려면 --checker 옵션으로 지정하세요"},
               file->string()));
  }

  // Reads the files of our own layout. In a package, they add to or replace the package's parts.
  void read_own_parts() {
    ProblemFiles& files = result_.files;
    std::erase_if(unclaimed_, [&](const Path& file) {
      return std::ranges::count(files.judging_programs(), file) +
                 std::ranges::count(files.validators, file) >
             0;
    });
    files.fast = program({"fast"});
    read_checker();
    if (const std::optional<Path> file = helper("interactor", std::nullopt))
      files.interactor = file;
    if (const std::optional<Path> file = helper("validator", given_.validator))
      files.validators.push_back(*file);
    read_generators();
    for (const Path& file : programs_under("accepted")) add_named(files.accepted, file);
    for (const Path& file : programs_under("wrong"))
      add_mistake(result_, file, false, advice_in(file));
    for (const Path& file : programs_under("slow"))
      add_mistake(result_, file, true, advice_in(file));
    for (const PackagedTest& sample : tests_among(files_of("samples")))
      result_.add_test(sample, true);
    if (const std::optional<Path> file = claim("statement.md")) result_.statement = text_of(*file);
    read_shape_and_settings();
  }

  // Finds our own checker or validator, which keeps our conventions even inside a Kattis package.
  std::optional<Path> helper(const std::string& stem, const std::optional<Path>& given) {
    std::optional<Path> file = given ? given : program({stem});
    if (file && result_.files.is_imported()) result_.files.setups[*file].is_wrapped = true;
    return file;
  }

  // A pack of a built-in problem always means that problem, so refuse a file that would change it.
  std::optional<Path> unless_built_in(std::optional<Path> file) const {
    if (file && result_.built_in)
      throw UserError(fmt::format(
          "{} cannot apply, since this is a pack of the built-in problem {}. Remove it, and give "
          "--time-limit or --memory-limit to change a limit",
          file->string(), *result_.built_in));
    return file;
  }

  std::optional<Path> claim(const std::string& name) {
    const auto found = std::ranges::find(unclaimed_, name,
                                         [](const Path& path) { return lowered(path.filename()); });
    if (found == unclaimed_.end()) return std::nullopt;
    Path path = *found;
    unclaimed_.erase(found);
    return path;
  }

  // Claims the program with one of these stems, preferring a source to an executable built from it.
  std::optional<Path> program(const Words& stems) {
    std::vector<Path> sources;
    std::vector<Path> executables;
    std::vector<Path> others;
    std::erase_if(unclaimed_, [&](const Path& file) {
      if (std::ranges::count(stems, lowered(file.stem())) == 0 ||
          std::filesystem::is_directory(file))
        return false;
      (language_of(file) != nullptr ? sources
       : is_executable(file)        ? executables
                                    : others)
          .push_back(file);
      return true;
    });
    const std::vector<Path>& found = sources.empty() ? executables : sources;
    if (found.size() > 1) {
      const std::string part = stems[0] == "gen" ? "generator" : stems[0];
      const auto value = [&](const Path& file) {
        return part == "generator" ? quote_command({file}) : file.string();
      };
      throw UserError(fmt::format("{} and {} both claim to be the {}: rename one of them{}",
                                  found[0].string(), found[1].filename().string(), part,
                                  part == "fast" || part == "interactor"
                                      ? ""
                                      : ", or run the command that is right:" +
                                            result_.request.commands_with(
                                                "--" + part, {value(found[0]), value(found[1])})));
    }
    if (!found.empty()) return found[0];
    const auto meant = std::ranges::find_if_not(others, is_by_product);
    if (meant != others.end())
      throw UserError("cannot run " + meant->string() + ": " + why_it_cannot_run());
    return std::nullopt;
  }

  std::vector<Path> files_of(const std::string& name) {
    const std::optional<Path> folder = claim(name);
    std::vector<UnusedFile> unused;
    return folder && std::filesystem::is_directory(*folder) ? walk_folder(*folder, unused)
                                                            : std::vector<Path>{};
  }

  std::vector<Path> programs_under(const std::string& name) {
    const std::vector<Path> files = files_of(name);
    std::vector<Path> programs;
    for (const Path& file : files) {
      if ((language_of(file) != nullptr && !lacks_optional_tool(file)) ||
          (is_executable(file) && !has_source_among(file, files))) {
        programs.push_back(file);
      } else if (!is_by_product(file)) {
        result_.notes.push_back(note_of_unknown_language(file));
      }
    }
    return programs;
  }

  // The inputs among these files, each with its answer if it has one.
  std::vector<PackagedTest> tests_among(const std::vector<Path>& files) {
    std::vector<PackagedTest> tests;
    const auto beside = [&](const Path& file, const Words& extensions) -> std::optional<Path> {
      for (const Path& other : files) {
        if (other.parent_path() == file.parent_path() && other.stem() == file.stem() &&
            std::ranges::count(extensions, lowered(other.extension())) > 0)
          return other;
      }
      return std::nullopt;
    };
    for (const Path& file : files) {
      if (const std::optional<Path> input = beside(file, {".in"}); input == file) {
        tests.push_back({file, beside(file, {".out", ".ans"})});
      } else if (!input) {
        result_.notes.push_back(
            phrase({"{0} is not used: an input is NAME.in, with its answer in NAME.out",
                    "{0}: 사용하지 않습니다. 입력은 NAME.in, 정답은 NAME.out 파일에 넣으세요"},
                   file.string()));
      }
    }
    return tests;
  }

  // A pack that was written to tests/ was not made by hand, and the next pack must not keep it.
  void add_tests_made_by_hand() {
    std::vector<Path> others = files_of("tests");
    for (const Path& file : std::vector(others)) {
      if (file.filename() == kManifestFile && is_own_pack(file.parent_path()))
        std::erase_if(others, [&](const Path& other) {
          return other.native().starts_with((file.parent_path() / "").native());
        });
    }
    for (const PackagedTest& test : tests_among(others)) result_.add_test(test, false);
  }

  void read_shape_and_settings() {
    if (const std::optional<Path> file =
            unless_built_in(given_.shape ? given_.shape : claim(kShapeFile)))
      read_shape(result_, *file);
    result_.files.shape_marks = marks_in(result_.shape.value_or(""));
    const std::optional<Shape> shape =
        result_.shape ? std::optional(Shape::parse(*result_.shape)) : std::nullopt;
    const std::optional<Path> file = unless_built_in(settings_file_);
    if (!file) return;
    result_.settings =
        parse_settings(text_of(*file), *file, shape ? &*shape : nullptr, result_.settings);
    if (result_.settings.is_comparison_stated && !result_.files.judging_programs().empty()) {
      result_.notes.push_back(
          phrase({"'compare' and 'tolerance' in {0} are not used, since {1} judges the outputs",
                  "{0}: {1} 파일이 출력을 채점하므로 compare, tolerance 설정은 사용하지 않습니다"},
                 file->string(), result_.files.name_of(result_.files.judging_programs()[0])));
    }
    result_.files.comparison = result_.settings.comparison;
    result_.files.subtasks = result_.settings.subtasks;
    result_.files.submissions.call = result_.settings.call;
    if (result_.settings.call && result_.files.interactor)
      throw UserError(file->string() + ": 'call' cannot go with an interactor");
    if (result_.settings.is_comparison_stated) {
      for (GroupRules& rules : result_.rules) rules.comparison = result_.settings.comparison;
    }
    for (Subtask& subtask : result_.files.subtasks) {
      for (std::string& program : subtask.passes) program = mistake_named(program, subtask);
    }
  }

  // Finds a mistake by its name or its file, and returns its name.
  std::string mistake_named(const std::string& wanted, const Subtask& subtask) const {
    Words files;
    for (const auto& [name, file] : result_.files.mistakes) {
      files.push_back(result_.files.name_of(file));
      if (wanted == name || wanted == files.back() || wanted == file.filename()) return name;
    }
    throw UserError(fmt::format(
        "{}: '{}' is to pass the subtask {}, but it is no program in wrong/ or slow/{}",
        (folder_ / kSettingsFile).string(), wanted, subtask.name, suggestion(wanted, files)));
  }

  // Finds an unused file that the user probably meant to call `name`.
  std::optional<Path> near_miss_of(const Path& name) const {
    const auto first_part = [](const Path& path) {
      const std::string text = lowered(path.filename());
      return text.substr(0, text.find('.'));
    };
    const bool is_program = name.extension() == ".*";
    for (const Path& path : unclaimed_) {
      if (result_.request.tests(path)) continue;
      const std::string whole = lowered(path.filename());
      const std::string part = first_part(path);
      const bool is_near = part.size() + 2 >= name.stem().native().size() &&
                           !suggestion(part, {name.stem()}).empty();
      const bool is_alike =
          is_program
              ? is_near && (language_of(path) != nullptr || language_of(path.stem()) != nullptr)
          : name == kShapeFile
              ? contains(whole, "shape")
              : is_near && std::filesystem::is_directory(path) != name.has_extension();
      if (is_alike) return path;
    }
    return std::nullopt;
  }

  [[noreturn]] void refuse_without(const std::string& what, const Path& name) const {
    const std::optional<Path> slip = near_miss_of(name);
    throw UserError(fmt::format("{} has no {}. {}", folder_.string(), what,
                                slip ? fmt::format("If that is {}, rename it to {}",
                                                   slip->filename().string(), name.string())
                                     : "'sharkfuzz init DIR' writes an example"));
  }

  void do_without_a_reference() {
    ProblemFiles& files = result_.files;
    if (files.reference || files.interactor || result_.obstacle) return;
    if (near_miss_of("reference.*"))
      refuse_without("reference, which is the naive solver", "reference.*");
    let_accepted_be_reference(result_);
    result_.lacks_a_solver = !files.reference;
    // Whoever has written no brute force may have only the samples.
    takes_samples_alone_ = true;
  }

  void require_inputs() const {
    const bool has_samples = !result_.samples.empty() || !result_.tests.empty();
    if (result_.shape || !result_.files.generators.empty() || can_draw_inputs(result_.files) ||
        (takes_samples_alone_ && has_samples && !near_miss_of(kShapeFile)))
      return;
    refuse_without(takes_samples_alone_ && !has_samples
                       ? "samples, no input.shape to say what a valid input is, and no generator"
                       : "input.shape to say what a valid input is, and no generator",
                   kShapeFile);
  }

  // An interactor judges by itself, so the solvers are only two more right programs.
  void do_without_solvers() {
    ProblemFiles& files = result_.files;
    for (std::optional<Path>* solver : {&files.fast, &files.reference}) {
      if (*solver) add_named(files.accepted, *std::exchange(*solver, std::nullopt));
    }
  }

  void note_misplaced_files() {
    const auto loose = std::ranges::find_if(unclaimed_, [](const Path& path) {
      return lowered(path.filename()).starts_with("sample") && path.extension() == ".in";
    });
    if (loose != unclaimed_.end()) {
      result_.notes.push_back(phrase({"{0} is not used: samples go in the folder samples/",
                                      "{0}: 사용하지 않습니다. 예제는 samples 폴더에 넣으세요"},
                                     loose->string()));
    }
    const ProblemFiles& files = result_.files;
    if (files.checkers.empty()) note_near_miss_of("checker.*");
    if (!files.interactor) note_near_miss_of("interactor.*");
    if (files.validators.empty()) note_near_miss_of("validator.*");
    if (result_.samples.empty()) note_near_miss_of("samples");
    if (files.generators.empty()) note_near_miss_of("generators");
  }

  void note_near_miss_of(const Path& name) {
    if (const std::optional<Path> slip = near_miss_of(name)) {
      result_.notes.push_back(
          phrase({"{0} is not used: did you mean to call it {1}?",
                  "{0}: 사용하지 않습니다. 이름을 잘못 썼다면 다음과 같이 바꾸세요: {1}"},
                 slip->string(), name.string()));
    }
  }

  // Warns about unused files that would mean something in another layout.
  void note_other_layouts() {
    const FolderLayout layout = result_.files.layout;
    for (const Path& file : unclaimed_) {
      const bool is_of_testcase_ac = file.filename() == "metadata.yaml" || is_called_correct(file);
      if ((is_of_testcase_ac && layout != FolderLayout::testcase_ac) ||
          (file.filename() == "problem.yaml" && layout != FolderLayout::kattis)) {
        result_.notes.push_back(
            phrase({"{0} is not used, since it has no part in a {1} folder",
                    "{0}: {1} 형식의 폴더에서는 맡는 역할이 없어 사용하지 않습니다"},
                   file.string(), kLayoutNames[static_cast<int>(layout)]));
      }
    }
  }

  Path folder_;
  // The entries of the folder that have not been given a role yet.
  std::vector<Path> unclaimed_;
  std::optional<Path> settings_file_;
  GivenParts given_;
  bool takes_samples_alone_ = false;
  Description result_;
};

}  // namespace

std::vector<const PackagedTest*> Description::all_tests() const {
  std::vector<const PackagedTest*> all;
  for (const std::vector<PackagedTest>* list : {&samples, &tests}) {
    for (const PackagedTest& test : *list) all.push_back(&test);
  }
  return all;
}

PackagedTest& Description::add_test(PackagedTest test, bool is_sample) {
  test.number = samples.size() + tests.size();
  return (is_sample ? samples : tests).emplace_back(std::move(test));
}

void Description::adopt_rules(std::size_t index) {
  for (const auto* arguments : {&rules[index].validating, &rules[index].judging}) {
    for (const auto& [file, words] : *arguments) files.setups[file].arguments = words;
  }
  files.comparison = rules[index].comparison;
  for (const PackagedTest* test : all_tests()) {
    if (std::ranges::count(test->rules, index) > 0) model_test = test->number;
  }
}

Description describe_folder(const Path& folder, const FolderRequest& request) {
  return FolderReader(folder, request).run();
}

bool holds_a_problem(const Path& folder) { return FolderReader(folder).holds_a_problem(); }

}  // namespace sharkfuzz
