#include <set>

#include "core/error.h"
#include "tests/tools/folder/own_folder.h"

namespace sharkfuzz {
namespace {

// The reference and the first generator that a folder of empty files gets, or else the question.
std::string parts_among(const Words& names, const GivenParts& given = {},
                        const std::string& target = "sol.cpp") {
  FolderFiles files = {{target, ""}};
  for (const std::string& name : names) files[name] = "// " + name;
  const OwnFolder folder(files);
  try {
    const Description found =
        describe_folder(folder.path(), {given, {folder.path() / target}, {"sf"}});
    return found.obstacle.value_or(found.files.reference.value_or("none").filename().string() +
                                   " " + found.files.generators.at(0).path.filename().string());
  } catch (const UserError& error) {
    return error.what();
  }
}

CheckResult check_script(OwnFolder& folder, const std::string& script, std::uint64_t cases = 40) {
  return folder.checked(folder.target_beside("mine.sh", script), cases);
}

// The inputs that a folder's one generator gives for twelve seeds.
Words generated_by(const std::string& name, const std::string& source,
                   const std::string& settings = "") {
  OwnFolder folder({{name, source}, {"sharkfuzz.yaml", settings}});
  const Inputs& inputs = *folder.problem().inputs;
  Words texts;
  for (int seed = 1; seed <= 12; ++seed)
    texts.push_back(inputs.write(inputs.generate(0, 1000 * seed, 0)));
  return texts;
}

TEST(StressFolderTest, TheUsualNamesGetTheirParts) {
  EXPECT_EQ(parts_among({"std.cpp", "data.cpp", "duipai.py"}), "std.cpp data.cpp");
  EXPECT_EQ(parts_among({"A__Good.cpp", "genTree.py"}), "A__Good.cpp genTree.py");
  EXPECT_EQ(parts_among({"bf.py", "old_slow.py", "maker.py"}), "bf.py maker.py");
  EXPECT_EQ(parts_among({"correct.cpp", "rand.py", "1.in"}), "correct.cpp rand.py");
  EXPECT_EQ(parts_among({"gen.py"}, {}, "slow.py"), "none gen.py");
  EXPECT_EQ(parts_among({"a_bf.py", "b_bf.py", "a-gen.py", "b-gen.py"}, {}, "b.py"),
            "b_bf.py b-gen.py");
  EXPECT_EQ(parts_among({"other.py", "gen.py"}), "other.py gen.py");
  EXPECT_HOLDS(parts_among({"good_pairs_old.py", "simple.py", "gen.py"}, {}, "good_pairs.py"),
               "simple.py");
}

TEST(StressFolderTest, AnOpenQuestionIsAskedWithTheCommandsThatAnswerIt) {
  const std::string two = parts_among({"std.cpp", "bf.cpp", "gen.py"});
  EXPECT_HOLDS(two, "/bf.cpp\n    sf --reference ");
  EXPECT_TRUE(two.ends_with("/std.cpp"));
  EXPECT_HOLDS(parts_among({"sol_v1.cpp", "gen.py"}, {}, "sol_v2.cpp"), "sf --reference ");
  EXPECT_HOLDS(parts_among({"sol_ok.cpp", "naive.py", "gen.py"}), "sf --reference ");
  EXPECT_HOLDS(parts_among({"brute.cpp", "data.py", "rand.py"}), "sf --generator ");
  EXPECT_EQ(parts_among({"std.cpp", "bf.cpp", "x.py", "gen.py"},
                        {.reference = "std.cpp", .generators = {{"x.py"}}}),
            "std.cpp x.py");
  EXPECT_HOLDS(parts_among({"gen.py"}, {.reference = "gone.cpp"}), "no such file");
  const OwnFolder leaky({{"sharkfuzz.yaml", "reference: ../private.py"}, {"../private.py", ""}});
  EXPECT_HOLDS(message_of<UserError>([&] { describe_folder(leaky.path()); }), "outside the folder");
}

TEST(StressFolderTest, ALoopsOwnCheckerIsLeftOutAndNamed) {
  const auto with_checker = [](const std::string& text) {
    return describe_folder(
        OwnFolder({{"brute.py", ""}, {"gen.py", ""}, {"checker.py", text}}).path());
  };
  const Description loop = with_checker("exit(open('a.txt').read() != open('b.txt').read())");
  EXPECT_TRUE(loop.files.checkers.empty());
  EXPECT_HOLDS(loop.notes.at(0).in(Locale::en), "compares fixed files");
  EXPECT_EQ(with_checker("import sys\n_, i, o, a = sys.argv\nopen(o)").files.checkers.size(), 1);
  EXPECT_EQ(with_checker("int main(int c, char** v) { fopen(v[1], \"r\"); }").files.checkers.size(),
            1);
}

TEST(SeededClockTest, AGeneratorThatIgnoresItsSeedGivesNewInputsAndTheSameOnesAgain) {
  for (const auto& [name, source] : std::map<std::string, std::string>{
           {"gen.cpp",
            "#include <chrono>\n#include <cstdio>\n#include <ctime>\n#include <random>\nint main() "
            "{ "
            "printf(\"%ld %ld %u\", time(0), std::chrono::steady_clock::now().time_since_epoch()"
            ".count(), std::random_device()()); }"},
           {"gen.py",
            "import random, time\nprint(random.random(), random.Random().random(), time.time(), "
            "file=open('data.in', 'w'))\nprint('done')"},
           {"gen.js", "console.log(Math.random(), Date.now())"},
           {"gen.java",
            "import java.util.*; class Main { public static void main(String[] a) { "
            "System.out.println(new Random().nextLong() + \" \" + Math.random()); } }"}}) {
    const Words first = generated_by(name, source);
    std::set<std::string_view> words;
    for (const std::string& text : first)
      for_each_word(text, [&](auto word) { words.insert(word); });
    EXPECT_EQ(words.size(), first.size() * words_of(first[0]).size()) << name;
    EXPECT_EQ(generated_by(name, source), first) << name;
  }
}

TEST(SeededClockTest, AGeneratorGetsTheArgumentsThatItTakes) {
  const std::string sized =
      "import random, sys\nprint(*[random.random() for _ in range(int(sys.argv[1]))])";
  for (const std::string& start : Words{"", "import random; random.seed(1)\n"}) {
    for (const std::string& text : generated_by("gen.py", start + sized))
      EXPECT_LE(words_of(text).size(), 100);
  }
  EXPECT_EQ(words_of(generated_by("gen.sh", "#!/bin/sh\nseq $(($1 > 100 ? 500 : 3))")[0]).size(),
            500);
  EXPECT_EQ(generated_by("gen.sh", "#!/bin/sh\necho log > inputs.log; echo 7")[0], "7\n");
  EXPECT_EQ(generated_by("x.sh", "#!/bin/sh\necho \"$2/$1\"", "generators: x.sh n={seed} 'a b'")[4],
            "a b/n=5000\n");
  EXPECT_HOLDS(message_of<OwnFault>([] { generated_by("gen.sh", "#!/bin/sh\necho $2"); }),
               "{seed} 10");
}

TEST(NoReferenceTest, SamplesAloneAreRun) {
  OwnFolder folder({{"samples/1.in", "2\n3 4\n"}, {"samples/1.out", "7\n"}});
  EXPECT_EQ(check_script(folder, sum_script()).verdict(), Verdict::passed);
  const CheckResult wrong = check_script(folder, sum_script("echo 8"));
  EXPECT_EQ(wrong.verdict(), Verdict::wrong_answer);
  EXPECT_EQ(wrong.finding.value_or(Finding{}).trial.expected, "7\n");
}

TEST(NoReferenceTest, AShapeFindsACrashAndNeverGivesAPass) {
  OwnFolder folder(
      {{"input.shape", kListShape}, {"samples/1.in", "1\n3\n"}, {"samples/1.out", "3\n"}});
  EXPECT_HOLDS(check_script(folder, sum_script(), 5)
                   .missing.value_or(phrase(Wording::as_written("")))
                   .in(Locale::en),
               "Add a brute force");
  const CheckResult crash = check_script(folder, sum_script("[ $n -lt 2 ] && echo $s"));
  ASSERT_EQ(crash.verdict(), Verdict::runtime_error);
  EXPECT_EQ(folder.problem().inputs->write(crash.finding.value_or(Finding{}).input), "2\n0 0\n");
}

TEST(NoReferenceTest, AnAcceptedProgramIsTheReference) {
  for (const char* name : {"fast.sh", "accepted/friend.sh"}) {
    OwnFolder folder({{"input.shape", kListShape}, {name, sum_script()}});
    EXPECT_EQ(check_script(folder, sum_script("echo ${s#-}")).verdict(), Verdict::wrong_answer);
    EXPECT_EQ(describe_folder(folder.path(), {.targets = {folder.path() / name}}).files.reference,
              std::nullopt);
  }
}

TEST(NoReferenceTest, ACheckerIsAnOracleOnlyIfItNeedsNoAnswer) {
  const std::string reads = "#!/bin/sh\nread n < $1; read got < $2; read best < $3\n";
  const auto verdict = [&](const std::string& rule, const std::string& output) {
    OwnFolder folder({{"input.shape", "n:1..1000"}, {"checker.sh", reads + rule + " || exit 1"}});
    return check_script(folder, "#!/bin/sh\nread n; echo " + output).verdict();
  };
  const std::string next_to_n = "[ $got = $((n + 1)) -o $got = $((n - 1)) ]";
  EXPECT_EQ(verdict(next_to_n, "$((n - 1))"), Verdict::passed);
  EXPECT_EQ(verdict(next_to_n, "$((n % 9 + 1))"), Verdict::wrong_answer);
  EXPECT_EQ(verdict("[ $got = N -a \"$best\" != Y ]", "N"), std::nullopt);
  EXPECT_EQ(verdict("[ $got = 1 -a $(wc -w < $3) -le 1 ]", "1"), std::nullopt);
  for (const char* order : {"-le", "-ge", "="})
    EXPECT_EQ(verdict(std::string("[ $got ") + order + " $best ]", "$n"), std::nullopt) << order;
}

}  // namespace
}  // namespace sharkfuzz
