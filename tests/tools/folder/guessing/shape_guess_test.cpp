#include "tools/folder/guessing/shape_guess.h"

#include "core/shape/input_error.h"
#include "core/shape/strict_reader.h"
#include "tests/tools/folder/own_folder.h"
#include "tools/source/constants.h"

namespace sharkfuzz {
namespace {

// The guess for a validator that accepts the inputs of the shape `truth`. A ~ ends a line.
std::string guess_for(const std::string& truth, const Words& samples) {
  const Shape shape = Shape::parse(replaced(truth, "~", "\n"));
  ShapeEvidence evidence{.constants = constants_in(replaced(truth, "..", " "), Syntax::python)};
  for (const std::string& sample : samples)
    evidence.samples.push_back(split_words(replaced(sample, "~", "\n")));
  evidence.is_valid = [&](const std::string& input) {
    try {
      read_strictly(shape, input);
      return true;
    } catch (const InputError&) {
      return false;
    }
  };
  const std::optional<ShapeDraft> small = guess_small_shape(evidence);
  if (!small) return "none";
  const ShapeDraft full = with_greatest_sizes(*small, evidence);
  return replaced(full.text(), "\n", "~") + (full.may_fall_short ? "may fall short" : "");
}

TEST(ShapeGuessTest, FindsListsTheirBoundsAndTheirOrder) {
  EXPECT_EQ(guess_for("N:2..3000 K:1..N~a[N]:-500..1000000~where increasing(a)~b[N-1]:0..99",
                      {"4 3~10 20 30 40~5 6 7"}),
            "f0:2..3000 f1:1..f0~f2[f0]:-500..1000000~where increasing(f2)~f3[f0-1]:0..99~");
}

TEST(ShapeGuessTest, FindsATreeAndItsRanges) {
  EXPECT_EQ(guess_for("N:2..2000 Q:1..700~repeat N-1~  u:1..N v:1..N~where tree(u, v)~"
                      "repeat Q~  l:1..N r:l..N",
                      {"5 3~1 2~3 2~3 4~1 5~1 1~2 5~2 4"}),
            "f0:2..2000 f1:1..700~repeat f0-1~  f2:1..f0 f3:1..f0~where tree(f2, f3)~"
            "repeat f1~  f4:1..f0 f5:1..f0~  where f4 <= f5~");
}

TEST(ShapeGuessTest, FindsAMazeWithOneStart) {
  EXPECT_EQ(guess_for("R:1..300 C:2..200~g[R][C]:\"S.#\"~where count(g, 'S') = 1",
                      {"3 4~S..#~..#.~...."}),
            "f0:1..300 f1:2..200~f2[f0][f1]:\"#.S\"~where count(f2, 'S') = 1~");
}

TEST(ShapeGuessTest, FindsALimitOnTheAreaOfAGrid) {
  EXPECT_EQ(
      guess_for("R:1..20000 C:1..20000~where R * C <= 20000~g[R][C]:0..1", {"2 3~0 1 0~1 1 0"}),
      "f0:1..20000 f1:1..20000~where f0 * f1 <= 20000~f2[f0][f1]:0..1~");
}

TEST(ShapeGuessTest, FindsWordsAndKindsOfQuery) {
  EXPECT_EQ(
      guess_for("s[1..5000]:\"a-d\" c:red|blue~Q:1..400~repeat Q~  either~    add x:0..90~    pop",
                {"abcd red~3~add 5~pop~add 7", "ba blue~1~pop"}),
      "f0[1..5000]:\"abcd\" f1:blue|red~f2:1..400~repeat f2~  either~    \"add\" f3:0..90~"
      "    \"pop\"~");
}

TEST(ShapeGuessTest, KeepsNearTheSamplesWhereTheValidatorSetsNoLimit) {
  EXPECT_EQ(guess_for("N:1..10^7~a[N]:1..10^19", {"3~7 20 5"}),
            "f0:1..100~f1[f0]:1..20~may fall short");
  EXPECT_HOLDS(guess_for("T:1..9~repeat T~  N:1..50~  a[N]:1..99", {"1~3~4 5 6"}),
               "may fall short");
}

TEST(ShapeGuessTest, FindsASmallLimitThatIsNoConstantOfTheSource) {
  const ShapeEvidence evidence{.samples = {split_words("4\n")},
                               .is_valid = [](const std::string& text) {
                                 return std::stoll(text) >= 1 && std::stoll(text) <= 50;
                               }};
  EXPECT_EQ(guess_small_shape(evidence).value().text(), "f0:1..50\n");
}

TEST(ShapeGuessTest, GivesUpIfHardlyAnyInputWouldBeValid) {
  EXPECT_EQ(guess_for("a:1..100000 b:1..100000 c:1..200000~where a + b = c",
                      {"1000 2000 3000", "50 70 120"}),
            "none");
}

TEST(ShapeGuessTest, APackageWithOnlyAScriptForAValidatorGetsLargeInputs) {
  OwnFolder package(
      {{"problem.yaml", "name: Sum\n"},
       {"data/sample/1.in", "3\n1 5 2\n"},
       {"data/sample/1.ans", "8\n"},
       {"input_validators/validate.py",
        "n = int(input())\na = list(map(int, input().split()))\n"
        "assert 1 <= n == len(a) <= 5000 and all(1 <= x <= 1000 for x in a)\nexit(42)\n"},
       {"submissions/accepted/sum.py", "input()\nprint(sum(map(int, input().split())))\n"}});
  const TargetSpec target =
      package.target_beside("short.py", "input()\nprint(sum(map(int, input().split()[:4000])))\n");
  const Finding finding = package.checked(target, 150).finding.value();
  EXPECT_TRUE(package.problem().inputs->write(finding.input).starts_with("4001\n1 1 "));
}

}  // namespace
}  // namespace sharkfuzz
