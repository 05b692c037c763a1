#include "tests/tools/drafting/drafts.h"

namespace sharkfuzz {
namespace {

TEST(DraftFromPictureTest, ListsRowsAndGrids) {
  EXPECT_EQ(exact_shape(with_picture("1 ≤ K ≤ N ≤ 2×10^5\n|A_i| ≤ 10^9\nAll values are integers.",
                                     "N K\nA_1 A_2 … A_N", {"3 2\n5 -1 4"})),
            "N:1..2*10^5 K:1..N; A[N]:-10^9..10^9");
  EXPECT_EQ(exact_shape(with_picture(
                "2 \\leq N \\leq 100{,}000\n1 \\leq u_i < v_i \\leq N\nThe graph is a tree.",
                "N\nu_1 v_1\n\\vdots\nu_{N-1} v_{N-1}", {"3\n1 2\n1 3"})),
            "N:2..100000; repeat N-1;   u:1..N-1 v:u+1..N; where tree(u, v)");
  EXPECT_EQ(exact_shape(with_picture("1 <= H, W <= 50\nc_{ij} is # or ..",
                                     "H W\nc_{11}c_{12}...c_{1W}\n:\nc_{H1}c_{H2}...c_{HW}",
                                     {"2 3\n#..\n..#"})),
            "H:1..50 W:1..50; repeat H;   c[W]:\"#.\"");
}

TEST(DraftFromPictureTest, ARowMayTakeSeveralLines) {
  EXPECT_EQ(
      exact_shape(with_picture("1 <= M <= 9\n1 <= k_i <= 5\n1 <= b_{i,1} < ... < b_{i,k_i} <= 99",
                               "M\nk_1\nb_{1,1} ... b_{1,k_1}\n:\nk_M\nb_{M,1} ... b_{M,k_M}",
                               {"2\n1\n7\n2\n3 8"})),
      "M:1..9; repeat M;   k:1..5;   b[k]:1..99;   where increasing(b)");
}

TEST(DraftFromPictureTest, IndexesKeepTheStatementsNumbering) {
  EXPECT_EQ(
      exact_shape(with_picture("2 <= N <= 9\n1 <= p_i < i", "N\np_2 p_3 ... p_N", {"4\n1 1 3"})),
      "N:2..9; p[i:N-1]:1..i");
  EXPECT_EQ(exact_shape(with_picture("2 <= N <= 9\n0 <= a_i <= 5\na_0 = 3\na_i != a_{i+1}",
                                     "N\na_0 ... a_{N-1}", {"3\n3 1 3"})),
            "N:2..9; a[N]:0..5; where a[1] = 3; where all(i:1..N-1, a[i] != a[i+1])");
}

TEST(DraftFromPictureTest, PairsThatDifferAreNotEndsThatDiffer) {
  const std::string picture = "N\nx_1 y_1\n:\nx_N y_N";
  const std::string bounds = "1 <= N <= 9\n0 <= x_i, y_i <= 9\n";
  const std::string start = "N:1..9; repeat N;   x:0..9 y:0..9; ";
  EXPECT_EQ(exact_shape(with_picture(bounds + "(x_i, y_i) != (x_j, y_j) (i != j)", picture,
                                     {"2\n1 2\n1 3"})),
            start + "where distinct(x, y)");
  EXPECT_EQ(exact_shape(with_picture(bounds + "x_i != y_i", picture, {"2\n1 2\n1 3"})),
            start + "  where x != y");
  EXPECT_EQ(exact_shape(with_picture(bounds + "If i != j, y_i != y_j.", picture, {"2\n1 2\n1 3"})),
            start + "where distinct(y)");
}

}  // namespace
}  // namespace sharkfuzz
