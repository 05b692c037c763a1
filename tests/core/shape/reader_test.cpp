#include <gtest/gtest.h>

#include "core/shape/lenient_reader.h"
#include "core/shape/strict_reader.h"
#include "core/shape/writer.h"
#include "core/text.h"

namespace sharkfuzz {
namespace {

// In shapes and inputs alike, ~ is the end of a line.
struct Example {
  std::string shape;
  std::string input;
  std::string result;
};

// The clean form, or the error.
std::string read_example(const Example& example, bool strictly) {
  const Shape shape = Shape::parse(replaced(example.shape, "~", "\n"));
  const std::string input = replaced(example.input, "~", "\n");
  try {
    return replaced(write_text(shape, strictly ? read_strictly(shape, input)
                                               : read_leniently(shape, input).value),
                    "\n", "~");
  } catch (const InputError& error) {
    return error.what();
  }
}

void expect_results(const std::vector<Example>& examples, bool strictly) {
  for (const Example& example : examples)
    EXPECT_EQ(read_example(example, strictly), example.result) << example.shape;
}

const std::string kQueries = "repeat 2~ either~  1 x:1..9~  2 l:1..9 r:l..9";
const std::string kMaze = "R:1..3 C:1..3~g[R][C]:\"S.#\"~where count(g, 'S') = 1";
const std::string kGraph = "N:1..9 M:0..9~repeat M~ u:1..N v:1..N~where ";
const std::string kRows = "repeat 2~ a[0..5]:-20..-2,0..9 -1";
const std::string kGlued = R"(h:00..23":"m:00..59 "["x[0..5 ","]:-9..9"]")";
const std::string kPoints = "N:1..9~(x:0..9 y:0..9)[N]~where ";

TEST(ShapeReaderTest, EveryFormReadsAndWritesBack) {
  for (Example example : std::vector<Example>{
           {"a[3]:-2^63..2^63-1", "-9223372036854775808 0 9223372036854775807~"},
           {"p[3]:-1.00..1.00", "-0.05 0.00 1.00~"},
           {"op:push|pop c:\"UD\" END", "pop U END~"},
           {"N:0..2 a[N]:1..9~b[N]:1..9~s[N]:\"ab\"", "0~~~"},
           {"s[1..9]:\"a-z \"", "a b  c~"},
           {"s[1..9]:\"ab\" t[1..9]:\"ab\"~a[0..9]:1..9", "ab bba~1 2~"},
           {"(x:1..9 s[2]:\"ab\")[2]", "1 ab 2 ba~"},
           {"repeat 0..9~ x:0..9 y:0..9~0 0", "0 1~1 0~0 0~"},
           {"repeat 0..9~ x:0..9", ""},
           {"repeat 2~ either~  x:1..9~  pop", "pop~3~"},
           {"g[2][1..3]:1..9~where g[2][1] = 7", "1 2 3~7~"},
           {"T:1..2~repeat T~ N:1..3~ a[N]:1..3~ where distinct(a)~where sum(N) = 4",
            "2~2~1 2~2~2 1~"},
           {kQueries, "2 3 4~1 5~"},
           {"N:1..9~p[i:N-1]:1..i~repeat r:N~ a[r]:r..9", "3~1 2~1~2 2~3 9 3~"},
           {"a[2]:1..9~b[i:2]:a[i]..9~where any(i:2, a[i] = b[i])", "3 7~4 7~"},
           {"A:-10^20..10^20 B:A..A*A~where B % 10 = 9",
            "-100000000000000000000 9999999999999999999999999999999999999999~"},
           {"K:1..99 x:0..2^K-1", "65 36893488147419103231~"},
           {"N:1..200 M:1..200~where 2^N < 3^M and 2^N % 10 = 6", "152 190~"},
           {"N:1..1e9 K:1..2^N", "1000000000 5~"},
           {"N:1..1e9 K:0..(3^N-1)/2", "1000000000 5~"},
           {"N:0..3~a[N]:1..10^30~where min(a)*2 >= 4", "0~~"},
           {"N:0..5~a[N]:1..10^30~b[N]:1..9~where max(a) <= 9 and min(b) >= 10^50", "0~~~"},
           {R"(a[3 ""]:0..9 b:10..99""c:1..100)", "102 127~"},
           {"(a:0..2 b:0..2)[0..3] 0 0", "0 1 0 0~"},
           {R"(s[1..9]:"!-z"~where matches(s, "[\+-9][A-\]]"))", "5B~"},
           {kGraph + "reachable(u, v, 1)", "3 2~1 3~3 2~"},
           {"a[3]:-1e30..1e30~where increasing(a) and sum(a) = 8", "-11 9 10~"},
           {"w[2][1..2]:\"ab\"~where distinct(w) and sorted(w)", "ab~ba~"},
           {"w[2][1..2]:\"ab\"~q[1..2]:\"ab\"~where among(q, w)", "ab~b~b~"},
           {"s[0..9]:\"()[]x\"~where balanced(s)", "([x])()~"},
           {kRows, "1 -12 5 -1~-1~"},
           {kGlued, "09:05 [1,-2,3]~"},
           {kGlued, "23:59 []~"},
           {"h:00..23\"\"m:00..59 c:\"a-h\"r:1..8", "0930 e2~"},
           {"(\"(\"x:1..9\", \"y:1..9\")\")[2 \"; \"]~\"\"~c[2 \" \"]:\"ab\"",
            "(1, 2); (3, 4)~~a b~"},
           {"repeat 2~ either~  \"add(\"x:1..9\")\"~  \"pop()\"", "pop()~add(3)~"},
           {"s[1..5]:\"a-z\"\"@\"op:a|ab\"=\"n:1..10^20", "abc@ab=12~"},
           {kMaze, "2 2~.#~S.~"}}) {
    example.result = example.input;
    expect_results({example}, true);
  }
}

TEST(ShapeReaderTest, StrictErrorsSayWhereAndWhatIsAllowed) {
  expect_results(
      {{"x:-5..5", "-6~", "1:1: x is -6, allowed -5..5"},
       {"x:-5..5", "-0~", "1:1: x is -0, allowed -5..5 with no sign on 0"},
       {"x:-5..5", "-05~", "1:1: x is -05, allowed -5..5 with no leading zero"},
       {"x:-5..5", "+1~", "1:1: found '+', expected a digit of x"},
       {"x:0..2^63-1", "9223372036854775808~",
        "1:1: x is 9223372036854775808, allowed 0..9223372036854775807"},
       {"x:0..9", "18446744073709551617~", "1:1: x is 18446744073709551617, allowed 0..9"},
       {"p:0.00..1.00", "0.5~",
        "1:4: found the end of the line, expected p with 2 digits after the point"},
       {"op:push|pop", "top~", "1:1: op is 'top', allowed push or pop"},
       {"s[2..3]:\"ab\"", "abab~", "1:4: the length of s is 4, allowed 2..3"},
       {kMaze, "2 2~S.~.x~", "3:2: g is 'x', allowed '#', '.' or 'S'"},
       {kMaze, "2 2~S~..~", "2:2: g is the end of the line, allowed '#', '.' or 'S'"},
       {kQueries, "1 1~3 1~", "2:1: found '3', expected a line with 1 or 2"},
       {kQueries, "1 1~2 5 4~", "2:5: r is 4, allowed 5..9"},
       {"p[i:3]:1..i", "1 3 1~", "1:3: p is 3, allowed 1..2"},
       {"N:1..10^20", "100000000000000000001~",
        "1:1: N is 100000000000000000001, allowed 1..10^20"},
       {"N:1..10^20", "012~", "1:1: N is 012, allowed with no leading zero"},
       {kGlued, "9:05 []~", "1:1: h is 9, allowed 00..23 padded to 2 digits"},
       {kGlued, "09:05 [1 2]~", "1:9: found a space, expected ]"},
       {kRows, "1 2~-1~", "1:4: found the end of the line, expected one space before -1"},
       {"N:1..1e9~where all(i:1..N, j:1..N, i + j > 0)", "1000000~",
        "1:1: the shape's conditions take too long to work out for this input"},
       {"N:1..1e18~repeat N~ a[0]:1..2", "1000000000000~",
        "1:1: this asks for more than an input of 64 MiB can hold"}},
      true);
}

TEST(ShapeReaderTest, ABrokenConditionIsBlamedOnTheValueThatBreaksIt) {
  const std::string rule = ", which breaks the rule ";
  for (const bool strictly : {true, false}) {
    expect_results(
        {{kMaze, "2 2~S.~.S~", "3:2: found a second 'S' in g" + rule + "count(g, 'S') = 1"},
         {kMaze, "1 2~..~", "2:2: found no 'S' in g" + rule + "count(g, 'S') = 1"},
         {"a[4]:-1e18..1e18~where distinct(a)", "9 -1000000000 -1000000000 9~",
          "1:15: a -1000000000 is repeated" + rule + "distinct(a)"},
         {"a[3]:1..9~where sorted(a)", "2 2 1~", "1:5: a 1 is out of order" + rule + "sorted(a)"},
         {"a[3]:1..9~where increasing(a)", "2 2 3~",
          "1:3: a 2 is out of order" + rule + "increasing(a)"},
         {"a[2]:1..9 k:1..9~where sum(a) <= k", "4 5 8~",
          "1:5: sum(a) is 9, k is 8" + rule + "sum(a) <= k"},
         {"a[2]:1..9 k:1..9~where a[k] = 1", "1 1 3~", "1:5: there is no a[3]" + rule + "a[k] = 1"},
         {kGraph + "tree(u, v)", "4 3~1 2~2 1~3 4~",
          "3:3: the edge 2 1 closes a cycle" + rule + "tree(u, v)"},
         {kGraph + "connected(u, v)", "3 2~1 2~2 1~",
          "3:3: the edges do not join all the vertices" + rule + "connected(u, v)"},
         {kGraph + "simple(u, v)", "3 3~1 2~2 1~1 3~",
          "3:3: the edge 2 1 is a loop or is repeated" + rule + "simple(u, v)"},
         {kGraph + "simple(u, v)", "3 2~3 3~1 2~",
          "2:3: the edge 3 3 is a loop or is repeated" + rule + "simple(u, v)"},
         {kGraph + "acyclic(u, v)", "4 4~4 1~1 2~2 3~3 1~",
          "5:3: the edges make a cycle" + rule + "acyclic(u, v)"},
         {"a[4]:1..9~where all(i:2..4, a[i-1] != a[i])", "1 2 2 3~",
          "1:5: for i = 3, a[2] is 2, a[3] is 2" + rule + "all(i:2..4, a[i-1] != a[i])"},
         {"g[2][2]:0..9~where all(r:2, c:2, g[r][c] = g[c][r])", "0 1~2 0~",
          "2:1: for r = 1 and c = 2, g[1][2] is 1, g[2][1] is 2" + rule +
              "all(r:2, c:2, g[r][c] = g[c][r])"},
         {"a[2]:1..9~where any(i:2, prime(a[i]))", "1 9~",
          "1:3: no i will do" + rule + "any(i:2, prime(a[i]))"},
         {"w[3][1..2]:\"ab\"~where distinct(w)", "ab~ba~ab~",
          "3:1: w 'ab' is repeated" + rule + "distinct(w)"},
         {"a[2]:1..1e20~where decreasing(a)", "9 10~",
          "1:3: a 10 is out of order" + rule + "decreasing(a)"},
         {"a[2]:1..9~b[2]:1..9~where disjoint(a, b)", "1 2~3 1~",
          "2:3: b 1 is also in a" + rule + "disjoint(a, b)"},
         {"s[4]:\"()[]\"~where balanced(s)", "([)]~",
          "1:3: s '([)]' has a bracket with no partner" + rule + "balanced(s)"},
         {"s[3]:\"ab\"~where matches(s, \"a*b*\")", "aba~",
          "1:3: s 'aba' does not match the pattern" + rule + "matches(s, \"a*b*\")"},
         {kPoints + "convex(x, y)", "4~0 0 1 0 2 0 0 2~",
          "2:7: the corner 1 0 does not turn left" + rule + "convex(x, y)"},
         {kPoints + "polygon(x, y)", "4~0 0 1 1 1 0 0 1~",
          "2:15: two sides touch or cross" + rule + "polygon(x, y)"},
         {kGraph + "bipartite(u, v)", "3 3~1 2~2 3~3 1~",
          "4:3: the edge 3 1 closes a cycle of odd length" + rule + "bipartite(u, v)"},
         {kGraph + "reachable(u, v, 1, N)", "3 2~1 2~3 2~",
          "3:3: a vertex cannot be reached" + rule + "reachable(u, v, 1, N)"},
         {kGraph + "reachable(u, v, 1)", "3 2~1 3~2 3~",
          "3:3: a vertex cannot be reached" + rule + "reachable(u, v, 1)"},
         {"a[2]:1..9~where all(i:2, a[i] < a[i+1])", "1 2~",
          "1:3: there is no a[3]" + rule + "all(i:2, a[i] < a[i+1])"},
         {"a[2]:0..9~where 6/a[1] > 2 or all(i:2, a[i] > 1)", "0 2~",
          "1:3: a part of the rule has no value, as when a divisor is 0" + rule +
              "6/a[1] > 2 or all(i:2, a[i] > 1)"},
         {"a[2]:1..9~where gcd(a) = 1", "4 6~", "1:3: gcd(a) is 2" + rule + "gcd(a) = 1"},
         {kGraph + "acyclic(u, v)", "3 3~1 2~2 3~1 3~", "3 3~1 2~2 3~1 3~"}},
        strictly);
  }
}

TEST(ShapeReaderTest, PastedFormsReadAsTheCleanOne) {
  expect_results({{"a[3]:-9..9", "-1, +2;\t-0", "-1 2 0~"},
                  {"p[3]:0.00..1.00", ".5 1 0.250", "0.50 1.00 0.25~"},
                  {kMaze, "예제 입력\r~2 2\r~S .\r~. #", "2 2~S.~.#~"},
                  {kMaze, "2 2 S. .#", "2 2~S.~.#~"},
                  {kQueries, "~1  5 ~~2 3 4 ~", "1 5~2 3 4~"},
                  {"s[1..9]:\"a,\" x:1..9", "a,a   1", "a,a 1~"},
                  {"op:push|pop", "Sample~pop", "pop~"},
                  {"N:-10^20..10^20", " +0012 ", "12~"},
                  {kGlued, "9 : 5  [ 1, -2 ,3 ]", "09:05 [1,-2,3]~"},
                  {kRows, "1  -12 -1 \r~ -1", "1 -12 -1~-1~"},
                  {"repeat 0..9~ x:0..9 y:0..9~0 0", "0 1 0 0", "0 1~0 0~"}},
                 false);
}

TEST(ShapeReaderTest, PastedErrorsSayWhereAndWhatIsAllowed) {
  expect_results(
      {{"p:0.00..1.00", " 0.125",
        "1:2: p is '0.125', allowed 0.00..1.00 (up to 2 digits after the point)"},
       {"op:push|pop~x:1..9", "top\r~1", "1:1: op is 'top', allowed push or pop"},
       {kMaze, "2 2\r~S\r~..",
        "2:2: the line is too short: it ends after 1 value, before g ('#', '.' or 'S')"},
       {kMaze, "2 2\r~S..\r~..", "2:3: the line is too long: found '.' after the 2 values allowed"},
       {kMaze, "1 2\r~S상", "2:2: g is '상', allowed '#', '.' or 'S'"},
       {kQueries, "1 1 ~", "1:4: found the end of the input, expected a line with 1 or 2"}},
      false);
}

}  // namespace
}  // namespace sharkfuzz
