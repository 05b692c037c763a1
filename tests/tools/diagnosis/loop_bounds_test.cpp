#include "tools/diagnosis/loop_bounds.h"

#include <gtest/gtest.h>

#include <string>

namespace sharkfuzz {
namespace {

bool is_counted_in_c(const std::string& loop) {
  const std::string source = "int main() {\n" + loop + "\n}\n";
  return is_counted_loop(SourceOutline(source, Syntax::cpp), 2);
}

bool is_counted_in_python(std::string_view source, int line = 1) {
  return is_counted_loop(SourceOutline(source, Syntax::python), line);
}

TEST(LoopBoundsTest, ALoopThatTakesItsCounterToAFixedBoundHasAnEnd) {
  for (const char* loop :
       {"for (int i = 1; i <= n; i++) d[i] += i;", "for (int i = n; i >= 0; --i) f(i);",
        "for (i = 2; i * i <= n; i += 2) f(i);", "while (i < n) { if (a) f(i); i++; }",
        "while (t--) f();", "for (int x : all) f(x);"})
    EXPECT_TRUE(is_counted_in_c(loop)) << loop;
  EXPECT_TRUE(is_counted_in_python("for i in range(n):\n    s += i\n"));
  EXPECT_TRUE(is_counted_in_python("while i < n:\n    s += i\n    i += 1\ni = 0\n"));
}

TEST(LoopBoundsTest, AnyOtherLoopMayNeverEnd) {
  for (const char* loop :
       {"for (;;) f();", "for (int j = 0; j < n; i++) f();", "for (int i = n; i >= 0; i++) f();",
        "for (int i = 0; i < n; i++) if (a) i = 0;", "for (h = 0; h < t; h++) q[t++] = 1;",
        "for (int h = 0; h < q.size(); h++) q.push_back(1);", "while (i < n) { if (a) i++; }",
        "for (unsigned i = n; i >= 0; i--) f();", "while (i < n) { if (a) continue; i++; }",
        "while (i < n) if (a) i++;", "do f(a, b); while (g(a, b));"})
    EXPECT_FALSE(is_counted_in_c(loop)) << loop;
  EXPECT_FALSE(is_counted_in_python("while i < n:\n    if a:\n        i += 1\n"));
  EXPECT_FALSE(is_counted_in_python("for x in queue:\n    queue.append(x)\n"));
  EXPECT_FALSE(is_counted_in_python("while True:\n    for i in range(n):\n        f()\n", 2));
}

TEST(LoopBoundsTest, ARecursionIsAFunctionThatCallsItself) {
  const SourceOutline code("def f(n):\n    return f(n - 1)\ndef g():\n    return f(9)\ng()\n",
                           Syntax::python);
  EXPECT_TRUE(is_in_recursion(code, 2));
  EXPECT_FALSE(is_in_recursion(code, 4));
}

TEST(LoopBoundsTest, NativeCodeRecursOnlyWhereItsCallsCannotBecomeALoop) {
  const auto recurs = [](const std::string& body) {
    const std::string source = "int f(int n) {\n" + body + "\n}\n";
    return is_in_recursion(SourceOutline(source, Syntax::c), 2);
  };
  EXPECT_FALSE(recurs("if (n > 1) return f(n - 1); return f(n);"));
  EXPECT_FALSE(recurs("return n > 1 ? f(n - 1) : f(n);"));
  EXPECT_FALSE(recurs("return 1 + f(n);"));
  EXPECT_TRUE(recurs("return f(n - 1) + f(n - 2);"));
  EXPECT_TRUE(recurs("for (int i = 0; i < n; i++) s += f(i); return s;"));
}

}  // namespace
}  // namespace sharkfuzz
