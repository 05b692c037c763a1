#include "tools/feedback/instruments.h"

#include "tests/tools/folder/own_folder.h"

namespace sharkfuzz {
namespace {

// Adds up the list, with `body` after each number is read into `x`.
std::string adding_in_c(const std::string& body) {
  return "#include <stdio.h>\nint seen[40];\nint read(void) { int x; scanf(\"%d\", &x); return x; "
         "}\n"
         "int main(void) {\n  int n = read(), s = 0;\n  for (int i = 0; i < n; ++i) {\n"
         "    int x = read();\n    " +
         body + "\n    s += x;\n  }\n  printf(\"%d\\n\", s);\n}\n";
}

constexpr int kLineOfBody = 8;

struct WatchedFolder {
  WatchedFolder(const std::string& name, const std::string& source)
      : folder({{"input.shape", "N:1..50\na[N]:-1e6..1e6\n"}, {"reference.c", adding_in_c("")}}),
        spec(folder.target_beside(name, source)) {}

  CheckResult checked(std::uint64_t cases, int jobs = 2) {
    return folder.checked(spec, cases, jobs);
  }

  ProbedRun probed_on(const std::string& input) {
    Referee referee(folder.problem(), spec, 1, nobody());
    return referee.instruments().behaviour_on(case_of(folder.problem(), input), true, {}).target;
  }

  OwnFolder folder;
  TargetSpec spec;
};

Site site_on(const ProbedRun& run, Site::Kind kind, std::uint64_t line) {
  const auto found = std::ranges::find_if(
      run.sites, [&](const Site& site) { return site.kind == kind && site.line == line; });
  return found != run.sites.end() ? *found : Site{};
}

void expect_the_sites_of_a_comparison_with_777(const ProbedRun& run, std::uint64_t line) {
  const Site site = site_on(run, Site::Kind::comparison, line);
  EXPECT_EQ(site.counts, (std::array<std::uint64_t, 3>{2, 0, 1}));
  EXPECT_EQ(std::pair(site.nearest.left, site.nearest.right), std::pair(770L, 777L));
  EXPECT_EQ(site.last.left, -9000);
  EXPECT_EQ(site.greatest, 9000U);
  EXPECT_EQ(site_on(run, Site::Kind::statement, line).count(), 3U);
}

TEST(InstrumentsTest, AProbedCProgramReportsItsComparisons) {
  WatchedFolder watched("a.c", adding_in_c("if (x == 777) s = 0;"));
  expect_the_sites_of_a_comparison_with_777(watched.probed_on("3\n770 900 -9000\n"), kLineOfBody);
}

TEST(InstrumentsTest, AProbedScriptReportsTheSame) {
  WatchedFolder watched(
      "a.py",
      "\"Adds.\"\nfrom __future__ import annotations\ninput()\n"
      "for x in map(int, input().split()):\n    if x == 777 < 800:\n        pass\n");
  expect_the_sites_of_a_comparison_with_777(watched.probed_on("3\n770 900 -9000\n"), 5);
}

TEST(InstrumentsTest, AJavaProgramReportsItsStatementsHoweverItEnds) {
  WatchedFolder watched("Main.java", R"(package mine;
public class Main {
  static void solve() {
    java.util.Scanner in = new java.util.Scanner(System.in);
    for (int n = in.nextInt(); n > 0; n--) {
      int x = in.nextInt();
      if (x == 5) System.exit(0);
      while (x == 777) x += 0;
    }
  }
  public static void main(String[] words) { new Thread(Main::solve).start(); }
})");
  Referee referee(watched.folder.problem(), watched.spec, 1, nobody());
  const auto run_on = [&](const std::string& input) {
    return referee.instruments().behaviour_on(case_of(referee.problem(), input), true, {}).target;
  };
  EXPECT_EQ(site_on(run_on("3\n1 2 3\n"), Site::Kind::statement, 6).count(), 3U);
  EXPECT_EQ(site_on(run_on("3\n1 5 3\n"), Site::Kind::statement, 6).count(), 2U);
  EXPECT_TRUE(run_on("1\n777\n").is_cut);
}

TEST(InstrumentsTest, ACppProgramReportsItsDepth) {
  WatchedFolder watched("a.cpp",
                        "#include <cstdio>\nint down(int n) { return n ? down(n - 1) : 0; }\n"
                        "int main() { int n; scanf(\"%d\", &n); return down(n); }\n");
  const ProbedRun run = watched.probed_on("3\n1 1 1\n");
  const auto depth = std::ranges::find(run.sites, Site::Kind::depth, &Site::kind);
  ASSERT_NE(depth, run.sites.end());
  EXPECT_EQ(depth->greatest, 5U);
}

TEST(InstrumentsTest, ANativeProgramRunsWarmThoughItHasItsOwnRead) {
  WatchedFolder watched("a.c", adding_in_c(""));
  Referee referee(watched.folder.problem(), watched.spec, 1, nobody());
  const Case input = case_of(watched.folder.problem(), "2\n3 4\n");
  referee.run(0, input);
  const Trial second = referee.run(0, input);
  EXPECT_TRUE(second.passed() && second.outcome.warm);
}

TEST(InstrumentsTest, AMagicSumIsFoundAlikeAtAnyNumberOfJobs) {
  // No constant of the source is the sum, so only the operands can lead to it.
  WatchedFolder watched("a.c", adding_in_c("if (i == 1 && s + x == n * 411 * (n + 313)) ++s;"));
  const CheckResult alone = watched.checked(6000, 1);
  EXPECT_EQ(alone.finding.value().verdict(), Verdict::wrong_answer);
  EXPECT_GT(alone.cases, kFirstWatchedCase / 2);
  EXPECT_EQ(watched.checked(6000, 3).cases, alone.cases);
}

TEST(InstrumentsTest, AWriteOutsideAnArrayFailsThoughTheAnswerIsRight) {
  WatchedFolder watched("a.c", adding_in_c("seen[i] = 0;"));
  const Finding finding = watched.checked(150).finding.value();
  EXPECT_EQ(finding.verdict(), Verdict::runtime_error);
  EXPECT_EQ(finding.cause.value().kind, Cause::Kind::out_of_bounds);
  EXPECT_EQ(finding.location.value().line, kLineOfBody);
  EXPECT_TRUE(watched.folder.problem().inputs->write(finding.input).starts_with("41\n"));
  watched.spec.as_is = true;
  EXPECT_EQ(watched.checked(150).verdict(), Verdict::passed);
}

TEST(InstrumentsTest, AMemoryErrorIsTheCauseOfAWrongAnswerBeforeAnyOverflow) {
  WatchedFolder watched("a.c", adding_in_c("if (n > 4) s += 1 | (INT32_MAX + n);\n"
                                           "if (n > 4) seen[35 + n] = 0;")
                                   .insert(0, "#include <stdint.h>\n"));
  const Finding finding = watched.checked(150).finding.value();
  EXPECT_EQ(finding.verdict(), Verdict::wrong_answer);
  EXPECT_EQ(finding.cause.value().kind, Cause::Kind::out_of_bounds);
  EXPECT_EQ(finding.location.value().line, kLineOfBody + 2);
}

TEST(InstrumentsTest, AnAnswerThatRestsOnFreshMemoryFails) {
  WatchedFolder watched(
      "a.c",
      "#include <stdlib.h>\n" + adding_in_c("int* volatile fresh = malloc(1 << 18); s += *fresh;"));
  const Finding finding = watched.checked(40).finding.value();
  EXPECT_TRUE(finding.trial.fails_only_under_sanitizers());
  EXPECT_EQ(finding.cause.value().kind, Cause::Kind::uninitialised);
}

TEST(InstrumentsTest, AnAnswerThatOnlyTheSanitizersChangeIsNoFault) {
  WatchedFolder watched("a.c", adding_in_c("\n#ifdef __SANITIZE_ADDRESS__\n++s;\n#endif\n"));
  EXPECT_EQ(watched.checked(40).verdict(), Verdict::passed);
}

TEST(InstrumentsTest, TheEndOfAGridAndAProgramsOwnStrcmpAreNoFaults) {
  WatchedFolder watched("a.c", "int strcmp(const char* a, const char* b) { return !a + !b; }\n" +
                                   adding_in_c("static int g[3][3]; int k = 3;\n"
                                               "for (int* p = g[0]; p < &g[k][0]; ++p) *p = x;"));
  watched.spec.flags = {"-fno-builtin"};
  const CheckResult result = watched.checked(40);
  EXPECT_EQ(result.verdict(), Verdict::passed);
  EXPECT_TRUE(result.warnings.empty());
}

TEST(InstrumentsTest, FlagsThatRuleOutTheForkServerLeaveTheSanitizersOn) {
  WatchedFolder watched(
      "a.c",
      "#include <stdio.h>\nint seen[1];\nint main(void) { int n, s = 0, x;\n"
      "scanf(\"%d\", &n); while (n--) { scanf(\"%d\", &x); s += x; x = seen[n]; }\n"
      "printf(\"%d\\n\", s); return 0; }\n");
  watched.spec.flags = {"-std=c89"};
  EXPECT_EQ(watched.checked(40).verdict(), Verdict::runtime_error);
}

TEST(InstrumentsTest, OtherUndefinedBehaviourIsOnlyANote) {
  WatchedFolder watched("a.c", adding_in_c("seen[0] = seen[0] * 1000003 + x;"));
  const CheckResult result = watched.checked(150);
  EXPECT_EQ(result.verdict(), Verdict::passed);
  EXPECT_HOLDS(result.warnings.at(0).in(Locale::en), "line 8 has undefined behaviour");
}

}  // namespace
}  // namespace sharkfuzz
