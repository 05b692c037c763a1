#include "tools/pack/hard_search.h"

#include <fmt/core.h>

#include "tests/tools/folder/own_folder.h"
#include "tools/data/great_answers.h"
#include "tools/pack/audit.h"
#include "tools/pack/formats.h"

namespace sharkfuzz {
namespace {

// Prints each depth of a tree, by a recursion that is as deep as the tree.
constexpr const char* kDepths = R"(#include <stdio.h>
int parent[3001], known[3001];
int depth(int v) {
  if (v > 1 && !known[v]) known[v] = depth(parent[v]) + 1;
  return known[v];
}
int main(void) {
  int n;
  scanf("%d", &n);
  for (int v = 2; v <= n; v++) scanf("%d", &parent[v]);
  for (int v = n; v > 0; v--) printf("%d\n", depth(v));
}
)";
constexpr const char* kTreeShape = "N:2..3000\np[i:N-1]:1..i\n";

Suite unmutated_pack(OwnFolder& folder, std::size_t tests, int jobs = 2,
                     std::shared_ptr<Memo> memo = std::make_shared<Memo>()) {
  return make_suite(
      problems(), folder.problem(),
      {.tests = tests, .seed = 3, .jobs = jobs, .mutants = 0, .memo = std::move(memo)}, nobody());
}

TEST(HardSearchTest, AnAuditMissesInWeakTestsWhatAPackHas) {
  OwnFolder folder({{"input.shape", kTreeShape}, {"reference.c", kDepths}});
  const Problem& problem = folder.problem();
  std::string star = "3000\n1";
  for (int vertex = 3; vertex <= 3000; ++vertex) star += " 1";
  write_file(folder.beside("weak/1.in"), star + "\n");
  const Audit weak = audit(problem, {folder.beside("weak"), {}, 2, 0}, nobody());
  const std::string missing = joined(texts_of(weak.missing_tests, Locale::en), "\n");
  for (const char* gap : {"a long path from the first vertex",
                          "takes the calls of reference.c deep", "many different values"})
    EXPECT_HOLDS(missing, gap);
  EXPECT_FALSE(contains(missing, "near the greatest size") ||
               contains(missing, "has a vertex with very many edges"));

  const Suite suite = unmutated_pack(folder, 16);
  EXPECT_GT(std::ranges::count_if(suite.tests,
                                  [](const auto& test) { return test.sizes.at(0).value > 2500; }),
            8);
  write_bundle(lay_out(problem, suite, {}), folder.beside("pack"));
  EXPECT_FALSE(audit(problem, {folder.beside("pack"), {}, 2, 0}, nobody()).has_gap());
}

TEST(HardSearchTest, AMemoSparesRunsAndChangesNoByte) {
  const FolderFiles files = {{"input.shape", kTreeShape},
                             {"reference.c", kDepths},
                             {"wrong/byte.c", replaced(kDepths, "+ 1;", "% 255 + 1;")}};
  OwnFolder folder(files);
  const auto memo = std::make_shared<Memo>();
  const Bundle first = lay_out(folder.problem(), unmutated_pack(folder, 8, 2, memo), {});
  EXPECT_EQ(first, lay_out(folder.problem(), unmutated_pack(folder, 8, 1), {}));

  Problem counted = folder.problem();
  std::atomic<int> comparisons = 0;
  counted.checker.rule = [&](const Case& input, std::string_view answer, std::string_view output) {
    ++comparisons;
    return folder.problem().checker.rule(input, answer, output);
  };
  const Suite again =
      make_suite(problems(), counted,
                 {.tests = 8, .seed = 3, .jobs = 3, .mutants = 0, .memo = memo}, nobody());
  EXPECT_EQ(first, lay_out(counted, again, {}));
  EXPECT_EQ(comparisons, 0);

  OwnFolder changed({{"input.shape", kTreeShape},
                     {"reference.c", kDepths},
                     {"wrong/byte.c", replaced(kDepths, "+ 1;", "% 2900 + 1;")}});
  EXPECT_LT(unmutated_pack(changed, 8, 2, memo).cards.at(0).catches().size(),
            again.cards.at(0).catches().size());
}

TEST(HardSearchTest, AnInputOfManyCasesIsFilledWithTheSmallHardOnes) {
  OwnFolder folder({{"input.shape", "T:1..500\nrepeat T\n  a:0..1e9 b:0..1e9\n"},
                    {"reference.c", R"(#include <stdio.h>
int main(void) {
  int t, a, b;
  for (scanf("%d", &t); t > 0; t--) {
    scanf("%d %d", &a, &b);
    if (a + b == 31415926) puts("pi");
    else printf("%d\n", a + b);
  }
}
)"}});
  const Suite suite = unmutated_pack(folder, 40);
  EXPECT_TRUE(std::ranges::any_of(suite.tests, [](const auto& test) {
    return test.sizes.at(0).value > 400 && contains(test.answer.str(), "pi");
  }));
}

TEST(HardSearchTest, WholeFieldsAreChangedToReachAGreatAnswer) {
  // The pay of the jobs that are done before the time is up. Short jobs with high pay are rare.
  OwnFolder folder({{"input.shape", "N:1..500\nrepeat N\n  length:1..1e6 pay:1..1e9\n"},
                    {"reference",
                     "#!/usr/bin/awk -f\nNR > 1 && (t += $1) <= 1e6 { s += $2 }\nEND { printf "
                     "\"%.0f\\n\", s }\n"}});
  std::string text = "500\n";
  for (int job = 0; job < 500; ++job) text += "500000 7\n";
  Pool pool(1);
  Candidates candidates(folder.problem(), pool, nobody());
  candidates.add({case_of(folder.problem(), text)}, "given");
  add_great_answers(candidates);
  EXPECT_EQ(std::ranges::max(candidates.all(), {}, first_number_of).answer.start, "500000000000\n");
}

TEST(HardSearchTest, AnEmptyInputHasNoFieldsToChange) {
  OwnFolder folder({{"problem.yaml", "name: Answer\n"},
                    {"input_validators/empty.ctd", "EOF\n"},
                    {"data/sample/1.in", ""},
                    {"data/sample/1.ans", "42\n"},
                    {"submissions/accepted/a.py", "print(42)\n"}});
  Pool pool(1);
  Candidates candidates(folder.problem(), pool, nobody());
  candidates.add({case_of(folder.problem(), "")}, "given");
  add_great_answers(candidates);
  ASSERT_EQ(candidates.all().size(), 1U);
  EXPECT_EQ(first_number_of(candidates.all()[0]), 42);
}

TEST(HardSearchTest, SamplesAndTestsMadeByHandComeFirst) {
  OwnFolder folder({{"input.shape", kListShape},
                    {"reference", sum_script()},
                    {"samples/1.in", "3\n100 200 300\n"},
                    {"tests/mine.in", "2\n-77 -78\n"},
                    {"tests/mine.out", "-155\n"},
                    {"tests/old/manifest.json", R"({"sharkfuzz": "1"})"},
                    {"tests/old/1.in", "1\n555\n"},
                    {"slow/quick", sum_script()},
                    {"sharkfuzz.yaml",
                     "subtasks:\n- {name: nil, points: 10, where: [N = 1, 'sum(a) = 0']}\n- {name: "
                     "all, points: 90}\n"}});
  const Suite suite = unmutated_pack(folder, 6);
  ASSERT_EQ(suite.tests.size(), 6U);
  EXPECT_EQ(suite.tests[0].candidate.text.str() + suite.tests[1].candidate.text.str(),
            "3\n100 200 300\n2\n-77 -78\n");
  EXPECT_EQ(folder.problem().tests->count(), 1U);
  EXPECT_EQ(suite.constant_subtasks, Words{"nil"});
  EXPECT_EQ(suite.never_slow(), Words{"quick"});
  EXPECT_EQ(suite.survivors(), Words{});
  EXPECT_EQ(suite.time_advice.value().slowest_accepted.name, "reference");
}

TEST(HardSearchTest, AnInputOnWhichAPackagesProgramsDisagreeIsNoTest) {
  const auto echo = [](const char* unless) {
    return fmt::format("n = int(input())\n{}\nprint(n)\n", unless);
  };
  OwnFolder folder({{"problem.yaml", "name: Echo\n"},
                    {"input.shape", "n:1..12\n"},
                    {"data/sample/1.in", "5\n"},
                    {"data/sample/1.ans", "5\n"},
                    {"submissions/accepted/a.py", echo("assert n != 1")},
                    {"submissions/accepted/b.py", echo("n += n == 2")},
                    {"submissions/accepted/c.py", echo("n += n == 12")},
                    {"submissions/accepted/d.py", echo("import missing_here")}});
  const Suite suite = unmutated_pack(folder, 12);
  std::set<int> inputs;
  for (const auto& test : suite.tests) inputs.insert(std::stoi(test.candidate.text.str()));
  EXPECT_EQ(inputs, (std::set{3, 4, 5, 6, 7, 8, 9, 10, 11}));
  ASSERT_EQ(suite.surprises(folder.problem()).size(), 2U);
  EXPECT_HOLDS(suite.surprises(folder.problem())[1].in(Locale::en), "d.py should pass");
  EXPECT_HOLDS(suite.surprises(folder.problem())[0].in(Locale::en), "(3 in all)");
  EXPECT_HOLDS(suite.surprises(folder.problem())[0].in(Locale::en),
               "On the input '1', submissions/accepted/a.py crashed");
}

TEST(HardSearchTest, AWrongAnswerMadeByHandStopsAPackAndACheck) {
  OwnFolder folder({{"input.shape", kListShape},
                    {"reference", sum_script()},
                    {"tests/1.in", "1\n7\n"},
                    {"tests/1.out", "8\n"}});
  EXPECT_HOLDS(message_of<OwnFault>([&] { unmutated_pack(folder, 2); }), "has the answer '8'");
  const TargetSpec right =
      folder.target_beside("sum.py", "input()\nprint(sum(map(int, input().split())))\n");
  EXPECT_HOLDS(message_of<std::exception>([&] { folder.checked(right, 5); }), "has the answer '8'");
}

}  // namespace
}  // namespace sharkfuzz
