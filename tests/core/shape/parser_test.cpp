#include <gtest/gtest.h>

#include <algorithm>

#include "core/shape/estimate.h"
#include "core/shape/shape.h"
#include "core/text.h"

namespace sharkfuzz {
namespace {

std::string mistake_in(const std::string& shape) {
  try {
    Shape::parse(shape);
  } catch (const ShapeError& error) {
    return error.what();
  }
  return "accepted";
}

// Of the last field.
std::string extent_in(const std::string& text) {
  const Shape shape = Shape::parse(text);
  const Node& field = *std::find_if(shape.nodes.rbegin(), shape.nodes.rend(),
                                    [](const Node& node) { return node.is_field(); });
  return describe_allowed(field, field.extent);
}

TEST(ShapeParserTest, BoundsAreExpressions) {
  for (const auto& [shape, extent] : std::vector<std::pair<std::string, std::string>>{
           {"x:-1e9..2e5", "-1000000000..200000"},
           {"x:-2^63..2^63-1", "-9223372036854775808..9223372036854775807"},
           {"x:-9223372036854775808..0", "-9223372036854775808..0"},
           {"x:1+2*3^2..(1 + 2)*7", "19..21"},
           {"x:-7/2..-7%4", "-4..1"},
           {"x:9,0..6,7", "0..7 or 9"},
           {"x:min(3, 1, 2)..abs(-5)", "1..5"},
           {"x:-0.5..1.25", "-0.50..1.25"},
           {"x:0..1.5e3", "0..1500"},
           {"R:2..100 C:2..100 M:0..R*C", "0..10000"},
           {"op:push|pop|-", "push, pop or -"},
           {"c:\"-a-c#\" # a comment", "'#', '-' or 'a'..'c'"},
           {"c:'a'..'z'", "'a'..'z'"},
           {"\xEF\xBB\xBF크기:1..3\r\n\r\nrepeat 크기\r\n\tx:0..크기\r\n", "0..3"}}) {
    EXPECT_EQ(extent_in(shape), extent) << shape;
  }
}

TEST(ShapeParserTest, AMistakeGetsItsPlaceAndWhatWasExpected) {
  for (const auto& [shape, mistake] : std::vector<std::pair<std::string, std::string>>{
           {"# nothing\n", "1:1: the shape is empty"},
           {"N:1..", "1:6: found the end of the line, expected a number, a field or '('"},
           {"N: 1..5", "1:3: found a space, expected a number"},
           {"N 1..5", "1:3: found '1..5', expected a field such as N:1..100"},
           {"N:5..1", "1:1: N can have no value"},
           {"N:1..1e9999999", "1:6: this number is too large"},
           {"N:0.5..10^19", "1:1: the bounds of N do not fit in 64 bits"},
           {"N:10^30..10^20", "1:1: N can have no value"},
           {"N:1..10^30\nwhere prime(N)", "2:7: prime needs a whole number below 2^63"},
           {"a[2]:1..10^30\nwhere count(a, 1) = 1", "2:18: a has numbers beyond 64 bits"},
           {"p[3]:1..i", "1:9: there is no field called i before this. An index is named"},
           {"p[i:3]:1..i x:1..i", "1:18: there is no field called i"},
           {"a[3]:1..5\nwhere all(a[1] = 1)", "2:11: found 'a[1]', expected an index such as"},
           {"a[3]:1..5\nwhere all(i:1..3, a[i])", "2:23: found ')', expected a comparison"},
           {"a[3]:1..5\nwhere balanced(a)", "2:7: balanced needs the name of a string"},
           {"s[3]:\"ab\"\nwhere matches(s, \"(a\")", "2:18: the pattern lacks a ')'"},
           {"s[3]:\"ab\"\nwhere matches(s, \"c+\")", "2:18: no string of this field's"},
           {"s[3]:\"ab\"\nwhere matches(s, \"a{99999}\")", "2:18: the pattern is too large"},
           {"s[3]:\"ab\" a[3]:1..5\nwhere among(s, a)", "2:7: s and a hold different kinds"},
           {"s[1..3]:\"ab\"\"b\"", "1:3: nothing shows where this ends"},
           {"g[2 \",\"][2]:1..5", "1:5: these are lines"},
           {"x:1..5\", \"", "1:7: in quotes, a space must stand alone between two items"},
           {"N:1..1/0", "1:1: the bounds of N cannot be worked out"},
           {"크기:1..5\na[M]:1..5", "2:3: there is no field called M"},
           {"크기:1..5 a[크기;1..5", "1:13: found ';1..5', expected ']'"},
           {R"(a:1..12""b:1..9)", "1:1: nothing shows where this number ends"},
           {R"(a[2 ""]:-1..9)", "1:1: nothing shows where this number ends"},
           {R"(a:0..99""s[0..3]:"a-z"""b:0..9)", "1:1: nothing shows where this number ends"},
           {"N:1..5 N:1..5", "1:8: there is already a field called N"},
           {"N:1..5\nrepeat N\nx:1..2", "2:9: expected an indented block"},
           {"repeat 2\n    x:1..2\n  y:1..2", "3:3: this line's indentation"},
           {"a[3]:1..5\nwhere a < 3", "2:7: a is a list here"},
           {"a[3]:1..5\nwhere sum(a)", "2:13: found the end of the line, expected a comparison"},
           {"a[3]:1..5\nwhere unique(a)", "2:7: there is no function called unique; there are min"},
           {"repeat 3\n  a:1..5\n  where distinct(a)", "3:9: distinct needs a list"},
           {"g[3][3]:1..5\nwhere g[1] = 1", "2:7: g needs two indexes"},
           {"N:1..5 g[N][N]:1..5", "1:8: a grid takes whole lines"},
           {"(x:1..2 y:1..2)", "1:16: found the end of the line, expected a count"},
           {"s[3]:\"ab", "1:9: found the end of the line, expected a closing quote"},
           {"s[3]:\"z-a\"", "1:6: the range z-a is backwards"},
           {"a[1..3]:1..5 x:1..5", "1:3: nothing shows where this ends"},
           {"repeat 1..3\n  x:1..5\ny:1..5", "1:8: a repeat with no count must come last"},
           {"either\n  1 x:1..5\n  1 y:1..9", "3:3: this cannot be told from line 2"},
           {"x:1..2 a[x*0.5]:1..2", "1:10: a count must be a whole number"}}) {
    EXPECT_EQ(mistake_in(shape).substr(0, mistake.size()), mistake) << shape;
  }
}

TEST(ShapeParserTest, AShapePastALimitIsRefused) {
  std::string nested;
  for (int depth = 0; depth <= kDeepestShape; ++depth)
    nested += std::string(depth, ' ') + "repeat 2\n";
  EXPECT_TRUE(
      contains(mistake_in(nested + std::string(20, ' ') + "x:1..2"), "nested up to 12 deep"));
  EXPECT_TRUE(contains(mistake_in(std::string(kLongestShape + 1, 'x')), "64 KiB"));
  EXPECT_TRUE(contains(mistake_in(joined(Words(kMostShapeNodes, "x"), " ")), "2000 parts"));
  EXPECT_TRUE(contains(mistake_in("x:" + std::string(9999, '(')), "nested too deeply"));
  EXPECT_TRUE(contains(mistake_in("x:" + std::string(9999, '-')), "200 terms"));
}

TEST(ShapeParserTest, AnEstimateHoldsEveryValue) {
  for (const std::string expression :
       {"a+b", "a-b", "a*b", "a/b", "a%b", "a^2", "2^abs(a)", "abs(a)", "min(a,b)", "(a<b)",
        "(a=b)", "(a!=3 and not b>=2 or a=0)"}) {
    const Shape shape = Shape::parse("a:-3..4 b:1..3 c:0..1\nwhere c <= " + expression);
    const Expr& expr = shape.nodes.back().expr.args[1];
    Value value;
    Scope scope(shape, value);
    const Interval estimate = Estimator(scope, 0).of(expr);
    for (Number a = -3; a <= 4; ++a) {
      for (Number b = 1; b <= 3; ++b) {
        value[1] = {a};
        value[2] = {b};
        EXPECT_TRUE(estimate.low <= scope.evaluate(expr) && scope.evaluate(expr) <= estimate.high)
            << expression;
      }
    }
  }
}

}  // namespace
}  // namespace sharkfuzz
