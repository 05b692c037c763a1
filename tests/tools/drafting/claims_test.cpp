#include "tests/tools/drafting/drafts.h"

namespace sharkfuzz {
namespace {

TEST(DraftFromProseTest, CasesWithACapOnTheirSum) {
  EXPECT_EQ(
      exact_shape(in_prose("The first line contains one integer $t$ ($1 \\le t \\le 10^4$) — the "
                           "number of test cases.\n"
                           "The first line of each test case contains two integers $n$ and $k$ ($1 "
                           "\\le k \\le n \\le 2 \\cdot 10^5$) — the number of different boats.\n"
                           "The second line contains $n$ distinct integers $a_1, a_2, \\ldots, "
                           "a_n$ ($0 \\le a_i < 2^{30}$).\n"
                           "It is guaranteed that the sum of $n$ over all test cases doesn't "
                           "exceed $2 \\cdot 10^5$.",
                           {"2\n2 1\n4 5\n3 3\n1 2 0"})),
      "t:1..10^4; repeat t;   n:1..2*10^5 k:1..n;   a[n]:0..2^30-1;   where distinct(a); where "
      "sum(n) <= 2*10^5");
}

TEST(DraftFromProseTest, ACommaJoinsNamesOrPartsChains) {
  EXPECT_EQ(
      exact_shape(in_prose(
          "The only line contains integers a, b and n (1 <= a, b <= n, a != b, 2 <= n <= 1,000).",
          {"1 2 5"})),
      "a:1..1000 b:1..1000 n:max(2,a,b)..1000; where a != b");
}

TEST(DraftFromProseTest, DigitsAreAStringIfTheWordsSaySo) {
  EXPECT_EQ(exact_shape(in_prose("The first line contains an integer n (1 <= n <= 50). The next "
                                 "line contains a binary string s of length n.",
                                 {"3\n101"})),
            "n:1..50; s[n]:\"01\"");
}

TEST(DraftFromProseTest, AStringOfDigitsMayLackLeadingZeros) {
  EXPECT_EQ(exact_shape(in_prose(
                "The line contains a string s (1 <= |s| <= 50) of digits without leading zeros.",
                {"10"})),
            "s[1..50]:\"0-9\"; where matches(s, \"0|[^0].*\")");
}

TEST(DraftFromProseTest, BracketsRoundARemarkAreNoLetters) {
  const auto letters = [](const std::string& words, const std::string& sample) {
    return exact_shape(in_prose(
        "The line contains a string s (1 <= |s| <= 9) consisting of " + words + ".", {sample}));
  };
  EXPECT_EQ(letters("lowercase letters (a-z)", "a"), "s[1..9]:\"a-z\"");
  EXPECT_EQ(letters("letters 'W' (white) and 'B' (black)", "WB"), "s[1..9]:\"BW\"");
  EXPECT_EQ(letters("English letters (lowercase only)", "a"), "s[1..9]:\"a-z\"");
  EXPECT_EQ(letters("( and )", "()"), "s[1..9]:\"()\"");
}

TEST(DraftFromProseTest, AGraphWithDirectionsMayHaveBothArcs) {
  const auto graph = [](const std::string& kind) {
    return exact_shape(
        in_prose("The first line contains integers n and m (2 <= n, m <= 9). Each of the next m "
                 "lines contains two integers u and v (1 <= u, v <= n), "
                 "denoting an " +
                     kind + " edge. There are no loops or multiple edges.",
                 {"3 2\n1 2\n2 3"}));
  };
  EXPECT_TRUE(graph("undirected").ends_with("where simple(u, v)"));
  EXPECT_TRUE(graph("directed").ends_with("  where u != v; where distinct(u, v)"));
}

TEST(DraftFromProseTest, TheSamplesChooseBetweenReadings) {
  const std::string words =
      "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 둘째 줄에 무게가 주어진다. 무게는 100보다 작거나 "
      "같은 자연수이다.";
  EXPECT_EQ(exact_shape(in_korean(words, "4 5\n7 7 7 7")), "N:1..9 M:1..9; a[N]:1..100");
  EXPECT_EQ(exact_shape(in_korean(words, "4 5\n7 7 7 7 7")), "N:1..9 M:1..9; a[M]:1..100");
  // Two numbers may be a pair as well as a list.
  EXPECT_NE(marks_of(drafted(in_korean(words, "2 5\n7 7"))), "");
}

TEST(DraftFromProseTest, KoreanRangesFindTheirSubjects) {
  EXPECT_EQ(exact_shape(in_korean("첫째 줄에 A와 B, C가 주어진다. A와 B는 10만 이하의 자연수이고, "
                                  "C는 절댓값이 7을 넘지 않는 정수이다.",
                                  "1 2 -3")),
            "A:1..100000 B:1..100000 C:-7..7");
  EXPECT_EQ(exact_shape(in_korean("첫째 줄에 문자열 S가 주어진다. S의 길이는 2 이상 50 이하이며, "
                                  "알파벳 소문자로만 이루어져 있다.",
                                  "abc")),
            "S[2..50]:\"a-z\"");
  EXPECT_EQ(exact_shape(in_korean("첫째 줄에 크기 R, C가 주어진다. (1 ≤ R, C ≤ 20)\n둘째 줄부터 "
                                  "R개의 줄에 지도가 주어진다. '.'은 빈 칸, '#'은 벽을 의미한다.",
                                  "2 3\n.#.\n...")),
            "R:1..20 C:1..20; repeat R;   s[C]:\"#.\"");
}

TEST(DraftFromProseTest, AKoreanNumberMayHaveTwoUnits) {
  EXPECT_EQ(
      exact_shape(in_korean("첫째 줄에 A와 B가 주어진다. (1 ≤ A ≤ 2만5천) B는 1억 5천만 이하의 "
                            "자연수이다.",
                            "1 2")),
      "A:1..25000 B:1..150000000");
}

TEST(DraftFromProseTest, AnAscendingListThatMayRepeatIsMarked) {
  const auto list = [](const std::string& remark) {
    return in_prose(
        "The first line contains n (1 <= n <= 9). The second line contains n integers "
        "a_1, ..., a_n (1 <= a_i <= 50) in ascending order. " +
            remark,
        {"2\n1 2"});
  };
  EXPECT_TRUE(contains(exact_shape(list("The values may be zero.")), "increasing(a)"));
  EXPECT_EQ(marks_of(drafted(list("The values may be equal."))),
            "Not understood: The values may be equal.");
}

TEST(DraftFromProseTest, QueriesOfSeveralKinds) {
  const StatementDraft draft = drafted(in_prose(
      "The first line contains integers n and q (1 <= n, q <= 9). Each of the next q lines "
      "contains a query.\n"
      "\"1 x\" (1 <= x <= n) paints a cell.\n\"2 l r\" (1 <= l <= r <= n) asks about some.",
      {"5 3\n1 4\n2 1 3\n1 2"}));
  EXPECT_EQ(bare_shape(draft),
            "n:1..9 q:1..9; repeat q;   either;     1 x:1..n;     2 l:1..n r:l..n");
}

}  // namespace
}  // namespace sharkfuzz
