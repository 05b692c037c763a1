#include "tests/support.h"
#include "tools/problem/schedule.h"

namespace sharkfuzz {
namespace {

// This fails if a mistake, or a rule that one overrides, is missing from a problem's `Combined`.
TEST(CombiningTest, EachMistakeAloneIsAsItIsByItself) {
  for (const auto& each : problems()) {
    const Schedule schedule(*each, {.seed = 1});
    std::vector<Solver> unseen = each->wrong_solvers();
    std::erase_if(unseen, [](Solver solver) { return solver.variant > 0; });
    for (std::uint64_t at = 0; at < 500 && !unseen.empty(); ++at) {
      const Case input = schedule.at(at);
      const std::string right = each->solvers->solve(kFast, input).output;
      ASSERT_EQ(each->solvers->solve_with({}, input).value().output, right);
      std::erase_if(unseen, [&](Solver solver) {
        const Solution alone = each->solvers->solve(solver, input);
        if (!is_caught(*each, alone, input, right)) return false;
        EXPECT_EQ(each->solvers->solve_with({solver}, input), alone) << each->name_of(solver);
        return true;
      });
    }
    EXPECT_TRUE(unseen.empty()) << each->name();
  }
}

TEST(CombiningTest, TwoMistakesAreMadeTogetherEachInItsOwnVariant) {
  const Problem& rain = problem("rain-wizard");
  const Case input = rain.inputs->generate(rain.profile_named("max"), 1, 0);
  const Solver corner = rain.solver_named("wrong-corner:2");
  const int total = std::stoi(rain.solvers->solve(corner, input).output);
  ASSERT_GT(total, 65536);
  EXPECT_EQ(
      rain.solvers->solve_with({corner, rain.solver_named("narrow-total:1")}, input).value().output,
      std::to_string(total % 65536));
}

// The address sanitizer is what holds this to more than not crashing.
TEST(CombiningTest, AnyTwoRunSafelyOrAreRefused) {
  for (const auto& each : problems()) {
    const std::vector<Solver> all = each->wrong_solvers();
    std::size_t refused = 0;
    for (const int recipe : {1, 2, 3}) {
      const Case input = each->inputs->generate(each->profile_named("small"), recipe, recipe);
      for (const Solver a : all) {
        for (const Solver b : all)
          refused += a.mistake < b.mistake && !each->solvers->solve_with({a, b}, input) ? 1 : 0;
      }
    }
    EXPECT_GT(refused, 0U);
    EXPECT_LT(refused, all.size() * all.size());
  }
}

}  // namespace
}  // namespace sharkfuzz
