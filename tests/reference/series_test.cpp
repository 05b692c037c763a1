// Small cases worked out from the statements of the rest of the series, and of the twins.

#include "core/shape/input_error.h"
#include "core/text.h"
#include "tests/reference/answers.h"

namespace sharkfuzz {
namespace {

std::string refusal_of(std::string_view name, const std::string& lines) {
  try {
    return "accepted, with the answer " + answer_to(name, lines);
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string times(int count, const std::string& text) { return joined(Words(count, text), ""); }

TEST(SeriesRulesTest, ATeenSharkThatFacesOutEatsOnce) {
  EXPECT_EQ(answer_to("teen-shark",
                      "9 1 2 1 3 1 4 1/5 1 6 1 7 1 8 1/1 1 10 1 11 1 12 1/13 1 14 1 15 1 16 1"),
            "9");
}

// Both sharks like up, down, left and right in that order, so each turns back along its own column.
// If the second likes left best, it meets the first at the bottom left.
TEST(SeriesRulesTest, AdultSharksMeetOrNeverDo) {
  EXPECT_EQ(
      answer_to("adult-shark", "2 2 1/1 0/0 2/1 1" + times(4, "/1 2 3 4") + times(4, "/3 1 2 4")),
      "1");
  EXPECT_EQ(answer_to("adult-shark", "2 2 1/1 2/0 0/1 1" + times(8, "/1 2 3 4")), "-1");
}

TEST(SeriesRulesTest, FireballsSplitIntoFourFifthsOrBurnOut) {
  EXPECT_EQ(answer_to("fireball-wizard", "4 2 1/1 1 6 1 2/1 3 8 1 6"), "8");
  EXPECT_EQ(answer_to("fireball-wizard", "4 2 1/1 1 2 1 2/1 3 2 1 6"), "0");
  // Side by side they pass each other.
  EXPECT_EQ(answer_to("fireball-wizard", "4 2 1/1 1 6 1 2/1 2 8 1 6"), "14");
  // Flying apart, they meet across the edge.
  EXPECT_EQ(answer_to("fireball-wizard", "4 2 1/1 1 6 1 6/1 3 8 1 2"), "8");
}

// The last step goes left into the corner. Only the 7%, 2% and 1% below it stay on the board.
TEST(SeriesRulesTest, TheTornadosLastStepCountsAndEachShareIsRoundedDown) {
  EXPECT_EQ(answer_to("tornado-wizard", "3/100 0 0/0 0 0/0 0 0"), "90");
  EXPECT_EQ(answer_to("tornado-wizard", "3/99 0 0/0 0 0/0 0 0"), "92");
}

TEST(SeriesRulesTest, OnlyTheCornersOfAFullGlacierMelt) {
  EXPECT_EQ(answer_to("firestorm-wizard", "2 1" + times(4, "/1 1 1 1") + "/0"), "12\n12");
  EXPECT_EQ(answer_to("firestorm-wizard", "2 1/2 0 0 0" + times(3, "/0 0 0 0") + "/1"), "1\n1");
}

// The two cells of ice touch across the middle. Turned whole they still do, and by quarters they
// part.
TEST(SeriesRulesTest, TheTwinMovesQuartersWithoutTurningThem) {
  const std::string input = "2 1/0 5 5 0" + times(3, "/0 0 0 0") + "/2";
  EXPECT_EQ(answer_to("firestorm-wizard", input), "8\n2");
  EXPECT_EQ(answer_to("rotating-glacier", input), "8\n1");
}

TEST(SeriesRulesTest, RainbowsJoinAColourButAreNoGroupAlone) {
  EXPECT_EQ(answer_to("shark-middle-school", "2 2/1 0/-1 1"), "9");
  EXPECT_EQ(answer_to("shark-middle-school", "2 2/0 0/-1 -1"), "0");
  EXPECT_EQ(answer_to("shark-middle-school", "1 1/1"), "0");
}

// Along the spiral the chain is 1 1 2 1 1, and the spell downwards takes the 2.
TEST(SeriesRulesTest, DestroyedMarblesScoreOnlyInTheTwin) {
  EXPECT_EQ(answer_to("blizzard-wizard", "3 1/0 0 0/1 0 1/1 2 1/2 1"), "4");
  EXPECT_EQ(answer_to("maze-tower-defense", "3 1/0 0 0/1 0 1/1 2 1/1 1"), "6");
}

// The fish goes left to (1,2). A shark that is three steps from there eats it, and leaves its copy.
TEST(SeriesRulesTest, ACopyOutlivesItsFishAndTheTwinNumbersItsDirectionsOtherwise) {
  EXPECT_EQ(answer_to("copy-wizard", "1 1/1 3 1/4 2"), "1");
  EXPECT_EQ(answer_to("copy-wizard", "1 1/1 3 5/4 2"), "2");
  EXPECT_EQ(answer_to("pacman", "1 1/4 2/1 3 3"), "1");
  EXPECT_EQ(answer_to("pacman", "1 1/4 2/1 3 7"), "2");
}

TEST(SeriesRulesTest, TreeTycoonsFirstDirectionIsRight) {
  EXPECT_EQ(answer_to("tree-tycoon", "3 1/0 0 0/0 0 0/0 0 0/1 1"), "8");
  EXPECT_EQ(answer_to("tree-tycoon", "3 1/0 0 0/0 0 0/0 0 0/5 1"), "4");
}

TEST(SeriesRulesTest, TheTwinOfAdultSharkGivesUpASecondSooner) {
  const Problem& adult = problem("adult-shark");
  const std::string input =
      adult.inputs->write(adult.inputs->generate(adult.profile_named("deadline"), 1, 1));
  EXPECT_EQ(answer_to("adult-shark", std::string(trimmed(input))), "1000");
  EXPECT_EQ(answer_to("odd-monopoly", std::string(trimmed(input))), "-1");
}

TEST(PromisesTest, AnInputThatBreaksOneIsRefusedWithTheCause) {
  const std::string orders = "/1 1" + times(8, "/1 2 3 4");
  for (const auto& [name, lines, cause] : std::vector<std::array<std::string, 3>>{
           {"adult-shark", "2 2 1/1 0/0 1" + orders, "shark 1 is on the board 2 times"},
           {"adult-shark", "2 3 1/1 2/3 0/1 1 1" + times(12, "/1 2 3 4"),
            "shark 1 has no empty cell"},
           {"blizzard-wizard", "3 1/0 0 0/1 0 0/0 2 0/2 1", "row 3, column 2 follows a gap"},
           {"blizzard-wizard", "3 1/0 0 0/1 0 0/1 1 1/2 1", "fourth of its kind"},
           {"blizzard-wizard", "3 1/0 0 0/0 1 0/0 0 0/2 1", "centre"},
           {"copy-wizard", "10 100/1 1 1/1 2 2/1 3 3/1 4 4/2 1 5/3 1 6/4 1 7/4 2 8/4 3 1/4 4 2/2 2",
            "over 1,000,000 fish"},
           {"tree-tycoon", "3 1/0 0 0/0 0 0/0 0 0/1 4", "distance is 4"}}) {
    EXPECT_HOLDS(refusal_of(name, lines), cause);
  }
}

TEST(NamesTest, TitlesAndAliasesWorkWithOrWithoutSpaces) {
  for (const char* name : {"아기상어", "아기 상어", "16236", "fighting-robot", "전투로봇",
                           "\u110B\u1161\u1100\u1175 상어"})
    EXPECT_EQ(problem(name).name(), "baby-shark") << name;
  EXPECT_EQ(problem("마법사상어와 비바라기").name(), "rain-wizard");
  EXPECT_EQ(problem("나무 타이쿤").name(), "tree-tycoon");
  EXPECT_THROW(problem(""), std::runtime_error);
}

TEST(NamesTest, NoTwoProblemsShareOneAndTwinsPointAtEachOther) {
  for (const auto& each : problems()) {
    const Statement& statement = each->info.statement;
    for (const std::string_view alias : statement.aliases)
      EXPECT_EQ(problem(alias).name(), each->name());
    EXPECT_EQ(problem(statement.title.in(Locale::ko)).name(), each->name());
    EXPECT_TRUE(statement.twin.empty() ||
                problem(statement.twin).info.statement.twin == statement.name);
  }
}

}  // namespace
}  // namespace sharkfuzz
