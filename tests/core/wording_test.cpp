#include "core/wording.h"

#include <gtest/gtest.h>

namespace sharkfuzz {
namespace {

TEST(PhraseTest, APluralIsChosenByItsOwnArgument) {
  constexpr Wording kSentence = {"{0} {0|case|cases} in {1} file{1||s}",
                                 "파일 {1}개에 케이스 {0}개"};
  EXPECT_EQ(phrase(kSentence, 1, 2).in(Locale::en), "1 case in 2 files");
  EXPECT_EQ(phrase(kSentence, 0, 1).in(Locale::en), "0 cases in 1 file");
  EXPECT_EQ(phrase(kSentence, 11, 1).in(Locale::ko), "파일 1개에 케이스 11개");
}

TEST(PhraseTest, OtherBracesAndArgumentsStayAsTheyAre) {
  EXPECT_EQ(phrase({"{} {ab} {0} {", "{0} 가"}, "{0}").in(Locale::en), "{} {ab} {0} {");
}

TEST(PhraseTest, AUsersTextNeedsNoTranslationAndIsNoPattern) {
  const std::string text = std::string("the set {0} or ") + "{1|a|b}";
  EXPECT_EQ(phrase(Wording::as_written(text)).in(Locale::ko), text);
  EXPECT_EQ(phrase({"Why: {0}", "원인: {0}"}, Wording::as_written(text)).in(Locale::ko),
            "원인: " + text);
}

TEST(PhraseTest, ATranslationNeedsHangulAndTheSameArguments) {
  EXPECT_TRUE(is_translation("{0} {0|case|cases}", "{0}개"));
  EXPECT_FALSE(is_translation("{0} cases", "{0} cases"));
  EXPECT_FALSE(is_translation("{0} of {1}", "{0}개"));
}

// A Wording applies this to itself as it compiles, so a missing translation stops the build.
TEST(WordingTest, AMissingTranslationIsRefused) {
  EXPECT_TRUE(is_translation("step {0} of {1}", "{1}단계 중 {0}"));
  EXPECT_FALSE(is_translation("step", ""));
  EXPECT_FALSE(is_translation("step", "step"));
  EXPECT_FALSE(is_translation("step {0}", "단계"));
}

TEST(WordingTest, ArgumentsAreTranslatedButNeverExpanded) {
  EXPECT_EQ(phrase({"{0} {1}", "{1} 및 {0}"}, "{1}", Wording{"up", "위"}).in(Locale::ko),
            "위 및 {1}");
}

}  // namespace
}  // namespace sharkfuzz
