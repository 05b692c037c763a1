#include "core/sha256.h"
#include "tests/support.h"
#include "tools/toolchain/adapt_cpp.h"
#include "tools/toolchain/adapt_java.h"
#include "tools/toolchain/build_cache.h"
#include "tools/toolchain/dependencies.h"
#include "tools/toolchain/precompiled_header.h"
#include "tools/toolchain/program.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

TEST(DependenciesTest, TheFirstRuleIsReadWithItsEscapes) {
  EXPECT_EQ(prerequisites_in("program: main.c /a\\ b/\\#$$.h \\\n /c:d.h\nother: e\n"),
            (std::vector<Path>{"main.c", "/a b/#$.h", "/c:d.h"}));
}

TEST(DependenciesTest, AQuotedIncludeIsLookedForInEachFolder) {
  EXPECT_EQ(
      places_searched("#if __has_include(\"a.h\")\n#include \"b.h\"\nputs(\"c.h\");", {"/x", "/y"}),
      (std::vector<Path>{"/x/a.h", "/y/a.h", "/x/b.h", "/y/b.h"}));
}

struct Cache {
  Staging folder{temporary_folder()};
  Path header = folder.path() / "a.h";
  Path builds = folder.path() / "builds";
  BuildCache cache{builds, 300'000};

  void store(const std::string& name, std::size_t bytes = 10) const {
    cache.store(sha256(name), {{{"program", std::string(bytes, 'x')}}, {Dependency::on(header)}});
  }
  bool holds(const std::string& name) const { return cache.load(sha256(name)).has_value(); }
};

TEST(BuildCacheTest, ABuildServesOnlyWhileWhatItReadIsTheSame) {
  const Cache c;
  c.store("a");
  EXPECT_EQ(c.cache.load(sha256("a")).value().files.at(0).bytes, "xxxxxxxxxx");
  write_file(c.header, "");
  EXPECT_FALSE(c.holds("a"));
  c.store("a");
  EXPECT_TRUE(c.holds("a"));
  write_file(c.header, "1");
  EXPECT_FALSE(c.holds("a"));
}

TEST(BuildCacheTest, AnyDamageIsAMiss) {
  const Cache c;
  c.store("a");
  for (const Path& file : files_under(c.builds)) {
    const std::string whole = read_file(file);
    for (const std::string& damaged :
         {std::string(), whole.substr(0, whole.size() - 1), "?" + whole.substr(1)}) {
      write_file(file, damaged);
      EXPECT_FALSE(c.holds("a")) << file;
      c.store("a");
      EXPECT_TRUE(c.holds("a"));
    }
  }
  EXPECT_EQ(files_under(c.builds).size(), 2U);
}

TEST(BuildCacheTest, TheLongestUnusedBuildMakesRoomAndOtherFilesStay) {
  const Cache c;
  write_file(c.builds / "mine/notes", std::string(400'000, 'x'));
  c.store("a", 100'000);
  c.store("b", 100'000);
  for (const auto& entry : std::filesystem::directory_iterator(c.builds))
    std::filesystem::last_write_time(entry, entry.last_write_time() - std::chrono::hours(1));
  EXPECT_TRUE(c.holds("a"));
  c.store("c", 100'000);
  EXPECT_EQ((std::vector{c.holds("a"), c.holds("b"), c.holds("c")}),
            (std::vector{true, false, true}));
  EXPECT_TRUE(std::filesystem::exists(c.builds / "mine/notes"));
}

TEST(BuildCacheTest, AFileLeftInPlaceCountsTowardsTheCapAndMustBeUntouched) {
  const Cache c;
  const Products products{.left_in_place = {{"a.gch", std::string(200'000, 'x')}}};
  c.cache.store(sha256("a"), products);
  EXPECT_TRUE(c.cache.load(sha256("a")).value().files.empty());
  write_file(c.cache.entry_of(sha256("a")) / "a.gch", std::string(200'000, 'y'));
  EXPECT_FALSE(c.holds("a"));
  c.cache.store(sha256("a"), products);
  c.cache.store(sha256("b"), products);
  EXPECT_NE(c.holds("a"), c.holds("b"));
}

TEST(PrecompiledHeaderTest, NothingButCommentsMayComeBeforeTheInclude) {
  EXPECT_EQ(leading_header("// a\n/* b */ #include<bits/stdc++.h>\n"), "bits/stdc++.h");
  EXPECT_EQ(leading_header("#include \"testlib.h\"\n#include <bits/stdc++.h>\n"), "testlib.h");
  for (const std::string before :
       {"#define _GLIBCXX_DEBUG\n", "#define int long long\n", "#pragma GCC target(\"avx2\")\n",
        "#include \"mine.h\"\n", "#if 0\n", "int n;\n", "// "})
    EXPECT_EQ(leading_header(before + "#include <bits/stdc++.h>\n"), std::nullopt) << before;
}

std::optional<Words> header_flags_with(const Words& more) {
  Words command = language_named("cpp").build;
  command.insert(command.end(), more.begin(), more.end());
  return header_flags(command);
}

TEST(PrecompiledHeaderTest, ItGetsEveryFlagThatBearsOnCompiling) {
  EXPECT_EQ(header_flags_with({"-std=c++20", "-lpthread", "-fsanitize=address", "-UBOJ"}),
            (Words{"-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ", "-std=c++20",
                   "-fsanitize=address", "-UBOJ"}));
}

TEST(PrecompiledHeaderTest, AFlagThatCouldBringInOtherFilesRulesItOut) {
  for (const Words& more : std::vector<Words>{{"-I/a"},
                                              {"-include", "a.h"},
                                              {"-idirafter", "/a"},
                                              {"-iquote/a"},
                                              {"-Wp,-I/a"},
                                              {"@flags"}})
    EXPECT_EQ(header_flags_with(more), std::nullopt) << more[0];
}

TEST(LimitsTest, EachLanguageGetsTheJudgesAllowance) {
  struct Row {
    const char* language;
    double seconds;
    long megabytes;
  };
  for (const Row& row : {Row{"cpp", 2, 512}, Row{"java", 5, 1040}, Row{"python", 8, 1056},
                         Row{"pypy", 8, 1152}, Row{"javascript", 8, 1024}, Row{"rust", 2, 528}}) {
    const Allowance& allowance = language_named(row.language).allowance;
    const Limits usual = limits_of({}, {Seconds(2), 512}, allowance);
    EXPECT_EQ(usual.time.count(), row.seconds) << row.language;
    EXPECT_EQ(usual.memory_kilobytes, 1024 * row.megabytes) << row.language;
    const Limits flat = limits_of({}, {Seconds(2), 512, false}, allowance);
    EXPECT_EQ(flat.time.count(), 2) << row.language;
    EXPECT_EQ(flat.memory_kilobytes, usual.memory_kilobytes) << row.language;
  }
}

TEST(AsSavedTest, JavaStartsFromTheClassThatHoldsMain) {
  Source source{
      "package boj.gold;\n// class Decoy {\nclass First {}\npublic class Shark { public static "
      "void main(String[] a) {} }"};
  adapt_java(source);
  EXPECT_EQ(source.entry, "boj.gold.Shark");
  EXPECT_EQ(source.file_name, "Shark.java");
  EXPECT_EQ(source.advice.size(), 2U);
  Source plain{"public class Main { public static void main(String[] a) {} }"};
  adapt_java(plain);
  EXPECT_TRUE(plain.advice.empty());
}

TEST(AsSavedTest, AClashingGlobalIsRenamedButTheLibrarysNameIsNot) {
  Source source{"int time; int f() { return time + std::time(0); }"};
  EXPECT_TRUE(rename_clashing_globals(source, "error: 'int time' redeclared as different kind"));
  EXPECT_EQ(source.text, "int time_renamed; int f() { return time_renamed + std::time(0); }");
}

TEST(AsSavedTest, MessagesNameTheUsersFileAndNoOther) {
  EXPECT_EQ(with_users_file("File \"/t/main.py\", in domain.py\nmain.py:1", "main.py", "a main.py"),
            "File \"a main.py\", in domain.py\na main.py:1");
}

}  // namespace
}  // namespace sharkfuzz
