#include "tools/toolchain/checktestdata.h"

#include <set>

#include "tests/tools/folder/packages.h"

namespace sharkfuzz {
namespace {

std::set<std::string> small_inputs_of(const Problem& problem) {
  std::set<std::string> texts;
  for (int seed = 0; seed < 20; ++seed)
    texts.insert(problem.inputs->write(problem.inputs->generate(1, seed, seed)));
  return texts;
}

// Every command and kind of test that the language has.
constexpr const char* kCtdScript = R"ctd(# a comment
INT(1, 2^3 - 3, n) SPACE FLOATP(-1, 1.5, 1, 2, r) NEWLINE
SET(sum = 0)
REPI(i, n, SPACE)
  INT(-10^2, 10^2, a[i]) SET(sum = sum + a[i])
END NEWLINE
ASSERT(UNIQUE(a) && (sum % 7 != 3 || (n + 1) * 2 == 4))
IF(INARRAY(0, a)) STRING("zero ") ELSE STRING("none ") END
REGEX("[a-c]{1,}", s) NEWLINE ASSERT(!STRLEN(s) > 3)
WHILE(!ISEOF) REGEX("[x ]+\n") END
)ctd";

TEST(ChecktestdataTest, ValidatesAndRunsBackwards) {
  OwnFolder folder(kattis_files({{"input_validators/format.ctd", kCtdScript}}));
  const Problem& problem = folder.problem();
  for (const char* text : {"2 1.50\n0 -100\nzero abc\nx x\nx\n", "1 0.0\n3\nnone a\n"})
    EXPECT_NO_THROW(case_of(problem, text)) << text;
  for (const char* text :
       {"6 0.0\n1 2 3 4 5 6\nnone a\n", "1 0\n3\nnone a\n", "1 1.51\n3\nnone a\n",
        "2 0.0\n4 4\nnone a\n", "2 0.0\n1 2\nnone a\n", "1 0.0\n0\nnone a\n",
        "1 0.0\n3\nnone abca\n", "1 0.0\n3\nnone a\ny\n", "1 0.0\n101\nnone a\n"})
    EXPECT_THROW(case_of(problem, text), InputError) << text;
  EXPECT_GE(small_inputs_of(problem).size(), 18U);
}

TEST(ChecktestdataTest, DrawsChoicesGroupsAndGridsThatAreReadByTheCharacter) {
  const std::string sample = "2\nnorth 23:59 abab\n.#\n#.\n";
  OwnFolder folder(kattis_files({{"data/sample/1.in", sample}, {"input_validators/v.ctd", R"ctd(
INT(1, 300, n) NEWLINE
REGEX("north|(south)?west") SPACE INT(10, 23) STRING(":") INT(10, 59) SPACE REGEX("(ab){1,3}") NEWLINE
REP(n) REP(n) REGEX("[.#]") END NEWLINE END
)ctd"}}));
  const Problem& problem = folder.problem();
  for (const auto& [from, to] :
       FolderFiles{{"north", "south"}, {"23", "24"}, {"abab", "aba"}, {".#", ".#."}})
    EXPECT_THROW(case_of(problem, replaced(sample, from, to)), InputError) << to;
  const std::set<std::string> texts = small_inputs_of(problem);
  EXPECT_GE(texts.size(), 18U);
  EXPECT_TRUE(
      std::ranges::any_of(texts, [](const auto& text) { return contains(text, "southwest"); }));
  const int greatest = static_cast<int>(problem.info.profiles.size()) - 1;
  ASSERT_EQ(problem.info.profiles.at(greatest).name, "max");
  EXPECT_GT(problem.inputs->write(problem.inputs->generate(greatest, 1, 0)).size(), 300U * 300);
}

TEST(ChecktestdataTest, NamesWhatIsWrongWithAScript) {
  const std::map<std::string, std::string> causes = {
      {"INT(0,10^100)", "over 64 bits"},
      {"NEWLINE\nREGEX(\"(ab\")", "line 2"},
      {"INT(0,n)", "n is used before it is set"},
      {"INT(0,1", "expected )"},
      {"INT(0," + std::string(100'000, '(') + "1", "nested too deeply"}};
  for (const auto& [script, cause] : causes)
    EXPECT_HOLDS(
        message_of<CompileError>([script = script] { cpp_validator_for(script, "v.ctd"); }), cause);
}

}  // namespace
}  // namespace sharkfuzz
