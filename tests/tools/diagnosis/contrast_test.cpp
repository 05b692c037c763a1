#include "tools/diagnosis/contrast.h"

#include <numeric>
#include <set>

#include "core/shape/writer.h"
#include "tests/tools/folder/own_folder.h"
#include "tools/diagnosis/growth.h"
#include "tools/diagnosis/output_habits.h"
#include "tools/diagnosis/slow_mistakes.h"

namespace sharkfuzz {
namespace {

// N, K and then the list. The answer is the list's sum.
using Fault = std::function<bool(const Numbers&)>;

std::string contrast_for(const Fault& fails) {
  OwnFolder folder(
      {{"input.shape", "N:1..9 K:1..9\na[N]:-2e9..2e9\n"}, {"reference.sh", sum_script()}});
  const Problem& of = folder.problem();
  std::vector<Neighbour> neighbours;
  for (int i = 0; i < 600; ++i) {
    const Case input = of.inputs->generate(i % 4, i, i % kRecipes);
    const Numbers numbers = to_numbers(*of.info.shape, *of.inputs->fields_of(input));
    const Trial trial{fails(numbers) ? Judgement(Failed{Verdict::wrong_answer}) : Passed{},
                      std::to_string(std::reduce(numbers.begin() + 2, numbers.end()))};
    neighbours.insert(trial.failed() ? neighbours.begin() : neighbours.end(), {input, trial, true});
  }
  Words texts;
  for (const Contrast& each : contrasts_among(of, neighbours)) texts.push_back(each.text.english);
  return joined(texts, "; ");
}

TEST(ContrastTest, OnlyWhatSetsTheFailuresApartIsSaid) {
  EXPECT_EQ(contrast_for([](const Numbers& all) { return all[0] == 1; }), "N = 1");
  EXPECT_EQ(contrast_for([](const Numbers& all) { return all[0] >= 5; }), "N is at least 5");
  EXPECT_EQ(contrast_for([](const Numbers& all) { return all[0] > all[1]; }), "N > K");
  EXPECT_EQ(contrast_for([](const Numbers& all) {
              return std::reduce(all.begin() + 2, all.end()) > INT32_MAX;
            }),
            "the answer is above 2³¹ − 1");
  EXPECT_EQ(contrast_for([](const Numbers& all) {
              return all[1] % 2 == 0 && std::ssize(std::set(all.begin() + 2, all.end())) < all[0];
            }),
            "K is even; a has a repeated value");
}

TEST(ContrastTest, NothingIsSaidOfAFaultThatStrikesAlwaysOrByChance) {
  EXPECT_EQ(contrast_for([](const Numbers& /*all*/) { return true; }), "");
  for (const std::uint64_t rarity : {2, 20, 150}) {
    Rng rng(rarity);
    EXPECT_EQ(contrast_for([&](const Numbers& /*all*/) { return rng.next() % rarity == 0; }), "")
        << rarity;
  }
}

std::vector<Neighbour> outputs_by(const std::function<std::string(int)>& output, int count = 50) {
  std::vector<Neighbour> neighbours;
  for (int answer = 1; answer <= count; ++answer)
    neighbours.push_back(
        {{}, {Failed{Verdict::wrong_answer}, std::to_string(answer), {.output = output(answer)}}});
  return neighbours;
}

TEST(ContrastTest, AHabitOfTheOutputsMustHoldForAllOfEnough) {
  const auto habit = [](const std::function<int(int)>& output, int count = 50) {
    return habit_of_outputs(
               outputs_by([&](int answer) { return std::to_string(output(answer)); }, count))
        .value_or(Sentence{})
        .english;
  };
  EXPECT_HOLDS(habit([](int n) { return n + 1; }), "always 1 too high");
  EXPECT_HOLDS(habit([](int n) { return n / 2; }), "it was too low");
  EXPECT_HOLDS(habit([](int n) { return 2 * n; }), "twice");
  EXPECT_EQ(habit([](int n) { return n == 30 ? 0 : n + 1; }), "");
  EXPECT_EQ(habit([](int n) { return n + 1; }, 5), "");
  EXPECT_EQ(constant_output_cause(outputs_by([](int /*n*/) { return "0"; })).value().kind,
            Cause::Kind::constant_output);
  EXPECT_FALSE(constant_output_cause(outputs_by([](int n) { return n == 9 ? "1" : ""; })));
}

TEST(GrowthTest, OnlyPowersThatAreRoundAndAddUpAreTold) {
  const auto told = [](const std::vector<Power>& powers, double joint) {
    return growth_text(powers, joint).value_or(Sentence{}).english;
  };
  EXPECT_EQ(told({{"N", 2.1}, {"K", 0.1}}, 2), "time grows about as N²");
  EXPECT_EQ(told({{"N", 0.9}, {"Q", 1.1}}, 2), "time grows about as N × Q");
  EXPECT_EQ(told({{"N", 0.5}}, 0.5), "time grows about as √N");
  EXPECT_HOLDS(told({{"N", 7}}, 7), "may be exponential");
  // As for N + Q.
  EXPECT_EQ(told({{"N", 0.42}, {"Q", 0.42}}, 1), "");
  EXPECT_EQ(told({{"N", 1}}, 2), "");
}

TEST(GrowthTest, HalvingOneSizeKeepsTheOtherAndTheRangesWidths) {
  OwnFolder folder({{"input.shape", "N:1..99 Q:1..99\na[N]:0..9\nrepeat Q\n  l:1..N r:l..N\n"},
                    {"reference.sh", sum_script()}});
  const Problem& of = folder.problem();
  const Case input = case_of(of, "8 4\n1 2 3 4 5 6 7 8\n1 8\n5 8\n1 4\n7 8\n");
  EXPECT_EQ(of.inputs->dimensions_of(input).size(), 2U);
  EXPECT_EQ(of.inputs->write(of.inputs->halved(input, "N").value()),
            "4 4\n1 2 3 4\n1 4\n3 4\n1 2\n4 4\n");
  EXPECT_EQ(of.inputs->write(of.inputs->halved(input, "Q").value()),
            "8 2\n1 2 3 4 5 6 7 8\n1 8\n5 8\n");
}

TEST(GrowthTest, AnyConstantFactorIsInProportion) {
  EXPECT_NEAR(disproportion({10, 500, 9000}, {70, 3500, 63000}), 0, 1e-6);
  EXPECT_GT(disproportion({10, 100, 1000}, {100, 10'000, 1'000'000}), 1);
}

}  // namespace
}  // namespace sharkfuzz
