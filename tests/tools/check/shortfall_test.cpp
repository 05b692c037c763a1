#include "tools/check/shortfall.h"

#include "tests/tools/folder/own_folder.h"
#include "tools/check/checked_inputs.h"

namespace sharkfuzz {
namespace {

TEST(ShortfallTest, APassNeedsThirtyDifferentInputs) {
  EXPECT_EQ(shortfall_of({.runs = 30, .checked = 30}), std::nullopt);
  EXPECT_EQ(shortfall_of({.runs = 900, .unjudged_runs = 870, .checked = 30}), std::nullopt);
  EXPECT_EQ(shortfall_of({.runs = 29, .checked = 29}), Shortfall::too_few_runs);
  EXPECT_EQ(shortfall_of({.runs = 600, .checked = 4}), Shortfall::repeated_inputs);
  EXPECT_EQ(shortfall_of({.runs = 600, .unjudged_runs = 599, .checked = 1}),
            Shortfall::slow_reference);
  EXPECT_EQ(shortfall_of({.runs = 600, .unjudged_runs = 598, .checked = 2, .is_own_oracle = true}),
            Shortfall::own_oracle);
}

TEST(ShortfallTest, FewerWillDoIfNoMoreWereAskedForOrExist) {
  EXPECT_EQ(shortfall_of({.runs = 5, .checked = 1, .cases_asked = 5}), std::nullopt);
  EXPECT_EQ(shortfall_of({.runs = 30, .checked = 24, .cases_asked = 30}), std::nullopt);
  EXPECT_EQ(shortfall_of({.runs = 600, .checked = 24, .cases_asked = 600}),
            Shortfall::repeated_inputs);
  EXPECT_EQ(shortfall_of({.runs = 600, .checked = 10, .domain = 10}), std::nullopt);
  EXPECT_EQ(shortfall_of({.runs = 600, .unjudged_runs = 540, .checked = 1, .domain = 10}),
            Shortfall::slow_reference);
  EXPECT_EQ(shortfall_of({.runs = 2, .checked = 2, .ran_only_a_list = true}), std::nullopt);
  EXPECT_EQ(shortfall_of({.runs = 9, .unjudged_runs = 1, .checked = 8, .ran_only_a_list = true}),
            Shortfall::slow_reference);
}

TEST(ShortfallTest, NothingCheckedIsNeverAPass) {
  EXPECT_NE(shortfall_of({.runs = 2, .unjudged_runs = 2, .cases_asked = 2}), std::nullopt);
  EXPECT_NE(shortfall_of({.ran_only_a_list = true}), std::nullopt);
}

TEST(ShortfallTest, NoNumberOfInputsMakesUpForWhatAPackageLost) {
  EXPECT_EQ(shortfall_of({.runs = 99, .checked = 99, .omissions = {.skipped_tests = {"1.in"}}}),
            Shortfall::skipped_tests);
  EXPECT_EQ(shortfall_of({.runs = 99, .checked = 99, .omissions = {.unusable_validator = "why"}}),
            Shortfall::unusable_validator);
  EXPECT_EQ(shortfall_of({.runs = 99, .checked = 99, .unrun_tests = 1}), Shortfall::unrun_tests);
}

TEST(ShortfallTest, OnlyADescriptionOfAllInputsShowsThatADomainIsSmall) {
  const auto domain_of = [](FolderFiles files) {
    files.emplace("reference.sh", "#!/bin/sh\necho 1\n");
    OwnFolder folder(files);
    const auto inputs = small_domain_of(folder.problem(), {.seed = 1}, {});
    return inputs ? std::optional(inputs->size()) : std::nullopt;
  };
  EXPECT_EQ(domain_of({{"input.shape", "N:1..12\n"}}), 12);
  EXPECT_EQ(domain_of({{"input.shape", "N:1..40\n"}}), std::nullopt);
  EXPECT_EQ(domain_of({{"input.shape", "a:1..1e6 b:1..1e6 c:1..1e6\nwhere a*a + b*b == c*c\n"}}),
            std::nullopt);
  EXPECT_EQ(domain_of({{"gen.sh", "#!/bin/sh\necho $(($1 % 3))\n"}}), std::nullopt);
}

TEST(CheckedInputsTest, CountsDifferentInputsAndKeepsTheGreatestOfEachSize) {
  OwnFolder folder(
      {{"input.shape", "K:1..99 N:1..9\na[N]:0..999\n"}, {"reference.sh", sum_script()}});
  CheckedInputs checked(folder.problem());
  for (const char* text : {"70 1\n500\n", "5 3\n1 2 3\n", "70 1\n500\n"})
    checked.add(case_of(folder.problem(), text));
  EXPECT_EQ(checked.count(), 2);
  Words sizes;
  for (const auto& [name, value] : checked.greatest_sizes())
    sizes.push_back(name + "=" + std::to_string(value));
  EXPECT_EQ(sizes, (Words{"N=3", "K=70"}));
}

}  // namespace
}  // namespace sharkfuzz
