#include "core/text.h"
#include "tests/support.h"

namespace sharkfuzz {
namespace {

const std::string kClean = "2 3 1\n1 2 1000 4 77\n";

std::string utf16(const std::string& ascii, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

std::vector<std::string> untidy_forms() {
  return {replaced(kClean, "\n", "\r\n"),
          replaced(kClean, "\n", "\r"),
          "\xEF\xBB\xBF" + kClean,
          "\xFF\xFE" + utf16(kClean, false),
          "\xFE\xFF" + utf16(kClean, true),
          utf16(kClean, false),
          replaced(kClean, " ", "\t"),
          replaced(kClean, " ", "   "),
          replaced(kClean, " ", "\u00A0"),
          replaced(kClean, " ", "\u3000"),
          replaced(kClean, " ", ", "),
          "2;3;1;;\n1;2;1000;4;77\n",
          "\n" + replaced(kClean, "\n", " \n\n"),
          std::string(trimmed(kClean)),
          replaced(kClean, "\n", " "),
          "예제 입력 1\n" + kClean,
          "Sample\n" + replaced(kClean, "\n", " "),
          replaced(kClean, "77", "077"),
          replaced(kClean, "77", "+77"),
          kClean + "\n"};
}

std::string error_of(std::string_view name, const std::string& text,
                     Strictness strictness = Strictness::lenient) {
  try {
    problem(name).inputs->read(text, strictness);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(ReaderTest, UntidyFormsReadAsTheCleanOne) {
  const Problem& fishing = problem("fishing-king");
  for (const std::string& form : untidy_forms())
    EXPECT_EQ(fishing.inputs->write(fishing.inputs->read(form, Strictness::lenient).input), kClean)
        << form;
}

TEST(ReaderTest, StrictAcceptsOnlyTheCleanForm) {
  EXPECT_EQ(error_of("fishing-king", kClean, Strictness::strict), "accepted");
  for (const std::string& form : untidy_forms())
    EXPECT_NE(error_of("fishing-king", form, Strictness::strict), "accepted") << form;
  EXPECT_EQ(error_of("baby-shark", "2\n9 0\r\n0 0\n", Strictness::strict),
            "2:4: found a carriage return, expected the end of the line (LF)");
}

TEST(ReaderTest, ASkippedTitleIsReported) {
  EXPECT_EQ(
      problem("fishing-king").inputs->read("예제 입력 1\n" + kClean, Strictness::lenient).title,
      "예제 입력 1");
  EXPECT_EQ(problem("fishing-king").inputs->read("\n" + kClean, Strictness::lenient).title,
            std::nullopt);
}

TEST(ReaderTest, AnErrorSaysWhereAndWhatIsAllowed) {
  EXPECT_EQ(error_of("fishing-king", "2 2 1\n1 1 1001 1 1\n"),
            "2:5: speed is 1001, allowed 0..1000");
  EXPECT_EQ(error_of("fishing-king", "2 2 5\n"), "1:5: M is 5, allowed 0..4");
  EXPECT_EQ(error_of("fishing-king", "2 2 1\n3 1 1 1 1\n"), "2:1: row is 3, allowed 1..2");
  EXPECT_EQ(error_of("baby-shark", "title\r\n2\r\n9\u30007\r\n0 0"),
            "3:3: cell is 7, allowed 0..6 or 9");
  EXPECT_EQ(error_of("baby-shark", "2\n9 -1\n0 0\n"), "2:3: cell is -1, allowed 0..6 or 9");
  EXPECT_EQ(error_of("baby-shark", "2.5\n"), "1:1: N is '2.5', allowed 2..20 (whole numbers only)");
  EXPECT_EQ(error_of("baby-shark", "18446744073709551618\n"),
            "1:1: N is 18446744073709551618, allowed 2..20");
}

TEST(ReaderTest, TheShapeOfTheDataIsChecked) {
  EXPECT_EQ(error_of("baby-shark", ""), "1:1: too few numbers: the input ends before N (2..20)");
  EXPECT_TRUE(error_of("baby-shark", "2\n9\n0 0 0\n").starts_with("2:2: the line is too short"));
  EXPECT_TRUE(error_of("baby-shark", "2\n9 0 0\n0\n").starts_with("2:5: the line is too long"));
  EXPECT_TRUE(error_of("baby-shark", "2\n9 0\n0 0\n1\n").starts_with("4:1: too many numbers"));
  EXPECT_TRUE(error_of("baby-shark", "2\n9 0\n0 9\n").starts_with("3:3: found a second 9 in cell"));
  EXPECT_TRUE(contains(error_of("baby-shark", "2\n0 0\n0 0\n"), "found no 9 in cell"));
  EXPECT_TRUE(error_of("fishing-king", "2 2 2\n1 1 0 1 1\n1 1 0 1 2\n")
                  .starts_with("3:3: row and column 1 1 are repeated"));
  EXPECT_TRUE(error_of("fishing-king", "2 2 2\n1 1 0 1 1\n1 2 0 1 1\n")
                  .starts_with("3:9: size 1 is repeated"));
}

}  // namespace
}  // namespace sharkfuzz
