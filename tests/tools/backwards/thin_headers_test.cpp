#include <set>
#include <sstream>

#include "tests/tools/folder/packages.h"
#include "tools/backwards/drawer.h"
#include "tools/folder/word_edits.h"

namespace sharkfuzz::backwards {
namespace {

std::string source_of_validator(const std::string& name) {
  return read_file(Path(SHARKFUZZ_ROOT) / "tests/tools/backwards" / name);
}

// Twenty small inputs, and then one of the greatest.
Words drawn_from(const Path& validator, const Words& arguments, const std::string& sample) {
  Drawer drawer(validator, arguments, {}, nobody());
  EXPECT_TRUE(drawer.study({sample}));
  Words texts;
  for (int number = 0; number <= 20; ++number) {
    const Recipe recipe{{number < 20 ? Scale::small : Scale::greatest},
                        number % kRecipes,
                        static_cast<std::uint64_t>(number)};
    texts.push_back(drawer.ask({ServerRequest::Kind::generate, recipe}).run.text);
  }
  return texts;
}

TEST(ThinHeadersTest, KodsportsValidatorRunsBackwards) {
  const OwnFolder folder({{"v.cpp", replaced(source_of_validator("kodsport.cc"), "kodsport_", "")},
                          {"validator.h", "IntType Int(long long lo, long long hi);"}});
  const Words texts = drawn_from(folder.path() / "v.cpp", {"max_n=2e4"}, "2\n1\n5 6\n.#.\n");
  EXPECT_GE(std::set(texts.begin(), texts.end()).size(), 20U);
  EXPECT_TRUE(texts.back().starts_with("20000\n"));
  for (const std::string& text : texts) {
    const std::vector<std::string_view> lines = lines_of(text);
    const long long n = integer_in(lines.at(0)).value();
    for (long long child = 2; child <= n; ++child)
      ASSERT_LT(integer_in(lines.at(child - 1)).value(), child);
    const std::vector<std::string_view> values = words_of(lines.at(n));
    EXPECT_EQ(std::ssize(std::set(values.begin(), values.end())), n);
    EXPECT_EQ(lines.at(n + 1).find_first_not_of(".#"), std::string_view::npos);
  }
}

TEST(ThinHeadersTest, BapctoolsValidatorRunsBackwards) {
  const OwnFolder folder(
      {{"v.cpp", replaced(source_of_validator("bapctools.cc"), "bapctools_", "")},
       {"validation.h", "class InputValidator;"}});
  const Words texts = drawn_from(folder.path() / "v.cpp", {}, "2\n1 5\nxy 1 2\n");
  EXPECT_GE(std::set(texts.begin(), texts.end()).size(), 20U);
  EXPECT_TRUE(texts.back().starts_with("50000\n"));
  for (const std::string& text : texts) {
    std::istringstream list{std::string(lines_of(text).at(1))};
    const std::vector<int> values{std::istream_iterator<int>(list), {}};
    EXPECT_EQ(std::ranges::adjacent_find(values, std::greater_equal()), values.end());
    const std::vector<std::string_view> last = words_of(lines_of(text).at(2));
    EXPECT_EQ(last.at(0).find_first_not_of("xyz"), std::string_view::npos);
    EXPECT_LT(last.at(1), last.at(2));
  }
}

TEST(ThinHeadersTest, ThePackagesOwnHeaderHasTheLastWord) {
  OwnFolder folder(kattis_files({{"data/sample/1.in", "5\n"},
                                 {"input_validators/v/v.cpp",
                                  "#include \"validator.h\"\nvoid run() { Int(1, 99); Endl(); }\n"},
                                 {"input_validators/v/validator.h", R"(#include <cstdio>
#include <cstdlib>
using IntType = int;
IntType Int(int low, int high) {
  int n;
  if (scanf("%d", &n) != 1 || n < low || n > high || n % 2 == 0) exit(43);
  return n;
}
void Endl() {}
void run();
int main() { run(); return 42; }
)"}}));
  const Problem& problem = folder.problem();
  std::set<long long> numbers;
  for (int seed = 0; seed < 60; ++seed)
    numbers.insert(
        integer_in(trimmed(problem.inputs->write(problem.inputs->generate(1, seed, seed))))
            .value());
  EXPECT_GE(numbers.size(), 8U);
  EXPECT_TRUE(std::ranges::all_of(numbers, [](long long number) { return number % 2 == 1; }));
}

}  // namespace
}  // namespace sharkfuzz::backwards
