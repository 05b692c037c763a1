#include "core/text.h"

#include "core/error.h"
#include "core/shell_words.h"
#include "core/terminal_text.h"
#include "tests/support.h"

namespace sharkfuzz {
namespace {

TEST(TextTest, ACommandSplitsAsInAShellButNothingExpands) {
  EXPECT_EQ(split_command(R"(a  'b c' "d \" $e" f\ g '' $(h))"),
            (Words{"a", "b c", "d \" $e", "f g", "", "$(h)"}));
  EXPECT_THROW(split_command("a 'b"), UserError);
  EXPECT_THROW(split_command("a | b"), UserError);
}

TEST(TextTest, WordsEndAtEveryBlankAndNoOtherByte) {
  for (int byte = 0; byte < 256; ++byte) {
    const auto letter = static_cast<char>(byte);
    EXPECT_EQ(words_of(std::string{letter, 'a', letter, letter, 'b'}).size(),
              kBlanks.find(letter) == std::string_view::npos ? 1U : 2U)
        << byte;
  }
}

TEST(TextTest, QuotingRoundTrips) {
  const Words words = {"plain", "two words", "it's", "$HOME;`x`", "", "[백준] 풀이.py"};
  EXPECT_EQ(split_command(quote_command(words)), words);
  EXPECT_EQ(quote_command({"a\x1b\n'"}), R"($'a\x1b\n\'')");
}

TEST(TextTest, ControlCharactersAndBrokenBytesBecomeText) {
  EXPECT_EQ(printable("\x1b[2J\r\xff한\xc2\x9b\n"), "\\x1b[2J\\x0d\\xff한\\xc2\\x9b\n");
}

TEST(TextTest, HangulIsTwoColumnsWide) {
  EXPECT_EQ(padded("반례", 6), "반례  ");
  EXPECT_EQ(wrapped("가나 다라 마", 7), (Words{"가나", "다라 마"}));
}

TEST(TextTest, OutputsAreComparedAsWords) {
  EXPECT_TRUE(Comparison().matches("3\n4\n", " 3 \r\n4"));
  EXPECT_FALSE(Comparison().matches("3", "3 3"));
  EXPECT_FALSE(Comparison().matches("3", "03"));
}

}  // namespace
}  // namespace sharkfuzz
