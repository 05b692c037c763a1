#include "tools/source/functions.h"

#include "core/error.h"
#include "tests/support.h"
#include "tools/toolchain/call_harness.h"

namespace sharkfuzz {
namespace {

std::string signatures_in(std::string_view source, Syntax syntax) {
  Words all;
  for (const Function& function : functions_in(SourceOutline(source, syntax))) {
    Words parameters;
    for (const Function::Parameter& each : function.parameters)
      parameters.push_back(each.name + ":" + each.type);
    all.push_back((function.is_a_method ? "." : "") + Call{function.name}.with(parameters) +
                  (function.works_in_place() ? "!" : ""));
  }
  return joined(all, " ");
}

std::string harness_refusal(const std::string& language, const std::string& text,
                            const std::string& setting = "") {
  const auto shape = std::make_shared<const Shape>(Shape::parse("n:1..9\na[n]:1..9"));
  Source source{text};
  return message_of<CompileError>([&] {
    add_call_harness(source, language_named(language),
                     setting.empty() ? std::nullopt : std::optional(Call::parse(setting, shape)),
                     "file");
  });
}

TEST(FunctionsTest, EachLanguagesSignaturesAreFound) {
  EXPECT_EQ(signatures_in("#define F(x) {x}\nint g(int n = 1) { return h(n); }\nclass Solution {\n"
                          "public:\n void f(map<int, int>& m, long long k) const {}\n};",
                          Syntax::cpp),
            ".f(m:map<int, int>&, k:long long)! g(n:int)");
  EXPECT_EQ(signatures_in("class Solution { int[] a = g(); class N { void x(int y) {} }\n"
                          "public int[] f(int g[][], List<String> s) throws E, F {} }",
                          Syntax::java),
            ".f(g:int[][], s:List<String>)");
  EXPECT_EQ(signatures_in("def g(a):\n  def h(b): pass\nclass Solution:\n"
                          "  def f(self, d: Dict[int, int], k=1) -> None:\n    '''\n"
                          "    :type k: int\n    '''\n",
                          Syntax::python),
            ".f(d:Dict[int, int], k:int)! g(a:)");
  EXPECT_EQ(
      signatures_in("/**\n * @param {character[][]} b\n * @return {void} Do not return.\n */\n"
                    "var f = function (b) { g(1) }\nconst g = x => x\n"
                    "const h = (a, b) => {}\nfunction k(c) {}\nk(2)",
                    Syntax::javascript),
      "f(b:character[][])! g(x:) h(a:, b:) k(c:)");
}

TEST(FunctionsTest, AFunctionWithNoSettingIsToldWhatToAdd) {
  EXPECT_HOLDS(harness_refusal("python", "def solution(n, lost):\n  print(n)\n"),
               "call: solution(n, lost)");
  EXPECT_HOLDS(harness_refusal(
                   "cpp", "class Solution { int go(int i) {} public: int f(int k) { go(k); } };"),
               "call: f(k)");
  EXPECT_HOLDS(harness_refusal("python", "def solution(n): pass", "solution(n, a)"),
               "has the function solution(n), but");
  EXPECT_HOLDS(harness_refusal("java", "class Solution { int f(int[][] a) {} }", "f(a)"),
               "takes a as int[][]");
}

TEST(FunctionsTest, AWholeProgramIsLeftAlone) {
  for (const auto& [language, text] : std::vector<std::pair<std::string, std::string>>{
           {"python", "def solution(n): return n\nprint(solution(input()))"},
           {"python", "def f(n): return n\nprint(f(3))"},
           {"python", "def solution(input=input): print(input())\nsolution()"},
           {"python", "I = input\ndef solution(n): return n\nprint(solution(I()))"},
           {"python", "import sys\ndef f(n): return n\nsys.stdout.write(f('3'))"},
           {"javascript", "function solution(s) {}\nsolution(require('fs').readFileSync(0))"},
           {"java",
            "class Solution { static int f(int n) {} public static void main(String[] a) {} }"},
           {"cpp", "int solution(int n) {}\nint main() {}"}})
    EXPECT_EQ(harness_refusal(language, text), "nothing was thrown") << text;
}

TEST(FunctionsTest, AScriptThatFeedsItsFunctionItselfGetsNoDriver) {
  const auto has_a_driver = [](const std::string& language, const std::string& text) {
    Source source{text};
    add_call_harness(source, language_named(language),
                     Call::parse("f(n)", std::make_shared<const Shape>(Shape::parse("n:1..9"))),
                     "");
    return source.harness.translator != nullptr;
  };
  EXPECT_FALSE(has_a_driver("python", "def f(n): return n\nprint(f(input()))"));
  EXPECT_TRUE(has_a_driver("python", "def f(n): return n\nif __name__ == '__main__': f(input())"));
  EXPECT_TRUE(has_a_driver("python", "def f(input):\n  n = input\n  return n and f(n - 1)"));
  EXPECT_TRUE(
      has_a_driver("python", "input = sys.stdin.readline\ndef f(n): return f(n - 1)\nprint(f(3))"));
  EXPECT_TRUE(has_a_driver("javascript", "function H() {}\nH.prototype.x = 1\nvar f = n => n"));
}

TEST(FunctionsTest, WhatCannotBeCalledIsRefusedByName) {
  for (const char* setting : {"", "f(a)"}) {
    EXPECT_HOLDS(
        harness_refusal("cpp", "class Solution { public: int f(ListNode* a) {} };", setting),
        "a linked list");
    EXPECT_HOLDS(
        harness_refusal("python", "class Solution:\n def f(self, a) -> Optional['TreeNode']: 0",
                        setting),
        "a tree of nodes");
    EXPECT_HOLDS(
        harness_refusal("java", "class Cache { public Cache(int n) {} public int get(int k) {} }",
                        setting),
        "design problem");
    EXPECT_HOLDS(harness_refusal("javascript",
                                 "/** @param {number} n */\nvar Cache = function(n) {};\n"
                                 "Cache.prototype.get = function(k) {};",
                                 setting),
                 "design problem");
  }
  EXPECT_HOLDS(harness_refusal("javascript", "var f = a => _.sum(a)", "f(a)"), "uses lodash");
}

}  // namespace
}  // namespace sharkfuzz
