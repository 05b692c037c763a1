#include <algorithm>
#include <map>
#include <set>

#include "core/sha256.h"
#include "core/shape/strict_reader.h"
#include "core/text.h"
#include "tests/properties.h"
#include "tools/problem/schedule.h"

namespace sharkfuzz {
namespace {

bool is_valid(std::string_view name, const Case& input) {
  const Problem& of = problem(name);
  const std::string text = of.inputs->write(input);
  try {
    const Case again = case_of(of, text);
    return of.inputs->write(again) == text &&
           of.solvers->solve(kFast, again) == of.solvers->solve(kFast, input);
  } catch (const InputError&) {
    return false;
  }
}

void require_valid(std::string_view name, std::uint64_t seed) {
  const Domain<Case>& domain = domains().at(name);
  Rng rng(seed);
  for (Case& input : some_cases(name)) {
    ASSERT_ON(name, input, is_valid(name, input));
    // Large cases have too many shrink steps to try them all.
    for (std::size_t pass = 0; pass < domain.passes.size(); ++pass) {
      const ShrinkSteps<Case> steps = domain.shrink_steps(input, pass);
      const auto smaller = steps.count > 0 ? steps.at(rng.below(steps.count)) : std::nullopt;
      if (smaller) ASSERT_ON(name, *smaller, is_valid(name, *smaller));
    }
    for (int i = 0; i < 3; ++i) input = domain.mutated(input, rng);
    ASSERT_ON(name, input, is_valid(name, input));
  }
  for (const Case& smaller : shrinks_of(domain, *gen_of(domain, domain.profiles[0])))
    ASSERT_ON(name, smaller, is_valid(name, smaller));
}

// Shrink steps are filtered by the domain's own measure of size, so that is no judge of them. Where
// they lead is: to the least input there is, give or take the order of its numbers.
void expect_shrinks_reach(std::string_view name, std::string_view least) {
  const Domain<Case>& domain = domains().at(name);
  Rng rng(1);
  for (int recipe = 0; recipe < kRecipes; ++recipe) {
    Case input = domain.make(domain.profiles[0], rng, recipe);
    std::set<std::string> seen = {clean_text(domain, input)};
    while (const auto smaller = shrinks_of(domain, input).next()) {
      input = *smaller;
      ASSERT_TRUE(seen.insert(clean_text(domain, input)).second) << "a circle at\n"
                                                                 << clean_text(domain, input);
    }
    const std::string end = clean_text(domain, input);
    EXPECT_TRUE(std::ranges::is_permutation(words_of(end), words_of(least))) << name << "\n" << end;
  }
}

TEST(ValidityTest, ShrinkStepsLeadToTheLeastInput) {
  expect_shrinks_reach("baby-shark", "2  9 0  0 0");
  expect_shrinks_reach("fishing-king", "2 2 0");
  expect_shrinks_reach("rain-wizard", "2 1  0 0  0 0  1 1");
  expect_shrinks_reach("fireball-wizard", "4 0 1");
  expect_shrinks_reach("tornado-wizard", "3  0 0 0  0 0 0  0 0 0");
  expect_shrinks_reach("shark-middle-school", "1 1 0");
  expect_shrinks_reach("blizzard-wizard", "3 1  0 0 0  0 0 0  0 0 0  1 1");
  expect_shrinks_reach("pacman", "1 1  1 1  1 1 1");
}

RC_GTEST_PROP(ValidityTest, CasesShrinksAndMutantsOfTheFirstThree, (std::uint64_t seed)) {
  for (const auto& [name, domain] : domains()) {
    if (is_of_the_first_three(name)) require_valid(name, seed);
  }
}

// A quarter of them in each round.
RC_GTEST_PROP(ValidityTest, CasesShrinksAndMutantsOfTheOthers, (std::uint64_t seed)) {
  Rng rng(seed);
  for (const auto& [name, domain] : domains()) {
    if (!is_of_the_first_three(name) && rng.percent(25)) require_valid(name, seed);
  }
}

TEST(ValidityTest, EveryProblemHasAWorldOfValidCases) {
  for (const auto& each : problems()) {
    ASSERT_FALSE(each->inputs->worlds().empty()) << each->name();
    Rng rng(1);
    std::set<std::string> texts;
    for (int i = 0; i < 200; ++i) {
      const Case input = each->inputs->world_case(0, rng.below(each->inputs->worlds()[0].cases));
      ASSERT_TRUE(is_valid(each->name(), input)) << each->inputs->write(input);
      texts.insert(each->inputs->write(input));
    }
    EXPECT_GT(texts.size(), 170U) << each->name();
  }
}

RC_GTEST_PROP(ProfilesTest, TinyIsTiny, ()) {
  const auto tiny = [](std::string_view name) {
    return *gen_of(domains().at(name), domains().at(name).profiles[0]);
  };
  RC_ASSERT(instance_in<baby_shark::Instance>(tiny("baby-shark")).side() <= 4);
  const auto pond = instance_in<fishing_king::Instance>(tiny("fishing-king"));
  RC_ASSERT(std::max(pond.rows, pond.cols) <= 4);
  for (const auto& shark : pond.sharks) RC_ASSERT(shark.speed <= 12);
  const auto field = instance_in<rain_wizard::Instance>(tiny("rain-wizard"));
  RC_ASSERT(field.side() <= 4);
  RC_ASSERT(field.moves.size() <= 5U);
  // A shape alone would give these hundreds of rounds.
  for (const char* name : {"fireball-wizard", "firestorm-wizard", "copy-wizard"})
    RC_ASSERT(!problem(name).inputs->is_large(tiny(name)));
}

TEST(ProfilesTest, MaxHasEveryDimensionAtItsLimit) {
  for (const auto& [name, header] : {std::pair("baby-shark", "20\n"),
                                     {"fishing-king", "100 100 10000\n"},
                                     {"rain-wizard", "50 100\n"},
                                     {"fireball-wizard", "50 2500 1000\n"},
                                     {"tornado-wizard", "499\n"},
                                     {"firestorm-wizard", "6 1000\n"},
                                     {"shark-elementary", "20\n"},
                                     {"shark-middle-school", "20 5\n"},
                                     {"blizzard-wizard", "49 100\n"},
                                     {"maze-tower-defense", "25 100\n"}}) {
    const Problem& of = problem(name);
    EXPECT_TRUE(
        of.inputs->write(of.inputs->generate(of.profile_named("max"), 1, 0)).starts_with(header));
  }
}

// A campaign resumes by seed and index, so a changed generator should be a decision, not an
// accident.
TEST(ProfilesTest, ASeedGivesTheSameValidCasesEverywhere) {
  const std::map<std::string, std::string> pinned = {{"baby-shark", "d693ac4a5168"},
                                                     {"fishing-king", "2c8d052fd3d6"},
                                                     {"rain-wizard", "59e4aafd6582"}};
  for (const auto& [name, hash] : pinned) {
    const Problem& of = problem(name);
    const Schedule schedule(of, {.seed = 1});
    std::string all;
    for (std::uint64_t i = 0; i < 500; ++i)
      all += of.inputs->write(case_of(of, of.inputs->write(schedule.at(i))));
    EXPECT_EQ(sha256(all).substr(0, 12), hash) << name;
  }
}

TEST(ProfilesTest, TheSmallestWorldsHoldWhatTheySay) {
  for (const auto& [name, distinct] :
       {std::pair("baby-shark", 1372U), {"fishing-king", 41472U}, {"rain-wizard", 65536U}}) {
    const Problem& of = problem(name);
    std::set<std::string> texts;
    for (std::uint64_t i = of.inputs->worlds()[0].cases; i-- > 0;)
      texts.insert(of.inputs->write(case_of(of, of.inputs->write(of.inputs->world_case(0, i)))));
    EXPECT_EQ(texts.size(), distinct);
  }
}

// Too large to walk here. But a world's numbering wraps round, and must do so just where the world
// is said to end: any sooner would repeat cases, and any later would leave some out.
TEST(ProfilesTest, TheLargerWorldsEndWhereTheySay) {
  for (const auto& [name, header] :
       {std::pair("baby-shark", "3\n"), {"fishing-king", "3 4 3\n"}, {"rain-wizard", "3 2\n"}}) {
    const Problem& of = problem(name);
    const std::uint64_t cases = of.inputs->worlds()[1].cases;
    Rng rng(1);
    std::map<std::string, std::uint64_t> indexes;
    for (int i = 0; i < 20'000; ++i) {
      const std::uint64_t index = rng.below(cases);
      const std::string text =
          of.inputs->write(case_of(of, of.inputs->write(of.inputs->world_case(1, index))));
      ASSERT_TRUE(text.starts_with(header)) << text;
      ASSERT_EQ(indexes.try_emplace(text, index).first->second, index) << text;
      ASSERT_EQ(of.inputs->write(of.inputs->world_case(1, index + cases)), text);
    }
  }
}

// SHARKFUZZ_SEEDS raises the number of seeds for a deeper run.
TEST(SituationsTest, TheFirst500CasesOfAnySeedMeetThemAllDecisively) {
  const char* asked = std::getenv("SHARKFUZZ_SEEDS");
  for (const auto& each : problems()) {
    const std::vector<Situation>& events = each->info.situations.events;
    const std::uint64_t usual = is_of_the_first_three(each->name()) ? 12 : 3;
    const std::uint64_t seeds = asked != nullptr ? std::stoull(asked) : usual;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      const Schedule schedule(*each, {.seed = seed});
      Events decisive;
      for (std::uint64_t i = 0; i < 500 && decisive.count() < events.size(); ++i) {
        const Case input = schedule.at(i);
        decisive |= each->insight.decisive_events(input, each->insight.survey(input));
      }
      for (std::size_t e = 0; e < events.size(); ++e)
        EXPECT_TRUE(decisive[e]) << each->name() << " seed " << seed << " misses "
                                 << events[e].name;
    }
  }
}

TEST(SituationsTest, TheFullBoardsNeverCollide) {
  const Problem& fishing = problem("fishing-king");
  const auto& measures = fishing.info.situations.measures;
  const auto eaten = std::ranges::find(measures, "most-eaten", &Situation::name) - measures.begin();
  ASSERT_LT(eaten, std::ssize(measures));
  for (const char* profile : {"full-still", "full-mirror"}) {
    EXPECT_EQ(fishing.insight.survey(fishing.inputs->generate(fishing.profile_named(profile), 1, 0))
                  .measures[eaten],
              0)
        << profile;
  }
}

TEST(SituationsTest, ATieThatLeavesTheTotalAloneIsMetButNotDecisive) {
  const Problem& baby = problem("baby-shark");
  const auto& events = baby.info.situations.events;
  const auto tie = std::ranges::find(events, "tie-by-row", &Situation::name) - events.begin();
  for (const auto& [text, decisive] :
       {std::pair("3\n0 1 0\n1 9 0\n0 0 0\n", false), {"3\n0 1 2\n1 9 0\n0 0 0\n", true}}) {
    const Case input = case_of(baby, text);
    EXPECT_TRUE(baby.insight.survey(input).met[tie]);
    EXPECT_EQ(baby.insight.decisive_events(input, baby.insight.survey(input))[tie], decisive);
  }
}

}  // namespace
}  // namespace sharkfuzz
