// What the first few hundred cases of a shape must reach, on any seed.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <set>

#include "core/shape/strict_reader.h"
#include "generators/shape/worlds.h"
#include "tests/generators/shape/inputs.h"

namespace sharkfuzz {
namespace {

using Column = Value::Column;
// One case's values, by the names of its fields.
using Fields = std::function<const Column&(std::string_view)>;
using Goals = std::map<std::string, std::function<bool(const Fields&)>>;

void expect_reached(const std::string& shape, const Goals& goals) {
  const Domain<Value> domain = domain_for(shape);
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const std::vector<Value> values = opening_of(domain, seed);
    for (const auto& goal : goals) {
      const auto reaches = [&](const Value& value) {
        return goal.second(
            [&](std::string_view name) -> const Column& { return column_of(domain, value, name); });
      };
      EXPECT_TRUE(std::ranges::any_of(values, reaches)) << goal.first << ", seed " << seed;
    }
  }
}

std::size_t variety(const Column& a) { return std::set(a.begin(), a.end()).size(); }
bool has(const Column& a, Number value) { return std::ranges::count(a, value) > 0; }
bool has_period(const Column& a, std::size_t period) {
  return std::equal(a.begin() + static_cast<int>(period), a.end(), a.begin());
}
std::size_t commonest(const Column& a) {
  std::map<Number, std::size_t> counts;
  std::size_t most = 0;
  for (const Number each : a) most = std::max(most, ++counts[each]);
  return most;
}

TEST(ShapeProfilesTest, Arrays) {
  Goals goals = {
      {"least", [](auto f) { return f("N")[0] == 1; }},
      {"just above", [](auto f) { return f("N")[0] == 2; }},
      {"all extreme",
       [](auto f) {
         return f("N")[0] == 500 &&
                std::ranges::all_of(f("a"), [](Number a) { return std::abs(a) > 999'999'990; });
       }},
      {"constant", [](auto f) { return f("N")[0] == 500 && variety(f("a")) == 1; }},
      {"sorted", [](auto f) { return variety(f("a")) > 99 && std::ranges::is_sorted(f("a")); }},
      {"reversed",
       [](auto f) {
         return variety(f("a")) > 99 && std::ranges::is_sorted(f("a"), std::greater());
       }},
      {"two values",
       [](auto f) {
         return f("N")[0] > 99 && variety(f("a")) == 2 && commonest(f("a")) + 9 < f("a").size();
       }},
      {"nearly constant",
       [](auto f) {
         return f("N")[0] > 99 && variety(f("a")) > 1 && commonest(f("a")) + 5 > f("a").size();
       }},
      {"periodic",
       [](auto f) { return f("N")[0] > 99 && variety(f("a")) > 1 && has_period(f("a"), 60); }},
      {"extreme at one end", [](auto f) {
         const Column& a = f("a");
         return a.size() > 9 && std::abs(a[0]) == 1'000'000'000 &&
                std::ranges::count(a, a[0]) == 1 && variety(a) < 20;
       }}};
  for (const Number value : {-1'000'000'000, -1, 0, 1, 1000, 65'535, 65'536, 1'000'000'000})
    goals[std::to_string(value)] = [=](auto f) { return has(f("a"), value); };
  expect_reached("N:1..500~a[N]:-1e9..1e9", goals);
}

TEST(ShapeProfilesTest, Grids) {
  const auto walls = [](const Fields& f) {
    return std::ranges::count(f("g"), '#') * 100 / std::ssize(f("g"));
  };
  const auto is_wide = [](const Fields& f) { return f("R")[0] > 9 && f("C")[0] > 9; };
  const auto mostly = [=](const Fields& f, const std::function<bool(Number, Number)>& is_wall) {
    Number same = 0;
    for (Number i = 0; i < std::ssize(f("g")); ++i)
      same += (f("g")[i] == '#') == is_wall(i / f("C")[0], i % f("C")[0]) ? 1 : 0;
    return is_wide(f) && std::max(same, std::ssize(f("g")) - same) * 10 > std::ssize(f("g")) * 8;
  };
  expect_reached("R:1..30 C:1..30~g[R][C]:\"SE.#\"~where count(g, 'S') = 1~where count(g, 'E') = 1",
                 {{"one row", [](auto f) { return f("R")[0] == 1 && f("C")[0] == 30; }},
                  {"one column", [](auto f) { return f("R")[0] == 30 && f("C")[0] == 1; }},
                  {"nearly empty", [=](auto f) { return is_wide(f) && walls(f) < 3; }},
                  {"nearly full", [=](auto f) { return is_wide(f) && walls(f) > 95; }},
                  {"winding",
                   [=](auto f) {
                     return mostly(f, [](Number r, Number) { return r % 2 == 1; }) ||
                            mostly(f, [](Number, Number c) { return c % 2 == 1; });
                   }},
                  {"far apart", [=](auto f) {
                     return is_wide(f) && f("g").front() + f("g").back() == 'S' + 'E';
                   }}});
}

TEST(ShapeProfilesTest, Strings) {
  // The depth of a balanced string, and -1 for any other.
  const auto deepest = [](const Column& s) {
    int depth = 0;
    int most = 0;
    for (const Number c : s) {
      depth += c == '(' ? 1 : -1;
      if (depth < 0) return -1;
      most = std::max(most, depth);
    }
    return depth == 0 ? most : -1;
  };
  expect_reached("s[1..200]:\"()\"",
                 {{"mirrored",
                   [](auto f) {
                     return f("s").size() > 40 && commonest(f("s")) + 9 < f("s").size() &&
                            std::equal(f("s").begin(), f("s").end(), f("s").rbegin());
                   }},
                  {"nested", [=](auto f) { return deepest(f("s")) > 5; }}});
}

TEST(ShapeProfilesTest, Trees) {
  const auto degree = [](const Fields& f) {
    Column ends = f("u");
    ends.insert(ends.end(), f("v").begin(), f("v").end());
    return f("N")[0] == 300 ? commonest(ends) : 0;
  };
  const auto is_ordered = [](const Fields& f) {
    return std::ranges::equal(f("u"), f("v"),
                              [](Number u, Number v) { return std::abs(u - v) == 1; });
  };
  expect_reached("N:2..300~repeat N-1~ u:1..N v:1..N~where tree(u, v)",
                 {{"ordered path", [=](auto f) { return degree(f) == 2 && is_ordered(f); }},
                  {"shuffled path",
                   [=](auto f) {
                     return f("N")[0] > 20 && commonest(f("u")) <= 2 && commonest(f("v")) <= 2 &&
                            !is_ordered(f);
                   }},
                  {"star", [=](auto f) { return degree(f) == 299; }},
                  {"caterpillar or balanced", [=](auto f) { return degree(f) == 3; }}});
}

TEST(ShapeProfilesTest, ParentArrays) {
  const auto has_most_children = [](std::size_t most) {
    return [=](const Fields& f) { return f("N")[0] == 300 && commonest(f("p")) == most; };
  };
  expect_reached("N:2..300~p[i:N-1]:1..i", {{"path", has_most_children(1)},
                                            {"star", has_most_children(299)},
                                            {"balanced", [](auto f) {
                                               return f("N")[0] == 300 && f("p").back() == 150 &&
                                                      f("p")[3] == 2;
                                             }}});
}

TEST(ShapeProfilesTest, BigNumbers) {
  Goals goals;
  for (const std::string& number : {"1" + std::string(30, '0'), "-1" + std::string(30, '0'),
                                    std::string("0"), std::string("-1")})
    goals[number] = [=](auto f) { return std::ranges::equal(f("N"), number); };
  goals["long and mixed"] = [](auto f) { return f("N").size() == 30 && variety(f("N")) > 5; };
  expect_reached("N:-10^30..10^30", goals);
}

TEST(ShapeProfilesTest, TotalsAndKindsOfQuery) {
  const auto total = [](const Fields& f) { return std::reduce(f("N").begin(), f("N").end()); };
  expect_reached("T:1..50~repeat T~ N:1..1000~ a[N]:1..9~where sum(N) <= 1000",
                 {{"spent on one", [](auto f) { return f("N") == Column{1000}; }},
                  {"spread over all", [=](auto f) {
                     return f("T")[0] == 50 && total(f) == 1000 && variety(f("N")) == 1;
                   }}});
  expect_reached("N:1..300 Q:1..300~repeat Q~ either~  1 i:1..N~  2 l:1..N r:l..N",
                 {{"only the first", [](auto f) { return f("i").size() > 99 && f("l").empty(); }},
                  {"only the second", [](auto f) { return f("l").size() > 99 && f("i").empty(); }},
                  {"one index", [](auto f) {
                     return f("N")[0] > 99 && f("l").size() > 9 && f("i").size() > 9 &&
                            commonest(f("i")) == f("i").size();
                   }}});
}

TEST(ShapeProfilesTest, SomeGreatestInputsHaveOneCaseThatTakesTheWholeTotal) {
  const Domain<Value> domain =
      domain_for("T:1..99~repeat T~ N:1..99~ a[N]:1..9~where sum(N) <= 99");
  Rng rng(1);
  EXPECT_TRUE(text_of(domain, domain.make(domain.profiles.back(), rng, 1)).starts_with("1~99~"));
}

TEST(ShapeProfilesTest, ConditionsHoldByConstructionAtFullSize) {
  for (const auto& [shape, start] : std::vector<std::pair<std::string, std::string>>{
           {"N:1..1e5~a[N]:1..1000~where distinct(a)", "1000~"},
           {"N:1..300 M:0..1e5~repeat M~ u:1..N v:1..N~where simple(u, v)", "300 44850~"},
           {"N:1..1e5 M:0..2e4~repeat M~ u:1..N v:1..N~where connected(u, v) and acyclic(u, v)",
            "20001 20000~"},
           {"N:1..1e4 M:1..1e4~where N*M <= 5e4 and N % 1000 = 7~g[N][M]:\"01\"", "9007 5~"},
           {"N:1..2e4~a[N]:1..1e9~where sum(a) = 1e9", "20000~"},
           {"N:1..2e4~a[N]:1..2~where all(i:2..N, a[i] != a[i-1])", "20000~"},
           {"N:1..2e4~a[N]:1..4e4~where all(i:2..N, a[i-1] + 2 <= a[i])", "20000~"},
           {"N:1..2e3~a[N]:1..1e9~where all(i:N, prime(a[i]))", "2000~"},
           {"N:1..2e3~a[N]:1..1e6~where all(i:N, prime(a[i])) and distinct(a)", "2000~"},
           {"N:1..2e3~a[N]:1..10^30~where all(i:N, a[i] % 2 = 1)", "2000~"},
           {"N:1..2e4~repeat N~ l:1..1e9 r:l..1e9~where all(i:2..N, r[i-1] < l[i])", "20000~"},
           {"N:1..2e3~repeat N~ a[1..9]:0..9 0~ where distinct(a)", "2000~"},
           {"N:1..2e4 M:0..3e4~repeat M~ u:1..N v:1..N~where reachable(u, v, 1)", "20000 30000~"},
           {"T:1..2e3~repeat T~ N:1..2e4~ repeat N~  k:0..2e4 a[k]:1..9~where sum(N) <= 2e4 and "
            "sum(k) <= 2e4",
            "2000~"},
           {"N:1..99~a[N]:1..1e6~where all(i:N, j:i-1, abs(a[i] - a[j]) >= 9)", "99~"},
           {"N:1..2e4~a[N]:1..9~b[i:N]:a[i]+1..9", "20000~"},
           {"N:1..2e4~w[N][1..3]:\"a-j\"~where distinct(w)", "1110~"},
           {"N:1..99 M:1..99~a[N]:1..198~b[M]:1..198~where distinct(a) and distinct(b) and "
            "disjoint(a, b)",
            "99 99~"},
           {"N:1..20001~s[N]:\"()[]{}\"~where balanced(s)", "20000~"},
           {"N:1..2e4~s[N]:\"a-z\"~where matches(s, \"(ab|cd)*x\")", "19999~"},
           {"N:3..2e3~(x:-1e4..1e4 y:-1e4..1e4)[N]~where convex(x, y)", "2000~"},
           {"N:3..2e4~(x:1..99 y:1..99)[N]~where polygon(x, y)", "9801~"},
           {"N:1..99 M:0..1e5~repeat M~ u:1..N v:1..N~where simple(u, v) and bipartite(u, v)",
            "99 2450~"},
           {"N:1..2e4 M:0..9~repeat M~ u:1..N v:1..N~where reachable(u, v, 1, N)", "20000 9~"}}) {
    const Domain<Value> domain = domain_for(shape);
    Rng rng(1);
    const Value value = domain.make(domain.profiles.back(), rng, 0);
    EXPECT_EQ(text_of(domain, read_strictly(*domain.shape, write_text(*domain.shape, value)))
                  .substr(0, start.size()),
              start)
        << shape;
  }
}

TEST(ShapeProfilesTest, AShapeThatNoInputSatisfiesIsNamed) {
  for (const auto& [shape, error] : std::vector<std::pair<std::string, std::string>>{
           {"N:5..9~a[N]:1..4~where distinct(a)",
            "3:7: no input was found that satisfies 'distinct(a)'"},
           {"a:1..9 b:1..9~where a*b = 23", "2:7: no input was found that satisfies 'a*b = 23'"},
           {"a[1e9]:1..9",
            "1:1: even the smallest input of this shape is over the limit of 64 MiB"}}) {
    const Domain<Value> domain = domain_for(shape);
    Rng rng(1);
    try {
      ADD_FAILURE() << text_of(domain, domain.make(domain.profiles[0], rng, 0));
    } catch (const ShapeError& refusal) {
      EXPECT_EQ(refusal.what(), error);
    }
  }
}

TEST(ShapeProfilesTest, AWorldHoldsEachOfItsInputsOnce) {
  for (const auto& [shape, cases] : std::vector<std::pair<std::string, std::uint64_t>>{
           {"N:1..99~a[N]:-1e9..1e9", 3 + 9 + 27},
           {"N:1..99~a[N]:1..N~where distinct(a)", 1 + 2 + 6},
           {"N:1..99~repeat N-1~ u:1..N v:1..N~where tree(u, v)", 1 + 2 + 3 * 2 * 4},
           {"g[2][2]:0..6,9~where count(g, 9) = 1", 4 * 27}}) {
    const auto rules = std::make_shared<const ShapeRules>(Shape::parse(replaced(shape, "~", "\n")));
    const World<Value> world = world_of(rules, 2, 3, 1000).value();
    std::set<std::string> texts;
    for (std::uint64_t i = 0; i < world.info.cases; ++i)
      texts.insert(write_text(rules->shape,
                              read_strictly(rules->shape, write_text(rules->shape, world.at(i)))));
    EXPECT_EQ(std::pair(world.info.cases, texts.size()), std::pair(cases, cases)) << shape;
  }
}

TEST(ShapeProfilesTest, AWholeDomainHasEveryInputOrIsNotOffered) {
  for (const auto& [shape, cases] : std::vector<std::pair<std::string, std::uint64_t>>{
           {"a:1..9 b:a..9", 45},
           {"a:198..200 b:199..200~where 2^a < 2^b", 3},
           {"a[0..2]:0..1 99999999999999999999", 7},
           {"N:3000 x[1]:1..N", 3000},
           {"N:1..5~p[i:N]:1..i", 1 + 2 + 6 + 24 + 120},
           {"s[0..8]:\"()\"~where balanced(s)", 1 + 1 + 2 + 5 + 14},
           {"p[5]:1..5~where distinct(p) and all(i:5, p[i] != i)", 44},
           {"w[2][1..2]:\"ab\"~where distinct(w)", 30},
           {"N:1..5001", 0},
           {"N:1..99~a[N]:0..1", 0}}) {
    const auto rules = std::make_shared<const ShapeRules>(Shape::parse(replaced(shape, "~", "\n")));
    const std::optional<World<Value>> domain = whole_domain_of(rules, 5000);
    EXPECT_EQ(domain ? domain->info.cases : 0, cases) << shape;
  }
}

// The builder's guards prune the listing, so one that is too strict would make a false proof.
TEST(ShapeProfilesTest, AWholeDomainHasEveryInputThatTheReaderAccepts) {
  for (const char* low : {"0", "-i", "-2*i", "i*(1-N)", "2^i-5", "i-N", "-3/i", "-(i%2)"}) {
    for (const char* high : {"0", "i", "3/i", "i%2", "N-i", "abs(i-2)", "(2-i)*(2-i)"}) {
      const std::string text =
          fmt::format("N:2..3\nx[i:N]:max(-3,{})..min(3,{})\nwhere distinct(x)", low, high);
      const auto rules = std::make_shared<const ShapeRules>(Shape::parse(text));
      std::uint64_t valid = 0;
      for (int code = 0; code < 7 * 7 * 8; ++code) {
        const bool has_two = code / 49 == 7;
        try {
          read_strictly(
              rules->shape,
              fmt::format("{}\n{} {}{}\n", has_two ? 2 : 3, code % 7 - 3, code / 7 % 7 - 3,
                          has_two ? "" : fmt::format(" {}", code / 49 - 3)));
          ++valid;
        } catch (const InputError&) {
          continue;
        }
      }
      const std::optional<World<Value>> domain = whole_domain_of(rules, 500);
      EXPECT_EQ(domain ? domain->info.cases : 0, valid) << text;
    }
  }
}

TEST(ShapeCornersTest, AllValuesReachTheirEndsTogetherAndRangesTheirWidest) {
  const Domain<Value> domain =
      domain_of_shape("N:1..3 K:2..9\na[N]:1..1e9\nrepeat 2\n  l:1..N r:l..N\n");
  const Profile<Value>& profile = profile_in(domain, "max-extremes");
  std::set<std::string> texts;
  for (int recipe = 0; recipe < 8; ++recipe) {
    Rng rng(recipe);
    texts.insert(write_text(*domain.shape, profile.make(rng, recipe)));
  }
  EXPECT_TRUE(texts.contains("3 9\n1000000000 1000000000 1000000000\n1 3\n1 3\n"));
  EXPECT_TRUE(texts.contains("3 2\n1 1 1\n1 3\n1 3\n"));
}

}  // namespace
}  // namespace sharkfuzz
