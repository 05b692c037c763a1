#include "tests/tools/folder/packages.h"
#include "tools/problem/fault.h"
#include "tools/problem/transcript.h"

namespace sharkfuzz {
namespace {

// It hides X, says whether each "? K" hits it, and allows five of those before "! X".
constexpr const char* kGuessingInteractor = R"(read x < $1; echo go; asked=0
while read kind k; do
  [ $kind = ! ] && { [ $k = $x ] && exit $RIGHT; echo "it was $x" >&2; exit $WRONG; }
  asked=$((asked + 1)); [ $asked -gt 5 ] && { echo "too many queries" >&2; exit $WRONG; }
  [ $k = $x ] && echo yes || echo no
done
exit $WRONG)";

// Tries the numbers from `first` on.
std::string guessing_from(int first, const std::string& ending = "echo ! $k") {
  return "read go; k=" + std::to_string(first) +
         "\nwhile echo ? $k; read reply; [ \"$reply\" = no ]; do k=$((k + 1)); done\n" + ending;
}

FolderFiles guessing_folder(FolderFiles more = {}) {
  more.insert({{"input.shape", "X:1..5\n"},
               {"sharkfuzz.yaml", "time_limit: 30s\n"},
               {"interactor.sh", shell(std::string("RIGHT=0 WRONG=1\n") + kGuessingInteractor)}});
  return more;
}

CheckResult dialogue_checked(const std::string& commands,
                             const FolderFiles& files = guessing_folder()) {
  OwnFolder folder(files);
  return folder.checked(folder.target_beside("target.sh", shell(commands)), 20);
}

Words dialogue_in(const Finding& finding) {
  return Transcript::parse(finding.trial.outcome.output).value().lines;
}

TEST(InteractorTest, NeedsNoReference) {
  EXPECT_EQ(dialogue_checked(guessing_from(1)).verdict(), Verdict::passed);
}

TEST(InteractorTest, AWrongAnswerIsShrunkAndComesWithItsDialogue) {
  const Finding finding = dialogue_checked(guessing_from(1, "echo ! 1")).finding.value();
  EXPECT_EQ(finding.verdict(), Verdict::wrong_answer);
  EXPECT_EQ(finding.comment, "it was 2");
  EXPECT_EQ(dialogue_in(finding), (Words{"<go", ">? 1", "<no", ">? 2", "<yes", ">! 1"}));
  EXPECT_FALSE(finding.cause);
}

TEST(InteractorTest, TooManyQueriesAreNamedThoughTheProgramCrashesAfterwards) {
  const Finding finding =
      dialogue_checked(guessing_from(0, "[ -z \"$reply\" ] && exit 9; echo ! $k")).finding.value();
  EXPECT_EQ(finding.verdict(), Verdict::wrong_answer);
  EXPECT_EQ(finding.comment, "too many queries");
  EXPECT_EQ(finding.cause.value().kind, Cause::Kind::too_many_queries);
}

TEST(InteractorTest, ACrashComesBeforeTheInteractorsComplaintAboutIt) {
  EXPECT_EQ(dialogue_checked("read go; exit 9").verdict(), Verdict::runtime_error);
  EXPECT_EQ(dialogue_checked(guessing_from(1, "echo ! $k; exit 9")).verdict(),
            Verdict::runtime_error);
}

TEST(InteractorTest, BothSidesWaitingIsToldFromSlowness) {
  const Finding finding = dialogue_checked("read go; read more").finding.value();
  EXPECT_EQ(finding.verdict(), Verdict::time_limit);
  EXPECT_EQ(finding.cause.value().kind, Cause::Kind::deadlock);
}

TEST(InteractorTest, ItsCrashIsTheProblemsFault) {
  const auto run = [] {
    dialogue_checked(guessing_from(1),
                     guessing_folder({{"interactor.sh", shell("echo go; read a; kill -SEGV $$")}}));
  };
  EXPECT_HOLDS(message_of<OwnFault>(run), "interactor.sh");
}

std::string fault_with(const FolderFiles& files) {
  return message_of<OwnFault>([&] { dialogue_checked(guessing_from(1), guessing_folder(files)); });
}

TEST(InteractorTest, AnExceptionIsARejectionOnlyIfTheProgramCanHaveCausedIt) {
  const std::string throws =
      "printf 'Traceback (most recent call last):\\nIndexError: x\\n' >&2; exit 1";
  EXPECT_HOLDS(fault_with({{"interactor.sh", shell(throws)}}), "interactor.sh failed");
  FolderFiles files = {{"interactor.sh", shell("echo go; read query; " + throws)}};
  EXPECT_EQ(dialogue_checked(guessing_from(1), guessing_folder(files)).verdict(),
            Verdict::wrong_answer);
  files["accepted/a.sh"] = shell(guessing_from(1));
  EXPECT_HOLDS(fault_with(files), "does not accept accepted/a.sh either");
}

TEST(InteractorTest, ADeadlockWithARightProgramTooIsTheProblemsFault) {
  EXPECT_HOLDS(fault_with({{"interactor.sh", shell("read first")},
                           {"accepted/a.sh", shell(guessing_from(1))}}),
               "both wait");
}

TEST(InteractorTest, SleepAddsUpOverTheDialogue) {
  const Finding finding =
      dialogue_checked("while echo; do sleep 0.1; done",
                       guessing_folder({{"sharkfuzz.yaml", "time_limit: 200ms\n"},
                                        {"input.shape", "X:1..1\n"},
                                        {"interactor.sh", shell("while read line; do :; done")}}))
          .finding.value();
  EXPECT_EQ(finding.verdict(), Verdict::time_limit);
  EXPECT_FALSE(finding.cause && finding.cause->kind == Cause::Kind::deadlock);
}

TEST(InteractorTest, AClosedOutputEndsTheOtherSidesInput) {
  const FolderFiles files = guessing_folder(
      {{"interactor.sh", shell("read x < $1; echo $x; exec >&-; read got; [ $got = $x ]")}});
  EXPECT_EQ(dialogue_checked("while read x; do last=$x; done; echo $last", files).verdict(),
            Verdict::passed);
}

TEST(InteractorTest, ASilentProgramStillMeetsTheChecker) {
  const FolderFiles files =
      guessing_folder({{"interactor.sh", shell("cat > $2")}, {"checker.sh", shell("[ -s $2 ]")}});
  EXPECT_EQ(dialogue_checked("true", files).verdict(), Verdict::wrong_answer);
}

TEST(InteractorTest, AProgramCannotGiveItselfMarks) {
  const FolderFiles files =
      guessing_folder({{"interactor.sh", shell("read a; echo \"$a\" >&2; exit 1")}});
  EXPECT_EQ(dialogue_checked("echo 'partially correct (100)'", files).verdict(),
            Verdict::wrong_answer);
}

TEST(InteractorTest, AKattisOneEndsWith42Or43) {
  OwnFolder folder({{"problem.yaml", "validation: custom interactive\n"},
                    {".timelimit", "30"},
                    {"output_validators/talk.sh",
                     shell(std::string("RIGHT=42 WRONG=43\n") + kGuessingInteractor)},
                    {"data/secret/1.in", "3\n"},
                    {"data/secret/1.ans", ""}});
  EXPECT_EQ(judged_on_own_tests(folder, guessing_from(2)).verdict_name(), "passed");
  EXPECT_EQ(judged_on_own_tests(folder, guessing_from(4)).verdict_name(), "wrong-answer");
}

}  // namespace
}  // namespace sharkfuzz
