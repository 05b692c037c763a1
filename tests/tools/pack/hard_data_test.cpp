#include "core/error.h"
#include "tests/tools/folder/own_folder.h"
#include "tools/pack/audit.h"
#include "tools/pack/formats.h"
#include "tools/render/text_views.h"

namespace sharkfuzz {
namespace {

// The greatest of a few numbers. Its array, type and sentinel are only just enough.
constexpr const char* kGreatest = R"(#include <stdio.h>
long long a[3005];
int main(void) {
  int n;
  scanf("%d", &n);
  long long best = -4000000000;
  for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
  for (int i = 0; i < n; i++)
    if (a[i] > best) best = a[i];
  printf("%lld\n", best);
}
)";
constexpr const char* kGreatestShape = "N:1..3000\na[N]:-3000000000..3000000000\n";

Words lines_alive(const MutantScore& score) {
  Words lines;
  for (const LiveMutant& each : score.alive) lines.emplace_back(trimmed(each.after));
  return lines;
}

std::string awk(const std::string& ending) {
  return "#!/usr/bin/awk -f\nNR == 2 { for (i = 1; i <= NF; i++) s += $i }\nEND { " + ending +
         "; print s }\n";
}

Suite pack_of(OwnFolder& folder, std::size_t tests = 8, int jobs = 2) {
  return make_suite(problems(), folder.problem(), {.tests = tests, .seed = 1, .jobs = jobs},
                    nobody());
}

const Scorecard& card_named(const Suite& suite, const std::string& name) {
  return *std::ranges::find(suite.cards, name, &Scorecard::name);
}

TEST(HardDataTest, APackKillsTheMutantsThatWeakTestsLetLive) {
  OwnFolder folder({{"input.shape", kGreatestShape}, {"reference.c", kGreatest}});
  write_file(folder.beside("weak/1.in"), "3\n1 5 2\n");
  const MutantScore weak =
      audit(folder.problem(), {folder.beside("weak"), folder.beside("more"), 2, 120}, nobody())
          .mutants;
  const Suite suite = make_suite(problems(), folder.problem(),
                                 {.tests = 12, .seed = 1, .jobs = 2, .mutants = 120}, nobody());
  write_file(folder.beside("more/1.in"), "3\n1 5 2\n");
  const MutantScore mended =
      audit(folder.problem(), {folder.beside("more"), {}, 2, 120}, nobody()).mutants;

  for (const char* hole : {"long long best = -2000000000;", "for (int i = 1; i < n; i++)"}) {
    EXPECT_EQ(std::ranges::count(lines_alive(weak), hole), 1) << hole;
    EXPECT_EQ(std::ranges::count(lines_alive(suite.mutants), hole), 0) << hole;
    EXPECT_EQ(std::ranges::count(lines_alive(mended), hole), 0) << hole;
  }
  EXPECT_TRUE(std::ranges::any_of(weak.alive, &LiveMutant::can_be_killed));
  EXPECT_EQ(suite.mutants.made(), weak.made());
  const auto right = std::ranges::find(suite.mutants.alive, "    if (a[i] >= best) best = a[i];",
                                       &LiveMutant::after);
  ASSERT_NE(right, suite.mutants.alive.end());
  EXPECT_EQ(right->line, 9);
  EXPECT_FALSE(right->can_be_killed);
}

TEST(HardDataTest, MutantsThatShareAProgramAreNotKilledByEachOthersMemory) {
  OwnFolder folder({{"input.shape", "a:0..1e9\n"},
                    {"sharkfuzz.yaml", "memory_limit: 32\n"},
                    {"reference.cpp", R"(#include <cstdio>
#include <cstring>
char* table = (char*)memset(new char[16777216], 1, 16777216);
int main() {
  int a = getchar();
  long long first = a;
  long long sum = first + table[a];
  printf("%g", (double)sum);
}
)"}});
  const Problem& problem = folder.problem();
  Pool pool(2);
  Candidates candidates(problem, pool, nobody());
  const Places tests = candidates.add({case_of(problem, "3\n")}, "given");
  const MutantScore score = Mutants(problem, candidates, 40, pool, nobody()).score(tests);
  EXPECT_HOLDS(joined(lines_alive(score), "\n"), "int sum = first + table[a];");
}

TEST(HardDataTest, AMutantOnALineThatFewCasesReachIsKilledByOneNearThem) {
  // Only the generator's case gets past the `if`, and it does not tell || from &&.
  OwnFolder folder({{"input.shape", "a:0..1e9 b:0..9 c:0..9\n"},
                    {"generators/one", "#!/bin/sh\necho 314159265 7 8\n"},
                    {"reference.c", R"(#include <stdio.h>
int main(void) {
  int a, b, c, both = 0;
  scanf("%d %d %d", &a, &b, &c);
  if (a == 314159265)
    both = b > 4 && c > 4;
  printf("%d\n", a + both);
}
)"}});
  const Suite suite = pack_of(folder, 20);
  EXPECT_GT(suite.mutants.killed, 20U);
  EXPECT_EQ(std::ranges::count(lines_alive(suite.mutants), "both = b > 4 || c > 4;"), 0);
}

TEST(HardDataTest, EveryProgramGetsItsVerdictsAndOnePlaceInTheSummary) {
  OwnFolder folder({{"input.shape", kListShape},
                    {"reference", awk("")},
                    {"fast", awk(";")},
                    {"wrong/long", awk("if (NF > 10) s++")},
                    {"wrong/ten", awk("if (NF == 10) exit 1")},
                    {"wrong/right", awk(";;")},
                    {"slow/stuck", awk("while (NF == 50) {}")},
                    {"sharkfuzz.yaml",
                     "time_limit: 100ms\nsubtasks:\n"
                     "- {name: few, points: 30, where: N <= 10, passes: [long, ten]}\n"
                     "- {name: all, points: 70}\n"}});
  const Problem& problem = folder.problem();
  const Suite suite = pack_of(folder, 12);
  const auto points = [&](const char* name) {
    return score_of(problem, card_named(suite, name), suite.subtasks_of_tests()).points;
  };
  EXPECT_EQ(std::vector({points("long"), points("ten"), points("stuck"), points("fast")}),
            std::vector({30., 0., 30., 100.}));
  EXPECT_EQ(suite.survivors(), Words{"right"});
  EXPECT_TRUE(suite.left_out().empty());
  ASSERT_EQ(suite.surprises(problem).size(), 1U);
  EXPECT_EQ(suite.surprises(problem)[0].in(Locale::en),
            "ten is meant to earn the subtask few, and does not");
  EXPECT_TRUE(suite.time_advice.value().fastest_slow.value().was_stopped);
  EXPECT_HOLDS(pack_text(problem, suite, {}, {}), "3 of 4 faulty programs are caught");

  const Bundle bundle = lay_out(problem, suite, {.format = Format::kattis_2025});
  for (const char* verdict : {"| wrong-answer: ", "| runtime-error: ", "| time-limit: "})
    EXPECT_HOLDS(bundle.files.at("catches.md").str(), verdict);
  for (const char* file :
       {"wrong_answer/long", "run_time_error/ten", "time_limit_exceeded/stuck", "accepted/fast"})
    EXPECT_TRUE(bundle.files.contains(std::string("submissions/") + file)) << file;
  EXPECT_EQ(bundle.links.size(), 2 * suite.tests_in(0).size());

  const Suite one = pack_of(folder, 1);
  EXPECT_EQ(std::ranges::count(one.left_out(), Aim{Aim::Kind::catches_twice, "long"}), 1);
  EXPECT_EQ(one.survivors(), Words{"right"});
}

TEST(HardDataTest, AnAcceptedProgramThatIsWrongStopsThePack) {
  OwnFolder folder({{"input.shape", kListShape},
                    {"reference", awk("")},
                    {"fast", awk("")},
                    {"accepted/almost", awk("if (NF == 50) s++")}});
  EXPECT_HOLDS(message_of<OwnFault>([&] { pack_of(folder); }), "accepted/almost should be right");
}

TEST(HardDataTest, TheProbesFindTheOneSumThatAProgramGetsWrong) {
  const auto adding = [](const std::string& slip) {
    return "#include <stdio.h>\nint main(void) {\n  int a, b;\n  scanf(\"%d %d\", &a, &b);\n  " +
           slip + "\n  printf(\"%d\\n\", a + b);\n}\n";
  };
  OwnFolder folder({{"input.shape", "a:1..1e6 b:1..1e6\n"},
                    {"reference.c", adding("")},
                    {"wrong/rare.c", adding("if (a + b == 777773) ++a;")}});
  const Suite suite = make_suite(problems(), folder.problem(),
                                 {.tests = 8, .seed = 1, .jobs = 2, .mutants = 0}, nobody());
  EXPECT_FALSE(card_named(suite, "rare").catches().empty());
}

}  // namespace
}  // namespace sharkfuzz
