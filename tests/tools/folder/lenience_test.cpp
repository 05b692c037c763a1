#include "tests/tools/folder/own_folder.h"
#include "tools/problem/exam.h"
#include "tools/problem/oracle.h"

namespace sharkfuzz {
namespace {

// The reference prints a number that is not in the list.
std::string fault_of_checker(const std::string& lines, const std::string& settings = "") {
  OwnFolder folder({{"sharkfuzz.yaml", settings},
                    {"input.shape", "N:1..9\na[N]:2..99\n"},
                    {"reference.sh", "#!/bin/sh\necho 100\n"},
                    {"checker.sh", "#!/bin/sh\n" + lines + "\n"}});
  return message_of<OwnFault>([&] { folder.problem().programs.prepare(); });
}

TEST(CheckerProbeTest, OneThatAcceptsEveryOutputOfTheRightFormIsAtFault) {
  EXPECT_HOLDS(fault_of_checker("cmp -s $2 $3 || echo no"), "checker.sh accepts nonsense");
  EXPECT_HOLDS(fault_of_checker("grep -qx -- '-*[0-9]*' $2"), "checker.sh accepts nonsense");
}

TEST(CheckerProbeTest, OneThatComparesOnOneSideIsAtFaultUnlessThatIsMeant) {
  const std::string one_sided = "test $(cat $2) -le $(cat $3)";
  EXPECT_HOLDS(fault_of_checker(one_sided), "lenient_checker: true");
  EXPECT_EQ(fault_of_checker(one_sided, "lenient_checker: true\n"), "nothing was thrown");
}

TEST(CheckerProbeTest, OneWithVeryManyRightAnswersIsNot) {
  EXPECT_EQ(fault_of_checker("! tail -1 $1 | grep -qw -- $(cat $2)"), "nothing was thrown");
}

bool exam_accepts(FolderFiles files, const std::string& output) {
  files.insert({{"input.shape", "N:1..9\n"}, {"reference.sh", "#!/bin/sh\necho '1 2 '\n"}});
  OwnFolder folder(files);
  const std::shared_ptr<const Problem> exam = exam_of(folder.problem());
  const Case input = case_of(*exam, "2\n1\n2\n");
  return exam->checker.accepts(input, exam->solvers->solve(kReference, input).output, output);
}

TEST(ExamVerdictTest, TheFoldersComparisonAndCheckerDecide) {
  const std::string split = "#1 1\n2\n#2 1\n2\n";
  EXPECT_TRUE(exam_accepts({}, split));
  EXPECT_FALSE(exam_accepts({{"sharkfuzz.yaml", "compare: lines\n"}}, split));
  EXPECT_FALSE(exam_accepts({{"checker.sh", "#!/bin/sh\ntest $(wc -l < $2) = 1\n"}}, split));
  EXPECT_TRUE(exam_accepts({{"sharkfuzz.yaml", "compare: exact\n"}}, "#1 1 2 \n#2 1 2 \n"));
  EXPECT_FALSE(exam_accepts({{"sharkfuzz.yaml", "compare: exact\n"}}, "#1 1 2\n#2 1 2\n"));
  EXPECT_TRUE(exam_accepts({{"sharkfuzz.yaml", "tolerance: 0.1\n"}}, "#1 1.05 2\n#2 1 2\n"));
}

TEST(FolderFingerprintTest, EverythingThatCanChangeAVerdictChangesIt) {
  const auto fingerprint_with = [](const std::string& name, const std::string& text) {
    return OwnFolder({{"problem.yaml", "name: One\n"},
                      {"submissions/accepted/a.py", "print(1)\n"},
                      {"data/sample/1.in", "1\n"},
                      {name, text}})
        .problem()
        .programs.fingerprint();
  };
  const std::string plain = fingerprint_with("README", "");
  EXPECT_EQ(fingerprint_with("README", "more"), plain);
  EXPECT_NE(fingerprint_with(".timelimit", "7\n"), plain);
  EXPECT_NE(fingerprint_with("data/sample/1.ans", "1\n"), plain);
  EXPECT_NE(fingerprint_with("input_validators/v.py", "exit(42)\n"), plain);
}

}  // namespace
}  // namespace sharkfuzz
