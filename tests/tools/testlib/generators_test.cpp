#include "tests/tools/folder/own_folder.h"
#include "tools/folder/input_form.h"
#include "tools/folder/own_program.h"

namespace sharkfuzz {
namespace {

// The expected values are what the real testlib.h gives.
TEST(TestlibGeneratorTest, TakesEnumsAndFlagsAndWritesTestsAsTheRealOneDoes) {
  OwnFolder folder({{"input.shape", kListShape},
                    {"reference.sh", sum_script()},
                    {"gen.cpp", R"(#include "testlib.h"
enum { kMost = 100 };
int main(int count, char** arguments) {
  registerGen(count, arguments, 1);
  println(rnd.next(1, kMost));
  println(rnd.next(kMost), toString('a'), opt<bool>("sorted", false));
  startTest(7);
  println("seventh");
})"}});
  const OwnProgram generator(folder.problem(), folder.path() / "gen.cpp", Role::helper, nobody());
  const auto run = [&](const Words& arguments) {
    return generator.run(case_from({""}), {.arguments = arguments, .files = {.wanted = {"7"}}});
  };
  const Outcome outcome = run({"1"});
  EXPECT_EQ(outcome.output, "39\n66 97 0\n");
  ASSERT_NE(outcome.file_left("7"), nullptr);
  EXPECT_EQ(*outcome.file_left("7"), "seventh\n");
  EXPECT_EQ(run({"-sorted"}).verdict, Verdict::passed);
  EXPECT_EQ(run({"-sorted", "77"}).verdict, Verdict::runtime_error);
  EXPECT_EQ(run({"-sortd"}).verdict, Verdict::runtime_error);
}

}  // namespace
}  // namespace sharkfuzz
