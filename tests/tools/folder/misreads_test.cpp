// Nothing in a folder is read as something else, or left out, in silence.

#include "core/error.h"
#include "tests/tools/folder/own_folder.h"
#include "tools/folder/same_shape.h"
#include "tools/folder/shape_slips.h"

namespace sharkfuzz {
namespace {

std::string objection_to_shape(const std::string& text) {
  return message_of<UserError>([&] { parse_users_shape(text, "s"); });
}

std::string objection_to_settings(const std::string& text) {
  const Shape shape = Shape::parse(kListShape);
  return message_of<UserError>([&] { parse_settings(text, "s.yaml", &shape); });
}

std::string english_notes(const Description& description) {
  std::string text;
  for (const Phrase& note : description.notes) text += note.in(Locale::en) + "\n";
  return text;
}

// One small problem in each layout.
std::vector<FolderFiles> every_layout() {
  return {
      {{"correct.py", ""}},
      {{"metadata.yaml", "memoryLimitMb: 64\n"}, {"correct_1.py", ""}},
      {{"problem.yaml", "limits: {memory: 64}\nvalidator_flags: float_relative_tolerance 0.9\n"},
       {"submissions/accepted/a.py", ""}},
      {{"problem.xml",
        "<problem><judging><testset><memory-limit>67108864</memory-limit></testset></judging>"
        "</problem>"}},
      {{"manifest.json", R"({"sharkfuzz": "1", "settings": {"memory_limit": 64}})"}}};
}

TEST(MisreadShapeTest, ACommaThatMayGroupDigitsIsRefusedWithBothSpellings) {
  EXPECT_EQ(objection_to_shape("# ×\nN:1..2,500"),
            "s:2:7: found '2,500': a comma joins ranges and values, so write 2500 for one number, "
            "or 2,(500) for separate values");
  for (const auto& [shape, spellings] :
       FolderFiles{{"x:0..2,147,483,647", "2147483647 for one number, or 2,(147),(483),(647)"},
                   {"x:-32,768..0", "32768"},
                   {"x:1,500..2000", "1500"},
                   {"N:100,000", "100000"},
                   {"x:0,1..32,767,-1", "32767"},
                   {"x:1..2,500,9999", "2,(500),(9999)"},
                   {"x:1..1,00,000", "100000"},
                   {"x:0.0..1,234.5", "1234.5"},
                   {"N:1..9 x:1..N+1,500", "1500"},
                   {"N:1..9 x:1..min(N,2,500)", "2500"},
                   {"N:1..9\na[max(N,1,200)]:0..1", "1200"},
                   {"N:1..9\nrepeat min(N,1,200)\n  x:0..1", "1200"},
                   {"N:1..9\nwhere N <= min(2,500, N)", "2500"},
                   {"N:1..9\nwhere N <= 2,500", "without commas"},
                   {"a[2,500]:0..1", "without commas"}})
    EXPECT_HOLDS(objection_to_shape(shape), spellings);
}

TEST(MisreadShapeTest, WhatHasOnlyOneReadingIsAccepted) {
  for (const char* shape : {"N:1..2,(500)",
                            "x:0,100",
                            "N:1,100",
                            "N:10,100,500 M:-1,100\n(x:1,100)[N]",
                            "x:1,5,10,50,100,500",
                            "x:1..5,100..200",
                            "x:1..min(5,100)",
                            "x:1000,200",
                            "x:0.5,100",
                            "x:1e2,200",
                            "x1:0..1 y:x1,500",
                            "x:1..2 # 2,500",
                            "x:1..2 \"2,500\"",
                            "w:1,500|2,500",
                            "c:\"1,234\"",
                            "a:1..9 + b:1..9",
                            "a:1..9 \"-\" 1",
                            "c:\"+*/-\"",
                            "c:\"ab,\"",
                            "x:1..(9 - 1)",
                            "x:1..9\n0 0",
                            "a[3]:1..9 -1",
                            "a[3]:1..2e5 -1",
                            "N:2..9 a[3]:1..N \"-1\"",
                            "N:2..9 x:1..(N -1)",
                            "N:2..9 a[1..N - 1]:0..1",
                            "N:2..9\nrepeat 1..N - 1\n  x:1..9\n  where x != N"})
    EXPECT_EQ(objection_to_shape(shape), "nothing was thrown") << shape;
}

TEST(MisreadShapeTest, PartOfAFieldOrAConditionIsNeverTakenForALiteral) {
  for (const auto& [shape, advice] :
       FolderFiles{{"N:1..100 000", "a space ends a field"},
                   {"N:1..2 * 10^5", "a space ends a field"},
                   {"N:2..9 x:1..N - 1", "a space ends a field"},
                   {"N:2..9 K:1..N -1", "a space ends a field"},
                   {"n1:2..9 K:1..2*n1 -n1 x:0..1", "a space ends a field"},
                   {"수:2..9 K:1..수 -1", "a space ends a field"},
                   {"x:0..6 ,9", "a space ends a field"},
                   {"N:1..9 where N % 2 = 0", "a line of its own"},
                   {"N:1..9 M:1..9\nN != M", "starts with 'where'"},
                   {"N:1..9\nWhere N >= 2", "starts with 'where'"},
                   {"a[3]:1..9\ndistinct(a)", "starts with 'where'"},
                   {"x:1..5|9", "a list of words"},
                   {"s[3]:\"a,b,c\"", "every character"},
                   {"s[3]:\"[a-z]\"", "every character"},
                   {"op:\"add|del\"", "every character"},
                   {"op:\"*+-/\"", "first or last"}})
    EXPECT_HOLDS(objection_to_shape(shape), advice) << shape;
}

TEST(MisreadShapeTest, APackedShapeKeepsTheMeaningThatItWasPackedWith) {
  FolderFiles files = {{"problem.yaml", ""}, {"generators/input.shape", "N:1..2,500\n"}};
  EXPECT_THROW(describe_folder(OwnFolder(files).path()), UserError);
  files["manifest.json"] = R"({"sharkfuzz": "1"})";
  EXPECT_EQ(describe_folder(OwnFolder(files).path()).shape, "N:1..2,500\n");
}

TEST(SameShapeTest, OnlyWhatChangesTheInputsCounts) {
  const Shape shape = Shape::parse("N:1..1000\nrepeat N\n  c:\"ab\" END\nwhere N != 3\n");
  EXPECT_TRUE(mean_the_same(
      shape, Shape::parse("# a\nN:1..1e3 \n\nrepeat  N\n\tc:\"ab\"  END\nwhere N!=3 # b")));
  for (const auto& [from, to] : FolderFiles{
           {"1000", "999"}, {"ab", "ac"}, {"END", "FIN"}, {"!= 3", "!= 4"}, {"t N", "t N+1"}})
    EXPECT_FALSE(mean_the_same(shape, Shape::parse(replaced(shape.source, from, to)))) << to;
}

TEST(MisreadSettingsTest, WhatIsDoubtfulIsRefused) {
  for (const auto& [text, advice] :
       FolderFiles{{"subtasks: [{where: 'N <= min(2,500, N)'}]", "or 2,(500) for"},
                   {"subtasks: [{where: 'N <= 2,500'}]", "without commas"},
                   {"subtasks: [{where: [N <= 2,500]}]", "without commas"},
                   {"subtasks: [{where: N <= 2,500}]", "without commas"},
                   {"subtasks:\n\t- name: a", "not tabs"},
                   {"title:\u00A0a\ntime_limit: 1s", "no-break space"},
                   {"time_limit: 500", "such as 500ms"},
                   {"memory_limit: 1,024", "a whole number of MB"},
                   {"title: a\n---\ntime_limit: 1s", "after a '---'"}})
    EXPECT_HOLDS(objection_to_settings(text), advice);
  EXPECT_EQ(parse_settings("---\nmemory_limit: 0256\n---\n", "s", nullptr).memory_megabytes, 256);
}

TEST(MisreadLayoutTest, OurOwnFilesApplyInEveryLayoutKeyByKey) {
  for (FolderFiles files : every_layout()) {
    const bool states_memory = !files.contains("correct.py");
    files.insert({{"Input.shape", kListShape},
                  {"sharkfuzz.yaml",
                   "time_limit: 300ms\ntolerance: 0.01\n"
                   "subtasks: [{where: N < 5, passes: slow/a.py}]\n"},
                  {"slow/a.py", ""},
                  {"samples/1.in", "1\n5\n"}});
    const OwnFolder folder(files);
    const Description read = describe_folder(folder.path());
    SCOPED_TRACE(kLayoutNames[static_cast<int>(read.files.layout)]);
    EXPECT_EQ(read.settings.time_limit.count(), 300);
    EXPECT_EQ(read.settings.memory_megabytes, states_memory ? 64 : 512);
    EXPECT_TRUE(read.files.comparison.matches("1.0", "1.001"));
    EXPECT_FALSE(read.files.comparison.matches("1.0", "1.1"));
    EXPECT_EQ(read.files.subtasks.at(0).passes, Words{"a"});
    EXPECT_EQ(read.samples.size(), 1U);
    EXPECT_EQ(english_notes(read), "");
  }
}

TEST(MisreadLayoutTest, ABruteForceAndACheckerAddToAPackageAndKeepItsLimits) {
  std::vector<FolderFiles> packages = every_layout();
  packages.erase(packages.begin());
  for (FolderFiles files : packages) {
    files.insert({{"input.shape", kListShape}, {"brute.py", ""}, {"checker.py", ""}});
    const OwnFolder folder(files);
    const Description read = describe_folder(folder.path());
    EXPECT_EQ(read.settings.memory_megabytes, 64);
    EXPECT_EQ(read.files.reference, folder.path() / "brute.py");
    EXPECT_EQ(read.files.fast.has_value(),
              files.contains("metadata.yaml") || files.contains("problem.yaml"));
    EXPECT_EQ(read.files.checkers, std::vector{folder.path() / "checker.py"});
    EXPECT_FALSE(read.files.follows_kattis(folder.path() / "checker.py"));
  }
}

TEST(MisreadLayoutTest, OurOwnFolderStaysOursAndSaysWhatItLeavesOut) {
  const OwnFolder lone({{"correct.py", ""},
                        {"input.shape", kListShape},
                        {"sharkfuzz.yml", "memory_limit: 32\n"},
                        {"data/1.in", ""},
                        {"submissions/kim.py", ""}});
  const Description read = describe_folder(lone.path());
  EXPECT_FALSE(read.files.is_imported());
  EXPECT_EQ(read.files.reference, lone.path() / "correct.py");
  EXPECT_EQ(read.settings.memory_megabytes, 32);

  const OwnFolder mixed({{"brute.py", ""},
                         {"gen.py", ""},
                         {"checker.py", ""},
                         {"sharkfuzz.yaml", "tolerance: 0.1\n"},
                         {"problem.yaml", ""},
                         {"correct_1.py", ""},
                         {"tests/input1.txt", ""}});
  for (const char* note : {"problem.yaml is not used", "correct_1.py is not used",
                           "input1.txt is not used", "since checker.py judges"})
    EXPECT_HOLDS(english_notes(describe_folder(mixed.path())), note);
}

TEST(MisreadLayoutTest, ThePackOfABuiltInProblemRefusesSettings) {
  const OwnFolder folder({{"manifest.json", R"({"sharkfuzz": "1", "problem": "baby-shark"})"},
                          {"sharkfuzz.yaml", "time_limit: 1s\n"}});
  EXPECT_HOLDS(message_of<UserError>([&] { describe_folder(folder.path()); }), "cannot apply");
}

TEST(FolderToleranceTest, ZeroKeepsLargeIntegersApart) {
  const OwnFolder folder({{"input.shape", kListShape},
                          {"reference.sh", sum_script()},
                          {"sharkfuzz.yaml", "tolerance: 0\n"}});
  EXPECT_FALSE(describe_folder(folder.path())
                   .files.comparison.matches("100000000000000000", "100000000000000001"));
}

}  // namespace
}  // namespace sharkfuzz
