#include "core/call.h"
#include "core/error.h"
#include "tests/tools/drafting/drafts.h"

namespace sharkfuzz {
namespace {

// The first sample's arguments, as the folder's `call` would pass them.
std::string first_call_of(const StatementDraft& draft) {
  const Call call = Call::parse(draft.problem.call.value(),
                                std::make_shared<Shape>(Shape::parse(draft.shape.value())));
  return call.with(
      call.values_in(draft.problem.samples.at(0).input, ParameterTypes(call.arguments.size())));
}

TEST(DraftOfFunctionTest, LengthsBecomeFieldsAndRowsGetTheirNames) {
  const StatementDraft draft = drafted(
      "You are given n docks and a list ropes, where ropes[i] = [ai, bi].\nExample 1:\nInput: n = "
      "3, ropes = [[0,1],[2,1]], load = [5,6,7]\n"
      "Output: [1, 2]\nExplanation: Two docks.\nConstraints:\n2 <= n <= 105\n1 <= ropes.length <= "
      "n\n0 <= ai, bi < n\nai != bi\n"
      "load.length == n\n-109 <= load[i] <= 109\n"
      "class Solution {\npublic:\n    vector<int> moor(int n, vector<vector<int>>& ropes, "
      "vector<int>& load) {\n    }\n};\n");
  EXPECT_EQ(marks_of(draft), "");
  EXPECT_EQ(bare_shape(draft),
            "n:2..10^5 ropes_length:1..n; repeat ropes_length;   a:0..n-1 b:0..n-1;   where a != "
            "b; load[n]:-10^9..10^9");
  EXPECT_EQ(first_call_of(draft), "moor(3, [[0,1],[2,1]], [5,6,7])");
  EXPECT_EQ(draft.problem.samples[0].answer, "[1,2]\n");
}

TEST(DraftOfFunctionTest, StringsMayBeEmptyOrHoldSpaces) {
  const StatementDraft draft = drafted(
      "Example 1:\nInput: s = \"a b\", words = [\"\",\"ab\"], flag = true\nOutput: "
      "true\nConstraints:\n1 <= s.length <= 20\n0 <= words.length <= 5\n"
      "0 <= words[i].length <= 3\ns consists of lowercase letters and spaces.\nwords[i] consists "
      "of lowercase letters.\n"
      "class Solution:\n    def find(self, s: str, words: List[str], flag: bool) -> bool:\n");
  EXPECT_EQ(marks_of(draft), "");
  EXPECT_EQ(first_call_of(draft), R"(find("a b", ["","ab"], true))");
}

TEST(DraftOfFunctionTest, ASignatureServesWithoutExamples) {
  const StatementDraft draft = drafted(
      "def most(grid: List[List[int]], k: int) -> int:\nConstraints:\nn == grid.length == "
      "grid[i].length\n1 <= k <= n <= 30\n0 <= grid[i][j] <= 1\n");
  EXPECT_EQ(bare_shape(draft), "n:1..30 k:1..n; repeat n;   grid[n]:0..1");
  EXPECT_EQ(draft.problem.call, "most(grid, k)");
}

TEST(DraftOfFunctionTest, ArgumentsFollowTheSignaturesOrder) {
  EXPECT_EQ(first_call_of(drafted("Example 1:\nInput: b = 1, a = 50\nOutput: 1\nConstraints:\n1 <= "
                                  "a, b <= 99\ndef f(a, b):\n")),
            "f(50, 1)");
}

TEST(DraftOfFunctionTest, ProgrammersHasItsExamplesInATable) {
  const StatementDraft draft = drafted(
      "문제 설명\n배를 세는 solution 함수를 완성하세요.\n제한사항\n1 ≤ boats의 길이 ≤ 1,000\n0 ≤ "
      "boats의 원소 ≤ 50\nk는 10 이하의 자연수입니다.\n"
      "입출력 예\nboats\tk\tresult\n[3, 0]\t2\t1\n입출력 예 설명\n배는 둘입니다.\n");
  EXPECT_EQ(marks_of(draft), "");
  EXPECT_EQ(bare_shape(draft), "boats_length:1..1000 k:1..10; boats[boats_length]:0..50");
  EXPECT_EQ(first_call_of(draft), "solution([3,0], 2)");
}

TEST(DraftOfFunctionTest, AMissingNameIsMarkedAndNodesAreRefused) {
  const std::string words =
      "Example 1:\nInput: x = [1]\nOutput: 1\nConstraints:\n1 <= x.length <= 5\n1 <= x[i] <= 5\n";
  EXPECT_TRUE(contains(marks_of(drafted(words)), "No signature"));
  EXPECT_THROW(drafted(words + "def f(self, x: Optional[ListNode]) -> int:\n"), UserError);
}

}  // namespace
}  // namespace sharkfuzz
