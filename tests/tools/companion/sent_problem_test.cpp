#include "tools/companion/sent_problem.h"

#include "core/error.h"
#include "tests/tools/folder/own_folder.h"

namespace sharkfuzz {
namespace {

TEST(SentProblemTest, ATitleIsNeverAPath) {
  EXPECT_EQ(folder_name_for("G. Castle Defense"), "g-castle-defense");
  EXPECT_EQ(folder_name_for("../../.ssh/$(x)\n"), "ssh-x");
  EXPECT_EQ(folder_name_for("아기 상어 2"), "아기-상어-2");
  EXPECT_EQ(folder_name_for("/..\xFF"), "problem");
  EXPECT_LT(folder_name_for(std::string(900, 'a')).size(), 100);
}

TEST(SentProblemTest, ItsFolderReadsBackAndOverwritesNothing) {
  const OwnFolder parent({{"a-b-c-x/notes", "mine"}, {"other", ""}});
  const SentProblem sent = SentProblem::parse(
      R"({"name": "A: \"b\" #c\nx", "timeLimit": 1500, "memoryLimit": 1e30,
          "tests": [{"input": "1 2\n", "output": "3\n"}]})");
  const Path folder = sent.write_into(parent.path());
  EXPECT_EQ(folder.filename(), "a-b-c-x-2");
  EXPECT_EQ(files_in(parent.path() / "a-b-c-x").size(), 1);
  const Description description = describe_folder(folder);
  EXPECT_EQ(description.settings.title, "A: \"b\" #c x");
  EXPECT_EQ(description.settings.time_limit.count(), 1500);
  EXPECT_EQ(description.settings.memory_megabytes, Settings().memory_megabytes);
  EXPECT_EQ(read_file(description.samples.at(0).answer.value_or("")), "3\n");
}

TEST(SentProblemTest, AnythingElseIsRefused) {
  for (const std::string& text : Words{"", "[]", "{}", R"({"name": 1, "tests": []})",
                                       R"({"name": "a", "tests": [1]})", std::string(100000, '[')})
    EXPECT_THROW(SentProblem::parse(text), UserError) << text.substr(0, 40);
}

}  // namespace
}  // namespace sharkfuzz
