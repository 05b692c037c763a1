#include "tools/edits/widening.h"

#include <gtest/gtest.h>

#include "core/text.h"

namespace sharkfuzz {
namespace {

std::vector<std::string> widened_bodies(const std::string& body) {
  const std::string source = "int main() {\n" + body + "\n}\n";
  return copies_with_wider_integers(SourceOutline(source, Syntax::cpp));
}

bool first_copy_has(const std::string& body, std::string_view text) {
  return contains(widened_bodies(body).at(0), text);
}

TEST(WideningTest, ThereIsNoCopyOfASourceThatCountsOnTheSizeOfAType) {
  for (const char* body :
       {"memset(d, 0x3f, sizeof d);", "memset(d, 0, 4 * n);", "memcpy(b, a, 4 * n);",
        "qsort(a, n, 4, f);", "k = 8 * sizeof(int);", "int least = 1 << 31;",
        "int least = 0x80000000;", "union { int i; float f; } u;", "i = *(int*)&f;",
        "#define FILL(a, b) memset(a, b, sizeof a)\nFILL(d, 63);"})
    EXPECT_TRUE(widened_bodies(body).empty()) << body;
}

TEST(WideningTest, SizesThatFollowTheirTypeDoNoHarm) {
  for (const char* body :
       {"memset(d, -1, sizeof d);", "p = malloc(n * sizeof(int));", "fgets(s, sizeof s, stdin);",
        "n = sizeof(a) / sizeof(a[0]);", "int most = (1 << 31) - 1;", "x = y & 0xffffffff;",
        "#define FILL(a, b) memset(a, b, sizeof a)\nint x;"})
    EXPECT_FALSE(widened_bodies(body).empty()) << body;
}

TEST(WideningTest, UnsignedTypesKeepTheirWidthAmongBitTricks) {
  for (const std::string trick : {"x = ~x;", "cout << (x << 16);", "x = -1;", "f((unsigned)s);"})
    EXPECT_TRUE(
        first_copy_has("unsigned x = 3; int s; " + trick, "unsigned x = 3; sharkfuzz_int64 s;"))
        << trick;
  EXPECT_TRUE(first_copy_has("unsigned x; cout << f(x) << x;", "sharkfuzz_int64 x;"));
}

TEST(WideningTest, EveryKindOfScanfFillsTheWholeVariable) {
  EXPECT_TRUE(first_copy_has(R"(std::fscanf(in, "%*d %d", &x);)",
                             R"(sharkfuzz_scanned(fscanf(in, "%*d %lld", SHARKFUZZ_SLOT(&x)));)"));
}

TEST(WideningTest, TheSecondCopyHasNoTypeOf128Bits) {
  const std::vector<std::string> copies = widened_bodies("size_t k; int s;");
  ASSERT_EQ(copies.size(), 2U);
  EXPECT_TRUE(contains(copies[0], "sharkfuzz_int128 k; sharkfuzz_int64 s;"));
  EXPECT_TRUE(contains(copies[1], "size_t k; sharkfuzz_int64 s;"));
}

}  // namespace
}  // namespace sharkfuzz
