#include <numeric>
#include <set>

#include "tests/tools/folder/own_folder.h"
#include "tools/feedback/aimed_edits.h"
#include "tools/feedback/grown_patterns.h"
#include "tools/feedback/hash_collisions.h"
#include "tools/problem/shrinker.h"
#include "tools/source/constants.h"

namespace sharkfuzz {
namespace {

using NumberList = std::vector<Number>;

constexpr Number kPrime = 1'000'000'007;

InputColumns list_of(NumberList values) {
  return {{.bounds = {1, 1'000'000'000}, .values = std::move(values)}};
}

// Of a hundred tries of an edit on the list, how many give values that meet the goal.
int hits_of(const NumberList& start, const std::function<bool(InputColumns&, Rng&)>& edit,
            const std::function<bool(const NumberList&)>& is_goal) {
  Rng rng(1);
  int hits = 0;
  for (int tries = 0; tries < 100; ++tries) {
    InputColumns columns = list_of(start);
    EXPECT_TRUE(edit(columns, rng));
    for (const Number each : columns[0].values) EXPECT_TRUE(each >= 1 && each <= 1'000'000'000);
    hits += is_goal(columns[0].values) ? 1 : 0;
  }
  return hits;
}

TEST(AimedEditTest, AGapThatNoOneValueCanCloseIsSharedOut) {
  const auto edit = [](InputColumns& columns, Rng& rng) {
    return close_the_gap(columns, {6, 2 * kPrime}, rng);
  };
  EXPECT_GT(hits_of({1, 2, 3}, edit,
                    [](const NumberList& list) {
                      return std::reduce(list.begin(), list.end()) == 2 * kPrime;
                    }),
            20);
}

TEST(AimedEditTest, AConstantBecomesAValueASumADifferenceAndAProduct) {
  constexpr Number kConstant = 123'456;
  const auto edit = [](InputColumns& columns, Rng& rng) {
    return plant_constant(columns, kConstant, rng);
  };
  using Formula = Number (*)(Number, Number);
  for (const Formula formula : std::initializer_list<Formula>{
           [](Number a, Number b) { return std::max(a, b); },
           [](Number a, Number b) { return a + b; },
           [](Number a, Number b) { return std::abs(a - b); },
           [](Number a, Number b) { return std::min(a, b) > 1 ? a * b : 0; }}) {
    const auto is_goal = [&](const NumberList& list) {
      return formula(list[0], list[1]) == kConstant;
    };
    EXPECT_GT(hits_of({70, 900}, edit, is_goal), 1);
  }
}

TEST(AimedEditTest, ConstantsAreReadAsPeopleWriteThem) {
  using Constants = std::vector<long long>;
  EXPECT_EQ(constants_in("int m = (int)1e9 + 7, k = 3; // 555", Syntax::cpp),
            (Constants{1'000'000'000, kPrime}));
  EXPECT_EQ(constants_in("long a[(1LL << 20) + 5], x = 0x3f3f3f3f, y = 998'244'353;", Syntax::cpp),
            (Constants{20, 1 << 20, (1 << 20) + 5, 998'244'353, 0x3f3f3f3f}));
  EXPECT_EQ(constants_in("n = 2 * 10**5 + 1\ne = 1e-9\nb = 10**30", Syntax::python),
            (Constants{10, 30, 100'000, 200'000, 200'001}));
}

TEST(AimedEditTest, TwoWordsGetOneHash) {
  const auto hash_of = [](auto first, auto last) {
    return std::accumulate(first, last, Number{0}, [](Number hash, Number letter) {
      return (hash * 31 + letter) % 999'983;
    });
  };
  Rng rng(1);
  int collisions = 0;
  for (int tries = 0; tries < 30; ++tries) {
    InputColumns columns = {{InputColumn::Kind::letter, {'a', 'z'}, NumberList(24, 'a'), {12, 12}}};
    if (!plant_collision(columns, {31, 999'983, 1'000'000}, rng)) continue;
    const NumberList& all = columns[0].values;
    if (std::equal(all.begin(), all.begin() + 12, all.begin() + 12)) continue;
    if (hash_of(all.begin(), all.begin() + 12) == hash_of(all.begin() + 12, all.end()))
      ++collisions;
  }
  EXPECT_GT(collisions, 2);
}

TEST(GrownPatternTest, EachWayKeepsSomethingElseOfThePattern) {
  const auto grown = [](Growing way) {
    InputColumns columns = list_of(NumberList(6, 9));
    EXPECT_TRUE(grow_pattern(list_of({1, 3, 2}), way, columns));
    return columns[0].values;
  };
  EXPECT_EQ(grown(Growing::interpolated), (NumberList{1, 2, 3, 3, 2, 2}));
  EXPECT_EQ(grown(Growing::chained), (NumberList{1, 3, 2, 3, 5, 4}));
  EXPECT_EQ(grown(Growing::repeated), (NumberList{1, 3, 2, 1, 3, 2}));
  EXPECT_EQ(grown(Growing::stretched), (NumberList{1, 1, 3, 3, 2, 2}));
}

void expect_a_path_to_grow(OwnFolder& folder) {
  const Inputs& inputs = *folder.problem().inputs;
  const InputColumns path = inputs.columns_of(case_of(folder.problem(), "3\n1 2\n2 3\n"));
  const std::optional<Case> grown = inputs.edited(
      case_of(folder.problem(), "7\n1 2\n1 3\n1 4\n1 5\n1 6\n1 7\n"),
      [&](InputColumns& columns) { return grow_pattern(path, Growing::chained, columns); });
  EXPECT_EQ(inputs.write(grown.value()), "7\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n");
}

TEST(GrownPatternTest, AShortPathBecomesALongOneUnderAShape) {
  OwnFolder folder({{"input.shape", "N:2..99\nrepeat N-1\n  u:1..N v:1..N\nwhere tree(u, v)\n"},
                    {"reference.sh", "#!/bin/sh\necho 1\n"}});
  expect_a_path_to_grow(folder);
}

TEST(GrownPatternTest, AShortPathBecomesALongOneUnderAValidator) {
  OwnFolder folder({{"validator.cpp", R"(#include "testlib.h"
int main(int count, char** words) {
  registerValidation(count, words);
  int n = inf.readInt(2, 99);
  inf.readEoln();
  for (int i = 1; i < n; ++i) {
    inf.readInt(1, n), inf.readSpace(), inf.readInt(1, n), inf.readEoln();
  }
  inf.readEof();
})"},
                    {"reference.sh", "#!/bin/sh\necho 1\n"}});
  expect_a_path_to_grow(folder);
}

TEST(GrownPatternTest, AnEditThatTheValidatorRejectsGivesNothing) {
  OwnFolder folder({{"input.shape", kListShape},
                    {"reference.sh", sum_script()},
                    {"validator.sh", sum_script("test $s -lt 100")}});
  const auto with_first = [&](Number first) {
    return folder.problem().inputs->edited(case_of(folder.problem(), "2\n1 1\n"),
                                           [&](InputColumns& columns) {
                                             columns[1].values[0] = first;
                                             return true;
                                           });
  };
  EXPECT_EQ(folder.problem().inputs->write(with_first(50).value()), "2\n50 1\n");
  EXPECT_FALSE(with_first(500));
}

TEST(RaisedValuesTest, AnOverflowIsCutToTheFewestValuesAtOnce) {
  OwnFolder folder({{"input.shape", "N:1..2000\na[N]:1..1000\n"}, {"reference.sh", sum_script()}});
  const Problem& problem = folder.problem();
  std::string text = "900\n";
  for (int i = 0; i < 900; ++i) text += i == 0 ? "222" : " 222";
  int runs = 0;
  const auto overflows = [&](const std::vector<Case>& inputs) -> std::optional<std::size_t> {
    ++runs;
    const NumberList list = problem.inputs->columns_of(inputs[0])[1].values;
    if (std::reduce(list.begin(), list.end()) >= 199'000) return 0;
    return std::nullopt;
  };
  Shrinker shrinker(problem, case_of(problem, text + "\n"), overflows, 1,
                    [&] { return runs > 100; });
  shrinker.descend();
  EXPECT_EQ(problem.inputs->size(shrinker.best()).extent, 1 + 199);
}

}  // namespace
}  // namespace sharkfuzz
