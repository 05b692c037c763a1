#include "tools/diagnosis/other_answers.h"

#include "tests/tools/folder/own_folder.h"

namespace sharkfuzz {
namespace {

// Of many runs on one list, which all had this answer and this output.
std::string likeness_of(const std::string& expected, const std::string& output,
                        const std::string& list = "1 5 5 2 4") {
  OwnFolder folder({{"input.shape", kListShape}, {"reference.sh", sum_script()}});
  const Problem& of = folder.problem();
  const Neighbour each{case_of(of, "5\n" + list + "\n"),
                       {Failed{Verdict::wrong_answer}, expected, {.output = output}}};
  return likeness_to_answers(of, std::vector(10, each)).value_or(Sentence{}).english;
}

TEST(OtherAnswersTest, OutputsThatAreLikeTheAnswerAreNoticed) {
  EXPECT_HOLDS(likeness_of("1 2 3", "3 1 2"), "only in order");
  EXPECT_HOLDS(likeness_of("aab", "aba"), "only in order");
  EXPECT_HOLDS(likeness_of("YES\n1 2", "YES\n3 9"), "first line");
  EXPECT_HOLDS(likeness_of("2\n1\n2", "2\n3\n9"), "first line");
  EXPECT_HOLDS(likeness_of("2", "3"), "other places in a");
  EXPECT_HOLDS(likeness_of("1 2", "4 5"), "other places in a");
  EXPECT_HOLDS(likeness_of("10 30", "20 20"), "same sum");
}

TEST(OtherAnswersTest, PlainlyWrongOutputsAreNot) {
  EXPECT_EQ(likeness_of("12", "21"), "");
  EXPECT_EQ(likeness_of("2", "3", "7 7 7 7 7"), "");
  EXPECT_EQ(likeness_of("YES\n1 2", "NO"), "");
  EXPECT_EQ(likeness_of("YES\n1 2", "YES"), "");
  EXPECT_EQ(likeness_of("2\n1 2", "2\n1 2 3"), "");
  EXPECT_EQ(likeness_of("YES\nNO\nNO", "YES\nNO\nYES"), "");
  EXPECT_EQ(likeness_of("1\n6\n11", "1\n6\n12"), "");
}

}  // namespace
}  // namespace sharkfuzz
