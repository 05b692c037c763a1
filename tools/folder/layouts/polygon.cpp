// Reads a standard or full package of https://polygon.codeforces.com from its problem.xml.

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>

#include "core/error.h"
#include "tools/folder/folder_files.h"
#include "tools/folder/layouts/package.h"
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
    if (assets.child("interactor")) package_.refuse_as("an interactive problem");
    if (judging.attribute("run-count").as_int(1) > 1)
      package_.refuse_as("a problem whose solutions run twice");
    for (const pugi::xml_node file : problem_.child("files").child("resources").children("file")) {
      if (file.child("assets").find_child_by_attribute("asset", "name", "solution"))
        package_.refuse_as("a problem that adds files to each submission");
    }
    note_named_files(judging);
    read_statement();
    if (assets.child("checker")) package_.set_checker(source_of(assets.child("checker")));
    for (const pugi::xml_node validator : assets.child("validators").children("validator"))
      package_.add_validator(source_of(validator));
    // Add the main solution first.
    for (const bool is_main : {true, false}) {
      for (const pugi::xml_node solution : assets.child("solutions").children("solution")) {
        const std::string tag = solution.attribute("tag").value();
        if ((tag == "main") == is_main) add_solution(solution, tag);
      }
    }
    const pugi::xml_node tests = judging.find_child_by_attribute("testset", "name", "tests");
    read_tests(tests ? tests : judging.child("testset"));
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

  void note_named_files(pugi::xml_node judging) {
    Words names;
    for (const char* key : {"input-file", "output-file"}) {
      const std::string name = judging.attribute(key).value();
      if (!name.empty() && !name.starts_with("std")) names.push_back(name);
    }
    if (names.empty()) return;
    package_.description.notes.push_back(phrase(
        {"this problem's judge wants {0} used. Here standard input and output do too, so ignore "
         "any "
         "advice to change to those",
         "이 문제의 채점 서버는 파일 입출력({0})을 씁니다. 여기서는 표준 입출력도 인정하니, 표준 "
         "입출력으로 바꾸라는 안내는 무시하세요"},
        joined(names, ", ")));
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

  void read_tests(pugi::xml_node testset) {
    package_.set_limits(testset.child("time-limit").text().as_double() / 1000,
                        testset.child("memory-limit").text().as_double() / (1 << 20));
    int number = 0;
    int missing = 0;
    for (const pugi::xml_node test : testset.child("tests").children("test")) {
      const Path input = numbered(testset.child_value("input-path-pattern"), ++number);
      const std::vector<std::string_view> words = words_of(test.attribute("cmd").value());
      // A generator marked "from-file" writes several tests to files, so it cannot be used here.
      const Path generator =
          words.empty() || test.attribute("from-file") ? Path() : generator_named(words[0]);
      const Words arguments(words.begin() + (words.empty() ? 0 : 1), words.end());
      if (!generator.empty()) {
        std::vector<Words>& lines = package_.files.setups[generator].command_lines;
        if (lines.empty()) package_.add_generator(generator);
        lines.push_back(arguments);
      }
      if (exists(input))
        package_.add_test(input, numbered(testset.child_value("answer-path-pattern"), number),
                          test.attribute("sample").as_bool());
      else if (!generator.empty())
        package_.description.tests.push_back({{generator}, arguments});
      else
        ++missing;
    }
    if (missing == 0) return;
    package_.description.notes.push_back(
        phrase({"{0} of the tests in problem.xml {0|is|are} not in the package, and cannot be made",
                "problem.xml 파일에 적힌 테스트 중 {0}개는 패키지에 없고 만들 수도 없습니다"},
               missing));
  }

  Package& package_;
  const Path file_ = package_.root / "problem.xml";
  pugi::xml_document document_;
  pugi::xml_node problem_;
};

}  // namespace

void read_polygon(Package& package) { PolygonReader(package).run(); }

}  // namespace sharkfuzz
