#include "tools/diagnosis/traits.h"

#include "tests/tools/folder/own_folder.h"

namespace sharkfuzz {
namespace {

std::string said_of(const std::string& shape, const std::string& input,
                    std::string_view answer = "0") {
  OwnFolder folder({{"input.shape", shape}, {"reference.sh", sum_script()}});
  const Problem& of = folder.problem();
  Words clauses;
  for (const Trait& trait : traits_of(of, case_of(of, input), answer))
    clauses.push_back(trait.subject.in(Locale::en));
  return joined(clauses, "; ");
}

TEST(TraitsTest, TheLettersOfAStringAreNotSpokenOfAsStrings) {
  const std::string said = said_of("T[1..9]:\"a-z\"\n", "aaa\n");
  EXPECT_FALSE(contains(said, "every T")) << said;
  EXPECT_HOLDS(said, "some character occurs twice in T");
  EXPECT_HOLDS(said_of(kListShape, "2\n7 7\n"), "every a is the same");
}

TEST(TraitsTest, AClauseHoldsOfEveryCaseThatHasItsTrait) {
  EXPECT_FALSE(contains(said_of("repeat 2\n  a[2]:1..9\n", "3 4\n1 2\n"), "rising order"));
  EXPECT_HOLDS(said_of("Q:1..9\nrepeat Q\n  l:1..9 r:1..9\n", "1\n4 4\n"), "l = r somewhere");
  EXPECT_HOLDS(said_of(kListShape, "1\n1\n", "1 3000000000"), "the answer has a number above");
}

}  // namespace
}  // namespace sharkfuzz
