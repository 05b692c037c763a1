#include "tools/edits/guards.h"

#include <gtest/gtest.h>

#include <string>

namespace sharkfuzz {
namespace {

bool guards_the_next_line(const std::string& before, const std::string& after) {
  const std::string next = "\n    s += a[i - 1]\n";
  const std::string old_source = before + next;
  const std::string new_source = after + next;
  return changes_line_or_its_guard(SourceOutline(old_source, Syntax::python),
                                   SourceOutline(new_source, Syntax::python), 2);
}

TEST(GuardsTest, ABoundsCheckGuardsAnIndexAndATestOfAnElementDoesNot) {
  EXPECT_TRUE(guards_the_next_line("if i < 1 or i > n:", "if i < 1 and i > n:"));
  EXPECT_TRUE(guards_the_next_line("if x < 0 or x > n:", "if x < 0 and x > n:"));
  EXPECT_TRUE(guards_the_next_line("for i in range(n):", "for i in range(n - 1):"));
  EXPECT_FALSE(guards_the_next_line("if a[i] > 5:", "if a[i] >= 5:"));
}

}  // namespace
}  // namespace sharkfuzz
