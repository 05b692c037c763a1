#include "tools/export/export.h"

#include <map>

#include "core/text.h"
#include "tests/support.h"
#include "tools/export/single_file.h"

namespace sharkfuzz {
namespace {

std::string inlined(std::string_view source,
                    const std::map<std::string_view, std::string_view>& files) {
  return with_includes_inlined(source, [&](std::string_view path) {
    return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
  });
}

void expect_words(const std::string& actual, std::string_view expected) {
  EXPECT_EQ(words_of(actual), words_of(expected));
}

TEST(ExportTest, AHeaderIsInlinedOnceHoweverItsIncludeIsLaidOut) {
  expect_words(
      inlined("  #  include \"a.h\" // why\n#include\"b.h\"\n#include <map>\nint c;",
              {{"a.h", "#pragma  once\n#include \\\n \"b.h\"\nint a;\n"}, {"b.h", "int b;\n"}}),
      "int b; int a; // why #include <map> int c;");
  EXPECT_THROW(inlined("#include \"a.h\"\n", {}), std::logic_error);
}

TEST(ExportTest, TheCppBesideAHeaderIsAppendedOnce) {
  expect_words(inlined("#include \"a.h\"\n#include \"a.h\"\nint c;\n",
                       {{"a.h", "int a();\n"},
                        {"a.cpp", "#include \"a.h\"\n#include \"b.h\"\nA\n"},
                        {"b.h", "int b();\n"},
                        {"b.cpp", "#include \"b.h\"\nB\n"}}),
               "int a(); int c; int b(); A B");
}

TEST(ExportTest, CommentsAndLiteralsAreLeftAlone) {
  const std::string source =
      "/*\n#include \"a.h\"\n*/\nauto s = R\"x(\n\n\n#pragma once\n)\" if (trace) f();)x\";\n"
      "// if (survey) g();\nint n = 1'000; char c = '\"'; auto t = \"\\\" if (trace) h();\";\n";
  EXPECT_EQ(without_harness_code(inlined(source, {})), source);
}

TEST(ExportTest, SectionsForTheHarnessAreLeftOut) {
  expect_words(inlined("a\n#ifndef EXPORTED\n#include \"no.h\"\n#if "
                       "X\nb\n#else\n#endif\n#else\nc\n#endif\n#ifndef X\nd\n#endif\n",
                       {}),
               "a c #ifndef X d #endif");
}

TEST(ExportTest, WatchingIsLeftOutInEveryFormOfStatement) {
  for (const auto& [source, expected] : std::map<std::string_view, std::string_view>{
           {"a; if(survey)f(\";\", [] { b; }); c;", "a; c;"},
           {"a; // why\n if (survey || trace) { b; { c; } } d;", "a; // why d;"},
           {"if (trace) for (;;) if (x) { a; } else b; c;", "c;"},
           {"for (;;) if (alternative) a; b;", "for (;;) {} b;"},
           {"if (trace) a; else b;", "b;"},
           {"if (traced) a; if (x || trace) b;", "if (traced) a; if (x || trace) b;"}}) {
    expect_words(without_harness_code(source), expected);
  }
  EXPECT_EQ(without_harness_code("// why\nif (trace) a; b;\n").find("why b"), std::string::npos);
}

TEST(ExportTest, OnlyTheMistakeThatIsNamedStays) {
  const std::string source =
      "struct Base : M {}; struct A final : Base { MISTAKE(\"a\", {x, y}); };\n"
      "struct\nB\n:\nM\n{\nstruct In {};\nMISTAKE(\n\"b\");\nint f() {\n};\n};\n";
  EXPECT_EQ(struct_of_mistake(source, "a"), "A");
  EXPECT_EQ(struct_of_mistake(source, "b"), "B");
  expect_words(without_harness_code(source + "B b;"),
               "struct B : M { struct In {}; int f() { }; }; B b;");
}

TEST(ExportTest, NoBuiltInSolverKeepsAnyOfTheHarness) {
  for (const auto& each : problems()) {
    for (const Solver solver : {kFast, kReference, each->wrong_solvers().back()}) {
      const std::string source = export_solver(*each, solver);
      for (const char* part : {"#include \"", "EXPORTED", "MISTAKE", "survey", "trace", "Wording"})
        EXPECT_FALSE(contains(source, part)) << each->name_of(solver) << " has " << part;
    }
  }
}

}  // namespace
}  // namespace sharkfuzz
