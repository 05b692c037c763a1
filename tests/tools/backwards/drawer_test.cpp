#include "tools/backwards/drawer.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>

#include "core/shape/lists.h"
#include "tests/support.h"
#include "tools/backwards/tape_shrinks.h"

namespace sharkfuzz::backwards {
namespace {

using Values = std::vector<long long>;

Values values_in(const std::string& text) {
  std::istringstream in(text);
  return {std::istream_iterator<long long>(in), {}};
}

// One of those in validators.cc.
class Studied {
 public:
  explicit Studied(const std::string& name, const Words& samples = {})
      : drawer_(Path(SHARKFUZZ_ROOT) / "tests/tools/backwards/validators.cc", {name}, {}, nobody()),
        is_usable_(drawer_.study(samples)) {}

  bool is_usable() const { return is_usable_; }

  std::string drawn(Scale scale, int number) const {
    const Recipe recipe{{scale}, number % kRecipes, static_cast<std::uint64_t>(number)};
    return drawer_.ask({ServerRequest::Kind::generate, recipe}).run.text;
  }

  std::string hardest(int recipe) const {
    return drawer_.ask({ServerRequest::Kind::generate, {{Scale::greatest, Theme::hard}, recipe}})
        .run.text;
  }

  std::set<std::string> small_inputs() const {
    std::set<std::string> texts;
    for (int number = 0; number < 40; ++number) texts.insert(drawn(Scale::small, number));
    texts.erase("");
    return texts;
  }

  ServerReply read(const std::string& text) const {
    ServerReply reply = drawer_.ask({.kind = ServerRequest::Kind::read, .texts = {text}});
    reply.model.ending = drawer_.model().ending;
    return reply;
  }

  std::string mutated(const std::string& text, std::uint64_t seed) const {
    return drawer_.ask({ServerRequest::Kind::mutate, {.seed = seed}, {text}}).run.text;
  }

  std::string shrunk(std::string text, const std::function<bool(const std::string&)>& fails) const {
    for (std::string last; std::exchange(last, text) != text;) {
      for (int pass = 0; pass < kTapeShrinkPasses; ++pass) text = after_pass(text, pass, fails);
    }
    return text;
  }

 private:
  std::string after_pass(const std::string& text, int pass,
                         const std::function<bool(const std::string&)>& fails) const {
    const ServerReply draws = read(text);
    const ShrinkSteps<Tape> steps = tape_shrinks(draws.model, draws.run, pass);
    for (int step = 0; step < steps.count; ++step) {
      const std::optional<Tape> script = steps.at(step);
      std::string next =
          script ? drawer_.ask({.kind = ServerRequest::Kind::replay, .script = *script}).run.text
                 : "";
      if (!next.empty() && std::pair(next.size(), next) < std::pair(text.size(), text) &&
          fails(next))
        return next;
    }
    return text;
  }

  Drawer drawer_;
  bool is_usable_;
};

bool is_a_tree(const Values& values) {
  const long long n = values.at(0);
  DisjointSets pieces(n + 1);
  long long joins = 0;
  for (std::size_t at = 1; at + 1 < values.size(); at += 2)
    joins += pieces.join(values[at], values[at + 1]) ? 1 : 0;
  return joins == n - 1 && std::ssize(values) == 2 * n - 1;
}

TEST(BackwardsTest, DrawsListsWithTheHabitsOfShapes) {
  const Studied list("list");
  int constant = 0;
  int sorted = 0;
  int extreme = 0;
  for (int number = 0; number < 120; ++number) {
    const Values all = values_in(list.drawn(Scale::small, number));
    const Values values(all.begin() + 1, all.end());
    ASSERT_EQ(std::ssize(values), all.at(0));
    const std::size_t different = std::set(values.begin(), values.end()).size();
    constant += values.size() > 4 && different == 1 ? 1 : 0;
    sorted += different > 4 && std::ranges::is_sorted(values) ? 1 : 0;
    extreme += std::ranges::count(values, -1'000'000'000'000) > 0 ? 1 : 0;
  }
  EXPECT_GT(std::min({constant, sorted, extreme}), 0)
      << constant << " " << sorted << " " << extreme;
  EXPECT_EQ(values_in(list.drawn(Scale::greatest, 0)).size(), 100'001U);
  EXPECT_EQ(list.drawn(Scale::medium, 5), Studied("list").drawn(Scale::medium, 5));
}

TEST(BackwardsTest, DrawsTheHardFamiliesOfShapes) {
  // The one test case that the limit has room for.
  EXPECT_TRUE(Studied("capped").hardest(3).starts_with("1\n100000\n"));
  // A path that ends at the last vertex, and then two arms from the first.
  const Studied tree("tree");
  EXPECT_TRUE(tree.hardest(0).ends_with("\n99998 99999\n99999 100000\n"));
  EXPECT_TRUE(contains(tree.hardest(1), "\n49999 50000\n1 50001\n"));
  EXPECT_TRUE(Studied("maze").hardest(0).starts_with("300 300\nS" + std::string(299, '.') + "\n" +
                                                     std::string(299, '#') + ".\n"));
}

TEST(BackwardsTest, AFailureThatRestsOnTheFirstDigitsKeepsJustThose) {
  const auto fails = [](const std::string& text) { return contains(text, "\n100"); };
  EXPECT_EQ(Studied("list").shrunk("1\n1000000000\n", fails), "1\n100\n");
}

TEST(BackwardsTest, ReadsForwardsAsStrictlyAsTestlib) {
  const Studied list("list");
  const auto run = list.read("2\n-7 0\n").run;
  ASSERT_TRUE(run.is_valid());
  ASSERT_EQ(run.draws.size(), 3U);
  EXPECT_EQ(run.draws[1].value, -7);
  for (const char* text : {"2\n-7 0", "2\n-7  0\n", "2\n-7 0 \n", "2\n-07 0\n", "2\n-7 -0\n",
                           "2\n+7 0\n", "2\r\n-7 0\r\n", "2\n-7 0\n\n", "2\n-7\n", "0\n\n", "",
                           "1\n1000000000001\n", "1\n99999999999999999999\n", "1\n1.0\n"})
    EXPECT_FALSE(list.read(text).run.is_valid()) << text;
}

TEST(BackwardsTest, MakesALargePermutation) {
  Values values = values_in(Studied("permutation").drawn(Scale::greatest, 0));
  ASSERT_EQ(values.size(), 100'001U);
  EXPECT_EQ(std::set(values.begin() + 1, values.end()).size(), 100'000U);
}

TEST(BackwardsTest, MakesLargeTreesOfDifferentKinds) {
  const Studied tree("tree");
  std::set<int> widest;
  for (int number = 0; number < 4; ++number) {
    const Values values = values_in(tree.drawn(Scale::greatest, number));
    ASSERT_EQ(values.at(0), 100'000);
    EXPECT_TRUE(is_a_tree(values));
    std::vector<int> degrees(100'001);
    for (std::size_t at = 1; at < values.size(); ++at) ++degrees[values[at]];
    widest.insert(std::ranges::max(degrees));
  }
  EXPECT_TRUE(widest.contains(2) && widest.contains(99'999)) << "a path and a star";
}

TEST(BackwardsTest, MakesALargeInputWithoutTheQueriesThatItCannotRepair) {
  const Studied removals("removals");
  for (int recipe = 0; recipe < 3; ++recipe)
    EXPECT_EQ(values_in(removals.hardest(recipe)).at(0), 50'000) << recipe;
}

TEST(BackwardsTest, MakesALargeTreeThoughTheValidatorCrashesOnACycle) {
  const Values values = values_in(Studied("brittle_tree").hardest(0));
  ASSERT_EQ(values.at(0), 20'000);
  EXPECT_TRUE(is_a_tree(values));
}

TEST(BackwardsTest, MakesALargeListOfParents) {
  const Values values = values_in(Studied("parents").drawn(Scale::greatest, 0));
  ASSERT_EQ(values.at(0), 3000);
  Values edges = {3001};
  for (int node = 1; node <= 3000; ++node) edges.insert(edges.end(), {node, values.at(node)});
  EXPECT_TRUE(is_a_tree(edges));
}

TEST(BackwardsTest, FillsASumUpToItsCap) {
  const Studied capped("capped");
  for (int number = 0; number < 4; ++number) {
    const Values values = values_in(capped.drawn(Scale::greatest, number));
    const long long total = std::ssize(values) - 1 - values.at(0);
    EXPECT_LE(total, 100'000);
    EXPECT_GT(total, 90'000);
  }
}

TEST(BackwardsTest, LearnsAGridWhoseWidthAndLettersAreCheckedAfterTheRead) {
  for (const Words& samples : {Words{"2 3\nS.#\n...\n"}, Words{}}) {
    const Studied maze("maze", samples);
    EXPECT_GE(maze.small_inputs().size(), 35U);
    const std::string large = maze.drawn(Scale::greatest, 0);
    EXPECT_EQ(large.size(), 8U + 300 * 301);
    EXPECT_EQ(std::ranges::count(large, 'S'), 1);
  }
}

TEST(BackwardsTest, RepeatsAnEarlierWordWhereItMust) {
  const std::set<std::string> texts = Studied("names").small_inputs();
  EXPECT_GE(texts.size(), 30U);
  for (const std::string& text : texts) {
    const std::vector<std::string_view> words = words_of(text);
    EXPECT_GE(std::ranges::count(words, words.back()), 2) << text;
  }
}

TEST(BackwardsTest, LearnsHowManyRoundsThereMayBe) {
  EXPECT_EQ(lines_of(trimmed(Studied("until_zero").drawn(Scale::greatest, 1))).size(), 501U);
  const std::string reals = Studied("until_the_end").drawn(Scale::greatest, 0);
  ASSERT_EQ(words_of(reals).size(), 200U);
  for (const std::string_view word : words_of(reals))
    EXPECT_TRUE(std::set({3U, 4U}).contains(word.size() - word.find('.'))) << word;
}

TEST(BackwardsTest, FindsTheWordThatEndsAnInputInTheSource) {
  const std::string text = Studied("until_a_word").drawn(Scale::greatest, 0);
  EXPECT_TRUE(text.ends_with("\nSTOP\n-\n"));
  EXPECT_GT(lines_of(text).size(), 1000U);
}

TEST(BackwardsTest, LearnsHowLongAWordMayBe) {
  EXPECT_EQ(Studied("word").drawn(Scale::greatest, 0).size(), 5001U);
}

TEST(BackwardsTest, OutlivesAValidatorThatLoopsCrashesOrHoards) {
  const Studied unruly("unruly");
  for (const char* text : {"1\n", "2\n", "3\n"}) EXPECT_FALSE(unruly.read(text).run.is_valid());
  EXPECT_TRUE(unruly.read("4\n").run.is_valid());
  EXPECT_FALSE(Studied("endless").is_usable());
}

TEST(BackwardsTest, MutantsStayValid) {
  const Studied tree("tree");
  std::set<std::string> mutants;
  for (int seed = 0; seed < 30; ++seed)
    mutants.insert(tree.mutated("5\n1 2\n2 3\n2 4\n4 5\n", seed));
  mutants.erase("");
  EXPECT_GE(mutants.size(), 15U);
  for (const std::string& text : mutants) EXPECT_TRUE(is_a_tree(values_in(text))) << text;
}

TEST(BackwardsTest, ShrinksToTheLeastValidInput) {
  const auto has_a_fork = [](const std::string& text) {
    const Values values = values_in(text);
    return std::ranges::any_of(values, [&](long long node) {
      return std::count(values.begin() + 1, values.end(), node) > 2;
    });
  };
  const std::string tree =
      Studied("tree").shrunk("8\n8 1\n1 2\n2 7\n7 3\n7 4\n4 5\n6 5\n", has_a_fork);
  EXPECT_EQ(values_in(tree).at(0), 4);
  EXPECT_TRUE(is_a_tree(values_in(tree)));

  const auto has = [](const char* part) {
    return [part](const std::string& text) { return contains(text, part); };
  };
  EXPECT_EQ(Studied("capped").shrunk("3\n2\n1 2\n3\n4 9 5\n1\n6\n", has("9")), "1\n1\n9\n");
  const auto are_seven_apart = [](const std::string& text) {
    const Values values = values_in(text);
    return values.size() == 3 && values[2] - values[1] == 7;
  };
  EXPECT_EQ(Studied("list").shrunk("2\n876543210987 876543210994\n", are_seven_apart), "2\n0 7\n");
  EXPECT_EQ(Studied("until_zero").shrunk("5\n77\n3\n0\n", has("77")), "77\n0\n");
  EXPECT_EQ(Studied("maze").shrunk("3 4\n....\n.#.#\n..S.\n", has(".S")).size(), 10U);
}

}  // namespace
}  // namespace sharkfuzz::backwards
