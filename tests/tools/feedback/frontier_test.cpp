#include "tools/feedback/frontier.h"

#include <gtest/gtest.h>

#include "tools/diagnosis/site_contrast.h"
#include "tools/engine/lanes.h"

namespace sharkfuzz {
namespace {

Site statement_site(std::uint64_t line, std::uint64_t count) {
  return {.key = line, .line = line, .counts = {count}};
}

Site comparison_site(std::int64_t left, std::int64_t right) {
  Site site{.key = 100, .kind = Site::Kind::comparison, .line = 7, .last = {left, right}};
  ++site.counts[left < right ? Site::less : left == right ? Site::equal : Site::greater];
  if (left != right) site.nearest = site.last;
  return site;
}

Behaviour behaviour_of_target(std::vector<Site> sites, std::uint64_t steps = 1) {
  return {.target = {std::move(sites), steps}};
}

std::set<int> inputs_picked(Frontier& frontier) {
  Rng rng(1);
  std::set<int> picked;
  for (int i = 0; i < 300; ++i)
    picked.insert(instance_in<int>(frontier.pick_lead(rng).value().input));
  return picked;
}

TEST(FrontierTest, BehaviourIsNewOnlyAtANewSiteOrAFarGreaterCount) {
  Frontier frontier;
  const auto is_new = [&](std::uint64_t line, std::uint64_t count) {
    return frontier.offer(case_holding(0), 5, behaviour_of_target({statement_site(line, count)}))
        .is_new_behaviour;
  };
  EXPECT_TRUE(is_new(3, 4));
  EXPECT_FALSE(is_new(3, 5));
  EXPECT_TRUE(is_new(3, 50));
  EXPECT_TRUE(is_new(4, 4));
  EXPECT_FALSE(is_new(9, 0));
  EXPECT_EQ(frontier.lines_reached(), (std::set{3, 4}));
}

TEST(FrontierTest, ACombinationOfTheTwoProgramsPathsIsKept) {
  Frontier frontier;
  const auto offer = [&](int input, std::uint64_t target_line, std::uint64_t solver_line) {
    frontier.offer(case_holding(input), input,
                   {{{statement_site(target_line, 1)}}, {{statement_site(solver_line, 1)}}});
  };
  offer(1, 10, 20);
  offer(2, 11, 21);
  offer(3, 10, 20);
  offer(4, 10, 21);
  EXPECT_EQ(inputs_picked(frontier), (std::set{1, 2, 4}));
}

TEST(FrontierTest, TheInputThatComesClosestLeadsWithItsOperands) {
  Frontier frontier;
  for (const int left : {10, 990, 500})
    frontier.offer(case_holding(left), 5, behaviour_of_target({comparison_site(left, 1000)}));
  Rng rng(1);
  int aimed = 0;
  for (int i = 0; i < 50; ++i) {
    const Frontier::Lead lead = frontier.pick_lead(rng).value();
    if (!lead.operands) continue;
    ++aimed;
    EXPECT_EQ(instance_in<int>(lead.input), 990);
    EXPECT_EQ(std::pair(lead.operands->left, lead.operands->right), std::pair(990L, 1000L));
  }
  EXPECT_GT(aimed, 0);
}

TEST(FrontierTest, TheCostliestMiddlingPatternIsGrownOnceInEachWay) {
  Frontier frontier;
  for (const int steps : {100, 900, 300})
    frontier.offer(case_holding(steps), 1000, behaviour_of_target({statement_site(1, 1)}, steps));
  Rng rng(1);
  for (const int times : {0, 1}) {
    const Frontier::Pattern pattern = frontier.pick_middling_pattern(rng, 2).value();
    EXPECT_EQ(std::pair(instance_in<int>(pattern.input), pattern.times_grown),
              std::pair(900, times));
  }
  EXPECT_FALSE(frontier.pick_middling_pattern(rng, 2));
}

TEST(FrontierTest, LargeCasesWaitUntilTheRestHaveHadAsLong) {
  Lanes lanes({{.cost = Cost::small}, {.profile = 1, .cost = Cost::large}}, 0);
  lanes.settle(1, Seconds(2));
  EXPECT_TRUE(lanes.are_large_cases_starving_the_rest());
  lanes.settle(0, Seconds(2.5));
  EXPECT_FALSE(lanes.are_large_cases_starving_the_rest());
}

std::vector<ProbedRun> runs_with(std::size_t count, const std::vector<Site>& sites) {
  return std::vector(count, ProbedRun{sites});
}

TEST(SiteContrastTest, ALineThatOnlyFailingRunsReachIsNamed) {
  const std::optional<LocatedCause> found = cause_in_sites(
      runs_with(10, {statement_site(2, 1), statement_site(5, 1), statement_site(6, 1)}),
      runs_with(50, {statement_site(2, 1)}));
  EXPECT_EQ(found.value().cause.kind, Cause::Kind::failing_line);
  EXPECT_EQ(found.value().line, 5);
}

TEST(SiteContrastTest, AComparisonThatIsEqualOnlyInFailingRunsIsNamed) {
  const std::optional<LocatedCause> found = cause_in_sites(runs_with(10, {comparison_site(4, 4)}),
                                                           runs_with(50, {comparison_site(3, 4)}));
  EXPECT_EQ(found.value().cause.kind, Cause::Kind::equal_sides);
  EXPECT_EQ(found.value().line, 7);
}

TEST(SiteContrastTest, ThinEvidenceSaysNothing) {
  const std::vector<Site> equal = {comparison_site(4, 4)};
  std::vector<ProbedRun> passing = runs_with(50, {comparison_site(3, 4)});
  EXPECT_FALSE(cause_in_sites(runs_with(2, equal), passing));
  std::vector<ProbedRun> with_an_exception = runs_with(20, equal);
  with_an_exception.push_back(passing[0]);
  EXPECT_FALSE(cause_in_sites(with_an_exception, passing));
  passing.resize(80, {equal});
  EXPECT_FALSE(cause_in_sites(runs_with(30, equal), passing));
}

}  // namespace
}  // namespace sharkfuzz
