#include "tools/diagnosis/difference.h"

#include "core/text.h"
#include "tests/support.h"

namespace sharkfuzz {
namespace {

std::string counting(std::string_view separator) {
  std::string text;
  for (int i = 1; i <= 999; ++i) text.append(std::to_string(i)).append(separator);
  return text;
}

TEST(DifferenceTest, ALongOutputIsShownAtItsFirstDifference) {
  const std::string right = counting("\n");
  const std::string wrong = replaced(right, "\n500\n", "\nx\n");
  const Difference difference = differing_words(right, wrong);
  EXPECT_EQ(std::pair(difference.line, difference.word), std::pair(500UL, 1UL));
  EXPECT_EQ(excerpt(right, difference.expected), "...\n498\n499\n500\n501\n502\n...");
  EXPECT_EQ(excerpt(wrong, difference.actual), "...\n498\n499\nx\n501\n502\n...");
}

TEST(DifferenceTest, SoIsALongLine) {
  const std::string wrong = replaced(counting(" "), " 500 ", " x ");
  const std::string right = counting("\n");
  const Difference difference = differing_words(right, wrong);
  EXPECT_EQ(std::pair(difference.line, difference.word), std::pair(1UL, 500UL));
  const std::string shown = excerpt(wrong, difference.actual);
  EXPECT_TRUE(contains(shown, "499 x 501") && shown.size() < 70) << shown;
}

TEST(DifferenceTest, AnOutputThatEndsEarlyDiffersInAnEmptyWord) {
  const Difference difference = differing_words("1 2\n3\n", "1 2\n");
  EXPECT_EQ(difference.expected, "3");
  EXPECT_EQ(difference.actual, "");
}

TEST(DifferenceTest, BlanksAreShownWhereOnlyTheyDiffer) {
  const auto [right, got] = differing_blanks(" *\n1 2\n", "*\n1  2\n");
  EXPECT_EQ(right, "·*\n1·2");
  EXPECT_EQ(got, "*\n1··2");
}

TEST(DifferenceTest, WhatCannotBeSeenIsSpeltOut) {
  EXPECT_EQ(revealed("\uFEFF3\u200B \u00A0\u3164\u0301\x01상어"),
            "<U+FEFF>3<U+200B> <U+00A0><U+3164><U+0301>\\x01상어");
}

}  // namespace
}  // namespace sharkfuzz
