// The checks that take some cleverness, each against a naive one.

#include <gtest/gtest.h>

#include <regex>

#include "core/shape/polygons.h"
#include "core/shape/word_pattern.h"
#include "generators/common/rng.h"

namespace sharkfuzz {
namespace {

bool is_on_side(const Corner& point, const Corner& a, const Corner& b) {
  return turn_at(a, b, point) == 0 && std::min(a, b) <= point && point <= std::max(a, b);
}

bool is_simple_by_all_pairs(const std::vector<Corner>& corners) {
  const std::size_t count = corners.size();
  for (std::size_t i = 0; i < count; ++i) {
    const Corner& a = corners[i];
    const Corner& b = corners[(i + 1) % count];
    for (std::size_t j = 0; j < count; ++j) {
      const Corner& c = corners[j];
      const Corner& d = corners[(j + 1) % count];
      if (j != i && j != (i + 1) % count && is_on_side(c, a, b)) return false;
      if (turn_at(a, b, c) * turn_at(a, b, d) < 0 && turn_at(c, d, a) * turn_at(c, d, b) < 0)
        return false;
    }
  }
  return true;
}

bool is_convex_by_all_pairs(const std::vector<Corner>& corners) {
  const std::size_t count = corners.size();
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t ahead = 2; ahead < count; ++ahead) {
      if (turn_at(corners[i], corners[(i + 1) % count], corners[(i + ahead) % count]) <= 0)
        return false;
    }
  }
  return true;
}

TEST(ShapeConditionsTest, PolygonsAreJudgedAsByAllPairs) {
  Rng rng(1);
  int simple = 0;
  for (int i = 0; i < 30'000; ++i) {
    std::vector<Corner> corners(rng.between(3, 7));
    const int side = rng.between(2, 6);
    for (Corner& corner : corners) corner = {rng.below(side), rng.below(side)};
    ASSERT_EQ(!first_fault_of_simplicity(corners), is_simple_by_all_pairs(corners))
        << testing::PrintToString(corners);
    ASSERT_EQ(!first_fault_of_convexity(corners), is_convex_by_all_pairs(corners))
        << testing::PrintToString(corners);
    simple += corners.size() > 5 && is_simple_by_all_pairs(corners) ? 1 : 0;
  }
  EXPECT_GT(simple, 20);
  EXPECT_TRUE(first_fault_of_convexity({{0, 0}, {5, 3}, {-1, 3}, {4, 0}, {2, 5}})) << "a star";
}

TEST(ShapeConditionsTest, PatternsMatchAsInTheStandardLibrary) {
  for (const char* expression : {"a*b+", "(ab|c)*", "a?b{2}c{1,}", "(a|b){0,3}c?", "^[^a].*[a-b]$",
                                 "(a*|b)c|", "(a+b?){2,3}", "((a|b)c*)+a", "a{0}b", "\\w\\w?"}) {
    const WordPattern pattern(expression, {{'a', 'c'}, {}});
    const std::regex trusted(expression);
    std::vector<std::string> words = {""};
    std::vector<bool> has_length(6);
    for (std::size_t next = 0; next < words.size(); ++next) {
      const std::string word = words[next];
      WordPattern::State state = WordPattern::kStart;
      for (const char letter : word) state = pattern.after(state, letter);
      ASSERT_EQ(pattern.can_end(state, 0), std::regex_match(word, trusted))
          << expression << " on " << word;
      if (pattern.can_end(state, 0)) has_length[word.size()] = true;
      if (word.size() + 1 < has_length.size())
        words.insert(words.end(), {word + "a", word + "b", word + "c"});
    }
    for (std::size_t length = 0; length < has_length.size(); ++length)
      EXPECT_EQ(pattern.can_end(WordPattern::kStart, length), has_length[length]) << expression;
  }
}

TEST(ShapeConditionsTest, PrimesAreExactUpTo64Bits) {
  for (int number = -3; number < 3000; ++number) {
    bool is_prime = number > 1;
    for (int factor = 2; factor < number; ++factor) is_prime = is_prime && number % factor != 0;
    ASSERT_EQ(calculate(Op::prime, number, 0) == 1, is_prime) << number;
  }
  // The first passes the test for every base up to 23.
  EXPECT_TRUE(calculate(Op::prime, 3'825'123'056'546'413'051, 0) == 0);
  EXPECT_TRUE(calculate(Op::prime, 9'223'372'036'854'775'783, 0) == 1);
}

}  // namespace
}  // namespace sharkfuzz
