#include "tools/problem/exam.h"

#include <algorithm>
#include <set>

#include "core/shape/input_error.h"
#include "tests/support.h"
#include "tools/problem/exam_text.h"
#include "tools/problem/schedule.h"
#include "tools/problem/shrinker.h"

namespace sharkfuzz {
namespace {

TEST(ExamTest, EachCaseGetsOneLabelledLine) {
  const auto baby = exam_of(problem("baby-shark"));
  const Case two =
      baby->inputs->read("2\r\n2\r\n9 1\r\n1 3\r\n\r\n2\r\n9 0 \r\n0 0", Strictness::lenient).input;
  EXPECT_EQ(baby->inputs->write(two), "2\n2\n9 1\n1 3\n2\n9 0\n0 0\n");
  EXPECT_EQ(baby->solvers->solve(kReference, two).output, "#1 3\n#2 0");
  const auto storm = exam_of(problem("firestorm-wizard"));
  const Case one = case_of(*storm, "1\n2 1\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1\n");
  EXPECT_EQ(storm->solvers->solve(kFast, one).output, "#1 1 1");
  EXPECT_TRUE(storm->checker.accepts(one, "#1 1 1", "#1 1\n1\n"));
  EXPECT_FALSE(storm->checker.accepts(one, "#1 1 1", "1 1"));
}

TEST(ExamTest, AnInputOfTenCasesRepeatsItsLastAndReadsBack) {
  const Problem& single = problem("baby-shark");
  const Case first = case_of(single, "2\n9 1\n1 3\n");
  const Case last = case_of(single, "2\n9 0\n0 0\n");
  for (const ExamForm form : {ExamForm::ten, ExamForm::ten_numbered}) {
    const auto exam = exam_of(single, form);
    const std::string text = exam->inputs->write(exam_input(*exam, {first, last}));
    EXPECT_EQ(lines_of(text).size(), form == ExamForm::ten ? 30 : 40);
    EXPECT_TRUE(
        text.ends_with(form == ExamForm::ten ? "0 0\n2\n9 0\n0 0\n" : "\n10\n2\n9 0\n0 0\n"));
    const Case read = case_of(*exam, text);
    EXPECT_EQ(different_cases_in_exam(read).size(), 2);
    EXPECT_EQ(exam->solvers->solve(kFast, read).output,
              "#1 3\n#2 0\n#3 0\n#4 0\n#5 0\n#6 0\n#7 0\n#8 0\n#9 0\n#10 0");
  }
}

TEST(ExamTest, AnErrorNamesItsLineOrItsCase) {
  const auto error_in = [](std::string_view name, const std::string& text) {
    return message_of<InputError>([&] { case_of(*exam_of(problem(name)), text); });
  };
  EXPECT_TRUE(error_in("baby-shark", "2\n2\n9 1\n1 3\n2\n9 7\n0 0\n").starts_with("6:3: "));
  EXPECT_TRUE(contains(error_in("baby-shark", "51\n"), "T is 51"));
  EXPECT_TRUE(
      contains(error_in("blizzard-wizard",
                        "2\n3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n3 1\n0 0 0\n0 1 0\n0 0 0\n1 1\n"),
               "in case 2, the centre"));
}

TEST(ExamTest, EveryProblemsInputsReadBackAndHaveAtMostOneLargeCase) {
  for (const auto& single : problems()) {
    const auto exam = exam_of(*single);
    const Schedule schedule(*exam, {.seed = 1});
    std::set<std::size_t> counts;
    Rng rng(1);
    for (std::uint64_t at = 0; at < schedule.opening(); at += at < kRecipes ? 1 : 37) {
      const Case input = schedule.at(at);
      const std::vector<Case>& cases = cases_in_exam(input);
      counts.insert(cases.size());
      EXPECT_LE(std::ranges::count_if(
                    cases, [&](const Case& one) { return single->inputs->is_large(one); }),
                1);
      const std::string text = exam->inputs->write(exam->inputs->mutate(input, rng));
      EXPECT_EQ(exam->inputs->write(case_of(*exam, text)), text);
    }
    EXPECT_TRUE(counts.contains(1) && counts.contains(2) && *counts.rbegin() >= 40)
        << single->name();
  }
}

TEST(ExamTest, StateThatIsLeftOverShrinksToTwoCasesAndAnyOtherFaultToOne) {
  const Problem& single = problem("baby-shark");
  const auto exam = exam_of(single);
  const auto shrunk = [&](const std::function<bool(const std::vector<Case>&)>& fails) {
    const auto probe = [&](const std::vector<Case>& inputs) {
      return fails(cases_in_exam(inputs[0])) ? std::optional<std::size_t>(0) : std::nullopt;
    };
    Shrinker shrinker(*exam, exam->inputs->generate(0, 1, kRecipes - 1), probe, 1,
                      [] { return false; });
    shrinker.descend();
    return cases_in_exam(shrinker.best()).size();
  };
  const auto eats = [&](const Case& one) {
    return single.solvers->solve(kFast, one).output != "0";
  };
  EXPECT_EQ(shrunk([&](const std::vector<Case>& cases) {
              return std::any_of(cases.begin(), cases.end() - 1, eats);
            }),
            2U);
  EXPECT_EQ(
      shrunk([&](const std::vector<Case>& cases) { return std::ranges::any_of(cases, eats); }), 1U);
}

TEST(ExamTest, AnOutputIsSplitAtItsLabels) {
  using Answers = std::vector<std::string_view>;
  EXPECT_EQ(answers_in_exam("#1 a #3\n#2 #1\n b", 2), Answers({"a #3\n", "#1\n b"}));
  EXPECT_EQ(answers_in_exam("#1\n#2", 2), Answers({"", ""}));
  for (const char* output : {"", "x #1 a #2 b", "#1 a", "#1a #2b"})
    EXPECT_FALSE(answers_in_exam(output, 2)) << output;
}

}  // namespace
}  // namespace sharkfuzz
