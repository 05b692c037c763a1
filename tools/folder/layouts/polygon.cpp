// Reads a standard or full package of https://polygon.codeforces.com from its problem.xml.

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>

#include "core/error.h"
#include "tools/folder/folder_files.h"
#include "tools/folder/layouts/package.h"
#include "tools/folder/layouts/polygon_groups.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {
namespace {

class PolygonReader {
 public:
  explicit PolygonReader(Package& package) : package_(package) {
    const std::string text = read_file(file_);
    const pugi::xml_parse_result result = document_.load_buffer(text.data(), text.size());
    const std::string_view before = std::string_view(text).substr(0, result.offset);
    if (!result)
      throw UserError(fmt::format("{}:{}: {}", file_.string(), std::ranges::count(before, '\n') + 1,
                                  result.description()));
    problem_ = document_.child("problem");
    if (!problem_.child("judging"))
      throw UserError(file_.string() + " is not Polygon's: it has no <judging>");
  }

  void run() {
    const pugi::xml_node assets = problem_.child("assets");
    const pugi::xml_node judging = problem_.child("judging");
    if (judging.attribute("run-count").as_int(1) > 1 ||
        problem_.child("tags").find_child_by_attribute("tag", "value", "run-twice"))
      package_.refuse_as("a problem whose solutions run twice");
    for (const pugi::xml_node file : problem_.child("files").child("resources").children("file")) {
      if (file.child("assets").find_child_by_attribute("asset", "name", "solution"))
        package_.refuse_as("a problem that adds files to each submission");
    }
    for (const char* part : {"scorer", "strategy"}) {
      if (assets.child(part)) package_.refuse_as(fmt::format("a problem with a <{}>", part));
    }
    package_.files.submissions.finds_main_class = true;
    package_.files.submissions.input_file = file_named_by(judging.attribute("input-file"));
    package_.files.submissions.output_file = file_named_by(judging.attribute("output-file"));
    package_.description.are_points_percentages =
        judging.attribute("treat-points-from-checker-as-percent").as_bool();
    read_statement();
    if (assets.child("checker")) package_.add_checker(source_of(assets.child("checker")));
    if (assets.child("interactor")) package_.set_interactor(source_of(assets.child("interactor")));
    for (const pugi::xml_node validator : assets.child("validators").children("validator"))
      package_.add_validator(source_of(validator));
    // Add the main solution first.
    for (const bool is_main : {true, false}) {
      for (const pugi::xml_node solution : assets.child("solutions").children("solution")) {
        const std::string tag = solution.attribute("tag").value();
        if ((tag == "main") == is_main) add_solution(solution, tag);
      }
    }
    pugi::xml_node tests = judging.find_child_by_attribute("testset", "name", "tests");
    if (!tests) tests = judging.child("testset");
    read_tests(tests);
    if (judging.child("testset").next_sibling("testset")) {
      package_.description.notes.push_back(
          phrase({"only the test set '{0}' is used", "'{0}' 테스트 세트만 사용합니다"},
                 std::string(tests.attribute("name").value())));
    }
  }

 private:
  static std::string type_of(pugi::xml_node program) {
    return program.child("source").attribute("type").value();
  }

  Path source_of(pugi::xml_node program) {
    Path file = package_.inside(program.child("source").attribute("path").value());
    if (type_of(program).starts_with("python.pypy3") && find_tool(language_named("pypy")))
      package_.files.setups[file].language = "pypy";
    return file;
  }

  static std::string file_named_by(pugi::xml_attribute attribute) {
    const std::string name = attribute.value();
    return name == "stdin" || name == "stdout" ? "" : name;
  }

  void read_statement() {
    const pugi::xml_node names = problem_.child("names");
    pugi::xml_node name = names.find_child_by_attribute("name", "language", "english");
    if (!name) name = names.child("name");
    if (!name) return;
    package_.description.settings.title = name.attribute("value").value();
    const Path sections =
        package_.inside(std::string("statement-sections/") + name.attribute("language").value());
    for (const char* part : {"legend.tex", "input.tex", "output.tex"}) {
      if (exists(sections / part))
        package_.description.statement += text_of(sections / part) + "\n\n";
    }
  }

  void add_solution(pugi::xml_node solution, const std::string& tag) {
    // Skip a solution that may either pass or fail, since it is neither right nor wrong.
    if (tag == "do-not-run" || tag.ends_with("-or-accepted") || type_of(solution) == "python.2" ||
        type_of(solution).starts_with("python.pypy2"))
      return;
    if (tag == "main" || tag == "accepted")
      package_.add_right_solution(source_of(solution));
    else
      package_.add_wrong_solution(source_of(solution), tag.starts_with("time-limit"));
  }

  // The path of a test, from a printf pattern such as tests/%02d.
  Path numbered(const std::string& pattern, int number) const {
    const std::size_t first = pattern.find('%');
    const std::size_t last = pattern.find('d', first);
    if (last == std::string::npos) return {};
    const int width = std::clamp(std::atoi(pattern.c_str() + first + 1), 1, 9);
    return package_.inside(fmt::format("{}{:0{}}{}", pattern.substr(0, first), number, width,
                                       pattern.substr(last + 1)));
  }

  // Returns an empty path if the package has no runnable generator of that name.
  Path generator_named(std::string_view name) {
    for (const pugi::xml_node program :
         problem_.child("files").child("executables").children("executable")) {
      Path file = source_of(program);
      if (file.stem() == name && package_.can_run(file)) return file;
    }
    return {};
  }

  // A program is told the test's group only if it asks, since an old testlib.h would take those
  // arguments for the names of files.
  static std::map<Path, Words> arguments_of(const std::vector<Path>& programs,
                                            const std::string& testset, const std::string& group) {
    std::map<Path, Words> all;
    for (const Path& file : programs) {
      const std::string text = lowered(read_file(file));
      if (!contains(text, "group(") && !contains(text, "testset(") && !contains(text, "--group"))
        continue;
      all[file] = {"--testset", testset};
      if (!group.empty()) all[file].insert(all[file].end(), {"--group", group});
    }
    return all;
  }

  // A test that is neither there nor can be made is added all the same, so that it is seen to be
  // skipped.
  PackagedTest& add_test(pugi::xml_node testset, pugi::xml_node test, int number) {
    const std::vector<std::string_view> words = words_of(test.attribute("cmd").value());
    const Path generator = words.empty() ? Path() : generator_named(words[0]);
    const Words arguments(words.begin() + (words.empty() ? 0 : 1), words.end());
    const std::string written = Path(test.attribute("from-file").value()).filename();
    // A generator that writes several tests into files prints no new input.
    if (!generator.empty() && written.empty()) {
      std::vector<Words>& lines = package_.files.setups[generator].command_lines;
      if (lines.empty()) package_.add_generator(generator);
      lines.push_back(arguments);
    }
    const Path input = numbered(testset.child_value("input-path-pattern"), number);
    const Path answer = numbered(testset.child_value("answer-path-pattern"), number);
    if (exists(input) || generator.empty())
      return package_.add_test(input, answer, exists(input) && test.attribute("sample").as_bool());
    PackagedTest& added = package_.add_test(generator, answer, false);
    added.arguments = arguments;
    added.generated_file = written;
    return added;
  }

  void read_tests(pugi::xml_node testset) {
    package_.set_limits(testset.child("time-limit").text().as_double() / 1000,
                        testset.child("memory-limit").text().as_double() / (1 << 20));
    const ProblemFiles& files = package_.files;
    const std::string name = testset.attribute("name").as_string("tests");
    std::map<std::string, std::size_t> rules;
    std::optional<std::size_t> last;
    int number = 0;
    for (const pugi::xml_node test : testset.child("tests").children("test")) {
      const std::string group = test.attribute("group").value();
      if (!rules.contains(group))
        rules[group] = package_.index_of({arguments_of(files.validators, name, group),
                                          arguments_of(files.checkers, name, group)});
      last = rules[group];
      add_test(testset, test, ++number).rules = {*last};
    }
    if (last) package_.description.adopt_rules(*last);
    package_.description.grading = grading_of_testset(testset);
  }

  Package& package_;
  const Path file_ = package_.root / "problem.xml";
  pugi::xml_document document_;
  pugi::xml_node problem_;
};

}  // namespace

void read_polygon(Package& package) { PolygonReader(package).run(); }

}  // namespace sharkfuzz
