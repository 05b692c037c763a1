#include "tests/tools/folder/own_folder.h"
#include "tools/render/field_views.h"

namespace sharkfuzz {
namespace {

constexpr const char* kEveryForm = R"(T:1..2
repeat T
  R:0..3 C:1..3
  cell[R][C]:"S.#"
  (x:1..99 y:1..99)[C]
  repeat 0..3
    either
      add v:0.0..9.9
      find s[1..5]:"a-z"
  END
)";
constexpr const char* kInput = "1\n2 2\nS#\n..\n1 2 30 4\nadd 1.5\nfind abc\nEND\n";

TEST(FieldsTest, EachLineOfACounterexampleHasItsNamesBesideIt) {
  OwnFolder folder({{"brute.py", ""}, {"input.shape", kEveryForm}});
  EXPECT_EQ(labelled_input(folder.problem(), case_of(folder.problem(), kInput), 70, 24, {}),
            R"(1          # T
2 2        # R=2 C=2
S#         # cell[2][2]
..
1 2 30 4   # (x y)[2]
add 1.5    # v=1.5
find abc   # s[3]
END
)");
}

TEST(FieldsTest, AGridIsDrawnAsAGrid) {
  OwnFolder folder({{"brute.py", ""}, {"input.shape", kEveryForm}});
  const Problem& own = folder.problem();
  EXPECT_EQ(
      fields_text(
          fields_in(*own.info.shape, *own.inputs->fields_of(case_of(own, kInput)), {5, 9, 9}), {}),
      R"(T = 1
  1: R = 2   C = 2
  1: cell[2][2] =
       1 2
    1| S #
    2| . .
  1: (x y)[2] = (1 2) (30 4)
    1.1: add   v = 1.5
... and 2 more lines
)");
}

TEST(FieldsTest, TheLargestInputStillFitsAScreen) {
  OwnFolder folder({{"brute.py", ""}, {"input.shape", "N:1..300\na[N]:1..1e9\ng[N][N]:0..1e4\n"}});
  const Problem& own = folder.problem();
  const Case input = own.inputs->generate(own.profile_named("max"), 1, 0);
  for (const std::string& text : {labelled_input(own, input, 70, 24, {}),
                                  solved_text({&own, input, {"1", kReference}}, {})}) {
    EXPECT_LE(lines_of(text).size(), 50);
    for (const std::string_view line : lines_of(text)) EXPECT_LE(line.size(), 80) << line;
  }
}

}  // namespace
}  // namespace sharkfuzz
