#include "tests/tools/folder/packages.h"

namespace sharkfuzz {
namespace {

using Points = std::vector<double>;

constexpr const char* kEcho = "read n; echo $n";

// A package whose input is one number, and whose answer is the same. The test "secret/a/7" holds
// the number 7.
FolderFiles echo_package(const Words& tests, FolderFiles more) {
  for (const std::string& test : tests) {
    for (const char* extension : {".in", ".ans"})
      more.emplace("data/" + test + extension, Path(test).filename().string() + "\n");
  }
  more.insert({{"problem.yaml", ""},
               {".timelimit", "30"},
               {"submissions/accepted/a.c",
                "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", "
                "n); }\n"}});
  return more;
}

std::string wrong_on(int number) {
  return "read n; [ $n = " + std::to_string(number) + " ] && n=0; echo $n";
}

TEST(KattisGroupsTest, EachTestIsValidatedByItsOwnGroupAndNewInputsByTheWidest) {
  OwnFolder folder(
      echo_package({"secret/a/500", "secret/b/7"},
                   {{"input_validators/v.sh", shell("read n; [ $n -le $1 ] && exit 42; exit 43")},
                    {"data/secret/a/testdata.yaml", "input_validator_flags: 1000"},
                    {"data/secret/b/testdata.yaml", "input_validator_flags: 10"}}));
  EXPECT_EQ(judged_on_own_tests(folder, kEcho).verdict_name(), "passed");
  EXPECT_EQ(judged_on_own_tests(folder, wrong_on(500)).verdict_name(), "wrong-answer");
  const ProblemFiles& files = folder.problem().info.files;
  EXPECT_EQ(files.setup_of(files.validators.at(0)).arguments, Words{"1000"});
  EXPECT_THROW(case_of(folder.problem(), "1001\n"), InputError);
}

TEST(KattisGroupsTest, EachTestIsComparedByItsOwnGroupsFlags) {
  OwnFolder folder(echo_package(
      {"secret/a/1", "secret/b/2"},
      {{"data/secret/a/testdata.yaml", "output_validator_flags: float_absolute_tolerance 1"}}));
  const JudgedTarget row = judged_on_own_tests(folder, "read n; echo $n.5");
  EXPECT_TRUE(row.tests.at(0).passed());
  EXPECT_FALSE(row.tests.at(1).passed());
}

TEST(KattisGroupsTest, ALinkedTestCountsInEachGroupAndALostOneIsNoPass) {
  const std::string group = "accept_score: 50\ngrader_flags: min";
  OwnFolder folder(
      echo_package({"secret/a/1", "secret/b/2"}, {{"problem.yaml", "type: scoring"},
                                                  {"data/testdata.yaml", "on_reject: continue"},
                                                  {"data/secret/a/testdata.yaml", group},
                                                  {"data/secret/b/testdata.yaml", group}}));
  for (const std::string name : {"1.in", "1.ans"})
    std::filesystem::create_symlink("../a/" + name, folder.path() / "data/secret/b" / name);
  const JudgedTarget row = judged_on_own_tests(folder, wrong_on(1));
  EXPECT_EQ(row.tests.size(), 2U);
  EXPECT_EQ(points_in(row.score), (Points{0, 0, 0}));

  OwnFolder lacking(echo_package({"secret/1"}, {}));
  std::filesystem::create_symlink("lost.in", lacking.path() / "data/secret/2.in");
  EXPECT_EQ(judged_on_own_tests(lacking, kEcho).verdict_name(), "inconclusive");
  OwnFolder lacking_a_group(echo_package({"secret/a/1"}, {}));
  std::filesystem::create_symlink("../lost", lacking_a_group.path() / "data/secret/b");
  EXPECT_EQ(judged_on_own_tests(lacking_a_group, kEcho).verdict_name(), "inconclusive");
}

TEST(KattisGroupsTest, SamplesAloneGiveNoVerdict) {
  OwnFolder folder(echo_package({"sample/1"}, {}));
  EXPECT_HOLDS(message_of<UserError>([&] { judged_on_own_tests(folder, kEcho); }),
               "no tests but its samples");
}

TEST(KattisScoresTest, LegacyGroupsAreAddedUpByTheirFlags) {
  OwnFolder folder(
      echo_package({"sample/9", "secret/a/1", "secret/a/2", "secret/b/3", "secret/b/4",
                    "secret/c/5", "secret/c/6"},
                   {{"problem.yaml", "type: scoring"},
                    {"data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample"},
                    {"data/secret/a/testdata.yaml", "accept_score: 30\ngrader_flags: min"},
                    {"data/secret/b/testdata.yaml", "accept_score: 10\non_reject: break"},
                    {"data/secret/c/testdata.yaml", "accept_score: 50\ngrader_flags: avg"}}));
  EXPECT_EQ(points_in(judged_on_own_tests(folder, kEcho).score), (Points{30, 20, 50, 100}));
  EXPECT_EQ(points_in(judged_on_own_tests(folder, wrong_on(2)).score), (Points{0, 20, 50, 70}));
  EXPECT_EQ(points_in(judged_on_own_tests(folder, wrong_on(3)).score), (Points{30, 0, 50, 80}));
  EXPECT_EQ(points_in(judged_on_own_tests(folder, wrong_on(5)).score), (Points{30, 20, 25, 75}));
}

TEST(KattisScoresTest, APackagesGraderAddsUp) {
  OwnFolder folder(echo_package(
      {"secret/1", "secret/2"},
      {{"problem.yaml", "type: scoring"},
       {"data/secret/testdata.yaml", "grading: custom\ngrader_flags: 7\non_reject: continue"},
       {"graders/g.sh",
        shell("n=0; while read v s; do [ $v = AC ] && n=$((n + $1)); done; echo AC $n")}}));
  const Score score = judged_on_own_tests(folder, wrong_on(1)).score;
  EXPECT_EQ(score.points, 7);
  EXPECT_EQ(score.most, 14);
}

TEST(KattisScoresTest, LessThanFullMarksFailsTheProgramAndNotTheProblem) {
  const std::string checker = shell(
      "read got; read n < $1; [ $got = $n ] && exit 42; [ $got = 0 ] || exit 43\n"
      "echo 0.25 > $3/score_multiplier.txt; exit 42");
  OwnFolder folder(
      echo_package({"secret/a/1", "secret/a/2", "secret/b/3", "secret/c/4"},
                   {{"problem.yaml", "problem_format_version: 2025-09\ntype: scoring"},
                    {"output_validator/run", checker},
                    {"data/secret/a/test_group.yaml", "max_score: 40\nscore_aggregation: sum"},
                    {"data/secret/b/test_group.yaml", "max_score: 20"},
                    {"data/secret/c/test_group.yaml",
                     "max_score: 40\nscore_aggregation: min\nrequire_pass: secret/b"}}));
  EXPECT_EQ(judged_on_own_tests(folder, kEcho).score.points, 100);
  const JudgedTarget partial = judged_on_own_tests(folder, wrong_on(1));
  EXPECT_EQ(partial.verdict_name(), "wrong-answer");
  EXPECT_EQ(points_in(partial.score), (Points{25, 20, 40, 85}));
  EXPECT_EQ(points_in(judged_on_own_tests(folder, wrong_on(4)).score), (Points{40, 20, 10, 70}));
  EXPECT_EQ(points_in(judged_on_own_tests(folder, "read n; [ $n = 3 ] && n=8; echo $n").score),
            (Points{40, 0, 0, 40}));
}

TEST(KattisScoresTest, WhereNoMostIsStatedFullMarksAreThoseOfARightSolution) {
  OwnFolder folder(echo_package(
      {"secret/4"},
      {{"problem.yaml", "type: scoring\nvalidation: custom score"},
       {"output_validators/c.sh",
        shell("read got; read n < $1\n"
              "[ $got -ge 0 -a $got -le $n ] || exit 43; echo $got > $3/score.txt; exit 42")}}));
  EXPECT_EQ(judged_on_own_tests(folder, kEcho).verdict_name(), "passed");
  const JudgedTarget row = judged_on_own_tests(folder, "echo 3");
  EXPECT_EQ(row.verdict_name(), "wrong-answer");
  EXPECT_EQ(row.score.points, 3);
  EXPECT_FALSE(row.score.most);
}

TEST(KattisScoresTest, AGroupNeedsWhatTheGroupThatItRequiresNeeds) {
  FolderFiles files =
      echo_package({"secret/a/1", "secret/b/2", "secret/c/3"},
                   {{"problem.yaml", "problem_format_version: 2025-09\ntype: scoring"},
                    {"data/secret/a/test_group.yaml", "max_score: 20"},
                    {"data/secret/b/test_group.yaml", "max_score: 30\nrequire_pass: secret/a"},
                    {"data/secret/c/test_group.yaml", "max_score: 50\nrequire_pass: secret/b"}});
  OwnFolder folder(files);
  EXPECT_EQ(judged_on_own_tests(folder, wrong_on(1)).score.points, 0);
  files["data/secret/c/test_group.yaml"] = "require_pass: b";
  EXPECT_HOLDS(refusal_of_folder(files), "require_pass names b");
}

TEST(KattisScoresTest, OnANewInputARightSolutionsShareIsEnough) {
  OwnFolder folder(echo_package(
      {"secret/1"}, {{"problem.yaml", "problem_format_version: 2025-09\ntype: scoring"},
                     {"output_validator/run",
                      shell("read got; echo 0.$got > $3/score_multiplier.txt; exit 42")}}));
  const Case input = case_of(folder.problem(), "8\n");
  EXPECT_TRUE(folder.problem().checker.accepts(input, "8\n", "8\n"));
  EXPECT_FALSE(folder.problem().checker.accepts(input, "8\n", "7\n"));
}

TEST(KattisScoresTest, AUsersSubtasksReplaceTheGroupsButNotTheCheckersMarks) {
  OwnFolder folder(echo_package(
      {"secret/4"},
      {{"problem.yaml", "problem_format_version: 2025-09\ntype: scoring"},
       {"sharkfuzz.yaml", "subtasks: [{name: all, points: 7}]"},
       {"output_validator/run",
        shell("read got; [ $got = 4 ] || echo 0 > $3/score_multiplier.txt; exit 42")}}));
  EXPECT_EQ(judged_on_own_tests(folder, kEcho).score.points, 7);
  EXPECT_EQ(judged_on_own_tests(folder, "echo 3").verdict_name(), "wrong-answer");
}

TEST(KattisScoresTest, AScoreMeansNothingInAPassFailProblem) {
  OwnFolder folder(echo_package(
      {"secret/4"},
      {{"output_validators/c.sh",
        shell("read got; [ $got -ge 2 ] || exit 43; echo $got > $3/score.txt; exit 42")}}));
  EXPECT_EQ(judged_on_own_tests(folder, "echo 3").verdict_name(), "passed");
}

TEST(KattisLimitsTest, ASlipInASettingIsRefused) {
  const FolderFiles causes = {{"limits: {memory: 64MB}", "wrong form"},
                              {"limits: {time_limit: -1}", "below 0"},
                              {"validation: cusotm", "'validation: cusotm'"}};
  for (const auto& [text, cause] : causes)
    EXPECT_HOLDS(refusal_of_folder(kattis_files({{"problem.yaml", text}})), cause);
  EXPECT_HOLDS(
      refusal_of_folder(kattis_files({{"domjudge-problem.ini", "special_compare='near'\n"}})),
      "special_compare, near");
}

TEST(KattisProgramsTest, ConstantsReachHeadersAndGroupsSettings) {
  OwnFolder folder(
      {{"problem.yaml", "problem_format_version: 2025-09\nconstants: {eps: 0.5, word: seven}"},
       {"data/secret/1.in", "1\n"},
       {"data/secret/test_group.yaml", "output_validator_args:\n- float_tolerance\n- {{eps}}\n"},
       {"submissions/accepted/a/word.h", "#define WORD \"{{word}}\"\n"},
       {"submissions/accepted/a/a.c",
        "#include <stdio.h>\n#include \"word.h\"\nint main(void) { puts(WORD); }\n"}});
  const Problem& problem = folder.problem();
  EXPECT_EQ(problem.info.files.comparison.tolerance, 0.5);
  EXPECT_EQ(problem.solvers->solve(kFast, case_of(problem, "1\n")).output, "seven\n");
}

TEST(KattisAnswersTest, AHintServesItsOwnTestAndNoNewInputIsMade) {
  const FolderFiles files = {
      {"problem.yaml", "validation: custom"},
      {"data/secret/1.in", "4\n"},
      {"data/secret/1.ans", "want 4\n"},
      {"input_validators/v.sh", shell("exit 42")},
      {"output_validators/c.sh",
       shell("read got; read word n < $2; [ \"$got\" = \"$n\" ] && exit 42; exit 43")}};
  OwnFolder folder(echo_package({}, files));
  EXPECT_FALSE(folder.problem().inputs->can_generate());
  EXPECT_EQ(judged_on_own_tests(folder, kEcho).verdict_name(), "passed");
  EXPECT_EQ(judged_on_own_tests(folder, "echo 5").verdict_name(), "wrong-answer");
}

TEST(KattisAnswersTest, AnEmptyAnswerDoesNotStopNewInputs) {
  OwnFolder folder(
      echo_package({}, {{"problem.yaml", "validation: custom"},
                        {"data/secret/1.in", "4\n"},
                        {"data/secret/1.ans", ""},
                        {"input_validators/v.sh", shell("exit 42")},
                        {"output_validators/c.sh",
                         shell("read got; read n < $1; [ \"$got\" = $n ] && exit 42; exit 43")}}));
  EXPECT_TRUE(folder.problem().inputs->can_generate());
  EXPECT_EQ(judged_on_own_tests(folder, kEcho).verdict_name(), "passed");
}

TEST(KattisAnswersTest, ToleranceIsAsTheDefaultValidatorHasIt) {
  const auto comparison = [](const std::string& flags) {
    return describe_folder(
               OwnFolder(kattis_files({{"problem.yaml", "validator_flags: " + flags}})).path())
        .files.comparison;
  };
  EXPECT_TRUE(comparison("float_tolerance 0").matches("0.5", "0.500"));
  EXPECT_FALSE(comparison("float_tolerance 0").matches("0.5", "0.5001"));
  EXPECT_TRUE(comparison("float_relative_tolerance 0.01").matches("0.001", "0.001005"));
  EXPECT_FALSE(comparison("float_relative_tolerance 0.01").matches("0.001", "0.002"));
}

TEST(KattisProgramsTest, EveryOutputValidatorMustAcceptEvenWithoutTheKey) {
  OwnFolder folder(echo_package(
      {"secret/1"},
      {{"output_validators/a/build", shell("cp odd run")},
       {"output_validators/a/odd", shell("read got; [ $((got % 2)) = 1 ] && exit 42; exit 43")},
       {"output_validators/b/run", shell("read got; [ $got -lt 5 ] && exit 42; exit 43")}}));
  EXPECT_EQ(judged_on_own_tests(folder, "echo 3").verdict_name(), "passed");
  EXPECT_EQ(judged_on_own_tests(folder, "echo 2").verdict_name(), "wrong-answer");
  EXPECT_EQ(judged_on_own_tests(folder, "echo 7").verdict_name(), "wrong-answer");
  EXPECT_FALSE(exists(folder.path() / "output_validators/a/run")) << "it is built in a copy";
}

TEST(KattisProgramsTest, ASolutionMayHaveSeveralFiles) {
  OwnFolder folder(
      {{"problem.yaml", ""},
       {"data/sample/1.in", "4\n"},
       {"submissions/accepted/a/start.c",
        "#include <stdio.h>\nint twice(int);\n"
        "int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }\n"},
       {"submissions/accepted/a/part.c", "int twice(int n) { return 2 * n; }\n"},
       {"submissions/accepted/b/main.py", "import part\nprint(part.twice(int(input())))\n"},
       {"submissions/accepted/b/part.py", "def twice(n): return 2 * n\n"}});
  const Problem& problem = folder.problem();
  for (const Solver solver : {kFast, kReference})
    EXPECT_EQ(trimmed(problem.solvers->solve(solver, case_of(problem, "4\n")).output), "8");
}

TEST(KattisProgramsTest, AJavaClassMayHaveAnyName) {
  OwnFolder folder(echo_package(
      {"secret/1"},
      {{"../Mine.java",
        "public class Mine { public static void main(String[] a) { System.out.println(1); } }"}}));
  TargetSpec target = file_target(folder.beside("Mine.java"));
  target.as_is = true;
  const JudgedTarget row =
      judge(folder.problem(), {{{target}}, folder.path()}, nobody()).targets.at(0);
  EXPECT_EQ(row.verdict_name(), "passed");
  EXPECT_TRUE(row.advice.empty());
}

TEST(KattisProgramsTest, SubmissionsYamlSaysWhichAreRight) {
  const OwnFolder folder(
      {{"problem.yaml", "problem_format_version: 2025-09"},
       {"data/sample/1.in", ""},
       {"submissions/accepted/a.py", ""},
       {"submissions/other/good.py", ""},
       {"submissions/other/bad.py", ""},
       {"submissions/other/unsure.py", ""},
       {"submissions/submissions.yaml",
        "other/{good,fine}.py: {permitted: [AC]}\nother/b*: {required: [WA]}\n"}});
  const ProblemFiles files = describe_folder(folder.path()).files;
  EXPECT_EQ(files.reference, folder.path() / "submissions/other/good.py");
  EXPECT_EQ(names_of(files.mistakes), Words{"bad.py"});
}

TEST(KattisLimitsTest, TheOutputLimitIsThePackages) {
  OwnFolder folder(echo_package({"secret/1"}, {{"problem.yaml", "limits: {output: 1}"}}));
  EXPECT_EQ(judged_on_own_tests(folder, "printf '1%1000000s'").verdict_name(), "passed");
  EXPECT_EQ(judged_on_own_tests(folder, "printf '1%1100000s'").verdict_name(), "output-limit");
}

TEST(KattisLimitsTest, ATimeLimitThatIsNotStatedIsDerivedOrRefused) {
  const auto limit_of = [](const FolderFiles& files) {
    const OwnFolder folder(files);
    return settled(describe_folder(folder.path()), Settling::time_limit, nobody())
        .settings.time_limit;
  };
  FolderFiles files = echo_package(
      {"secret/1"},
      {{"problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 77}"}});
  EXPECT_EQ(limit_of(files), Seconds(30));
  files.erase(".timelimit");
  EXPECT_EQ(limit_of(files), Seconds(77));
  files.erase("submissions/accepted/a.c");
  EXPECT_HOLDS(message_of<UserError>([&] { limit_of(files); }), "states no time limit");
}

}  // namespace
}  // namespace sharkfuzz
