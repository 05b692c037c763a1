#include "core/comparison.h"
#include "core/error.h"
#include "tests/tools/folder/packages.h"
#include "tools/problem/oracle.h"

namespace sharkfuzz {
namespace {

TEST(LayoutsTest, ReadsTestcaseAc) {
  const OwnFolder folder({{"metadata.yaml", "title: 합\ntimeLimitMs: 500\nmemoryLimitMb: 128\n"},
                          {"correct_1.py", ""},
                          {"correct_2.cpp", ""},
                          {"rejected_3.cpp", "// Author: Kim\nint a;\n"},
                          {"generator_4.py", ""},
                          {"singlegen_5.py", ""},
                          {"validator.cpp", "#include \"testlib.h\"\n"},
                          {"sample_1.in", "1\n"},
                          {"sample_1.out", "1\n"}});
  const Description read = describe_folder(folder.path());
  EXPECT_EQ(read.settings.title, "합");
  EXPECT_EQ(read.settings.time_limit.count(), 500);
  EXPECT_EQ(read.settings.memory_megabytes, 128);
  EXPECT_EQ(read.files.fast, folder.path() / "correct_2.cpp") << "the quicker language answers";
  EXPECT_EQ(read.files.reference, folder.path() / "correct_1.py");
  EXPECT_EQ(names_of(read.files.mistakes), Words{"rejected_3.cpp"});
  EXPECT_EQ(read.mistakes.at(0).advice, "") << "a package's comment explains nothing";
  EXPECT_EQ(names_of(read.files.generators), Words{"generator_4.py"});
  ASSERT_EQ(read.tests.size(), 1U);
  EXPECT_TRUE(read.tests[0].arguments);
  EXPECT_EQ(read.samples.at(0).answer, folder.path() / "sample_1.out");
}

TEST(LayoutsTest, AProgramAddedToAPackageKeepsItsExplanation) {
  const OwnFolder folder({{"metadata.yaml", "title: Sums\n"},
                          {"correct_1.py", ""},
                          {"sample_1.in", "1\n"},
                          {"wrong/mine.py", "import sys\n# It skips the last number.\n"}});
  EXPECT_EQ(describe_folder(folder.path()).mistakes.at(0).advice, "It skips the last number.");
}

TEST(LayoutsTest, ReadsPolygon) {
  FolderFiles files = {{"problem.xml", polygon_xml()}};
  for (const char* name : {"files/gen.py", "files/check.cpp", "files/val.cpp", "solutions/other.py",
                           "solutions/main.cpp", "solutions/wa.cpp", "solutions/tl.cpp",
                           "solutions/maybe.cpp", "tests/01", "tests/01.a", "tests/02"})
    files[name] = "";
  const OwnFolder folder(files);
  const Description read = describe_folder(folder.path());
  EXPECT_EQ(read.settings.title, "Sums & more");
  EXPECT_EQ(read.settings.time_limit.count(), 1500);
  EXPECT_EQ(read.settings.memory_megabytes, 256);
  EXPECT_FALSE(read.settings.extra_time);
  EXPECT_EQ(read.files.fast, folder.path() / "solutions/main.cpp");
  EXPECT_EQ(read.files.checkers, std::vector{folder.path() / "files/check.cpp"});
  EXPECT_EQ(names_of(read.files.mistakes), (Words{"wa.cpp", "tl.cpp"}));
  EXPECT_TRUE(read.mistakes.at(1).is_slow);
  EXPECT_EQ(read.samples.size(), 1U);
  ASSERT_EQ(read.tests.size(), 3U) << "the one that cannot be made is kept, to be seen as skipped";
  EXPECT_EQ(read.tests[1].arguments, (Words{"5", "big"}));
}

TEST(LayoutsTest, ReadsLegacyKattis) {
  const OwnFolder folder(kattis_files(
      {{"problem.yaml", "limits: {memory: 64}\nvalidator_flags: float_absolute_tolerance 0.5\n"},
       {"domjudge-problem.ini", "timelimit='2.5'\n"},
       {"data/secret/g1/1.in", ""},
       {"data/secret/g2/1.in", ""},
       {"data/invalid_input/1.in", ""},
       {"submissions/run_time_error/crash/main.cpp", ""},
       {"input_format_validators/old.py.bak", ""},
       {"input_format_validators/v.py", ""}}));
  const Description read = describe_folder(folder.path());
  EXPECT_EQ(read.settings.time_limit.count(), 2500);
  EXPECT_EQ(read.settings.memory_megabytes, 64);
  EXPECT_EQ(read.tests.size(), 2U);
  EXPECT_EQ(names_of(read.files.mistakes), Words{"main.cpp"});
  EXPECT_EQ(read.files.validators.size(), 1U);
  EXPECT_TRUE(read.files.comparison.matches("Yes 100", "yES\n100.4"));
  EXPECT_FALSE(read.files.comparison.matches("Yes 100", "Yes 101")) << "it is not relative";
}

TEST(LayoutsTest, ReadsKattisOf2025) {
  const OwnFolder folder(
      kattis_files({{"problem.yaml",
                     "problem_format_version: 2025-09\nname: {sv: Summor, en: Sums}\n"
                     "limits: {time_limit: 3}\nconstants: {most: 7}\n"},
                    {"data/secret/1.in", ""},
                    {"data/secret/test_group.yaml",
                     "input_validator_args: ['--most', '{{most}}']\n"
                     "output_validator_args: [case_sensitive, space_change_sensitive]\n"},
                    {"input_validators/v.py", ""}}));
  const Description read = describe_folder(folder.path());
  EXPECT_EQ(read.settings.title, "Sums");
  EXPECT_EQ(read.settings.time_limit.count(), 3000);
  EXPECT_EQ(read.files.setup_of(read.files.validators.at(0)).arguments, (Words{"--most", "7"}));
  EXPECT_TRUE(read.files.comparison.matches("a b\n", "a b\n"));
  EXPECT_FALSE(read.files.comparison.matches("a b\n", "A b\n"));
  EXPECT_FALSE(read.files.comparison.matches("a b\n", "a  b\n"));
}

TEST(LayoutsTest, RefusesWhatItCannotJudgeByName) {
  EXPECT_HOLDS(refusal_of_folder({{"problem.xml", polygon_xml("<scorer/>")}}), "<scorer>");
  EXPECT_HOLDS(refusal_of_folder({{"problem.yaml", "type: submit-answer\n"}}), "submit-answer");
  EXPECT_HOLDS(refusal_of_folder({{"problem.yaml", "problem_format_version: 2031-01\n"}}),
               "the version '2031-01'");
  EXPECT_HOLDS(refusal_of_folder(kattis_files({{"include/cpp/grader.h", ""}})), "adds files");
  EXPECT_HOLDS(refusal_of_folder(kattis_files({{"data/secret/1.files/a.txt", ""}})),
               "come with files");
  EXPECT_HOLDS(refusal_of_folder({{"problem.yaml", "type: multi-pass\n"}}), "a multi-pass problem");
  EXPECT_HOLDS(refusal_of_folder(kattis_files({{"data/sample/1.yaml", "args: [-x]\n"}})),
               "get arguments");
  const std::string grader =
      R"(<files><resources><file><assets><asset name="solution"/></assets></file></resources>)";
  EXPECT_HOLDS(refusal_of_folder({{"problem.xml", replaced(polygon_xml(), "<files>", grader)}}),
               "adds files");
}

TEST(LayoutsTest, NamesWhatIsWrongWithAPackage) {
  EXPECT_HOLDS(refusal_of_folder({{"problem.xml", "<problem>\n<judging>\n</problem>"}}),
               "problem.xml:3:");
  EXPECT_HOLDS(refusal_of_folder({{"problem.yaml", "a: 1\nb: [\n"}}), "problem.yaml:3:");
  EXPECT_HOLDS(refusal_of_folder({{"metadata.yaml", "timeLimitMs: soon\n"}}), "on line 1");
  EXPECT_HOLDS(
      refusal_of_folder({{"problem.xml", replaced(polygon_xml(), "files/check", "../check")}}),
      "../check.cpp, which is outside");
  EXPECT_HOLDS(refusal_of_folder({{"correct_1.py", ""}}),
               "no testlib validator, generator or test");
}

TEST(LayoutsTest, JudgesNothingWithoutTheCheckerThatAProblemNeeds) {
  OwnFolder folder(
      {{"metadata.yaml", "isSpecialJudge: true\n"}, {"correct_1.py", ""}, {"sample_1.in", "1\n"}});
  EXPECT_HOLDS(message_of<UserError>([&] { folder.problem().programs.prepare(); }),
               "its checker, checker.cpp, is missing");
}

TEST(LayoutsTest, JudgesNothingWithoutTheInteractorThatAProblemNeeds) {
  OwnFolder folder(
      {{"metadata.yaml", "isInteractive: true\n"}, {"correct_1.py", ""}, {"sample_1.in", "1\n"}});
  EXPECT_HOLDS(message_of<UserError>([&] { folder.problem().programs.prepare(); }),
               "interactor.cpp, is missing");
}

TEST(LayoutsTest, TestcaseAcCountsLeadingAndDoubledBlanks) {
  const Comparison comparison =
      describe_folder(OwnFolder({{"correct_1.py", ""}, {"sample_1.in", "1\n"}}).path())
          .files.comparison;
  EXPECT_TRUE(comparison.matches("1 2\n3\n", "1 2 \n3\n\n"));
  EXPECT_TRUE(comparison.matches("1 2\n", "1\n2\n"));
  EXPECT_FALSE(comparison.matches("1 2\n", "1  2\n"));
  EXPECT_FALSE(comparison.matches(" *\n", "*\n"));
}

TEST(LayoutsTest, BlamesARightSolutionThatDisagreesWithAStoredAnswer) {
  OwnFolder folder(kattis_files({{"data/secret/1.in", "2\n3 4\n"}, {"data/secret/1.ans", "8\n"}}));
  const auto oracle = make_oracle(folder.problem(), {});
  EXPECT_HOLDS(message_of<OwnFault>([&] { oracle->answer(folder.problem().tests->at(0).value()); }),
               "has the answer '8', but submissions/accepted/a.py gives '7'");
}

TEST(LayoutsTest, ChangesNoInputWhileOneValidatorCannotBeRun) {
  for (const auto& [name, text] : FolderFiles{{"w.viva", ""}, {"w.ctd", "INT(1,10^30)"}}) {
    OwnFolder folder(
        kattis_files({{"input_validators/v.sh", "#!/bin/sh\nread n\nexit $((41 + n))\n"},
                      {"input_validators/" + name, text}}));
    EXPECT_FALSE(folder.problem().inputs->can_generate());
    EXPECT_THROW(case_of(folder.problem(), "2\n5 5\n"), InputError) << "the other still counts";
  }
}

TEST(LayoutsTest, KeepsTheTestsThatABrokenValidatorWouldReject) {
  OwnFolder folder(kattis_files({{"input_validators/v.py", "import a_module_of_its_author\n"}}));
  EXPECT_EQ(folder.problem().tests->samples().size(), 1U);
  EXPECT_FALSE(folder.problem().inputs->can_generate());
}

TEST(LayoutsTest, GivesACheckerOfTestcaseAcOutputsWithNoBlanksAtTheirEnds) {
  OwnFolder folder(
      {{"correct_1.py", ""}, {"sample_1.in", "1\n"}, {"checker.cpp", R"(#include "testlib.h"
int main(int argc, char** argv) {
  registerTestlibCmd(argc, argv);
  const long long found = stringToLongLong(ouf, ouf.readLine());
  ans.readInt();
  ans.readEof();
  quitf(found == 7 ? _ok : _wa, "");
})"}});
  const Case input = case_of(folder.problem(), "1\n");
  EXPECT_TRUE(folder.problem().checker.accepts(input, "7\n", "7 \r\n\n"));
  EXPECT_FALSE(folder.problem().checker.accepts(input, "7\n", "7 junk\n"));
}

TEST(LayoutsTest, RunsKattisProgramsInKattisWay) {
  OwnFolder folder(kattis_files(
      {{"problem.yaml", "validation: custom\nvalidator_flags: 3\n"},
       {"input_validators/v.sh",
        "#!/bin/sh\nread n\n[ $n = 1 ] && exit 42\n[ $n = 2 ] && exit 0\nexit 43\n"},
       {"output_validators/near/near.py",
        "import sys\nif abs(int(input()) - int(open(sys.argv[2]).read())) <= int(sys.argv[4]):\n"
        "    sys.exit(42)\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('too "
        "far')\nsys.exit(43)\n"}}));
  const Problem& problem = folder.problem();
  const Case input = case_of(problem, "1\n5\n");
  EXPECT_THROW(case_of(problem, "2\n5 5\n"), InputError);
  EXPECT_THROW(case_of(problem, "3\n5 5 5\n"), InputError);
  EXPECT_TRUE(problem.checker.accepts(input, "5\n", "8\n"));
  EXPECT_FALSE(problem.checker.accepts(input, "5\n", "9\n"));
  EXPECT_EQ(problem.checker.rule(input, "5\n", "9\n").comment, "too far");
}

}  // namespace
}  // namespace sharkfuzz
