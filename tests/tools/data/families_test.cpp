#include "tools/data/families/families.h"

#include <set>

#include "tests/support.h"
#include "tools/folder/input_form.h"

namespace sharkfuzz {
namespace {

using FamilySet = std::set<HardFamily>;

FamilySet families_in_profile(const std::string& shape, std::string_view name, int recipes) {
  const std::unique_ptr<InputForm> form = shaped_form(shape);
  ProblemInfo info = problems()[0]->info;
  info.profiles.clear();
  form->describe_in(info);
  const auto profile =
      std::ranges::find(info.profiles, name, &ProfileInfo::name) - info.profiles.begin();
  FamilySet found;
  for (int recipe = 0; recipe < recipes; ++recipe) {
    const HardFamilies families =
        families_of(form->columns_of(form->generate(static_cast<int>(profile), recipe, recipe)));
    for (std::size_t number = 0; number < kHardFamilyCount; ++number) {
      if (families.has(static_cast<HardFamily>(number)))
        found.insert(static_cast<HardFamily>(number));
    }
  }
  return found;
}

void expect_only_hard_inputs_to_have(const std::string& shape, const FamilySet& families) {
  const FamilySet hard = families_in_profile(shape, "max-hard", kRecipes);
  const FamilySet plain = families_in_profile(shape, "uniform", 3);
  for (const HardFamily family : families) {
    EXPECT_TRUE(hard.contains(family)) << wording_of(family).in(Locale::en);
    EXPECT_FALSE(plain.contains(family)) << wording_of(family).in(Locale::en);
  }
}

using enum HardFamily;

TEST(HardFamiliesTest, NumbersAreKnownByTheirFactorsAndRoots) {
  expect_only_hard_inputs_to_have(
      "n:1..1e18\n", {near_squares, near_cubes, near_powers, prime_products, false_primes,
                      highly_composite, fibonacci_numbers});
}

TEST(HardFamiliesTest, ListsAreKnownByWhatTheyDoToSortsAndTables) {
  expect_only_hard_inputs_to_have(
      "N:1..6000\na[N]:1..1e9\n",
      {primes, one_bucket, one_bucket_sums, against_python_dict, against_python_set, against_java,
       against_middle_pivot, against_median_pivot});
}

TEST(HardFamiliesTest, TreesAreKnownAsEdgesOrAsParents) {
  const std::string queries = "repeat Q\n  a:1..N b:1..N\n";
  expect_only_hard_inputs_to_have(
      "N:2..2000 Q:1..500\nrepeat N-1\n  u:1..N v:1..N\nwhere tree(u, v)\n" + queries,
      {long_path, two_arms, star, broom, stretched_tree, far_queries});
  expect_only_hard_inputs_to_have("N:2..2000 Q:1..500\np[i:N-1]:1..i\n" + queries,
                                  {long_path, two_arms, broom, far_queries});
}

TEST(HardFamiliesTest, GraphsAreKnownByWhatTheyDoToShortestPaths) {
  expect_only_hard_inputs_to_have("N:2..3000 M:1..6000\nrepeat M\n  u:1..N v:1..N w:1..1e9\n",
                                  {against_spfa, against_stale_entries, two_parts});
}

TEST(HardFamiliesTest, WordsGridsAndPointsAreKnownByTheirForms) {
  expect_only_hard_inputs_to_have("s[1..3000]:\"a-z\"\n", {thue_morse, fibonacci_word});
  expect_only_hard_inputs_to_have("R:1..40 C:1..30\ng[R][C]:0..1\n", {corridor});
  expect_only_hard_inputs_to_have("R:1..40 C:1..30\ng[R][C]:1..1e6\n", {slope});
  expect_only_hard_inputs_to_have("N:3..200\nrepeat N\n  x:-1e9..1e9 y:-1e9..1e9\n",
                                  {in_line, convex, on_a_circle});
}

}  // namespace
}  // namespace sharkfuzz
