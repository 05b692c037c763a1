#include "tools/edits/operators.h"

#include <gtest/gtest.h>

#include <array>
#include <set>

#include "tools/edits/schema.h"

namespace sharkfuzz {
namespace {

// Each source that one edit gives.
std::multiset<std::string> edited(const std::string& source, Syntax syntax) {
  std::multiset<std::string> results;
  for (const SourceEdit& edit : edits_of(SourceOutline(source, syntax), {"Yes"}))
    results.insert(edit.applied_to(source));
  return results;
}

using Slips = std::vector<std::pair<std::string, std::string>>;

void expect_undone(Syntax syntax, const std::string& frame, const Slips& slips) {
  for (const auto& [slip, right] : slips)
    EXPECT_EQ(edited(replaced(frame, "@", slip), syntax).count(replaced(frame, "@", right)), 1U)
        << slip;
}

TEST(EditsTest, PythonsSlipsAreUndone) {
  expect_undone(Syntax::python, "mod = 7\nn, m = g[0][0], 2\nfor i in r:\n  j = i\n@\n",
                {{"  if i < n: pass", "  if i <= n: pass"},
                 {"  if i and not j: pass", "  if i and j: pass"},
                 {"  if i > 0 and j < n: pass", "  if j < n: pass"},
                 {"  j = g[i][j]", "  j = g[j][i]"},
                 {"  j = min(i, n)", "  j = max(i, n)"},
                 {"  j = n - i", "  j = m - i"},
                 {"  j = n / 2", "  j = n // 2"},
                 {"  j = n * m", "  j = (n * m) % mod"},
                 {"  j = 10**9", "  j = 10**18"},
                 {"  r = range(n)", "  r = range(n + 1)"},
                 {"  r = range(1, n - 1)", "  r = range(1, n)"},
                 {"  break", "  continue"},
                 {"  print('YES' if j else 'NO')", "  print('Yes' if j else 'No')"},
                 {"  print('Yse')", "  print('Yes')"},
                 {"  print(j)", "print(j)"},
                 {"print(j)", "  print(j)"},
                 {"print(g)", ""}});
}

TEST(EditsTest, NarrowTypesAreWidened) {
  expect_undone(Syntax::cpp, "int main() {\n  int a, b;\n@\n}",
                {{"int sum = 0;", "long long sum = 0;"},
                 {"vector<int> v;", "vector<long long> v;"},
                 {"f(a * b);", "f(1LL * a * b);"},
                 {"f(1 << b);", "f(1LL << b);"},
                 {"int v[100];", "int v[1000];"}});
  expect_undone(
      Syntax::java, "class Main { void main() {\n  int a, b;\n@\n}}",
      {{"int n = in.nextInt();", "long n = in.nextLong();"}, {"f(a * b);", "f((long) a * b);"}});
}

TEST(EditsTest, CommentsTypesStreamsAndNamesOutOfScopeAreLeftAlone) {
  const std::string source =
      "#include <set>\nint main() {\n  { int gone; }\n  set<int> s; int a;\n  cout << a;  // a < "
      "1\n}";
  const std::multiset<std::string> results = edited(source, Syntax::cpp);
  EXPECT_GT(results.size(), 3U);
  for (const std::string& result : results) {
    EXPECT_TRUE(contains(result, "#include <set>") && contains(result, " set<") &&
                contains(result, "// a < 1"))
        << result;
    EXPECT_FALSE(contains(result, "cout >>") || contains(result, "<< gone") || result == source)
        << result;
  }
}

TEST(EditsTest, TheFarthestBoundIsTriedFirst) {
  for (const auto& [source, farthest, nearer] : std::vector<std::array<std::string, 3>>{
           {"top = 10 ** 9", "18", "10"}, {"top = 5000", "1000000000000000000", "50000"}}) {
    Words texts;
    for (const SourceEdit& edit : edits_of(SourceOutline(source, Syntax::python))) {
      if (edit.end == source.size()) texts.push_back(edit.text);
    }
    ASSERT_NE(std::ranges::find(texts, nearer), texts.end()) << source;
    EXPECT_LT(std::ranges::find(texts, farthest), std::ranges::find(texts, nearer)) << source;
  }
}

TEST(EditsTest, NoEditReachesPastASourceThatIsCutShort) {
  for (const auto& [whole, syntax] :
       {std::pair<std::string, Syntax>("for i in range(n):\n  a[i][0] = not -f(i, 'x') or ~i\n",
                                       Syntax::python),
        {"int f(int n) { for (int i = 0; !(i < n); i++) a[i][0] = -g(i, \"x\"); }\n#define X ! !",
         Syntax::cpp}}) {
    for (std::size_t length = 0; length <= whole.size(); ++length) {
      const std::string source = whole.substr(0, length);
      for (const SourceEdit& edit : edits_of(SourceOutline(source, syntax)))
        ASSERT_TRUE(edit.begin <= edit.end && edit.end <= length) << source;
    }
  }
}

TEST(EditsTest, AnEditIsToldAsItsWholeLine) {
  const std::string source = "a = 1\n\tb = 2  # c\nd";
  const SourceEdit edit{SourceEdit::Kind::constant, 2, 11, 12, "30"};
  EXPECT_EQ(edit.line_before(source), "\tb = 2  # c");
  EXPECT_EQ(edit.line_after(source), "\tb = 30  # c");
  EXPECT_EQ(SourceEdit({SourceEdit::Kind::deleted_line, 2, 7, 12}).line_after(source), "");
}

TEST(SchemaTest, AnErrorOnAnEditsLineIsLaidToThatEditAlone) {
  const std::string source = "const int N = 5;\nint main() {\n  int a = 7;\n  if (a < N) a++;\n}";
  const SourceOutline code(source, Syntax::cpp);
  const std::vector<SourceEdit> edits = edits_of(code);
  const Schema schema = switching_schema(code, edits);
  const std::vector<std::string_view> lines = lines_of(schema.text);
  ASSERT_EQ(lines.size(), schema.owners.size());
  for (const auto& [line, after] : Slips{{"!!(a <= N)", "  if (a <= N) a++;"},
                                         {"(8)", "  int a = 8;"},
                                         {"{a--;}", "  if (a < N) a--;"}}) {
    const std::vector<int>& owners =
        schema.owners.at(std::ranges::find(lines, line) - lines.begin());
    ASSERT_EQ(owners.size(), 1U) << line;
    EXPECT_EQ(edits[schema.edits[owners[0]]].line_after(source), after);
  }
  // A constant may be the size of an array.
  for (const std::size_t place : schema.edits) EXPECT_NE(edits[place].line, 1);
}

}  // namespace
}  // namespace sharkfuzz
