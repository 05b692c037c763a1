#include "tools/folder/layouts/polygon_groups.h"

#include <algorithm>

namespace sharkfuzz {
namespace {

using GroupIndexes = std::map<std::string, std::size_t>;

pugi::xml_node group_named(pugi::xml_node testset, const std::string& name) {
  return testset.child("groups").find_child_by_attribute("group", "name", name.c_str());
}

std::vector<std::size_t> needs_of(pugi::xml_node settings, const GroupIndexes& indexes) {
  std::vector<std::size_t> needs;
  for (const pugi::xml_node need : settings.child("dependencies").children("dependency")) {
    if (const auto other = indexes.find(need.attribute("group").value()); other != indexes.end())
      needs.push_back(other->second);
  }
  return needs;
}

// A complete group is worth all of its tests' points together, and earns the share of its worst
// test. A checker's points there may be those of the test or of the group, so only a right solution
// shows what is full.
void apply_policy(pugi::xml_node settings, TestGroup& group) {
  double total = 0;
  for (const TestGroup::Member& test : group.members) total += test.points;
  if (settings.attribute("points-policy").value() == std::string_view("complete-group")) {
    if (total == 0) total = settings.attribute("points").as_double();
    group.aggregation = TestGroup::Aggregation::least;
    for (TestGroup::Member& test : group.members) test.points = total;
  } else {
    for (TestGroup::Member& test : group.members) test.is_the_most = test.points > 0;
  }
  group.is_a_subtask = !group.name.empty();
}

}  // namespace

std::optional<Grading> grading_of_testset(pugi::xml_node testset) {
  Grading grading{.groups = {{}}};
  std::vector<TestGroup>& groups = grading.groups;
  GroupIndexes indexes;
  std::size_t number = 0;
  for (const pugi::xml_node test : testset.child("tests").children("test")) {
    const auto [place, is_new] = indexes.emplace(test.attribute("group").value(), groups.size());
    if (is_new) {
      groups[0].members.push_back({TestGroup::Member::Kind::group, groups.size()});
      groups.push_back({place->first});
    }
    groups[place->second].members.push_back(
        {.index = number++, .points = test.attribute("points").as_double()});
  }
  bool gives_points = false;
  for (const auto& [name, index] : indexes) {
    apply_policy(group_named(testset, name), groups[index]);
    groups[index].needs = needs_of(group_named(testset, name), indexes);
    gives_points = gives_points ||
                   std::ranges::any_of(groups[index].members, [](const TestGroup::Member& test) {
                     return test.points > 0;
                   });
  }
  return gives_points ? std::optional(grading) : std::nullopt;
}

}  // namespace sharkfuzz
