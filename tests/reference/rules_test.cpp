// Small cases worked out from the statements, one for each rule. Both solvers must give each
// answer.

#include "core/text.h"
#include "tests/reference/answers.h"
#include "tools/problem/input_files.h"
#include "tools/problem/oracle.h"
#include "tools/render/explanation.h"

namespace sharkfuzz {
namespace {

TEST(BabySharkRulesTest, NoFoodTakesNoTime) {
  EXPECT_EQ(answer_to("baby-shark", "2/9 0/0 2"), "0");
}
TEST(BabySharkRulesTest, BiggerFishAreWalls) {
  EXPECT_EQ(answer_to("baby-shark", "3/9 3 1/0 3 0/0 0 0"), "6");
  EXPECT_EQ(answer_to("baby-shark", "2/9 3/3 1"), "0");
}
TEST(BabySharkRulesTest, AnEqualFishIsPassedButNotEaten) {
  EXPECT_EQ(answer_to("baby-shark", "2/9 2/3 1"), "2");
}
TEST(BabySharkRulesTest, TheStartIsEmptyWater) {
  EXPECT_EQ(answer_to("baby-shark", "2/9 1/1 3"), "3");
}
TEST(BabySharkRulesTest, TwoMealsMakeSizeThreeAndTheCountRestarts) {
  EXPECT_EQ(answer_to("baby-shark", "3/9 1 1/0 0 2/0 0 3"), "3");
}
// Up first is 1 + 2 + 3, and left first would be 1 + 2 + 1.
TEST(BabySharkRulesTest, TheUpperFishBeatsTheLeftOne) {
  EXPECT_EQ(answer_to("baby-shark", "3/0 1 2/1 9 0/0 0 0"), "6");
}
// Left first is 1 + 2 + 1, and right first would be 1 + 2 + 3.
TEST(BabySharkRulesTest, WithinARowTheLeftFishWins) {
  EXPECT_EQ(answer_to("baby-shark", "3/1 9 1/0 0 2/0 0 0"), "4");
}

TEST(BabySharkRulesTest, TheFirstMealIsNotTheFirstThatASearchMeets) {
  const Problem& baby = problem("baby-shark");
  const Trace trace = baby.insight.trace(
      kReference, case_of(baby, "5\n0 0 9 0 1\n0 1 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n"));
  EXPECT_EQ(name_in(trace.legend.marks, trace.steps[1].boards[0][{0, 4}].mark), "chosen");
  EXPECT_EQ(name_in(trace.legend.marks, trace.steps[1].boards[0][{1, 1}].mark), "rival");
  EXPECT_EQ(caption_of(trace.steps[1], Locale::en),
            "2 fish at distance 2; the upper one, (1,5), wins; meal 1 of 2");
  EXPECT_EQ(trace.steps.back().total, "6");
}

TEST(FishingKingRulesTest, AnEmptyPondGivesNothing) {
  EXPECT_EQ(answer_to("fishing-king", "2 2 0"), "0");
}
TEST(FishingKingRulesTest, OnlyTheTopmostIsCaught) {
  EXPECT_EQ(answer_to("fishing-king", "2 2 2/2 1 0 1 9/1 1 0 1 4"), "4");
}
TEST(FishingKingRulesTest, ThreeIsRightAndFourIsLeft) {
  EXPECT_EQ(answer_to("fishing-king", "2 5 1/1 3 1 4 7"), "7");
  EXPECT_EQ(answer_to("fishing-king", "2 4 1/1 2 1 3 7"), "0");
}
TEST(FishingKingRulesTest, OneIsUpAndTwoIsDown) {
  EXPECT_EQ(answer_to("fishing-king", "5 2 2/4 2 2 1 7/3 2 0 1 1"), "7");
  EXPECT_EQ(answer_to("fishing-king", "5 2 2/4 2 2 2 7/3 2 0 1 1"), "1");
}
TEST(FishingKingRulesTest, ACaughtSharkLeaves) {
  EXPECT_EQ(answer_to("fishing-king", "2 2 1/1 1 1 3 5"), "5");
}
// Columns 5, 4, 3: it meets the angler only if it goes on leftwards.
TEST(FishingKingRulesTest, ATurnIsKept) {
  EXPECT_EQ(answer_to("fishing-king", "2 5 1/1 5 1 3 7"), "7");
}
TEST(FishingKingRulesTest, TheBiggestSurvivesAtItsOwnSize) {
  EXPECT_EQ(answer_to("fishing-king", "3 2 3/1 2 1 2 3/2 2 0 1 8/3 2 1 1 5"), "8");
}
TEST(FishingKingRulesTest, SharksThatSwapCellsDoNotMeet) {
  EXPECT_EQ(answer_to("fishing-king", "2 2 2/1 2 1 2 9/2 2 1 1 4"), "4");
}

// All four cells get 1, and each has one wet diagonal.
TEST(RainWizardRulesTest, DiagonalsDoNotWrapAndFreshRainCounts) {
  EXPECT_EQ(answer_to("rain-wizard", "2 1/0 0/0 0/1 1"), "8");
}
TEST(RainWizardRulesTest, NoCloudFormsWhereItRained) {
  EXPECT_EQ(answer_to("rain-wizard", "2 1/5 5/5 5/1 2"), "28");
}
// The clouds stay at the bottom left and make 8. The corner at the top left adds a diagonal.
TEST(RainWizardRulesTest, ACloudNeedsTwo) {
  EXPECT_EQ(answer_to("rain-wizard", "3 1/1 0 0/0 0 0/0 0 0/1 3"), "10");
  EXPECT_EQ(answer_to("rain-wizard", "3 1/2 0 0/0 0 0/0 0 0/1 3"), "9");
}
// Moving left splits the clouds over the edge, so none is diagonal to another. Moving right does
// not.
TEST(RainWizardRulesTest, CloudsWrapAndOneIsLeft) {
  EXPECT_EQ(answer_to("rain-wizard", "3 1/0 0 0/0 0 0/0 0 0/1 1"), "4");
  EXPECT_EQ(answer_to("rain-wizard", "3 1/0 0 0/0 0 0/0 0 0/5 1"), "8");
}
TEST(RainWizardRulesTest, CloudsReturnAfterAMoveWithNone) {
  EXPECT_EQ(answer_to("rain-wizard", "2 2/0 0/0 0/1 1/1 1"), "0");
}

TEST(RegressionsTest, EverySavedCaseGivesItsAnswer) {
  for (const auto& each : problems()) {
    const std::vector<Path> files =
        files_in(Path(SHARKFUZZ_ROOT) / "tests/regressions" / each->name());
    EXPECT_FALSE(files.empty());
    for (Path file : files) {
      if (file.extension() != ".in") continue;
      const std::string actual =
          make_oracle(*each)->confirm(load_input(*each, file, nobody())).text;
      EXPECT_EQ(actual, trimmed(read_file(file.replace_extension(".ans")))) << file;
    }
  }
}

}  // namespace
}  // namespace sharkfuzz
