#include "tools/support/stored_text.h"

#include "tests/support.h"

namespace sharkfuzz {
namespace {

TEST(StoredTextTest, ALongTextOutlivesItsNeighboursOnDisk) {
  const auto long_one = [](char letter) {
    return std::string(StoredText::kLongestInMemory, letter) + "end";
  };
  std::optional<StoredText> before = long_one('a');
  const StoredText kept = long_one('b');
  std::optional<StoredText> after = long_one('c');
  before.reset();
  after.reset();
  EXPECT_TRUE(kept.is_on_disk());
  EXPECT_TRUE(kept.str() == long_one('b'));
  EXPECT_FALSE(StoredText("short").is_on_disk());
}

}  // namespace
}  // namespace sharkfuzz
