#include "tools/judge/marks_file.h"

#include <gtest/gtest.h>

#include "core/error.h"

namespace sharkfuzz {
namespace {

class MarksFileTest : public testing::Test {
 protected:
  const Staging folder{temporary_folder()};
  const Path marks = folder.path() / "marks.csv";
};

TEST_F(MarksFileTest, AnEmptyFileOrAnUnchangedTableIsReplaced) {
  write_file(marks, "");
  for (const char* table : {"kim,0\r\n", "kim,40\r\n", "kim,100\r\n"}) {
    write_marks(marks, table);
    EXPECT_EQ(read_file(marks), table);
  }
}

TEST_F(MarksFileTest, ATableThatWasEditedOrSavedAgainIsKept) {
  write_marks(marks, "kim,0\r\n");
  for (const char* edited : {"kim,9\r\n", "kim,0\n", "kim;0\r\n", "kim,0\r\nlee,5\r\n"}) {
    write_file(marks, edited);
    EXPECT_THROW(require_replaceable_marks(marks), UserError);
    EXPECT_THROW(write_marks(marks, "new"), UserError);
    EXPECT_EQ(read_file(marks), edited);
  }
}

TEST_F(MarksFileTest, ATableWithNoChecksumBesideItIsKept) {
  write_file(marks,
             "\uFEFFname,verdict,score,first_failed_test,diagnosis\r\nkim.c,passed,40,,\r\n");
  EXPECT_THROW(require_replaceable_marks(marks), UserError);
}

}  // namespace
}  // namespace sharkfuzz
