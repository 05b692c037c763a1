#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

#include "core/text.h"
#include "generators/shape/tuning.h"
#include "tests/generators/shape/inputs.h"
#include "tests/support.h"
#include "tools/problem/bind.h"
#include "tools/problem/schedule.h"
#include "tools/problem/shrinker.h"

namespace sharkfuzz {
namespace {

// Any input, as it is.
struct AllNumbers {
  Numbers all;

  static AllNumbers read(NumberReader& in) { return {{in.next, in.end}}; }
  Numbers numbers() const { return all; }
};

struct Shrunk {
  std::string text;
  int runs = 0;
};

Shrunk descend_from(const Problem& of, const Case& start,
                    const std::function<bool(const Case&)>& fails) {
  int runs = 0;
  const auto probe = [&](const std::vector<Case>& inputs) {
    ++runs;
    return fails(inputs[0]) ? std::optional<std::size_t>(0) : std::nullopt;
  };
  Shrinker shrinker(of, start, probe, 1, [] { return false; });
  shrinker.descend();
  return {replaced(of.inputs->write(shrinker.best()), "\n", "~"), runs};
}

// From the first case of `max` that fails.
Shrunk shrunk(const std::string& shape, const std::function<bool(const Numbers&)>& fails) {
  const Domain<Value> plain = domain_for(shape);
  const auto of = bind_problem({.statement = problem("baby-shark").info.statement,
                                .domain = domain_of<AllNumbers>(plain.shape->source)});
  const auto case_fails = [&](const Case& input) {
    return fails(instance_in<AllNumbers>(input).all);
  };
  for (int recipe = 0; recipe < kRecipes; ++recipe) {
    const Case start = of->inputs->generate(of->profile_named("max"), recipe, recipe);
    if (case_fails(start)) return descend_from(*of, start, case_fails);
  }
  return {"nothing fails"};
}

TEST(LargeShrinkingTest, AFailureThatNeedsItsSizeGetsThereInAFewHundredRuns) {
  for (const char* rest : {"a[N]:-1e9..1e9", "a[N]:1..1e9~where distinct(a)",
                           "repeat N-1~ u:1..N v:1..N~where tree(u, v)"}) {
    const Shrunk result = shrunk(std::string("N:2..2e5~") + rest,
                                 [](const Numbers& all) { return all[0] > 100'000; });
    EXPECT_EQ(result.text.substr(0, 7), "100001~") << rest;
    EXPECT_LE(result.runs, 400) << rest;
  }
}

TEST(ShapeShrinkingTest, AnOverflowShrinksToTheValuesThatMakeIt) {
  const Shrunk result = shrunk("N:1..1000~a[N]:0..1e9", [](const Numbers& all) {
    return std::reduce(all.begin() + 1, all.end()) > std::numeric_limits<int>::max();
  });
  const std::string spaced = replaced(result.text, "~", " ");
  long long sum = 0;
  for (const auto& word : words_of(spaced)) sum += std::stoll(std::string(word));
  EXPECT_TRUE(result.text.starts_with("3~")) << result.text;
  EXPECT_EQ(sum - 3, 1LL << 31) << result.text;
}

TEST(ShapeShrinkingTest, AFailureThatRestsOnTheFirstDigitsKeepsJustThose) {
  const Shrunk result = shrunk("N:1..9~a[N]:0..1e9", [](const Numbers& all) {
    return std::ranges::any_of(all,
                               [](Number each) { return std::to_string(each).starts_with("100"); });
  });
  EXPECT_EQ(result.text, "1~100~");
}

TEST(ShapeShrinkingTest, APermutationStaysOne) {
  const auto falls_twice = [](const Numbers& all) {
    for (std::size_t i = 3; i < all.size(); ++i) {
      if (all[i - 2] > all[i - 1] && all[i - 1] > all[i]) return true;
    }
    return false;
  };
  EXPECT_EQ(shrunk("N:1..500~a[N]:1..N~where distinct(a)", falls_twice).text, "3~3 2 1~");
}

TEST(ShapeShrinkingTest, ATreeStaysOne) {
  const auto branches = [](const Numbers& all) {
    std::map<Number, int> degrees;
    return std::any_of(all.begin() + 1, all.end(), [&](Number end) { return ++degrees[end] == 3; });
  };
  const std::string text =
      shrunk("N:2..500~repeat N-1~ u:1..N v:1..N~where tree(u, v)", branches).text;
  EXPECT_TRUE(text.starts_with("4~")) << text;
}

TEST(ShapeShrinkingTest, AParentArrayLosesTheVerticesThatDoNotMatter) {
  const auto has_a_deep_fork = [](const Numbers& all) {
    std::map<Number, int> children;
    return std::any_of(all.begin() + 1, all.end(),
                       [&](Number parent) { return ++children[parent] == 2 && parent > 1; });
  };
  EXPECT_EQ(shrunk("N:2..500~p[i:N-1]:1..i", has_a_deep_fork).text, "4~1 2 2~");
}

TEST(ShapeShrinkingTest, ABigNumberKeepsOnlyTheDigitsThatItNeeds) {
  EXPECT_EQ(shrunk("N:1..10^100", [](const Numbers& all) { return all[0] >= 20; }).text,
            "10000000000000000000~");
}

// How many numbers the counterexample to each mistake has, of those that 2,000 cases catch.
std::vector<std::size_t> counterexample_sizes(const Catalog& catalog) {
  std::vector<std::size_t> sizes;
  for (const auto& of : catalog) {
    std::vector<Solver> uncaught = of->wrong_solvers();
    std::erase_if(uncaught, [](Solver solver) { return solver.variant > 0; });
    const Schedule schedule(*of, {.seed = 1});
    for (std::uint64_t i = 0; i < 2000 && !uncaught.empty(); ++i) {
      const Case start = schedule.at(i);
      std::erase_if(uncaught, [&](Solver mistake) {
        const auto fails = [&](const Case& input) {
          return is_caught(*of, mistake, input, of->solvers->solve(kFast, input).output);
        };
        if (!fails(start)) return false;
        // The median does not need the few that are slow to shrink.
        const std::string text = of->inputs->is_large(start)
                                     ? of->inputs->write(start)
                                     : replaced(descend_from(*of, start, fails).text, "~", " ");
        sizes.push_back(words_of(text).size());
        return true;
      });
    }
  }
  std::ranges::sort(sizes);
  return sizes;
}

TEST(UntunedTest, ShapesAloneCatchNearlyEveryMistakeAndShrinkItNearlyAsFar) {
  const std::vector<std::size_t> alone = counterexample_sizes(untuned_problems());
  const std::vector<std::size_t> tuned =
      counterexample_sizes({problems().begin(), problems().begin() + 3});
  ASSERT_EQ(tuned.size(), 72U);
  ASSERT_GE(alone.size(), 70U);
  EXPECT_LE(alone[36] * 2, tuned[36] * 3);
}

}  // namespace
}  // namespace sharkfuzz
