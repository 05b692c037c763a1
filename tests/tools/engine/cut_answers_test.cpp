#include "tools/engine/cut_answers.h"

#include <gtest/gtest.h>

namespace sharkfuzz {
namespace {

int bits_cut_to(std::string_view answer, std::string_view whole) {
  return cut_word_in(answer, whole).value_or(CutWord{}).bits;
}

TEST(CutAnswersTest, AnyWordMayBeCutToASignedOrUnsignedWidth) {
  EXPECT_EQ(bits_cut_to("-2147483648", "2147483648"), 32);
  EXPECT_EQ(bits_cut_to("0", "4294967296"), 32);
  EXPECT_EQ(bits_cut_to("YES\n1 705032704 2", "YES\n1 5000000000 2"), 32);
  EXPECT_EQ(bits_cut_to("2147483647", "-2147483649"), 32);
  EXPECT_EQ(bits_cut_to("-4249290049419214848", "51090942171709440000"), 64);
  EXPECT_EQ(bits_cut_to("14197454024290336768", "51090942171709440000"), 64);
}

TEST(CutAnswersTest, TheUsualSlipsOfATargetAreNoSignThatTheAnswerIsCut) {
  EXPECT_EQ(bits_cut_to("2147483648", "-2147483648"), 0);
  EXPECT_EQ(bits_cut_to("5000000000", "705032704"), 0);
  EXPECT_EQ(bits_cut_to("-1", "4294967295"), 0);
  EXPECT_EQ(bits_cut_to("-1", "18446744073709551615"), 0);
  EXPECT_EQ(bits_cut_to("-1", "9223372036854775807"), 0);
  EXPECT_EQ(bits_cut_to("0", "4611686018427387904"), 0);
  EXPECT_EQ(bits_cut_to("3000000000", "03000000000"), 0);
}

TEST(CutAnswersTest, AnAnswerThatIsKnownToBeRightMayBeAnyRemainder) {
  EXPECT_TRUE(differ_only_in_high_bits("YES 0", "YES 1099511627776"));
  EXPECT_TRUE(differ_only_in_high_bits("4294967295", "-1"));
  EXPECT_FALSE(differ_only_in_high_bits("7", "7"));
  EXPECT_FALSE(differ_only_in_high_bits("0 1", "4294967296 2"));
}

TEST(CutAnswersTest, AnUnsignedReadingLosesNoBit) {
  EXPECT_TRUE(is_unsigned_reading_of("7 4294967290", "7 -6"));
  EXPECT_TRUE(is_unsigned_reading_of("18446744073709551615", "-1"));
  EXPECT_FALSE(is_unsigned_reading_of("18446744073709551614", "-1"));
  EXPECT_FALSE(is_unsigned_reading_of("2147483647", "-2147483649"));
}

}  // namespace
}  // namespace sharkfuzz
