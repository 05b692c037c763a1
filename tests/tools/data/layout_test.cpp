#include "tools/data/layout.h"

#include <gtest/gtest.h>

namespace sharkfuzz {
namespace {

// Each test as "INPUT>ANSWER", and then each file that is not used as "-NAME".
std::string laid_out(std::string_view names) {
  const std::vector<std::string_view> files = words_of(names);
  const Layout layout = layout_of({files.begin(), files.end()});
  Words parts;
  for (const TestPaths& test : layout.tests)
    parts.push_back(test.input + ">" + joined(test.answers, ","));
  for (const UnusedFile& file : layout.unused) parts.push_back("-" + file.name);
  return joined(parts, " ");
}

TEST(LayoutTest, EveryUsualPairOfNamesIsATest) {
  for (const std::string pair :
       {"1.in 1.out", "1.IN 1.OUT", "a.In A.ans", "in/1.txt out/1.txt", "IN/1.in OUT/1.out",
        "input1.txt output1.txt", "input/input00.txt output/output00.txt", "01 01.a",
        "sample_1.in sample_1.out", "1.in.txt 1.out.txt", "task.in.1a task.out.1a",
        "input.txt output.txt", "1.txt 1.out", "in/big.txt out/big.txt", "out/1.in out/1.out",
        "no-answer.in no-answer.ans", "\xC0\xD4.in \xC0\xD4.out"}) {
    EXPECT_EQ(laid_out(pair), replaced(pair, " ", ">"));
  }
}

TEST(LayoutTest, NamesThatAreNearlyAlikeStayApart) {
  EXPECT_EQ(laid_out("a/1.in b/1.in b/1.ans a/1.ans"), "a/1.in>a/1.ans b/1.in>b/1.ans");
  EXPECT_EQ(laid_out("1.in 1.IN 1.OUT 1.out"), "1.IN>1.OUT 1.in>1.out");
  EXPECT_EQ(laid_out("1-1.in 1_1.in 11.in 1_1.out"), "1-1.in> 1_1.in>1_1.out 11.in>");
  const Layout twins = layout_of({"1.in", "1.IN"});
  EXPECT_NE(twins.tests.at(0).name, twins.tests.at(1).name);
}

TEST(LayoutTest, WhatIsLeftOverIsNamed) {
  EXPECT_EQ(laid_out("1.in 1.ans 1.out 2.out gen.py input-format.txt 1.txt"),
            "1.in>1.ans,1.out -gen.py -2.out -input-format.txt -1.txt");
  EXPECT_EQ(laid_out("in/1.txt input1.txt out/1.txt"), "in/1.txt> input1.txt> -out/1.txt");
  EXPECT_EQ(laid_out("1.in ._1.in __MACOSX/1.in __MACOSX/2.in"), "1.in> -._1.in -__MACOSX");
}

TEST(LayoutTest, OnlyAPackagesTestsAreTests) {
  EXPECT_EQ(laid_out("p/problem.yaml p/data/secret/1.in p/data/invalid_input/1.in "
                     "p/data/invalid_outputs/1.in p/attachments/1.in"),
            "p/data/secret/1.in> -p/problem.yaml -p/data/invalid_input -p/data/invalid_outputs "
            "-p/attachments");
  EXPECT_EQ(laid_out("problem.xml tests/01 tests/01.a files/tests/validator-tests/01"),
            "tests/01>tests/01.a -problem.xml -files");
  EXPECT_EQ(laid_out("problem.yaml 1.in"), "1.in> -problem.yaml");
}

TEST(LayoutTest, WhatPackWritesBesideItsTestsIsNotNamed) {
  EXPECT_EQ(laid_out("1.in 1.out 2.out manifest.json catches.md problem/statement.md"),
            "1.in>1.out -2.out");
  EXPECT_EQ(laid_out("p/manifest.json p/catches.md p/problem.yaml p/data/1.in p/more/2.in "
                     "p/output_validators/a/run p2/notes.md"),
            "p/data/1.in> -p/more -p2/notes.md");
  EXPECT_EQ(laid_out("1.in manifest.json catches.md extra.zip"), "1.in> -extra.zip");
  EXPECT_EQ(laid_out("1.in manifest.json"), "1.in> -manifest.json");
}

}  // namespace
}  // namespace sharkfuzz
