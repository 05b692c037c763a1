#include "core/shape/input_error.h"
#include "tests/tools/folder/own_folder.h"
#include "tools/folder/folder_solvers.h"
#include "tools/folder/promise_check.h"
#include "tools/problem/shrinker.h"

namespace sharkfuzz {
namespace {

// A stack must never be popped while it is empty. Most random inputs break that within a few steps.
const FolderFiles kStackFolder = {
    {"input.shape", "N:1..200\na[N]:-1,1\n"},
    {"brute.sh",
     "#!/bin/sh\nread n; read a; s=0\n"
     "for x in $a; do s=$((s + x)); [ $s -lt 0 ] && exit 77; done\necho $s\n"}};

bool keeps_the_promise(const std::string& text) {
  int depth = 0;
  const std::vector<std::string_view> words = words_of(text);
  return std::all_of(words.begin() + 1, words.end(),
                     [&](std::string_view step) { return (depth += step == "1" ? 1 : -1) >= 0; });
}

TEST(PromisedInputsTest, NoInputThatIsMadeChangedOrShrunkBreaksOne) {
  OwnFolder folder(kStackFolder);
  const Problem& problem = folder.problem();
  Rng rng(1);
  for (int i = 0; i < 48; ++i) {
    const int profile = i % static_cast<int>(problem.info.profiles.size());
    const Case input = problem.inputs->generate(profile, i, i % kRecipes);
    ASSERT_PRED1(keeps_the_promise, problem.inputs->write(input));
    ASSERT_PRED1(keeps_the_promise, problem.inputs->write(problem.inputs->mutate(input, rng)));
  }
  const Discards discards = problem.inputs->discards().value();
  EXPECT_GT(discards.broken, 0U);
  EXPECT_LT(discards.broken, discards.drawn);

  const auto has_a_pop = [&](const std::vector<Case>& inputs) {
    return contains(problem.inputs->write(inputs[0]), "-") ? std::optional<std::size_t>(0)
                                                           : std::nullopt;
  };
  const Case start = case_of(problem, "5\n1 1 -1 1 -1\n");
  Shrinker shrinker(problem, start, has_a_pop, 1, [] { return false; });
  shrinker.descend();
  EXPECT_EQ(problem.inputs->write(shrinker.best()), "2\n1 -1\n");
}

TEST(PromisedInputsTest, AGivenInputThatBreaksOneIsInvalid) {
  OwnFolder folder(kStackFolder);
  EXPECT_HOLDS(message_of<InputError>([&] { case_of(folder.problem(), "2\n-1 1\n"); }),
               "breaks a promise of the statement: brute.sh exits with 77");
}

TEST(PromisedInputsTest, AnInputThatIsTooHardIsLeftOutOnlyIfTheReferenceExitsWithTheStatus) {
  for (const auto& [line, is_needed] :
       std::map<std::string, bool>{{"sys.exit(77)", true},
                                   {"int main() { return 77; }", true},
                                   {"int f() { return 77; } int main()", false},
                                   {"exit(770)", false},
                                   {"letter = 77", false}}) {
    OwnFolder folder(
        {{"input.shape", "N:1..9\n"}, {"brute.sh", "#!/bin/sh\necho 1 # " + line + "\n"}});
    const Problem& problem = folder.problem();
    const auto& solvers = dynamic_cast<const FolderSolvers&>(*problem.solvers);
    EXPECT_EQ(PromiseCheck(problem, solvers.naive().value(), nullptr, {}).is_needed(), is_needed)
        << line;
  }
}

// Each value must be within 2 of 500, which a random one hardly ever is.
TEST(PromisedInputsTest, LongInputsAreGrownFromASampleIfRandomOnesAreNoUse) {
  OwnFolder folder({{"input.shape", "N:2..200\na[N]:1..1000000\n"},
                    {"samples/1.in", "2\n500 501\n"},
                    {"brute.sh",
                     "#!/bin/sh\nread n; read a\n"
                     "for x in $a; do [ $x -lt 498 -o $x -gt 502 ] && exit 77; done\necho $n\n"}});
  const Problem& problem = folder.problem();
  const Case input = problem.inputs->generate(problem.profile_named("max"), 1, 0);
  EXPECT_GT(problem.inputs->size(input).extent, 8);
  EXPECT_EQ(problem.inputs->barren_profiles(), std::vector{problem.profile_named("max")});
}

}  // namespace
}  // namespace sharkfuzz
