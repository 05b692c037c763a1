#include <fmt/core.h>

#include "tests/tools/folder/packages.h"

namespace sharkfuzz {
namespace {

// The parts of a package whose test N holds the number N, which is its answer too.
struct EchoPolygon {
  std::string tests = "<test/><test/><test/>";
  std::string groups;
  std::string judging;
  std::string assets;
  FolderFiles files;

  FolderFiles all() const {
    FolderFiles all = files;
    all["problem.xml"] = fmt::format(
        R"(<problem><judging {}><testset name="tests"><time-limit>30000</time-limit>
<memory-limit>268435456</memory-limit><input-path-pattern>tests/%d</input-path-pattern>
<answer-path-pattern>tests/%d.a</answer-path-pattern><tests>{}</tests><groups>{}</groups></testset></judging>
<files><executables><executable><source path="files/gen.sh"/></executable></executables></files>
<assets>{}<solutions><solution tag="main"><source path="main.py"/></solution></solutions></assets></problem>)",
        judging, tests, groups, assets);
    all.emplace("main.py", "print(input(), flush=True)\n");
    for (const std::string number : {"1", "2", "3"}) {
      if (!files.contains("files/gen.sh")) all["tests/" + number] = number + "\n";
      all["tests/" + number + ".a"] = number + "\n";
    }
    return all;
  }
};

TEST(PolygonTest, GroupsHavePoliciesAndDependencies) {
  OwnFolder folder(EchoPolygon{
      .tests =
          R"(<test group="a" points="10"/><test group="a" points="20"/><test group="b" points="70"/>)",
      .groups =
          R"(<group name="a" points-policy="each-test"/><group name="b" points-policy="complete-group">
<dependencies><dependency group="a"/></dependencies></group>)"}
                       .all());
  EXPECT_EQ(points_in(judged_on_own_tests(folder, "read n; echo $n").score),
            (std::vector{30., 70., 100.}));
  EXPECT_EQ(points_in(judged_on_own_tests(folder, "read n; echo $((n < 2 ? 0 : n))").score),
            (std::vector{20., 0., 20.}));
}

TEST(PolygonTest, AValidatorIsToldItsTestsGroup) {
  OwnFolder folder(EchoPolygon{
      .tests = R"(<test group="1"/><test group="3"/><test group="3"/>)",
      .assets = R"(<validators><validator><source path="val.sh"/></validator></validators>)",
      .files = {{"val.sh",
                 shell("read n; [ \"$1 $2 $3\" = '--testset tests --group' -a $n -le \"$4\" ]")}}}
                       .all());
  EXPECT_EQ(judged_on_own_tests(folder, "read n; echo $n").verdict_name(), "passed");
  EXPECT_THROW(case_of(folder.problem(), "4\n"), InputError);
}

TEST(PolygonTest, ACheckerGivesPointsWithQuitpOrAShareWithPc) {
  OwnFolder folder(
      EchoPolygon{.tests = R"(<test points="20"/><test points="40"/><test points="40"/>)",
                  .assets = R"(<checker><source path="check.cpp"/></checker>)",
                  .files = {{"check.cpp", R"(#include "testlib.h"
int main(int argc, char** argv) {
  registerTestlibCmd(argc, argv);
  const int off = ouf.readInt() - ans.readInt();
  if (off == 1) quitp(5, "one off");
  if (off == 2) quitf(_pc(50), "two off");
  quitf(off == 0 ? _ok : _wa, "compared");
})"}}}.all());
  EXPECT_EQ(judged_on_own_tests(folder, "read n; echo $n").score.points, 100);
  const JudgedTarget row = judged_on_own_tests(folder, "echo 3");
  EXPECT_EQ(row.score.points, 10 + 5 + 40);
  EXPECT_EQ(row.verdict_name(), "wrong-answer");
}

TEST(PolygonTest, ProgramsUseTheFilesThatThePackageNames) {
  const std::string through_files = "read n < in.txt; echo $n > out.txt";
  OwnFolder folder(
      EchoPolygon{.judging = R"(input-file="in.txt" output-file="out.txt")",
                  .files = {{"main.py", "open('out.txt', 'w').write(open('in.txt').read())\n"}}}
          .all());
  EXPECT_EQ(judged_on_own_tests(folder, through_files).verdict_name(), "passed");
  EXPECT_HOLDS(judged_on_own_tests(folder, "read n < in.txt; echo $n").advice.at(0).in(Locale::en),
               "reads only out.txt");
}

TEST(PolygonTest, OneRunOfAGeneratorMayWriteSeveralTests) {
  std::string tests;
  for (const char* file : {"1", "2", "3"})
    tests += fmt::format(R"(<test cmd="gen" from-file="{}"/>)", file);
  OwnFolder folder(EchoPolygon{
      .tests = tests, .files = {{"files/gen.sh", shell("for n in 1 2 3; do echo $n > $n; done")}}}
                       .all());
  const JudgedTarget row = judged_on_own_tests(folder, "echo 2");
  ASSERT_EQ(row.tests.size(), 3U);
  EXPECT_EQ(std::ranges::count_if(row.tests, &JudgedTest::passed), 1);
}

TEST(PolygonTest, TheCheckerJudgesWhatTheInteractorWrote) {
  OwnFolder folder(EchoPolygon{
      .assets =
          R"(<checker><source path="check.sh"/></checker><interactor><source path="talk.cpp"/></interactor>)",
      .files = {{"check.sh", shell("read got < $2; read right < $3; [ $got = $right ]")},
                {"talk.cpp", R"(#include "testlib.h"
int main(int argc, char** argv) {
  registerInteraction(argc, argv);
  std::cout << inf.readInt() << std::endl;
  tout << ouf.readInt(1, 9) << "\n";
  quitf(_ok, "passed on");
})"}}}.all());
  EXPECT_EQ(judged_on_own_tests(folder, "read n; echo $n").verdict_name(), "passed");
  EXPECT_EQ(judged_on_own_tests(folder, "read n; echo 1").verdict_name(), "wrong-answer");
  EXPECT_EQ(judged_on_own_tests(folder, "read n; echo ten").verdict_name(), "wrong-answer");
}

}  // namespace
}  // namespace sharkfuzz
