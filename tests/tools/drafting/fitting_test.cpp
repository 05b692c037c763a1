#include "core/shape/strict_reader.h"
#include "tests/tools/drafting/drafts.h"

namespace sharkfuzz {
namespace {

const std::string kListWords =
    "The first line contains an integer n (1 <= n <= 9). The second line contains n integers a_1, "
    "..., a_n (1 <= a_i <= 50).\n";

TEST(DraftMarksTest, EverySentenceThatMayRestrictTheInputIsKept) {
  for (const std::string sentence :
       {"It is guaranteed that a solution exists.", "The boats float.",
        "No three of the numbers are equal.", "If n > 2, then a_i <= 7.",
        "Their product is a square.", "For n = 2, a_i <= 7.", "In 30% of the tests, n <= 5.",
        "The numbers may be equal, but only two of them.", "The a_i are coprime integers.",
        "It is not guaranteed that all a_i are distinct.", "Some a_i is a multiple of 3."}) {
    const StatementDraft draft = drafted(in_prose(kListWords + sentence, {"2\n3 6"}));
    EXPECT_EQ(marks_of(draft), "Not understood: " + sentence);
    EXPECT_EQ(bare_shape(draft), "n:1..9; a[n]:1..50") << sentence;
  }
}

TEST(DraftMarksTest, SoIsTheUnreadHalfOfASentence) {
  EXPECT_NE(marks_of(drafted(with_picture(
                "1 <= N <= 9\nS consists of a and b, with as many of each", "N\nS", {"2\nab"}))),
            "");
  EXPECT_NE(marks_of(drafted(
                in_korean("첫째 줄에 N이 주어진다. N은 100 이하의 자연수이고 2의 제곱이다.", "4"))),
            "");
}

TEST(DraftMarksTest, SoIsARuleThatWasReadOnlyInPart) {
  for (const std::string rule :
       {"A_i <= N!", "A_i <= 100.000", "A_i < A_{i+1} (1 <= i <= 2)", "A_i >= 2 (3 <= i <= N)"})
    EXPECT_TRUE(contains(marks_of(drafted(with_picture("1 <= N <= 9\n1 <= A_i <= 9\n" + rule,
                                                       "N\nA_1 ... A_N", {"4\n1 2 3 4"}))),
                         rule))
        << rule;
  EXPECT_NE(marks_of(drafted(in_prose(
                "The line contains n (1 <= n <= 9) — the number of boats, which is always even.",
                {"2"}))),
            "");
}

TEST(DraftMarksTest, ARuleForSomeElementsOnlyIsMarked) {
  const auto marks_with = [](const std::string& rule) {
    return marks_of(drafted(with_picture("1 <= K <= N <= 9\n0 <= A_i <= 9\n" + rule,
                                         "N K\nA_1 ... A_N", {"4 2\n1 2 3 4"})));
  };
  for (const std::string rule :
       {"A_i >= 1 (1 <= i <= N-1)", "A_i >= 1 (1 < i <= N)", "A_i < A_{i+1} (1 <= i < K)",
        "A_i <= 5 (K < i <= N)", "A_i <= 5 (i <= 3)", "A_i <= 5 (2 <= i)", "A_i <= 5 for i >= 2"})
    EXPECT_TRUE(contains(marks_with(rule), rule)) << rule;
  for (const std::string rule : {"A_i >= 1 (1 <= i <= N)", "A_i < A_{i+1} (1 <= i < N)",
                                 "A_{i-1} < A_i (2 <= i <= N)", "A_i != A_j (1 <= i < j <= N)"})
    EXPECT_EQ(marks_with(rule), "") << rule;
}

TEST(DraftMarksTest, AHarmlessClauseHidesNoRule) {
  for (const std::string sentence :
       {"Cards can be equal, but adjacent cards differ.", "In hacks and in tests, n is a square.",
        "A card may be used only once.", "You may suppose that the answer exists.",
        "It is guaranteed that n is the sum of two primes.",
        "Each card can be reached from the first."})
    EXPECT_EQ(marks_of(drafted(in_prose(kListWords + sentence, {"1\n3"}))),
              "Not understood: " + sentence);
  EXPECT_EQ(
      exact_shape(in_korean("첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9) A와 B 사이에는 공백이 "
                            "하나 있으며, A는 B보다 작다.",
                            "1 2")),
      "A:1..8 B:A+1..9");
  EXPECT_TRUE(exact_shape("Ann wants to sort a permutation a that she is given.\n" +
                          in_prose(kListWords, {"2\n2 1"}))
                  .ends_with("where distinct(a)"));
}

TEST(DraftMarksTest, ASentenceThatRestrictsNothingIsNotMarked) {
  for (const std::string sentence :
       {"The numbers are separated by single spaces.", "Several boats may share a pier.",
        "It is preferred to use the cin stream or the %I64d specifier.",
        "The boats are labeled with the numbers from 1 to n."})
    EXPECT_EQ(exact_shape(in_prose(kListWords + sentence, {"1\n3"})), "n:1..9; a[n]:1..50");
}

TEST(DraftMarksTest, OnlyCoordinatesMakeUpAPosition) {
  const auto towers = [](const std::string& names, const std::string& rule) {
    return in_prose(
        "The first line contains n (1 <= n <= 9). Each of the next n lines contains "
        "three integers " +
            names + " (1 <= " + names + " <= 9). " + rule,
        {"2\n1 2 3\n4 5 6"});
  };
  const std::string apart = "No two towers are located at the same point.";
  EXPECT_TRUE(exact_shape(towers("x_i, y_i, h_i", apart)).ends_with("where distinct(x, y)"));
  EXPECT_TRUE(contains(marks_of(drafted(towers("x_i, w_i, h_i", apart))), apart));
  for (const std::string rule : {"No two heights are equal.", "No two endpoints coincide."})
    EXPECT_TRUE(contains(marks_of(drafted(towers("x_i, y_i, h_i", rule))), rule)) << rule;
}

TEST(DraftMarksTest, KoreanWordsThatOnlyResembleAKnownRuleAreMarked) {
  for (const std::string words :
       {"N (1 ≤ N ≤ 5백)이 주어진다.", "N (1 ≤ N ≤ 2만 5천 3백)이 주어진다.",
        "자연수가 주어진다. (1 ≤ 자리 수의 합 ≤ 9)"})
    EXPECT_TRUE(contains(marks_of(drafted(in_korean("첫째 줄에 " + words, "4"))), "Not understood"))
        << words;
  EXPECT_TRUE(contains(
      marks_of(drafted(in_korean(
          "첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 M개의 줄에 일방통행 도로 a, b가 "
          "주어진다. (1 ≤ a, b ≤ N) 임의의 두 도시 사이를 항상 이동할 수 있다.",
          "3 3\n1 2\n2 3\n3 1"))),
      "임의의 두 도시"));
}

TEST(DraftMarksTest, ATaskIsNoRule) {
  EXPECT_EQ(exact_shape("You are given an integer n, and Ann wonders whether n is prime.\n" +
                        in_prose(kListWords, {"2\n1 2"})),
            "n:1..9; a[n]:1..50");
}

TEST(DraftMarksTest, APromiseOutsideTheInputsSectionIsMarked) {
  EXPECT_EQ(marks_of(drafted("Ann sorts cards. It is guaranteed that she can win.\n" +
                             in_prose(kListWords, {"1\n3"}))),
            "Not understood: It is guaranteed that she can win.");
  EXPECT_TRUE(contains(marks_of(drafted(in_prose(
                           kListWords + "Output\nIt is guaranteed that there is one.", {"1\n3"}))),
                       "there is one"));
}

TEST(DraftMarksTest, AStorysRuleForAllItemsIsMarked) {
  for (const std::string story :
       {"She saw that no three wells lie on the same line.", "All the words have the same length."})
    EXPECT_EQ(marks_of(drafted(story + "\n" + in_prose(kListWords, {"1\n3"}))),
              "Not understood: " + story);
}

TEST(DraftMarksTest, AStorysRuleForATableIsKeptOrMarked) {
  const auto shape_with = [](const std::string& story) {
    return drafted(story + "\n" +
                   with_picture("2 <= N <= 9\n0 <= W_{i,j} <= 50",
                                "N\nW_{1,1} ... W_{1,N}\n:\nW_{N,1} ... W_{N,N}", {"2\n0 3\n3 0"}));
  };
  const std::string plain = bare_shape(shape_with("Ann has a table."));
  for (const char* story :
       {"W[i][i] is always 0.", "W[i][i]는 항상 0이다.", "Here, W_{i,i} = 0.",
        "i와 j가 같으면 값은 0이다.", "Roads go both ways: W_{i,j} = W_{j,i}."}) {
    const StatementDraft draft = shape_with(story);
    EXPECT_TRUE(bare_shape(draft) != plain || !marks_of(draft).empty()) << story;
  }
}

TEST(DraftMarksTest, ABoundThatASampleBreaksIsDroppedAndMarked) {
  const StatementDraft draft = drafted(in_prose(kListWords, {"2\n3 -1"}));
  EXPECT_TRUE(contains(marks_of(draft), "Not understood: The second line"));
  EXPECT_TRUE(contains(marks_of(draft), "No bounds were found"));
  EXPECT_EQ(bare_shape(draft), "n:1..9; a[n]:-1..10");
}

TEST(DraftMarksTest, AConditionThatNoInputCanBeMadeForIsDroppedAndMarked) {
  const StatementDraft draft = drafted(with_picture("1 <= A, B <= 10^9\nA * B = 999999866000004473",
                                                    "A B", {"999999929 999999937"}));
  EXPECT_EQ(bare_shape(draft), "A:1..10^9 B:1..10^9");
  EXPECT_TRUE(contains(marks_of(draft), "A * B"));
}

TEST(DraftMarksTest, AFormatFromTheSamplesAloneIsMarked) {
  const StatementDraft draft =
      drafted(in_prose("Wczytaj liczby.", {"2\n5 6\n7 8", "3\n1 1\n2 2\n9 9"}));
  EXPECT_EQ(bare_shape(draft), "x:1..10; repeat x;   a:1..10 a_2:1..10");
  EXPECT_TRUE(contains(marks_of(draft), "follows the samples"));
}

TEST(DraftMarksTest, AnySampleIsAccepted) {
  for (const std::string sample : {"a \"b\" \\ #\n-\n", "\xEA\xB0\x80 7\n",
                                   "1 2 3\n4\n5 6\n007 +1\n", "99999999999999999999999 -0.50\n"}) {
    const StatementDraft draft = drafted(in_prose(kListWords, {sample, "1\n1"}));
    EXPECT_NO_THROW(read_strictly(Shape::parse(draft.shape.value()), sample))
        << draft.shape.value();
    EXPECT_NE(marks_of(draft), "");
  }
}

TEST(DraftMarksTest, EachLineHasItsWordsAsAComment) {
  const std::string shape = drafted(in_prose(kListWords, {"1\n3"})).shape.value();
  EXPECT_TRUE(
      lines_of(shape).at(0).ends_with("# The first line contains an integer n (1 <= n <= 9)."));
  EXPECT_TRUE(contains(lines_of(shape).at(1), "# The second line contains"));
}

}  // namespace
}  // namespace sharkfuzz
