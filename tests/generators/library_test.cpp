#include <gtest/gtest.h>

#include <set>

#include "core/files.h"
#include "core/shape/strict_reader.h"
#include "core/shape/writer.h"
#include "core/text.h"
#include "generators/library/include/sharkfuzz/generators.h"
#include "tests/support.h"

namespace sharkfuzz {
namespace {

rc::Shrinkable<std::string> drawn(const rc::Gen<std::string>& gen, int size,
                                  std::uint64_t seed = 1) {
  return gen(rc::Random(seed), size);
}

TEST(LibraryTest, SizesLeadFromTinyInputsToThousandsOfValuesAndOnlyThenToTheLargest) {
  const rc::Gen<std::string> gen = from_shape("N:1..20000\na[N]:0..9");
  const auto longest = [&](int size) {
    int most = 0;
    for (int seed = 0; seed < 8; ++seed)
      most = std::max(most, std::stoi(drawn(gen, size, seed).value()));
    return most;
  };
  EXPECT_LT(longest(0), 10);
  EXPECT_LT(longest(29), 30);
  EXPECT_GT(longest(100), 2000);
  EXPECT_LT(longest(100), 5000);
  EXPECT_EQ(longest(101), 20000);
}

TEST(LibraryTest, AnInputOutlivesItsGeneratorAndShrinksInFewValidSteps) {
  constexpr std::string_view kIndented = R"(
      N:1..200
      a[N]:0..1e9
      where sorted(a)
  )";
  const Shape shape = Shape::parse(kIndented);
  int runs = 0;
  const auto fails = [&](const std::string& text) {
    ++runs;
    const Numbers numbers = to_numbers(shape, read_strictly(shape, text));
    return std::set(numbers.begin() + 1, numbers.end()).size() >= 8 && numbers.back() >= 123456789;
  };
  rc::Shrinkable<std::string> start = drawn(from_shape(kIndented), 101);
  for (int seed = 2; seed < 100 && !fails(start.value()); ++seed)
    start = drawn(from_shape(kIndented), 101, seed);
  ASSERT_TRUE(fails(start.value()));
  EXPECT_EQ(rc::shrinkable::findLocalMin(start, fails).first, "8\n0 1 2 3 4 5 6 123456789\n");
  // Starting again from the first step after each success would take over 2,000.
  EXPECT_LT(runs, 700);
}

TEST(LibraryTest, KnowsEveryBuiltInProblemByNameAndNumber) {
  for (const auto& each : problems()) {
    const std::string text = drawn(from_problem(each->name()), 90).value();
    EXPECT_NO_THROW(case_of(*each, text));
    const Statement& statement = each->info.statement;
    EXPECT_EQ(drawn(from_problem(statement.number.empty() ? statement.title.in(Locale::ko)
                                                          : statement.number),
                    90)
                  .value(),
              text);
  }
  EXPECT_HOLDS(message_of<std::exception>([] { from_problem("baby-shrak"); }),
               "did you mean baby-shark?");
}

TEST(LibraryTest, ReadsTheShapeOfAFolderUnlessItHasAValidator) {
  const Staging folder(temporary_folder());
  const auto load = [&] { return from_problem(folder.path().string()); };
  EXPECT_HOLDS(message_of<std::exception>(load), "input.shape");
  write_file(folder.path() / "input.shape", "N:7..7\na[M]:0..1\n");
  EXPECT_HOLDS(message_of<std::exception>(load), "input.shape:2:3: ");
  write_file(folder.path() / "input.shape", "N:7..7\n");
  EXPECT_EQ(drawn(load(), 50).value(), "7\n");
  write_file(folder.path() / "validator.py", "");
  EXPECT_HOLDS(message_of<std::exception>(load), "validator.py");
}

}  // namespace
}  // namespace sharkfuzz
