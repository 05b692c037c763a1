#include <algorithm>
#include <map>
#include <set>

#include "tests/properties.h"
#include "tools/diagnosis/known_mistakes.h"
#include "tools/engine/sources.h"
#include "tools/search/investigate.h"

namespace sharkfuzz {
namespace {

std::vector<Failure> failures_of(Referee& referee, std::uint64_t seed, std::size_t most = 1) {
  const Schedule schedule(referee.problem(), {.seed = seed});
  ScheduleSource source(schedule);
  return run_cases(referee, source, {.end = 500, .failures = most}).failures;
}

// The most numbers that a shrunk counterexample may hold. Where neither a mistake nor its problem
// is listed, it is 30, which is a 5x5 board or five sharks.
std::size_t stated_size(const Problem& of, std::string_view mistake) {
  static const std::map<std::string, std::size_t> kLarger = {
      {"baby-shark outgrows-the-nine", 82},
      {"baby-shark eats-own-start", 82},
      {"baby-shark far-sentinel", 401},
      {"baby-shark packed-key", 226},
      {"baby-shark capped-tie-list", 145},
      {"baby-shark size-capped", 37},
      {"baby-shark far-ties-misordered", 101},
      {"baby-shark narrow-total", 401},
      {"baby-shark meal-limit", 325},
      {"baby-shark last-row-missed", 401},
      {"fishing-king shark-array-too-small", 50003},
      {"rain-wizard narrow-water", 250},
      {"rain-wizard narrow-total", 700},
      {"rain-wizard cloud-array-too-small", 1200},
      {"rain-wizard packed-marks", 1400},
      {"teen-shark", 32},
      {"adult-shark", 80},
      {"shark-elementary", 81},
      {"shark-elementary array-of-400", 2001},
      {"tornado-wizard narrow-total", 82},
      {"firestorm-wizard deep-recursion", 1027},
      {"blizzard-wizard", 33}};
  for (const std::string& key : {of.name() + " " + std::string(mistake), of.name()}) {
    if (kLarger.contains(key)) return kLarger.at(key);
  }
  return 30;
}

void expect_found_shrunk_and_named(const Problem& of) {
  EXPECT_GE(of.info.mistakes.size(), 12U);
  for (const MistakeInfo& mistake : of.info.mistakes) {
    if (mistake.is_slow()) continue;
    SCOPED_TRACE(of.name() + " " + std::string(mistake.name));
    Referee referee(of, {.name = std::string(mistake.name)}, 1, nobody());
    const std::vector<Failure> failures = failures_of(referee, 1);
    ASSERT_FALSE(failures.empty());
    // Nothing can be taken from a case that needs thousands of things, so the search is cut short.
    const bool irreducible = stated_size(of, mistake.name) > 2000;
    const Finding finding = investigate(referee, failures[0], Seconds(irreducible ? 0.2 : 120));
    EXPECT_EQ(std::ranges::count(mistake.verdicts, finding.verdict()), 1);
    EXPECT_LE(words_of(of.inputs->write(finding.input)).size(), stated_size(of, mistake.name));
    if (irreducible) continue;
    EXPECT_TRUE(finding.minimal);
    const Mistakes named = diagnose(referee, finding, Seconds(120));
    EXPECT_EQ(named.size() == 1 ? of.name_of(named[0]) : "", mistake.name);
  }
}

TEST(MistakesTest, EveryWrongMistakeIsFoundShrunkAndNamed) {
  for (const auto& each : problems()) {
    if (is_of_the_first_three(each->name())) expect_found_shrunk_and_named(*each);
  }
}

// A twin shares its mistakes, and DefaultTestsTest finds them all there too.
TEST(SeriesMistakesTest, EveryWrongMistakeIsFoundShrunkAndNamed) {
  for (const auto& each : problems()) {
    if (!is_of_the_first_three(each->name()) && each->info.statement.edition == Edition::original)
      expect_found_shrunk_and_named(*each);
  }
}

TEST(MistakesTest, EverySlowMistakeIsRightAndCountsItsWork) {
  for (const auto& each : problems()) {
    if (is_of_the_first_three(each->name())) continue;
    const Case input = each->inputs->generate(each->profile_named("max"), 1, 0);
    for (const MistakeInfo& mistake : each->info.mistakes) {
      if (!mistake.is_slow()) continue;
      const Solution solution = each->solvers->solve(each->solver_named(mistake.name), input);
      EXPECT_EQ(solution.output, each->solvers->solve(kFast, input).output) << mistake.name;
      EXPECT_GT(solution.work, 10'000) << each->name() << " " << mistake.name;
    }
  }
}

// Against an upper bound on the work. Rain-wizard's are for 1250 clouds in a move, the most that
// can be kept up, since no cloud forms where it has just rained.
TEST(MistakesTest, SomeProfileDrivesEachSlowMistakeNearItsMostWork) {
  struct Slow {
    const char* problem;
    const char* mistake;
    const char* profile;
    double most;
  };
  for (const Slow& slow :
       {Slow{"baby-shark", "search-per-fish", "feast", 400.0 * 399 * 400 / 2},
        Slow{"fishing-king", "cell-by-cell", "full-still", 10000.0 * 100 * 1000},
        Slow{"rain-wizard", "wrap-by-addition", "gale", 1250.0 * 100 * 4},
        Slow{"rain-wizard", "list-search", "gale", 100 * (1250.0 * 1250 * 3 / 2)}}) {
    const Problem& of = problem(slow.problem);
    const Case input = of.inputs->generate(of.profile_named(slow.profile), 1, 0);
    const Solution solution = of.solvers->solve(of.solver_named(slow.mistake), input);
    EXPECT_EQ(solution.output, of.solvers->solve(kFast, input).output) << slow.mistake;
    EXPECT_GT(static_cast<double>(solution.work), 0.85 * slow.most) << slow.mistake;
  }
}

TEST(RapidCheckTest, FindsAndShrinksAMistakeWithOurGenerators) {
  const Problem& rain = problem("rain-wizard");
  const Domain<Case>& domain = domains().at("rain-wizard");
  rain_wizard::Instance last_failure;
  const bool held = rc::check("diagonals-wrap is right (this is meant to be falsified)", [&] {
    const Case input = *gen_of(domain, domain.profiles[rain.profile_named("small")]);
    const bool right = rain.solvers->solve(rain.solver_named("diagonals-wrap"), input) ==
                       rain.solvers->solve(kReference, input);
    if (!right) last_failure = instance_in<rain_wizard::Instance>(input);
    RC_ASSERT(right);
  });
  EXPECT_FALSE(held);
  EXPECT_EQ(last_failure.side(), 2);
  EXPECT_EQ(last_failure.moves.size(), 1U);
}

// The first line of the input, in the median over 20 seeds.
std::string median_header(std::string_view name, const std::string& mistake) {
  const Problem& of = problem(name);
  Referee referee(of, {.name = mistake}, 1, nobody());
  std::multiset<std::pair<Size, std::string>> results;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Case input = investigate(referee, failures_of(referee, seed).at(0), Seconds(120)).input;
    const std::string text = of.inputs->write(input);
    results.emplace(of.inputs->size(input), text.substr(0, text.find('\n')));
  }
  return std::next(results.begin(), 10)->second;
}

TEST(TrueMinimumTest, TiesBySearchOrder) {
  EXPECT_EQ(median_header("baby-shark", "ties-by-search-order"), "3");
}
TEST(TrueMinimumTest, StartCellBlocks) {
  EXPECT_EQ(median_header("baby-shark", "start-cell-blocks"), "2");
}
TEST(TrueMinimumTest, EarlyCollisions) {
  EXPECT_EQ(median_header("fishing-king", "early-collisions"), "2 2 2");
}
TEST(TrueMinimumTest, DiagonalsWrap) {
  EXPECT_EQ(median_header("rain-wizard", "diagonals-wrap"), "2 1");
}

}  // namespace
}  // namespace sharkfuzz
