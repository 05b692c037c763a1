#include "core/comparison.h"
#include "core/error.h"
#include "tests/tools/folder/own_folder.h"
#include "tools/folder/first_comment.h"
#include "tools/folder/starter.h"

namespace sharkfuzz {
namespace {

TEST(DescriptionTest, AStressLoopsFolderIsReadWithWhatItLeftBehind) {
  const OwnFolder folder({{"brute.cpp", ""},
                          {"brute", "#!"},
                          {"brute.out", ""},
                          {"Gen.java", ""},
                          {"Gen.class", ""},
                          {"sol.cpp", ""}});
  const Description description = describe_folder(folder.path());
  EXPECT_EQ(description.files.reference, folder.path() / "brute.cpp");
  ASSERT_EQ(description.files.generators.size(), 1);
  EXPECT_EQ(description.files.generators[0].name, "Gen");
  EXPECT_TRUE(description.notes.empty());
}

TEST(DescriptionTest, ARefusalSaysWhatToRename) {
  EXPECT_HOLDS(refusal_of_folder({{"refrence.py", ""}, {"input.shape", kListShape}}),
               "If that is refrence.py");
  EXPECT_HOLDS(refusal_of_folder({{"brute.py", ""}, {"input.shape.txt", ""}}),
               "If that is input.shape.txt");
  EXPECT_HOLDS(refusal_of_folder({{"brute.py", ""}, {"reference.cpp", ""}}),
               "both claim to be the reference");
  EXPECT_HOLDS(refusal_of_folder({{"brute.py", ""}, {"input.shape", "N:1..5\na[M]:1..5\n"}}),
               "input.shape:2:3: ");
}

TEST(DescriptionTest, ASlipInAShapeIsNeverTakenForSomethingElse) {
  const auto refusal_for = [](const std::string& shape) {
    return refusal_of_folder({{"brute.py", ""}, {"input.shape", shape}});
  };
  for (const auto& [shape, advice] :
       std::map<std::string, std::string>{{"N:1..100,000", "1:9: found '100,000': a comma joins"},
                                          {"N:1-100", "a subtraction"},
                                          {"s[5]:\"a..z\"", "\"a-z\""},
                                          {"N:1..9 // count", "starts with #"},
                                          {"1 <= N <= 100\nx:1..2", "N:1..100"},
                                          {"N M", "has no field"},
                                          {"N: 1..100", "has no space"},
                                          {"N:1..5, M:1..5", "spaces alone"},
                                          {"s[5]:a-z", "double quotes"},
                                          {"t:1..2\nif t == 1\n  x:1..2", "'either'"},
                                          {"x:−5..5", "plain ASCII"}})
    EXPECT_HOLDS(refusal_for(shape), advice);
  for (const char* shape :
       {"x:0..6,9 y:1..2^31-1 # 1 <= x, 1..100,000 // y", "N:1..9\nwhere N <= 5",
        "c:\"#.\" d:\"//\"", "either\n  < x:1..2\n  > y:1..2", "N:2..9\nrepeat N-1\n  x:1..N-1"})
    EXPECT_EQ(refusal_for(shape), "nothing was thrown") << shape;
}

TEST(DescriptionTest, ACheckerIsNeverLeftOutInSilence) {
  EXPECT_HOLDS(refusal_of_folder({{"brute.py", ""}, {"checker.rb", ""}}), "cannot run");
  const OwnFolder folder(
      {{"brute.py", ""}, {"gen.py", ""}, {"chekcer.py", ""}, {"sharkfuzz.yaml.txt", ""}});
  const std::vector<Phrase> notes = describe_folder(folder.path()).notes;
  ASSERT_EQ(notes.size(), 2);
  EXPECT_HOLDS(notes[0].in(Locale::en), "chekcer.py is not used");
}

TEST(DescriptionTest, FilesAsWindowsSavesThemReadTheSame) {
  const OwnFolder folder({{"brute.py", ""},
                          {"input.shape", "\xEF\xBB\xBFN:1..50\r\na[N]:-1000..1000\r\n"},
                          {"sharkfuzz.yaml", "title: \xC7\xD5\r\n"}});
  const Description description = describe_folder(folder.path());
  EXPECT_EQ(description.shape, kListShape);
  EXPECT_EQ(description.settings.title, "합");
}

TEST(DescriptionTest, EveryMistakeAndProfileHasANameOfItsOwn) {
  OwnFolder folder({{"brute.py", ""},
                    {"input.shape", kListShape},
                    {"generators/max.py", ""},
                    {"wrong/a.cpp", ""},
                    {"wrong/a.py", ""},
                    {"slow/fast.py", "# Too slow.\n"}});
  const Problem& own = folder.problem();
  EXPECT_EQ(own.file_of(own.solver_named("a.py")), folder.path() / "wrong/a.py");
  EXPECT_TRUE(own.info.mistakes[own.solver_named("fast.py").mistake].is_slow());
  EXPECT_EQ(own.profile_named("max"), own.profile_named("shape-max") + 1);
}

TEST(StarterTest, NothingIsWrittenBesideSomeonesOwnReference) {
  const OwnFolder folder({{"brute.cpp", "mine"}, {"gen.py", "mine"}, {"a.cpp", "mine"}});
  EXPECT_THROW(write_starter(folder.path()), UserError);
  EXPECT_EQ(files_under(folder.path()).size(), 3);
}

Settings settings_of(const std::string& text) {
  const Shape shape = Shape::parse(kListShape);
  return parse_settings(text, "s.yaml", &shape);
}

TEST(SettingsTest, EveryKeyIsRead) {
  const Settings settings = settings_of(R"(title: Sum
time_limit: 1.5
extra_time: false
memory_limit: 256 MB
tolerance: 1e-6
compare: lines
subtasks:
  - {name: small, points: 30, where: ["N <= 10"]}
  - {name: full, points: 70}
)");
  EXPECT_EQ(settings.title, "Sum");
  EXPECT_EQ(settings.time_limit.count(), 1500);
  EXPECT_FALSE(settings.extra_time);
  EXPECT_EQ(settings.memory_megabytes, 256);
  EXPECT_EQ(settings.comparison.tolerance, 1e-6);
  EXPECT_EQ(settings.comparison.unit, Comparison::Unit::lines);
  ASSERT_EQ(settings.subtasks.size(), 2);
  EXPECT_EQ(settings.subtasks[0].conditions, Words{"N <= 10"});
  EXPECT_EQ(settings.subtasks[1].points, 70);
}

TEST(SettingsTest, AMistakeIsPlacedAndExplained) {
  const std::vector<std::pair<std::string, std::string>> rows = {
      {"title: a\ntimelimit: 2s", "s.yaml:2:1: unknown key 'timelimit' (did you mean time_limit?)"},
      {"time_limit: 2000", "time_limit is '2000', allowed a duration"},
      {"time_limit:", "time_limit is empty"},
      {"time_limit:2s", "a space after the colon"},
      {"memory_limit: 1.5", "a whole number of MB"},
      {"tolerance: .nan", "a number from 0 to 1"},
      {"title: a\ntitle: b", "2:1: title is given twice"},
      {"compare: exact\ntolerance: 0.1", "cannot go with"},
      {"subtasks: [{point: 1}]", "did you mean points?"},
      {"subtasks: [{where: [M < 3]}]", "in 'M < 3': "},
      {"subtasks: [{where: [[1]]}]", "s.yaml:1:"},
      {"title: [", "s.yaml:1:"},
      {std::string(100'000, '['), "s.yaml:1:"}};
  for (const auto& row : rows)
    EXPECT_HOLDS(message_of<UserError>([&] { settings_of(row.first); }), row.second);
}

TEST(ComparisonTest, EachWayAcceptsJustWhatItShould) {
  using enum Comparison::Unit;
  EXPECT_TRUE(Comparison{words}.matches("1 2\n", "1\n2"));
  EXPECT_FALSE(Comparison{words}.matches("YES", "yes"));
  EXPECT_FALSE(Comparison{words}.matches("1", "1.0"));
  EXPECT_TRUE(Comparison{words_any_case}.matches("YES", "yes"));
  EXPECT_TRUE(Comparison{lines}.matches(" *\n**\n", " * \r\n**\n\n"));
  EXPECT_FALSE(Comparison{lines}.matches(" *\n**\n", "*\n**\n"));
  EXPECT_FALSE(Comparison{lines}.matches("1 2\n", "1\n2\n"));
  EXPECT_FALSE(Comparison{exact}.matches("1\n", "1 \n"));
}

TEST(ComparisonTest, AToleranceIsAbsoluteOrRelativeAndOnlyForNumbers) {
  const Comparison close{.tolerance = 1e-6};
  EXPECT_TRUE(close.matches("x 0.500000", "x +0.500001"));
  EXPECT_FALSE(close.matches("0.5", "0.5000011"));
  EXPECT_TRUE(close.matches("1000000000", "1.0000009e9"));
  EXPECT_TRUE(close.matches("0", "-0.000000"));
  for (const char* output : {"nan", "inf", "1e999", "0.5x", "0.5 0.5", ""})
    EXPECT_FALSE(close.matches("0.5", output)) << output;
}

TEST(FirstCommentTest, ItIsFoundInEachLanguageAndIsNoDirective) {
  EXPECT_EQ(first_comment_of("#!/usr/bin/python3\n# One\n# two.\nx = 1\n# Not this.\n"),
            "One two.");
  EXPECT_EQ(first_comment_of("#include <cstdio>\n\n// One.\nint x;\n"), "One.");
  EXPECT_EQ(first_comment_of("/**\n * One\n * two.\n */\nclass A {}\n"), "One two.");
  EXPECT_EQ(first_comment_of("\"\"\"One.\"\"\"\n"), "One.");
  EXPECT_EQ(first_comment_of("print(7 // 2)\n"), "");
}

TEST(DescriptionTest, AShellScriptExplainsItsMistakeToo) {
  OwnFolder folder({{"input.shape", kListShape},
                    {"reference", sum_script()},
                    {"wrong/zero", "#!/bin/sh\n# Always 0.\necho 0\n"}});
  EXPECT_EQ(folder.problem().info.mistakes.at(0).summary.in(Locale::en), "Always 0.");
}

}  // namespace
}  // namespace sharkfuzz
