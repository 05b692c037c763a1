#include "tools/toolchain/readable_paths.h"

#include <algorithm>

#include "tests/support.h"
#include "tools/support/paths.h"

namespace sharkfuzz {
namespace {

class ReadablePathsTest : public testing::Test {
 protected:
  Path made(const std::string& name, std::string_view text = "") const {
    write_file(root_ / name, text);
    return root_ / name;
  }
  static bool allows(const Words& readable, const Path& file) {
    return std::ranges::any_of(readable,
                               [&](const std::string& top) { return is_under(file, top); });
  }

  const Staging folder_{temporary_folder()};
  const Path root_ = std::filesystem::canonical(folder_.path());
};

TEST_F(ReadablePathsTest, ALanguageInAHiddenFolderIsReadableButNotTheRest) {
  const Words readable = readable_paths({}, {made("home/.tools/bin/python")}, {root_ / "home"});
  EXPECT_TRUE(allows(readable, made("home/.tools/lib/os.py")));
  EXPECT_TRUE(allows(readable, "/usr/include/stdio.h"));
  EXPECT_FALSE(allows(readable, made("home/marks.csv")));
  EXPECT_FALSE(allows(readable, made("elsewhere/notes")));
  EXPECT_FALSE(allows(readable_paths({}, {made("home/bin/gcc")}, {root_ / "home"}),
                      root_ / "home/marks.csv"));
}

TEST_F(ReadablePathsTest, WhatIsHiddenInAReadableFolderStaysHidden) {
  const Path library = made("course/library/tree.h");
  const Path answer = made("course/week/problem/1.out");
  std::filesystem::create_symlink(answer, root_ / "course/shortcut");
  const Words readable =
      readable_paths({.command = {"-I" + (root_ / "course").string()}}, {}, {answer.parent_path()});
  EXPECT_TRUE(allows(readable, library));
  EXPECT_FALSE(allows(readable, answer));
  EXPECT_FALSE(allows(readable, root_ / "course/shortcut"));
}

TEST_F(ReadablePathsTest, OnlyASubmissionsOwnHeadersCanBeIncluded) {
  const std::vector own = {made("class/a.h", "#include \"lib/b.hpp\""), made("class/lib/b.hpp")};
  std::string source = "#include \"a.h\"\n";
  for (const char* other : {"class/bob.cpp", "class/carol/c.h", "problem/answers.h"})
    source += "#include \"" + made(other).string() + "\"\n";
  EXPECT_EQ(own_headers(source, root_ / "class", {root_ / "class", root_ / "class/carol"}), own);
}

}  // namespace
}  // namespace sharkfuzz
