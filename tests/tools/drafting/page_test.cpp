#include "core/error.h"
#include "tests/tools/drafting/drafts.h"

namespace sharkfuzz {
namespace {

constexpr const char* kShapeOfEachPage = "n:1..2*10^5; a[n]:1..10^9";

TEST(DraftFromPageTest, OneStatementInEachFormGivesOneShape) {
  Words pages;
  pages.emplace_back(
      "<html><head><script>if (a<b) x = "
      "'Input'</script></head><body><nav>Input</nav><h1>Boats</h1><h2>Input</h2>"
      "<p>The first line contains <i>n</i> (1&nbsp;&le;&nbsp;<i>n</i> &le; "
      "2&middot;10<sup>5</sup>).\n The next line contains\n"
      "<var>a_1, \\dots, a_n</var> (<span class=katex><span>junk</span><annotation>1 \\le a_i \\le "
      "10^{9}</annotation></span>).</p>"
      "<h2>Output</h2><h2>Sample Input 1<span "
      "class=btn-copy>Copy</span></h2><pre><div>2</div><div>4 5</div></pre>"
      "<h2>Sample Output 1</h2><pre>9<br></pre><p>Both boats sail.</p>");
  pages.emplace_back(
      "# Boats\n## Input\nThe first line contains $n$ ($1 \\le n \\le 2 \\cdot 10^5$), and the "
      "next line contains\n"
      "the integers $a_1, \\ldots, a_n$ ($1 \\le a_i \\le 10^9$).\n## Output\n## "
      "Example\n**Input**\n```\n2\n4 5\n```\n**Output**\n```\n9\n```\n");
  // A browser's copy of MathJax, and of KaTeX.
  pages.emplace_back(
      "A. Boats\nInput\nThe first line contains 𝑛\n (1≤𝑛≤2⋅105\n).\n\nThe next line contains "
      "𝑎1,𝑎2,…,𝑎𝑛\n (1≤𝑎𝑖≤109\n).\n"
      "Output\nPrint it.\nExample\nInputCopy\n2\n4 5\nOutputCopy\n9\nNote\nBoth boats sail.\n");
  pages.emplace_back(
      "A - Boats\nConstraints\n1≤n≤2×10 \n5\n \n1≤a \ni\n\u200B\n ≤10 \n9\n \nInput\nIt is given "
      "in the following format:\n\nn\n"
      "a \n1\n\u200B\n  … a \nn\n\u200B\n \nOutput\nSample Input 1\nCopy\n2\n4 5\nSample Output "
      "1\nCopy\n9\nBoth of the boats sail.\n");
  pages.emplace_back(
      "1. Boats\nInput\nThe first line contains n (1 ≤ n ≤ 2·10⁵). The next line contains a₁, …, "
      "aₙ (1 ≤ aᵢ ≤ 10⁹).\n"
      "Output\nPrint it.\nSample Input\n2\n4 5\nSample Output\n9\n");
  pages.push_back(replaced(pages.back(), "\n", " \n"));
  for (const std::string& page : pages) {
    EXPECT_EQ(exact_shape(page), kShapeOfEachPage) << page;
    const StatementDraft draft = drafted(page);
    EXPECT_TRUE(draft.problem.title.ends_with("Boats")) << page;
    ASSERT_EQ(draft.problem.samples.size(), 1) << page;
    EXPECT_EQ(draft.problem.samples[0].input, "2\n4 5\n") << page;
    EXPECT_EQ(draft.problem.samples[0].answer, "9\n") << page;
    EXPECT_TRUE(draft.statement.starts_with("# " + draft.problem.title + "\n")) << draft.statement;
  }
}

TEST(DraftFromPageTest, ANumberThatMayHaveLostItsExponentIsMarked) {
  EXPECT_NE(marks_of(drafted(in_prose("The line contains n (0 <= n < 230).", {"7"}))), "");
  EXPECT_EQ(exact_shape(in_prose("The line contains n (0 <= n <= 231 - 1).", {"7"})),
            "n:0..2^31-1");
  EXPECT_EQ(exact_shape(in_prose("The line contains $n$ ($0 \\le n \\le 105$).", {"7"})),
            "n:0..105");
}

TEST(DraftFromPageTest, ASampleIsNeverTakenForMarkup) {
  const std::string sample = "3\n..#\n# 1 <b>\n| &lt; **x** |\n";
  EXPECT_EQ(drafted(in_prose("The line contains n.", {sample})).problem.samples.at(0).input,
            sample);
}

TEST(DraftFromPageTest, ACopyBreaksItsLinesRoundFormulas) {
  EXPECT_EQ(exact_shape(with_picture("1≤N,M≤9\n1≤A \ni\n\n ,B \ni\n\n ≤N",
                                     "N \nM\nA \n1\n\n  \nB \n1\n\n \n⋮\nA \nM\n\n  \nB \nM\n\n ",
                                     {"3 1 \n1 2"})),
            "N:1..9 M:1..9; repeat M;   A:1..N B:1..N");
  EXPECT_EQ(exact_shape(with_picture("1≤N≤2×105\n1≤hi≤109", "N\nh1\n:\nhN", {"1\n7"})),
            "N:1..2*10^5; repeat N;   h:1..10^9");
  EXPECT_EQ(
      exact_shape(in_korean(
          "첫째 줄에 \n$N$과 \n$M$이 주어진다. \n$(2 \\le N \\le 9;$ \n$1 \\le M \\le N)$", "3 1")),
      "N:2..9 M:1..N");
}

TEST(DraftFromPageTest, AnAnswerEndsWhereThePageGoesOn) {
  const auto answer = [](const std::string& rest) {
    return drafted(
               "Input\nThe line contains n (1 <= n <= 9).\nOutput\nPrint it.\nSample "
               "Input\n1\nSample Output\n" +
               rest)
        .problem.samples.at(0)
        .answer;
  };
  EXPECT_EQ(answer("7\n\n\nCodeforces (c) Copyright\nTerms"), "7\n");
  EXPECT_EQ(answer("7\nLanguage\nC++"), "7\n");
  EXPECT_EQ(answer("7\nThe pairs are \n(1,2)."), "7\n");
  for (const std::string whole : {"paste\ncopy\nnote\n", "Case 1:\nThe answer is six.\n",
                                  "1\n\n2\n", "Rejected\nAccepted\nRejected\n"})
    EXPECT_EQ(answer(whole), whole);
}

TEST(DraftFromPageTest, AToleranceIsReadOrMarked) {
  const auto with_output = [](const std::string& story, const std::string& output) {
    return drafted(with_samples(
        story + "\nInput\nThe line contains n (1 <= n <= 9).\nOutput\n" + output, {"1"}));
  };
  EXPECT_EQ(with_output("", "The absolute error must be below 5*10^{-4}.").problem.tolerance,
            "5e-4");
  EXPECT_TRUE(contains(marks_of(with_output("", "Print it with good precision.")), "tolerance"));
  const StatementDraft plain = with_output(
      "The error of a scale is 0.01 grams. In any case, do not flush the output.", "Print it.");
  EXPECT_FALSE(plain.problem.tolerance || plain.problem.ignores_case ||
               plain.problem.is_interactive);
  EXPECT_FALSE(with_output("", "Count the pairs whose absolute difference is at most 0.5.")
                   .problem.tolerance);
  EXPECT_FALSE(with_output("저울의 오차는 0.5 이하이다.", "Print it.").problem.tolerance);
  EXPECT_EQ(with_output("", "The answer is correct if it differs from ours by at most 0.01.")
                .problem.tolerance,
            "0.01");
  EXPECT_EQ(with_output("", "An absolute difference of 10^{-4} is fine.").problem.tolerance,
            "1e-4");
  EXPECT_EQ(with_output("", "오차는 0.01까지 허용한다.").problem.tolerance, "0.01");
}

TEST(DraftFromPageTest, LimitsToleranceAndSeveralAnswers) {
  const StatementDraft english =
      drafted("time limit per test1.5 seconds\nmemory limit per test256 megabytes\n" +
              in_prose("The line contains n (1 <= n <= 9).\nOutput\nAn absolute error of at most "
                       "10^{-6} is fine. If there are several answers, print any.",
                       {"1"}));
  EXPECT_EQ(english.problem.time_limit.value().count(), 1500);
  EXPECT_EQ(english.problem.memory_megabytes, 256);
  EXPECT_EQ(english.problem.tolerance, "1e-6");
  EXPECT_TRUE(english.has_several_answers);
  EXPECT_FALSE(english.problem.has_extra_time);

  const std::string rest = in_korean("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)", "1");
  const StatementDraft korean = drafted("시간 제한\t메모리 제한\t제출\n2 초\t128 MB\t10\n" + rest);
  EXPECT_EQ(korean.problem.time_limit.value().count(), 2000);
  EXPECT_EQ(korean.problem.memory_megabytes, 128);
  EXPECT_TRUE(korean.problem.has_extra_time);
  EXPECT_FALSE(korean.has_several_answers || korean.problem.tolerance);
  EXPECT_FALSE(drafted("시간 제한\t메모리 제한\t제출\n2 초 (추가 시간 없음)\t128 MB\t10\n" + rest)
                   .problem.has_extra_time);
}

TEST(DraftFromPageTest, AnInteractiveProblemGetsNoShape) {
  const StatementDraft draft =
      drafted("This is an interactive problem.\n" + in_prose("The line contains n.", {"5"}));
  EXPECT_TRUE(draft.problem.is_interactive);
  EXPECT_FALSE(draft.shape);
}

TEST(DraftFromPageTest, WhatIsNoStatementIsRefused) {
  std::string deep;
  std::string unclosed = "<html><p>";
  for (int i = 0; i < 100000; ++i) deep += "<div/></x>";
  for (int i = 0; i < 20400; ++i) unclosed += i < 400 ? "<b id=" + std::to_string(i) + ">" : "<p>x";
  for (const std::string& text :
       Words{"", " \n", "Dear Ann, the boats are late.", "int main() { return 0; }", "3\n1 2 3\n",
             std::string("Input\0", 6), "Input\n\xFF", deep, unclosed,
             "def add(a, b):\n  return a + b\n", std::string(300000, 'a')})
    EXPECT_THROW(drafted(text), UserError) << text.substr(0, 40);
}

}  // namespace
}  // namespace sharkfuzz
