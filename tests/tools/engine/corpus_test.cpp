#include <set>

#include "tests/tools/folder/own_folder.h"
#include "tests/tools/outside_problem.h"
#include "tools/engine/corpus_sources.h"

namespace sharkfuzz {
namespace {

TEST(CorpusTest, ItKeepsTheGreatestMeasureAndTheSmallestCaseOfAnEvent) {
  const Problem& baby = problem("baby-shark");
  Corpus corpus(baby);
  for (const auto& [side, measure] : {std::pair(5, 10), {3, 20}, {4, 30}, {6, 5}}) {
    Survey survey;
    survey.measures[0] = measure;
    survey.met.set(0);
    corpus.offer_survey(sea_case(side), survey);
  }
  const Corpus::Best& event = corpus.bests()[baby.info.situations.measures.size()];
  EXPECT_EQ(side_of_sea(corpus.bests()[0].input), 4);
  EXPECT_EQ(side_of_sea(event.input), 3);
  EXPECT_FALSE(corpus.slowest().input.instance);
}

TEST(CorpusTest, AnEqualCaseMovesInButIsNoImprovement) {
  Corpus corpus(problem("baby-shark"));
  corpus.offer_time(sea_case(3), {}, Seconds(1));
  EXPECT_EQ(corpus.take_improved().size(), 1U);
  corpus.offer_time(sea_case(4), {}, Seconds(1));
  corpus.offer_time(sea_case(5), {}, Seconds(0.5));
  EXPECT_EQ(side_of_sea(corpus.slowest().input), 4);
  EXPECT_TRUE(corpus.take_improved().empty());
}

TEST(CorpusTest, ARunThatFailedIsNotTheSlowest) {
  Corpus corpus(problem("baby-shark"));
  corpus.observe({}, {sea_case(3), {.judgement = Passed{}, .outcome = {.cpu = Seconds(1)}}});
  corpus.observe({}, {sea_case(4),
                      {.judgement = Failed{Verdict::time_limit}, .outcome = {.cpu = Seconds(2)}}});
  EXPECT_EQ(side_of_sea(corpus.slowest().input), 3);
}

TEST(CorpusTest, ASmallSlowCaseIsMostlyMutatedAndALargeOneMostlyDrawnAgain) {
  const Problem& baby = problem("baby-shark");
  const auto drawn_of_eight = [&](const Case& slowest) {
    Corpus corpus(baby);
    SlowestSource source(baby, corpus, 1);
    EXPECT_FALSE(source.next(0));
    corpus.offer_time(slowest, {.profile = "max", .index = 3}, Seconds(1));
    int drawn = 0;
    for (int number = 0; number < 8; ++number)
      drawn += source.next(number).value().provenance.profile == "max" ? 1 : 0;
    return drawn;
  };
  EXPECT_EQ(drawn_of_eight(sea_case(2)), 2);
  EXPECT_EQ(drawn_of_eight(Schedule(baby, {.profile = baby.profile_named("max")}).at(0)), 6);
}

TEST(CorpusTest, AnswersOfOneKindAreAlike) {
  EXPECT_EQ(kinds_of_answer("1000\n"), kinds_of_answer("1001\n"));
  EXPECT_EQ(kinds_of_answer("abc"), kinds_of_answer("xyz"));
  for (const char* other : {"-1", "0", "1", "99", "NO", "1000 1000"})
    EXPECT_NE(kinds_of_answer("1000"), kinds_of_answer(other));
  EXPECT_NE(kinds_of_answer("YES"), kinds_of_answer("NO"));
}

TEST(CorpusTest, ARareAnswerIsGrownToASizeThatFreshCasesNeverGiveItAt) {
  OwnFolder folder({{"brute.py", ""}, {"input.shape", "N:1..50\na[N]:0..9\n"}});
  const Problem& own = folder.problem();
  const auto is_yes = [&](const Case& input) {
    const Value& value = *own.inputs->fields_of(input);
    const Value::Column& list = *std::ranges::max_element(value.columns, {}, &Value::Column::size);
    // Each number is 1 or 2 more than the last, modulo 10, and both steps occur.
    std::set<Number> steps;
    for (std::size_t i = 1; i < list.size(); ++i) steps.insert((list[i] - list[i - 1] + 10) % 10);
    return steps == std::set<Number>{1, 2};
  };
  const auto longest_yes = [&](bool is_guided) {
    Corpus corpus(own);
    Rng rng(1);
    long long longest = 0;
    for (int i = 0; i < 60'000; ++i) {
      const std::optional<Case> parent =
          is_guided && i % 2 == 1 ? corpus.pick_rare(rng) : std::nullopt;
      const Case input = parent ? own.inputs->mutate(*parent, rng)
                                : own.inputs->generate(i / 2 % 2, i, i / 4 % kRecipes);
      corpus.offer_answer(input, is_yes(input) ? "YES" : "NO", {});
      if (is_yes(input)) longest = std::max(longest, own.inputs->size(input).extent);
    }
    return longest;
  };
  EXPECT_GT(longest_yes(true), longest_yes(false) + 2);
}

}  // namespace
}  // namespace sharkfuzz
