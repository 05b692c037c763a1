// Each family of hard inputs must have the property that makes it hard. Work is counted, not timed.

#include <gtest/gtest.h>

#include <numeric>
#include <queue>
#include <set>
#include <unordered_set>

#include "core/shape/polygons.h"
#include "generators/shape/hard_numbers.h"
#include "generators/shape/profile_plans.h"
#include "generators/shape/tuning.h"
#include "tests/generators/shape/inputs.h"

namespace sharkfuzz {
namespace {

using HardColumn = Value::Column;
// One case's values, by the names of its fields.
using HardCase = std::function<const HardColumn&(std::string_view)>;

// The greatest score among the first recipes of a profile.
Number best_score(const std::string& shape, const std::function<Number(const HardCase&)>& score,
                  int recipes = 12, std::string_view name = "max-hard") {
  const Domain<Value> domain = domain_for(shape);
  const Profile<Value>& profile = profile_in(domain, name);
  Number best = 0;
  for (int recipe = 0; recipe < recipes; ++recipe) {
    Rng rng(recipe);
    const Value value = profile.make(rng, recipe);
    best = std::max(best, score([&](std::string_view field) -> const HardColumn& {
                      return column_of(domain, value, field);
                    }));
  }
  return best;
}

TEST(HardNumbersTest, EachPaletteGivesItsGreatestNumber) {
  using enum Palette;
  constexpr Number kBillion = 1'000'000'000;
  EXPECT_EQ(hard_number(squares, kBillion * kBillion, 0), kBillion * kBillion - 1);
  EXPECT_EQ(hard_number(squares, 100, 2), 82);
  EXPECT_EQ(hard_number(cubes, 999, 1), 729);
  EXPECT_EQ(hard_number(powers, 1000, 1), 729);
  EXPECT_EQ(hard_number(primes, kBillion, 0), 999'999'937);
  EXPECT_EQ(hard_number(prime_squares, kBillion, 0), 31607 * 31607);
  EXPECT_EQ(hard_number(semiprimes, 10'000, 0), 97 * 103);
  EXPECT_EQ(hard_number(carmichael, kBillion, 0), 337 * 673 * 1009);
  EXPECT_EQ(hard_number(carmichael, 1000, 0), 561);
  EXPECT_EQ(hard_number(pseudoprimes, kBillion * kBillion, 0), 341'550'071'728'321);
  EXPECT_EQ(hard_number(highly_composite, kBillion, 0), 735'134'400);
  EXPECT_EQ(hard_number(highly_composite, kBillion * kBillion, 0), 897'612'484'786'617'600);
  for (auto palette = static_cast<int>(squares); palette <= static_cast<int>(fibonacci_before);
       ++palette) {
    for (const Number most : {Number{0}, Number{4}, Number{9}, kGreatestNumber}) {
      for (unsigned form = 0; form < 3; ++form)
        EXPECT_LE(hard_number(static_cast<Palette>(palette), most, form), most) << palette;
    }
  }
}

TEST(HardNumbersTest, NeighbouringFieldsTakeEuclidLongest) {
  const auto steps = [](const HardCase& f) {
    Number count = 0;
    for (Number a = f("a")[0], b = f("b")[0]; b != 0; ++count) a = std::exchange(b, a % b);
    return count;
  };
  EXPECT_EQ(best_score("a:1..1e18 b:1..1e9", steps), 42);
  EXPECT_EQ(best_score("T:1..9~repeat T~  a:1..1e9 b:1..a", steps), 42);
}

TEST(HardNumbersTest, SmallCasesHaveThemToo) {
  const auto is_561 = [](const HardCase& f) { return std::ranges::count(f("a"), 561); };
  EXPECT_GT(best_score("N:1..1e5~a[N]:1..1000", is_561, kRecipes, "hard"), 0);
}

#ifdef __GLIBCXX__
Number keys_compared(const HardColumn& keys) {
  std::unordered_set<Number> table;
  Number compared = 0;
  for (const Number key : keys) {
    table.insert(key);
    compared += static_cast<Number>(table.bucket_size(table.bucket(key)));
  }
  return compared;
}

TEST(HardListsTest, KeysAndRunningSumsShareABucket) {
  const auto of_keys = [](const HardCase& f) { return keys_compared(f("a")); };
  EXPECT_GT(best_score("N:1..2000~a[N]:1..1e9", of_keys, 1), 1'000'000);
  EXPECT_GT(best_score("N:1..2000~a[N]:1..1e9~where distinct(a)", of_keys, 1), 1'000'000);
  // This range has few multiples of any large number of buckets.
  EXPECT_GT(best_score("N:1..2000~a[N]:1..50000", of_keys, 1), 300'000);
  const auto of_sums = [](const HardCase& f) {
    HardColumn sums = f("a");
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    return keys_compared(sums);
  };
  EXPECT_GT(best_score("N:1..2000~a[N]:1..1000", of_sums, 4), 400'000);
}
#endif

TEST(HardListsTest, KeysCollideInJavaAndPython) {
  const auto in_first_bin = [](const HardCase& f) {
    const std::set keys(f("a").begin(), f("a").end());
    return std::ranges::count_if(keys, [](Number key) { return (key ^ key >> 16) % 4096 == 0; });
  };
  EXPECT_EQ(best_score("N:1..2000~a[N]:1..1e9", in_first_bin, kRecipes), 2000);
  // This is how a dict of CPython looks for a slot.
  const auto probes_for = [](const HardColumn& keys) {
    HardColumn slots(4096);
    Number count = 0;
    for (const Number key : keys) {
      if (key < 0) return Number{0};
      Number slot = key % 4096;
      for (Number rest = key; slots[slot] != 0 && slots[slot] != key; ++count)
        slot = (5 * slot + 1 + (rest >>= 5)) % 4096;
      slots[slot] = key;
    }
    return count;
  };
  const auto probes = [&](const HardCase& f) { return probes_for(f("a")); };
  EXPECT_GT(best_score("N:1..2000~a[N]:1..5000", probes), 900'000);
  const auto probes_of_sums = [&](const HardCase& f) {
    HardColumn sums = f("a");
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    return probes_for(sums);
  };
  EXPECT_GT(best_score("N:1..2000~a[N]:-5000..5000", probes_of_sums, kRecipes), 900'000);
}

Number quicksort_steps(HardColumn a, bool takes_median) {
  Number steps = 0;
  for (std::vector<Span> open = {{0, std::ssize(a) - 1}}; !open.empty();) {
    const auto [low, high] = open.back();
    open.pop_back();
    if (low >= high) continue;
    steps += high - low;
    const auto [least, most] = std::minmax({a[low], a[high]});
    const Number middle = a[(low + high) / 2];
    const Number pivot = takes_median ? std::clamp(middle, least, most) : middle;
    Number i = low;
    Number j = high;
    while (i <= j) {
      while (a[i] < pivot) ++i;
      while (a[j] > pivot) --j;
      if (i <= j) std::swap(a[i++], a[j--]);
    }
    open.insert(open.end(), {{low, j}, {i, high}});
  }
  return steps;
}

TEST(HardListsTest, OrdersMakeQuicksortQuadratic) {
  for (const bool takes_median : {false, true}) {
    const auto steps = [&](const HardCase& f) { return quicksort_steps(f("a"), takes_median); };
    EXPECT_GE(best_score("N:1..2000~a[N]:1..N~where distinct(a)", steps, 3),
              takes_median ? 990'000 : 1'990'000);
  }
}

TEST(HardStringsTest, TwoWordsHaveTheSameHash) {
  const auto hash_of = [](auto begin, auto end) {
    return std::accumulate(begin, end, std::uint64_t{0},
                           [](std::uint64_t hash, Number letter) { return hash * 131 + letter; });
  };
  const auto two_fields = [&](const HardCase& f) {
    return f("s") != f("t") &&
           hash_of(f("s").begin(), f("s").end()) == hash_of(f("t").begin(), f("t").end());
  };
  EXPECT_TRUE(best_score("N:1..1e5~s[N]:\"a-z\"~t[N]:\"a-z\"", two_fields, 1, "hard-medium"));
  const auto two_rows = [&](const HardCase& f) {
    const auto middle = f("s").begin() + std::ssize(f("s")) / 2;
    return !std::equal(f("s").begin(), middle, middle) &&
           hash_of(f("s").begin(), middle) == hash_of(middle, f("s").end());
  };
  EXPECT_TRUE(best_score("N:1..2~repeat N~  s[1..1500]:\"a-z\"", two_rows, 1));
}

TEST(HardStringsTest, AFibonacciWord) {
  const auto is_it = [](const HardCase& f) {
    return std::string(f("s").begin(), f("s").end()) == "abaababaabaab";
  };
  EXPECT_TRUE(best_score("s[1..13]:\"a-z\"", is_it, 2));
}

struct PathSearch {
  HardColumn distances;
  Number edges_scanned = 0;
};

// Searches from vertex 1 with SPFA, or with a Dijkstra that also expands the stale entries.
PathSearch search_paths(const HardCase& f, bool is_directed, bool is_dijkstra) {
  std::vector<std::vector<std::pair<Number, Number>>> out(f("N")[0] + 1);
  for (std::size_t i = 0; i < f("u").size(); ++i) {
    out[f("u")[i]].emplace_back(f("v")[i], f("w")[i]);
    if (!is_directed) out[f("v")[i]].emplace_back(f("u")[i], f("w")[i]);
  }
  PathSearch search{HardColumn(out.size(), kGreatestNumber)};
  search.distances[1] = 0;
  std::vector<bool> is_waiting(out.size());
  std::priority_queue<std::pair<Number, Number>> open;
  open.emplace(0, 1);
  for (Number turn = 0; !open.empty();) {
    const Number from = open.top().second;
    open.pop();
    is_waiting[from] = false;
    search.edges_scanned += std::ssize(out[from]);
    for (const auto& [to, weight] : out[from]) {
      if (search.distances[from] + weight >= search.distances[to]) continue;
      search.distances[to] = search.distances[from] + weight;
      if (is_dijkstra || !is_waiting[to])
        open.emplace(is_dijkstra ? -search.distances[to] : --turn, to);
      is_waiting[to] = true;
    }
  }
  return search;
}

const std::string kWeightedGraph =
    "N:2..1000 M:N-1..2000~repeat M~  u:1..N v:1..N w:1..1e9~"
    "where simple(u, v) and connected(u, v)~s:1..N t:1..N";

TEST(HardGraphsTest, TheEndsThatAreAskedAboutAreFarApart) {
  const auto distance = [](const HardCase& f) {
    return f("s")[0] == 1 ? search_paths(f, false, true).distances[f("t")[0]] : 0;
  };
  EXPECT_EQ(best_score(kWeightedGraph, distance, 1), 999'000'000'000);
  const auto with_every_edge = [&](const HardCase& f) {
    return f("M")[0] == 2000 ? distance(f) : 0;
  };
  EXPECT_GT(best_score(kWeightedGraph, with_every_edge, 8), 950'000'000'000);
}

TEST(HardGraphsTest, CarelessSearchesScanEdgesAgainAndAgain) {
  const auto scanned = [](bool is_directed, bool is_dijkstra) {
    return best_score(
        kWeightedGraph,
        [&](const HardCase& f) { return search_paths(f, is_directed, is_dijkstra).edges_scanned; },
        4);
  };
  EXPECT_GT(scanned(true, false), 100'000);
  EXPECT_GT(scanned(false, false), 200'000);
  EXPECT_GT(scanned(true, true), 200'000);
}

TEST(HardGraphsTest, DisjointSetsGrowLongChainsEitherWay) {
  for (const bool hangs_first : {false, true}) {
    const auto steps = [&](const HardCase& f) {
      HardColumn above(f("N")[0] + 1);
      Number count = 0;
      for (std::size_t i = 0; i < f("u").size(); ++i) {
        std::array roots = {f("u")[i], f("v")[i]};
        for (Number& root : roots) {
          for (; above[root] != 0; ++count) root = above[root];
        }
        if (f("t")[i] == 0 && roots[0] != roots[1])
          above[roots[hangs_first ? 0 : 1]] = roots[hangs_first ? 1 : 0];
      }
      return count;
    };
    EXPECT_GT(best_score("N:1..1000 Q:1..2000~repeat Q~  t:0..1 u:1..N v:1..N", steps, 1), 500'000);
  }
}

TEST(HardGraphsTest, TheLastEdgeJoinsTwoHalves) {
  const auto crosses_last = [](const HardCase& f) {
    std::vector<std::size_t> crossing;
    for (std::size_t i = 0; i < f("u").size(); ++i) {
      if ((f("u")[i] <= 500) != (f("v")[i] <= 500)) crossing.push_back(i);
    }
    return crossing == std::vector<std::size_t>{1999};
  };
  EXPECT_TRUE(best_score(kWeightedGraph, crosses_last, 8));
}

// Every eighth pair is drawn from anywhere, so that the answers vary.
bool is_drawn_anywhere(std::size_t pair) { return pair % 8 == 7; }

TEST(HardQueriesTest, PairsDifferAndAreFarApartInTheTree) {
  // The score is the least number of steps that a query needs from each side to the common
  // ancestor.
  const auto least_climb = [](const HardCase& f) {
    std::set<std::pair<Number, Number>> pairs;
    Number least = kGreatestNumber;
    for (std::size_t i = 0; i < f("a").size(); ++i) {
      if (is_drawn_anywhere(i)) continue;
      std::array at = {f("a")[i], f("b")[i]};
      if (!pairs.emplace(at[0], at[1]).second) return Number{0};
      std::array<Number, 2> steps{};
      while (at[0] != at[1]) {
        const int later = at[0] > at[1] ? 0 : 1;
        at[later] = f("p")[at[later] - 2];
        ++steps[later];
      }
      least = std::min({least, steps[0], steps[1]});
    }
    return least;
  };
  EXPECT_GT(best_score("N:2..1000 Q:1..99~p[i:N-1]:1..i~repeat Q~  a:1..N b:1..N", least_climb, 2),
            480);
}

Number shortest_range(const HardCase& f, std::size_t first = 0) {
  Number least = kGreatestNumber;
  for (std::size_t i = first; i < f("l").size(); ++i) {
    if (!is_drawn_anywhere(i - first)) least = std::min(least, f("r")[i] - f("l")[i]);
  }
  return least;
}

TEST(HardQueriesTest, RangesAreLongHoweverTheShapeOrdersTheirEnds) {
  const auto shortest = [](const HardCase& f) { return shortest_range(f); };
  const std::string sizes = "N:1..2000 Q:1..2000~";
  EXPECT_GT(best_score(sizes + "a[N]:1..9~repeat Q~  l:1..N r:1..N~  where l <= r", shortest, 1),
            1900);
  EXPECT_GT(best_score(sizes + "repeat Q~  l:1..N r:l..N", shortest, 2), 1900);
}

TEST(HardQueriesTest, SomeRangesStartAnywhere) {
  const auto starts = [](const HardCase& f) {
    return std::set(f("l").begin(), f("l").end()).size();
  };
  EXPECT_GT(best_score("N:1..2000 Q:1..2000~a[N]:1..9~repeat Q~  l:1..N r:1..N~  where l <= r",
                       starts, 1),
            200U);
}

TEST(HardQueriesTest, QuestionsAreFarApartWhateverCountsThem) {
  EXPECT_GT(best_score(
                "N:2..2000~repeat N-1~  u:1..N v:1..N~where tree(u, v)~repeat N~  l:1..N r:1..N",
                [](const HardCase& f) { return shortest_range(f); }, 1),
            1900);
  EXPECT_GT(best_score(
                "N:1..1000 Q:1..2000~repeat Q~  t:0..1 l:1..N r:1..N",
                [](const HardCase& f) { return shortest_range(f, 1000); }, 2),
            900);
}

TEST(HardQueriesTest, ALoneLabelBesideATreeIsNotAlwaysTheFirst) {
  EXPECT_EQ(best_score(
                "N:2..99 K:1..N~repeat N-1~  u:1..N v:1..N~where tree(u, v)",
                [](const HardCase& f) { return f("K")[0]; }, 3),
            99);
}

TEST(HardNumbersTest, TheyKeepAboveAHighLowerBound) {
  const auto primes = [](const HardCase& f) {
    return std::ranges::count_if(
        f("a"), [](Number each) { return hard_number(Palette::primes, each, 0) == each; });
  };
  EXPECT_GT(best_score("N:1..100~a[N]:9e8..1e9", primes, 2), 95);
}

TEST(HardPointsTest, LonePointsMakeOneFigure) {
  const Words names = {"a", "b", "c", "d", "e", "f", "g", "h"};
  std::string shape;
  for (const std::string& name : names) shape += replaced("?x:-1e9..1e9 ?y:-1e9..1e9~", "?", name);
  const auto is_convex = [&](const HardCase& f) {
    std::vector<Corner> points;
    for (const std::string& name : names) points.emplace_back(f(name + "x")[0], f(name + "y")[0]);
    return !first_fault_of_convexity(points);
  };
  EXPECT_TRUE(best_score(shape, is_convex));
}

TEST(HardQueriesTest, ATreeHasOneLongArmAndOneShort) {
  const auto second_arm = [](const HardCase& f) {
    HardColumn starts;
    for (Number i = 1; i < std::ssize(f("p")); ++i) {
      if (f("p")[i] != i + 1) starts.push_back(i);
    }
    return starts.size() == 1 ? std::ssize(f("p")) - starts[0] : 0;
  };
  EXPECT_EQ(best_score("N:2..800~p[i:N-1]:1..i", second_arm), 699);
}

TEST(HardQueriesTest, OneKindComesBeforeTheOther) {
  const Domain<Value> domain = domain_for("Q:1..6~repeat Q~  either~    add x:1..1~    pop");
  Rng rng(1);
  EXPECT_EQ(text_of(domain, domain.profiles.end()[-2].make(rng, 0)),
            "6~add 1~add 1~add 1~pop~pop~pop~");
}

// The steps of the shortest walk from the first cell to the last.
Number walk_in(const HardColumn& cells, Number columns,
               const std::function<bool(Number, Number)>& may_step) {
  HardColumn steps(cells.size());
  HardColumn reached = {0};
  for (std::size_t done = 0; done < reached.size(); ++done) {
    const Number at = reached[done];
    for (const Number next : {at - columns, at + columns, at % columns > 0 ? at - 1 : 0,
                              (at + 1) % columns > 0 ? at + 1 : 0}) {
      if (next <= 0 || next >= std::ssize(cells) || steps[next] > 0 ||
          !may_step(cells[at], cells[next]))
        continue;
      steps[next] = steps[at] + 1;
      reached.push_back(next);
    }
  }
  return steps.back();
}

TEST(HardGridsTest, TheLongestPathLeadsFromTheStartToTheGoal) {
  const auto between_walls = [](const HardCase& f) {
    if (f("g").front() != 'S' || f("g").back() != 'E') return Number{0};
    return walk_in(f("g"), f("C")[0], [](Number /*from*/, Number to) { return to != '#'; });
  };
  EXPECT_GT(best_score("R:1..50 C:2..40~g[R][C]:\"SE.#\"~where count(g, 'S') = 1~"
                       "where count(g, 'E') = 1",
                       between_walls, 1),
            1000);
  const auto downhill = [](const HardCase& f) {
    return walk_in(f("g"), f("C")[0], [](Number from, Number to) { return to == from - 1; });
  };
  EXPECT_EQ(best_score("R:1..31 C:1..40~g[R][C]:1..1e6", downhill, 1), 31 * 40 - 1);
}

TEST(HardPointsTest, PointsAreNearlyInLineOrConvexOrOnACircle) {
  const std::string shape = "N:3..200~repeat N~  x:-1e9..1e9 y:-1e9..1e9";
  const auto points_of = [](const HardCase& f) {
    return corners_of({f("x").data(), f("x").size()}, {f("y").data(), f("y").size()});
  };
  EXPECT_TRUE(best_score(shape, [&](const HardCase& f) {
    const std::vector<Corner> p = points_of(f);
    const Wide cross = Wide{p[1].first - p[0].first} * (p[2].second - p[0].second) -
                       Wide{p[1].second - p[0].second} * (p[2].first - p[0].first);
    return std::min(gap(p[0].first, p[1].first), gap(p[0].first, p[2].first)) > 900'000'000 &&
           cross != 0 && cross * cross < 10;
  }));
  EXPECT_TRUE(best_score(
      shape, [&](const HardCase& f) { return !first_fault_of_convexity(points_of(f)); }));
  EXPECT_TRUE(best_score(shape, [&](const HardCase& f) {
    const std::vector<Corner> points = points_of(f);
    std::set<Number> radii;
    for (const auto& [x, y] : points) radii.insert(x * x + y * y);
    return radii.size() == 1 && std::set(points.begin(), points.end()).size() == 200;
  }));
}

TEST(HardProfilesTest, MaxStaysLastAndBuiltInProblemsGetNone) {
  const Domain<Value> plain = domain_for("N:1..9~a[N]:1..9");
  EXPECT_EQ(plain.profiles.back().info.name, "max");
  EXPECT_EQ(plain.profiles.end()[-2].info.weight, 4);
  const Domain<Case> tuned = tuned_domain("N:1..9\na[N]:1..9", {}, {});
  EXPECT_EQ(tuned.profiles.size() + 3, plain.profiles.size());
  for (const Profile<Case>& profile : tuned.profiles) EXPECT_FALSE(profile.info.is_hard);
}

}  // namespace
}  // namespace sharkfuzz
