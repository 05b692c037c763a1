#include "core/shell_words.h"
#include "tests/tools/folder/own_folder.h"
#include "tools/campaign/fuzz.h"
#include "tools/campaign/report.h"
#include "tools/check/check.h"
#include "tools/engine/guided_source.h"
#include "tools/search/problem_fault.h"

namespace sharkfuzz {
namespace {

// Wrong when two numbers add up to over 1000.
const std::string kCapped = sum_script("test $s -gt 1000 && s=1000; echo $s");

OwnFolder sums_with(FolderFiles files) {
  files.insert(
      {{"input.shape", kListShape}, {"reference.sh", sum_script()}, {"target.sh", kCapped}});
  std::erase_if(files, [](const auto& file) { return file.second.empty(); });
  return OwnFolder(files);
}

TargetSpec target_in(const OwnFolder& folder) { return file_target(folder.path() / "target.sh"); }

CheckResult check_in(OwnFolder& folder, int jobs = 2, std::uint64_t cases = 150) {
  return folder.checked(target_in(folder), cases, jobs);
}

std::string counterexample_in(OwnFolder& folder) {
  return folder.problem().inputs->write(check_in(folder).finding.value().input);
}

std::string fault_in(const FolderFiles& files) {
  OwnFolder folder = sums_with(files);
  try {
    check_in(folder);
  } catch (const ProblemFault& fault) {
    return shrink_fault(fault, Seconds(600), {}).what();
  } catch (const OwnFault& fault) {
    return fault.what();
  }
  return "there was a verdict";
}

TEST(GuidedTest, ASeedGivesTheSameFailureAtAnyNumberOfJobs) {
  OwnFolder folder =
      sums_with({{"target.sh", sum_script("test $n -gt 11 -a $s = 0 && s=1; echo $s")}});
  const auto outline = [&](int jobs) {
    const CheckResult result = check_in(folder, jobs, 1000);
    const Finding& finding = result.finding.value();
    return std::tuple(result.cases, finding.provenance.index,
                      folder.problem().inputs->write(finding.input));
  };
  const auto alone = outline(1);
  EXPECT_EQ(std::get<2>(alone), "12\n0 0 0 0 0 0 0 0 0 0 0 0\n");
  EXPECT_EQ(outline(3), alone);
}

TEST(GuidedTest, EveryProfileIsTriedAndExactlyTheCasesAskedFor) {
  OwnFolder folder = sums_with({{"target.sh", sum_script()}});
  const CheckResult result = check_in(folder, 2, 60);
  EXPECT_EQ(std::pair(result.cases, result.unchecked),
            std::pair(std::uint64_t{60}, std::uint64_t{0}));
  EXPECT_EQ(result.coverage.untried_profiles(folder.problem()), Words{});
  EXPECT_GT(result.coverage.mutated, 0);
}

TEST(GuidedTest, AnInputOfASmallDomainThatGotNoResultIsOfferedAgain) {
  OwnFolder folder({{"input.shape", "N:1..100\n"}, {"brute.sh", "#!/bin/sh\necho 1\n"}});
  const Problem& problem = folder.problem();
  const std::shared_ptr<Oracle> oracle = make_oracle(problem, {});
  const auto text_of = [&](const std::optional<PlannedCase>& planned) {
    return problem.inputs->write(planned.value().make().value());
  };
  GuidedSource counted(problem, *oracle, {.cases = 100, .most_to_enumerate = 100});
  for (const int number : {0, 1, 2, 1})
    EXPECT_EQ(text_of(counted.next(number)), std::to_string(number + 1) + "\n");

  GuidedSource timed(problem, *oracle, {.most_to_enumerate = 100});
  const PlannedCase first = timed.next(0).value();
  timed.observe(first, {.input = first.make().value(), .trial = Trial::abandoned()});
  EXPECT_EQ(text_of(timed.next(1)), "1\n");
  EXPECT_EQ(text_of(timed.next(2)), "2\n");
}

TEST(FolderTest, AValidatorSeesEveryCaseThatIsShrunk) {
  OwnFolder folder =
      sums_with({{"validator.sh", sum_script("test $((n % 3)) = 0 && exit 42; exit 43")}});
  // Two numbers would do without the validator. No cut leads from six to three, so either may come.
  const std::string input = counterexample_in(folder);
  EXPECT_TRUE(input.starts_with("3\n") || input.starts_with("6\n")) << input;
}

TEST(FolderTest, AValidatorAloneIsEnoughToShrinkBy) {
  OwnFolder folder =
      sums_with({{"input.shape", ""},
                 {"gen.sh", "#!/bin/sh\necho 6; echo 5 900 -3 $(($1 % 9)) 800 7\n"},
                 {"validator.sh", sum_script("set -- $a; test $# = $n -a $n -ge 1")}});
  const std::string input = counterexample_in(folder);
  EXPECT_TRUE(input.starts_with("2\n")) << input;
  EXPECT_EQ(words_of(input).size(), 3);
}

TEST(FolderTest, WithNeitherShapeNorValidatorNothingIsCut) {
  OwnFolder folder = sums_with(
      {{"input.shape", ""},
       {"gen.sh", "#!/bin/sh\nn=$(($1 % 20 + 3)); echo $n; seq -s ' ' 700 $((699 + n))\n"}});
  const CheckResult result = check_in(folder);
  EXPECT_EQ(folder.problem().inputs->write(result.finding.value().input), "3\n700 701 702\n");
  EXPECT_FALSE(result.finding.value().minimal);
  EXPECT_HOLDS(result.warnings.at(0).in(Locale::en), "Add an input.shape");
}

TEST(FolderTest, AProfileThatTheValidatorEmptiesIsNotSaidToHaveRun) {
  OwnFolder folder =
      sums_with({{"target.sh", sum_script()}, {"validator.sh", sum_script("test $n -lt 50")}});
  const Words untried = check_in(folder, 2, 30).coverage.untried_profiles(folder.problem());
  EXPECT_EQ(std::ranges::count(untried, "max"), 1);
  EXPECT_EQ(std::ranges::count(untried, "tiny"), 0);
}

TEST(FolderTest, TheCheckerGetsInputOutputAndAnswerAndHasTheLastWord) {
  OwnFolder folder = sums_with({{"target.sh", sum_script("echo $((s + n))")},
                                {"checker.sh",
                                 "#!/bin/sh\nread n < $1; read got < $2; read right < $3\n"
                                 "off=$((got - right))\n"
                                 "test ${off#-} -lt 3 || { echo far off for $n >&2; exit 2; }\n"}});
  EXPECT_EQ(check_in(folder).finding.value().comment, "far off for 3");
}

TEST(FolderTest, AFaultOfTheProblemIsNamedAndShrunkAndNeverBlamedOnTheTarget) {
  const std::string right = sum_script();
  const std::string from_three = "The input is:\n3\n0 0 0";
  const std::string dies = sum_script("test $n -ge 3 && kill -SEGV $$; echo $s");
  for (const std::string file : {"reference.sh", "fast.sh", "validator.sh"}) {
    const std::string message = fault_in({{"target.sh", right}, {file, dies}});
    EXPECT_HOLDS(message, file + " crashed: signal 11");
    EXPECT_HOLDS(message, from_three);
  }
  EXPECT_HOLDS(fault_in({{"target.sh", right},
                         {"checker.sh", "#!/bin/sh\nread n < $1; exit $((n < 3 ? 0 : 3))\n"}}),
               from_three);
  EXPECT_HOLDS(fault_in({{"checker.sh", "#!/bin/sh\nexit 1\n"}}),
               "checker.sh does not accept the answer of reference.sh");
  EXPECT_HOLDS(fault_in({{"target.sh", right}, {"fast.sh", kCapped}}), "its solvers disagree");
  EXPECT_HOLDS(fault_in({{"gen.sh", "#!/bin/sh\necho 1; echo 1001\n"}}),
               "gen.sh prints an invalid input (2:1: a is 1001");
  EXPECT_HOLDS(fault_in({{"gen.sh", "#!/bin/sh\nexit 4\n"}}), "gen.sh failed: exit status 4");
  EXPECT_HOLDS(fault_in({{"reference.sh", sum_script("true")}}), "reference.sh printed nothing");
  EXPECT_HOLDS(fault_in({{"reference.sh", sum_script("echo $$")}}), "on one run and");
  EXPECT_HOLDS(fault_in({{"samples/1.in", "2\n1 2\n"}, {"samples/1.out", "4\n"}}),
               "samples/1.out holds '4', but reference.sh gives '3'");
}

TEST(FolderTest, TheOnlySolverCannotBeTheTargetUnderAnyName) {
  OwnFolder folder = sums_with({});
  for (const TargetSpec& spec : {TargetSpec{}, file_target(folder.path() / "./reference.sh")})
    EXPECT_HOLDS(message_of<UserError>([&] { make_target(folder.problem(), spec, nobody()); }),
                 "nothing to compare");
}

TEST(FolderTest, RunningOutOfStackIsExcusedOnlyIfItTakesAHeavyInput) {
  const auto answer_with = [](const std::string& overflows_if) {
    OwnFolder folder =
        sums_with({{"reference.sh", sum_script("test " + overflows_if +
                                               " && echo RecursionError >&2 && exit 1; echo $s")}});
    return make_oracle(folder.problem())
        ->answer(case_of(folder.problem(), "3\n1000 5 5\n"))
        .trust();
  };
  EXPECT_EQ(answer_with("$s -gt 900"), Trust::none);
  EXPECT_THROW(answer_with("$n = 3"), ProblemFault);
}

// As a loop to 1 << n does: slow up to 30, and then quick and wrong.
TEST(FolderTest, AReferenceThatWrapsRoundIsNotBelieved) {
  OwnFolder folder = sums_with(
      {{"target.sh", sum_script()},
       {"reference.sh",
        sum_script("test $n -gt 30 && s=0; test $n -gt 27 -a $n -le 30 && sleep 60; echo $s")}});
  const Problem& own = folder.problem();
  EXPECT_EQ(make_oracle(own)->confirm(own.inputs->generate(own.profile_named("max"), 1, 0)).trust(),
            Trust::none);
  EXPECT_EQ(make_oracle(own)->confirm(case_of(own, "1\n5\n")).trust(), Trust::confirmed);
}

TEST(FolderTest, ASamplesOwnAnswerCountsWhereTheReferenceGivesNone) {
  OwnFolder folder = sums_with({{"reference.sh", sum_script("sleep 60")},
                                {"samples/1.in", "1\n5\n"},
                                {"samples/1.out", "5\n"}});
  const Problem& own = folder.problem();
  EXPECT_EQ(
      make_oracle(own, {}, {.budget = Seconds(0.01)})->answer(own.tests->samples().at(0)).text,
      "5\n");
}

TEST(FolderTest, AnOutputNearTheReferencesAnswerIsRightHoweverFarFromTheFastOnes) {
  OwnFolder folder = sums_with({{"sharkfuzz.yaml", "tolerance: 0.1"},
                                {"reference.sh", sum_script("echo 0.5")},
                                {"fast.sh", sum_script("echo 0.58")},
                                {"target.sh", sum_script("test $n -ge 4 && echo 9 || echo 0.42")}});
  EXPECT_EQ(counterexample_in(folder), "4\n0 0 0 0\n");
}

TEST(FolderTest, WithNoShapeAGeneratorsBlanksAreKept) {
  OwnFolder folder = sums_with({{"input.shape", ""}, {"gen.sh", "#!/bin/sh\necho '# '\n"}});
  EXPECT_EQ(folder.problem().inputs->write(folder.problem().inputs->generate(0, 1, 0)), "# \n");
}

TEST(FolderTest, ACheckersOwnSlipIsNoRejection) {
  const auto raising = [](const std::string& exception) {
    return fault_in(
        {{"checker.sh",
          "#!/bin/sh\ncmp -s $2 $3 && exit 0\necho 'Traceback (most recent call last):\n" +
              exception + ": x' >&2; exit 1\n"}});
  };
  EXPECT_HOLDS(raising("NameError"), "checker.sh failed on the output '1000'");
  EXPECT_HOLDS(fault_in({{"checker.sh", "#!/bin/sh\ncmp -s $2 $3 || echo WA\n"}}),
               "but exits with status 0");
  EXPECT_EQ(raising("ValueError"), "there was a verdict");
}

TEST(FolderTest, AMistakeIsNamedOnlyIfTheTargetBehavesLikeIt) {
  const std::string other_cap = sum_script("test $s -gt 1000 && s=$((1000 - n / 4)); echo $s");
  OwnFolder known = sums_with({{"wrong/capped.sh", kCapped}, {"wrong/other.sh", other_cap}});
  EXPECT_EQ(check_in(known).finding.value().diagnosis,
            Mistakes{known.problem().solver_named("capped")});
  OwnFolder unknown = sums_with({{"wrong/other.sh", other_cap}});
  EXPECT_EQ(check_in(unknown).finding.value().diagnosis, Mistakes{});
  OwnFolder broken = sums_with(
      {{"target.sh", sum_script("exit 1")}, {"wrong/left-over.sh", sum_script("exit 1")}});
  EXPECT_EQ(check_in(broken).finding.value().diagnosis, Mistakes{});
}

TEST(FolderTest, ACampaignIsReportedWithoutItsFolderAndRefusesAnotherShape) {
  OwnFolder folder = sums_with({});
  const Path night = folder.beside("night");
  const auto run = [&](OwnFolder& of) {
    fuzz({.problems = {&of.problem()},
          .target = target_in(of),
          .folder = night,
          .cases = 40,
          .seed = 1},
         nobody());
  };
  run(folder);
  OwnFolder changed = sums_with({{"input.shape", "N:1..9\na[N]:0..9\n"}});
  EXPECT_HOLDS(message_of<UserError>([&] { run(changed); }), "before its shape changed");

  const Path address = folder.problem().address();
  std::filesystem::remove_all(folder.path());
  const Report report = report_on(problems(), {night});
  EXPECT_TRUE(report.damage.empty());
  EXPECT_EQ(report.problems.at(0).groups.at(0).replay.at(1), address);
}

TEST(FolderTest, TheFirstTinyCasesKeepEveryScalarSmall) {
  OwnFolder folder(
      {{"input.shape", "T:1..9\nrepeat T\n  n:1..2e5 k:0..1e12\nwhere sum(n) <= 2e5\n"},
       {"brute.sh", sum_script()}});
  const Inputs& inputs = *folder.problem().inputs;
  for (int recipe = 0; recipe < 16; ++recipe) {
    const std::string text = inputs.write(inputs.generate(0, recipe, recipe));
    for (const std::string_view word : words_of(text)) EXPECT_LE(word.size(), 3U) << text;
  }
}

// A factorial brute force can do n up to 7, and the fault is at one k for each n from 5.
TEST(FolderTest, SmallCasesCoverTheSmallPairsOfTwoScalars) {
  OwnFolder folder(
      {{"input.shape", "T:1..1e4\nrepeat T\n  n:1..2e5 k:0..1e12\n"}, {"brute.sh", sum_script()}});
  const Inputs& inputs = *folder.problem().inputs;
  int finds = 0;
  for (int i = 0; i < 3000; ++i) {
    const Case input = inputs.generate(i % 3, i, i / 3 % kRecipes);
    const std::string text = inputs.write(input);
    const bool is_in_reach = std::ranges::max((*inputs.fields_of(input))[4]) <= 8;
    finds += is_in_reach && (contains(text, "\n5 12\n") || contains(text, "\n6 18\n") ||
                             contains(text, "\n7 24\n"))
                 ? 1
                 : 0;
  }
  EXPECT_GE(finds, 30);
}

TEST(FolderTest, TheFirstGreatestCaseOfAShapeWithNoSizeIsAtItsBounds) {
  OwnFolder folder({{"input.shape", "n:2..300 m:1..n\n"}, {"brute.sh", "#!/bin/sh\necho 1\n"}});
  const Problem& problem = folder.problem();
  for (int seed = 0; seed < 8; ++seed)
    EXPECT_EQ(
        problem.inputs->write(problem.inputs->generate(problem.profile_named("max"), seed, 0)),
        "300 300\n");
}

TEST(FolderTest, LighteningLowersTheNumberThatIsTooHeavyAndOftenKeepsTheOther) {
  OwnFolder folder({{"input.shape", "n:1..2e5 k:0..1e12\n"}, {"brute.sh", sum_script()}});
  const Inputs& inputs = *folder.problem().inputs;
  const Load light = inputs.load_of(case_of(folder.problem(), "8 999999999999\n"));
  int kept = 0;
  for (int n = 90117; n < 90137; ++n) {
    const Case heavy = case_of(folder.problem(), std::to_string(n) + " 123456789\n");
    const std::string text = inputs.write(inputs.lightened(heavy, light).value());
    EXPECT_LE(std::stoll(text), 8) << text;
    kept += text.ends_with(" 123456789\n") ? 1 : 0;
  }
  EXPECT_GT(kept, 0);
}

}  // namespace
}  // namespace sharkfuzz
