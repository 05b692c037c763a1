#include "tools/cli/arguments.h"

#include "core/error.h"
#include "tests/support.h"
#include "tools/cli/shared_options.h"

namespace sharkfuzz {
namespace {

constexpr Option kMany = {"many", "FILE", "", true};

Arguments arguments_from(const Words& words) {
  return {"try", {kHelp, kJson, kJobs, kFor, kCmd, kMany}, words};
}

std::string refusal_of_words(const Words& words) {
  return message_of<UserError>([&] { arguments_from(words); });
}

TEST(ArgumentsTest, ValuesComeOutTyped) {
  const Arguments given =
      arguments_from({"a", "--jobs=3", "--for", "1.5m", "--many", "x", "--json", "-", "--many",
                      "y z", "--cmd", "'a' \"b\"", "--json", "--", "--b"});
  EXPECT_EQ(given.operands(), (Words{"a", "-", "--b"}));
  EXPECT_EQ(given.number(kJobs), 3U);
  EXPECT_EQ(given.duration(kFor), Seconds(90));
  EXPECT_EQ(given.all(kMany), (Words{"x", "y z"}));
  EXPECT_EQ(given.text(kCmd), "'a' \"b\"");
  EXPECT_TRUE(given.has(kJson));
  EXPECT_FALSE(given.has(kHelp));
  EXPECT_EQ(given.number(kSeed), std::nullopt);
}

TEST(ArgumentsTest, ARefusalNamesTheOptionAndWhatIsAllowed) {
  for (const auto& [words, message] : std::vector<std::pair<Words, std::string>>{
           {{"--jobs", "0"}, "--jobs is '0', allowed a whole number 1..256"},
           {{"--jobs", "257"}, "--jobs is '257'"},
           {{"--jobs=-1"}, "--jobs is '-1'"},
           {{"--for", "10"}, "--for is '10', allowed a positive duration"},
           {{"--jobs", "1", "--jobs", "1"}, "--jobs is given twice"},
           {{"--cmd", "a", "--cmd", "b"}, "--cmd is given twice"},
           {{"--cmd", "--json"}, "--cmd needs a value: COMMAND"},
           {{"--job", "1"}, "did you mean --jobs?"}}) {
    EXPECT_HOLDS(refusal_of_words(words), message);
  }
}

}  // namespace
}  // namespace sharkfuzz
