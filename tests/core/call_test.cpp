#include "core/call.h"

#include <gtest/gtest.h>

#include "core/comparison.h"
#include "core/error.h"
#include "tools/source/functions.h"

namespace sharkfuzz {
namespace {

Call call_on(const std::string& shape, const std::string& text) {
  return Call::parse(text, std::make_shared<const Shape>(Shape::parse(shape)));
}

// The one argument `x` for a parameter of that type, which may be empty.
std::string passed_as(const std::string& shape, const std::string& input, const std::string& type) {
  const Call call = call_on(shape, "f(x)");
  const std::optional<ValueType> known = value_type_of(type);
  if (known && !call.fits(call.arguments[0], *known)) return "no fit";
  return call.values_in(input, {known})[0];
}

TEST(CallTest, WithoutTypesTheShapeDecides) {
  const Call call = call_on(
      "N:0..9 h:00..23 p:0.0..9.9 big:1..10^30\nrepeat N\n  u:1..9 v:1..9 w[1..3]:\"a-z\"\n"
      "g[2][2]:-1..1\nok:true|false op:add|del",
      " f(h, p, big, [u, v], w, g, ok, op) ");
  EXPECT_EQ(
      call.with(
          call.values_in("2 07 1.5 100000000000000000000\n1 2 ab\n3 4 c\n0 -1\n1 0\nfalse del\n",
                         ParameterTypes(8))),
      R"(f(7, 1.5, 100000000000000000000, [[1,2],[3,4]], ["ab","c"], [[0,-1],[1,0]], false, "del"))");
  EXPECT_EQ(call.values_in("0 00 0.0 1\n0 0\n0 0\ntrue add\n", ParameterTypes(8))[3], "[]");
}

TEST(CallTest, TheSignatureHasTheLastWord) {
  const std::string grid = "x[2][2]:\"01\"";
  EXPECT_EQ(passed_as(grid, "01\n10\n", "String[]"), R"(["01","10"])");
  EXPECT_EQ(passed_as(grid, "01\n10\n", "vector<vector<char>>&"), R"([["0","1"],["1","0"]])");
  EXPECT_EQ(passed_as(grid, "01\n10\n", "List[List[int]]"), "[[0,1],[1,0]]");
  EXPECT_EQ(passed_as(grid, "01\n10\n", "int[]"), "no fit");
  EXPECT_EQ(passed_as("x[2]:0..1", "0 1\n", "boolean[]"), "[false,true]");
  EXPECT_EQ(passed_as("x:0..9", "3\n", "float"), "3.0");
  EXPECT_EQ(passed_as("x:0..9", "3\n", "const std::string&"), R"("3")");
  EXPECT_EQ(passed_as("x:0..9", "3\n", "List<Integer>"), "no fit");
  EXPECT_EQ(passed_as("x:0..1e10", "3\n", "int"), "no fit");
  EXPECT_EQ(passed_as("x:0..1e10", "3\n", "long long int"), "3");
  EXPECT_EQ(passed_as("x:0.0..9.0", "3.5\n", "long long"), "no fit");
  EXPECT_EQ(passed_as("x[2]:\"!-~\"", "\"\\\n", ""), R"("\"\\")");
}

TEST(CallTest, AFaultySettingIsRefused) {
  const std::string shape = "N:1..9\na[N]:1..9\neither\n  x k:1..2\n  y j:1..2";
  for (const char* text : {"f", "f(N", "(N)", "a.f(N)", "f(M)", "f(N,)", "f([N, a])", "f(k)"})
    EXPECT_THROW(call_on(shape, text), UserError) << text;
}

TEST(CallTest, AnswersAreComparedAsValues) {
  const Comparison json{.unit = Comparison::Unit::json};
  for (const auto& [right, got] :
       std::vector<std::pair<std::string, std::string>>{{"[[1,2],[]]", "[[1, 2], []]\n"},
                                                        {"['a b', True]", R"(["a b", true])"},
                                                        {"2", "2.0"},
                                                        {"0.333333", "0.3333333333"},
                                                        {"1.0E10", "10000000000"},
                                                        {"true", "1"},
                                                        {"0", "-0.0"},
                                                        {"1000000", "1000000.0"}})
    EXPECT_TRUE(json.matches(right, got)) << right;
  for (const auto& [right, got] :
       std::vector<std::pair<std::string, std::string>>{{"[[1],[2]]", "[[1, 2]]"},
                                                        {R"("a b")", R"("a  b")"},
                                                        {R"("1")", "1"},
                                                        {"[]", ""},
                                                        {"0.33", "0.34"},
                                                        {"100000", "100000.5"},
                                                        {"500000000500000001", "5.000000005e+17"},
                                                        {"500500.0", "500501"},
                                                        {"1000000000", "1000000001"},
                                                        {"1000000000", "1000000001.0"},
                                                        {R"(["a,b"])", R"(["a", "b"])"},
                                                        {"0", "null"}})
    EXPECT_FALSE(json.matches(right, got)) << right;
}

}  // namespace
}  // namespace sharkfuzz
