#include <fmt/core.h>

#include "tests/tools/outside_problem.h"
#include "tools/diagnosis/crash_report.h"
#include "tools/diagnosis/output_form.h"
#include "tools/diagnosis/sanitizer_report.h"

namespace sharkfuzz {
namespace {

std::string told(const std::optional<LocatedCause>& seen) {
  if (!seen) return "nothing";
  return fmt::format("{} {} {}", Cause::kKindNames[static_cast<int>(seen->cause.kind)],
                     seen->line.value_or(0), seen->cause.summary.english);
}

TEST(CrashReportTest, PythonsLineIsTheUsersInnermost) {
  EXPECT_EQ(told(exception_in("debug\nTraceback (most recent call last):\n"
                              "  File \"my a.py\", line 9, in <module>\n    f()\n"
                              "  File \"my a.py\", line 4, in f\n    g()\n    ^^^\n"
                              "  File \"/usr/lib/data.py\", line 70, in g\nKeyError: 3\n",
                              "a.py")),
            "exception 4 It stops with KeyError: 3");
  EXPECT_TRUE(
      told(exception_in(
               "  File \"a.py\", line 1, in <module>\nModuleNotFoundError: No module named 'x'",
               "a.py"))
          .starts_with("missing-module 1 "));
  EXPECT_TRUE(
      told(exception_in(
               "  File \"a.py\", line 2, in f\n  [Previous line repeated]\nRecursionError: x",
               "a.py"))
          .starts_with("stack 2 "));
  EXPECT_EQ(told(exception_in("Error: my own words\n", "a.py")), "nothing");
}

TEST(CrashReportTest, JavasLineIsFoundBelowTheLibrarysAndInTheFirstCause) {
  std::string trace = "Exception in thread \"main\" java.lang.IndexOutOfBoundsException: 2\n";
  for (int i = 0; i < 9; ++i) trace += "\tat java.base/java.util.List.get(List.java:6)\n";
  trace += "\tat Main.f(src/A.java:12)\n\tat Main.main(src/A.java:30)\n";
  EXPECT_EQ(told(exception_in(trace, "A.java")),
            "exception 12 It stops with IndexOutOfBoundsException: 2");
  EXPECT_EQ(
      told(exception_in(trace + "Caused by: java.lang.ArithmeticException\n\tat Main.g(A.java:3)",
                        "A.java")),
      "exception 3 It stops with ArithmeticException");
}

TEST(CrashReportTest, NodeRustAndCppAreRead) {
  EXPECT_EQ(told(exception_in("a.js:2\nx.y\n^\n\nTypeError: no y\n    at f (a.js:2:3)\n", "a.js")),
            "exception 2 It stops with TypeError: no y");
  EXPECT_EQ(
      told(exception_in("thread 'main' panicked at a.rs:5:9:\nindex out of bounds\n", "a.rs")),
      "exception 5 It stops with index out of bounds");
  EXPECT_EQ(
      told(exception_in(
          "terminate called after throwing an instance of 'std::out_of_range'\n  what():  at\n",
          "a.cc")),
      "exception 0 It stops with std::out_of_range: at");
}

TEST(CrashReportTest, EachOfASanitizersReportsHasItsOwnLine) {
  const std::vector<LocatedCause> seen = sanitizer_causes(
      "/usr/include/numeric.h:141:18: runtime error: signed integer overflow: 2 + 2147483647 "
      "cannot be represented in type 'int'\n"
      "    #0 0x1 in sum /usr/include/numeric.h:141\n    #1 0x2 in main /tmp/x/main.cpp:7\n"
      "vector.h:1123: Assertion '__n < this->size()' failed.\n==1==ERROR: AddressSanitizer: ABRT "
      "on unknown\n"
      "    #4 0x3 in f /tmp/x/domain.cpp:2\n    #5 0x3 in main /tmp/x/main.cpp:9\n",
      "main.cpp");
  ASSERT_EQ(seen.size(), 2U);
  EXPECT_TRUE(told(seen[0]).starts_with("overflow 7 ")) << told(seen[0]);
  EXPECT_TRUE(told(seen[1]).starts_with("out-of-bounds 9 ")) << told(seen[1]);
}

TEST(CrashReportTest, AnotherLanguagesRuntimeErrorIsNoSanitizers) {
  EXPECT_TRUE(sanitizer_causes("fatal runtime error: stack overflow\n", "a.rs").empty());
  EXPECT_TRUE(sanitizer_causes("panic: runtime error: index out of range\n", "a.go").empty());
}

std::string form_of(const std::string& expected, const std::string& output) {
  const std::optional<Cause> cause = cause_in_output(
      problem("baby-shark"), {Failed{Verdict::wrong_answer}, expected, {.output = output}});
  return told(cause ? std::optional(LocatedCause{*cause}) : std::nullopt);
}

TEST(OutputFormTest, AnOutputOfTheWrongFormIsPointedOut) {
  EXPECT_TRUE(form_of("3", " \n").starts_with("no-output"));
  EXPECT_TRUE(form_of("3", "start\n3").starts_with("extra-output 0 There are extra words beside"));
  EXPECT_TRUE(contains(form_of("3", "1 3 4"), "The output has extra words"));
  EXPECT_TRUE(contains(form_of("3", "3.0"), "not a plain whole number"));
  EXPECT_TRUE(contains(form_of("3\n4", "3\n4.0"), "not just whole numbers"));
  EXPECT_EQ(form_of("YES 0.5", "NO 0.5"), "nothing");
}

TEST(OutputFormTest, AnAnswerCutTo32BitsIsAnOverflowUnlessThatIsChance) {
  EXPECT_TRUE(form_of("3000000000", "-1294967296").starts_with("overflow"));
  EXPECT_EQ(form_of("4294967296", "0"), "nothing");
  EXPECT_EQ(form_of("3000000000", "-1294967295"), "nothing");
}

}  // namespace
}  // namespace sharkfuzz
