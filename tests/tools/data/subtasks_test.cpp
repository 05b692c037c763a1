#include "tools/data/subtasks.h"

#include "core/error.h"
#include "tests/tools/folder/own_folder.h"

namespace sharkfuzz {
namespace {

OwnFolder with_subtasks(const std::string& list) {
  return OwnFolder({{"input.shape", "N:1..100000\na[N]:-1000..1000\n"},
                    {"reference.sh", sum_script()},
                    {"wrong/zero.sh", sum_script("echo 0")},
                    {"sharkfuzz.yaml", "subtasks: " + list}});
}

TEST(SubtasksTest, EachGetsCasesUpToItsOwnLimits) {
  OwnFolder folder =
      with_subtasks(R"yaml([{name: few, where: ["N <= 300", "min(a) >= 0"]}, {name: all}])yaml");
  const Problem& problem = folder.problem();
  const Subtasks subtasks(problem);
  EXPECT_EQ(subtasks.holding("1\n0\n"), (SubtaskSet{0, 1}));
  EXPECT_EQ(subtasks.holding("1\n-1\n"), SubtaskSet{1});
  std::string largest;
  subtasks.generate(1, 2, [&](const SubtaskCase& each) {
    const std::string text = problem.inputs->write(each.input);
    EXPECT_EQ(subtasks.holding(text), (SubtaskSet{0, 1}));
    if (each.source == "max in subtask few") largest = text;
  });
  EXPECT_TRUE(largest.starts_with("300\n")) << largest.substr(0, 9);
}

TEST(SubtasksTest, AProgramThatIsToPassOneMustBeThere) {
  EXPECT_EQ(with_subtasks("[{passes: wrong/zero.sh}]").problem().info.files.subtasks.at(0).passes,
            Words{"zero"});
  EXPECT_HOLDS(
      message_of<UserError>([] { with_subtasks("[{passes: [wrong/zeor.sh]}]").problem(); }),
      "wrong/zero.sh");
}

TEST(SubtasksTest, PointsNeedEveryTestOfASubtaskAndAtLeastOne) {
  const std::vector<Subtask> subtasks = {{"a", 20}, {"b", 30}, {"untested", 50}};
  const std::vector<SubtaskSet> tests = {{0, 1}, {1}, {}};
  const auto failing = [&](const std::vector<Subtask>& of, std::size_t failed) {
    return score_of(of, tests, [&](std::size_t test) { return test != failed; }).points;
  };
  EXPECT_EQ(failing(subtasks, 0), 0);
  EXPECT_EQ(failing(subtasks, 1), 20);
  EXPECT_EQ(failing(subtasks, 2), 50);
  EXPECT_EQ(score_of({}, {{}, {}}, [](std::size_t test) { return test < 2; }).points, 100);
  EXPECT_EQ(score_of({}, {{}, {}}, [](std::size_t test) { return test < 1; }).points, 0);
}

}  // namespace
}  // namespace sharkfuzz
