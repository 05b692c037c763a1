#include "tools/pack/statement_text.h"

#include "tests/support.h"

namespace sharkfuzz {
namespace {

TEST(StatementTextTest, MarkdownKeepsItsStructureAndItsFormulas) {
  const std::string tex = markdown_to_tex(
      "## Input\n\n- **N** ($1 \\le a_i \\le 10^{9}$, $b_j * c_k * 2$)\n- `a_b`\n\n![a "
      "map](map.png)\n");
  for (const char* part : {"\\section*{Input}", "\\item \\textbf{N}", "$1 \\le a_i \\le 10^{9}$",
                           "$b_j * c_k * 2$", "\\texttt{a\\_b}", "a map"})
    EXPECT_HOLDS(tex, part);
  EXPECT_FALSE(contains(tex, "includegraphics"));
}

TEST(StatementTextTest, NothingElseBecomesACommand) {
  EXPECT_EQ(markdown_to_tex("50% of $5 & $6, #1 <b> a_b"),
            "50\\% of \\$5 \\& \\$6, \\#1 \\textless{}b\\textgreater{} a\\_b\n");
  for (const char* text :
       {"\\input{x}", "$\\input{x}$", "$$\\input{x}$$", "`\\input{x}`", "[a](\\input{x})"})
    EXPECT_FALSE(contains(markdown_to_tex(text), "\\input")) << text;
  for (const char* broken : {"$a^b^c$", "$a_{1$", "$a}{$", "$a^$", "$5%$", "$^^5cinput$",
                             "$\\frac{1}$", "$\\text{a_b}$"})
    EXPECT_TRUE(markdown_to_tex(broken).starts_with("\\$")) << broken;
  const std::string code = markdown_to_tex("```\n\\end{verbatim} $x$\n```\n");
  EXPECT_HOLDS(code, "\\end{verbatim}");
  EXPECT_EQ(code.find("\\end{verbatim}"), code.rfind("\\end{verbatim}"));
  EXPECT_HOLDS(code, "$x$");
  EXPECT_EQ(tex_of("# *A* & $b$"), "\\# *A* \\& \\$b\\$");
}

}  // namespace
}  // namespace sharkfuzz
