#include "tools/folder/grading.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sharkfuzz {
namespace {

using Aggregation = TestGroup::Aggregation;
using GroupMember = TestGroup::Member;

Verdict verdict_among(const TestGroup& group, const std::vector<Grade>& members) {
  using enum Verdict;
  const auto has = [&](Verdict verdict) {
    return std::ranges::count(members, verdict, &Grade::verdict) > 0;
  };
  if (group.failing == TestGroup::Failing::never || (group.passes_if_any_does && has(passed)))
    return passed;
  for (const Verdict worst : {runtime_error, memory_limit, time_limit, output_limit}) {
    if (group.failing == TestGroup::Failing::worst && has(worst)) return worst;
  }
  for (const Grade& member : members) {
    if (member.verdict != passed) return member.verdict;
  }
  return passed;
}

double points_among(Aggregation aggregation, const std::vector<Grade>& members) {
  if (aggregation == Aggregation::least)
    return std::ranges::min(members, {}, &Grade::points).points;
  if (aggregation == Aggregation::greatest)
    return std::ranges::max(members, {}, &Grade::points).points;
  double sum = 0;
  for (const Grade& member : members) sum += member.points;
  return aggregation == Aggregation::sum ? sum : sum / static_cast<double>(members.size());
}

Grade grade_of_test(const TestGroup& group, const GroupMember& test, const TestResult& result) {
  if (result.verdict != Verdict::passed) return {result.verdict, group.points_of_a_failure};
  if (!result.marks || group.ignores_marks) return {.points = test.points};
  const auto [unit, amount] = *result.marks;
  return {.points = unit == Marks::Unit::share ? amount * test.points : amount};
}

}  // namespace

Grades::Grades(const Grading& grading, Grader grader)
    : grading_(grading), grader_(std::move(grader)), parents_(grading.groups.size()) {
  for (std::size_t group = 0; group < grading.groups.size(); ++group) {
    for (const GroupMember& member : grading.groups[group].members) {
      if (member.kind == GroupMember::Kind::test)
        seats_.emplace(member.index, Seat{group, member});
      else
        parents_[member.index] = group;
    }
  }
}

// Graders print six decimals, so a sum of their scores may fall just short.
bool Grades::reaches(double points, double goal) const {
  const double slack = 1e-5 * std::min(1.0, std::abs(goal));
  return grading_.is_lower_better ? points <= goal + slack : points >= goal - slack;
}

double Grades::least_share_in(std::size_t group, const ResultOf& result_of) const {
  const TestGroup& rules = grading_.groups[group];
  double least = 1;
  for (const GroupMember& member : rules.members) {
    if (member.kind == GroupMember::Kind::group) {
      least = std::min(least, least_share_in(member.index, result_of));
      continue;
    }
    const TestResult result = result_of(member.index);
    if (result.verdict != Verdict::passed) return 0;
    if (!result.marks || rules.ignores_marks) continue;
    if (result.marks->unit == Marks::Unit::share)
      least = std::min(least, result.marks->amount);
    else if (member.points > 0)
      least = std::min(least, result.marks->amount / member.points);
  }
  return least;
}

double Grades::least_share_needed(std::size_t group, const ResultOf& result_of) const {
  double least = 1;
  std::set<std::size_t> seen = {group};
  for (std::vector<std::size_t> open = grading_.groups[group].needs; !open.empty();) {
    const std::size_t needed = open.back();
    open.pop_back();
    if (!seen.insert(needed).second) continue;
    least = std::min(least, least_share_in(needed, result_of));
    std::ranges::copy(grading_.groups[needed].needs, std::back_inserter(open));
  }
  return least;
}

Grade Grades::grade_of(std::size_t group, const ResultOf& result_of) const {
  const TestGroup& rules = grading_.groups[group];
  const double share = least_share_needed(group, result_of);
  if (share == 0) return {Verdict::wrong_answer, 0};

  std::vector<Grade> members;
  for (const GroupMember& member : rules.members) {
    Grade& grade =
        members.emplace_back(member.kind == GroupMember::Kind::group
                                 ? grade_of(member.index, result_of)
                                 : grade_of_test(rules, member, result_of(member.index)));
    if (share < 1) grade.points = std::min(grade.points, share * member.points);
    if (grade.verdict != Verdict::passed && rules.stops_at_a_failure) break;
  }
  if (members.empty()) return {};
  if (rules.grader_arguments) return grader_(*rules.grader_arguments, members);
  if (rules.counts_only_the_last) members = {members.back()};
  return {verdict_among(rules, members), points_among(rules.aggregation, members)};
}

double Grades::points_if_all_get(std::size_t group, const std::optional<Marks>& marks) const {
  return grade_of(group,
                  [&](std::size_t /*test*/) {
                    return TestResult{Verdict::passed, marks};
                  })
      .points;
}

// A checker's points have no known limit, unless the package states one.
std::optional<double> Grades::most_of(std::size_t group, const Results& results) const {
  if (const std::optional<double> best = grading_.groups[group].best) return best;
  for (const auto& [test, seat] : seats_) {
    const auto result = results.find(test);
    const std::optional<Marks> marks =
        result != results.end() ? result->second.marks : std::nullopt;
    if (marks && marks->unit == Marks::Unit::points && !seat.member.is_the_most &&
        !grading_.groups[subtask_above(seat.group)].best &&
        (group == 0 || subtask_above(seat.group) == group))
      return std::nullopt;
  }
  return points_if_all_get(group, std::nullopt);
}

Score Grades::score_of(const Results& results) const {
  const ResultOf result_of = [&](std::size_t test) {
    const auto found = results.find(test);
    return found != results.end() ? found->second : TestResult{};
  };
  Score score{grade_of(0, result_of).points, most_of(0, results)};
  for (std::size_t group = 0; group < grading_.groups.size(); ++group) {
    if (!grading_.groups[group].is_a_subtask) continue;
    const Grade grade = grade_of(group, result_of);
    const std::optional<double> most = most_of(group, results);
    score.parts.push_back(
        {grading_.groups[group].name, grade.points, most,
         grade.verdict == Verdict::passed && most && reaches(grade.points, *most)});
  }
  return score;
}

// A test whose failure does not settle its group is a stake of its own, numbered after the groups.
SubtaskSet Grades::stakes_of(std::size_t test) const {
  std::set<std::size_t> stakes;
  for (auto [seat, end] = seats_.equal_range(test); seat != end; ++seat) {
    const TestGroup& group = grading_.groups[seat->second.group];
    const bool is_settled_by_one =
        !group.grader_arguments &&
        (group.aggregation == Aggregation::least ||
         (group.aggregation == Aggregation::greatest && group.stops_at_a_failure));
    stakes.insert(is_settled_by_one ? seat->second.group : grading_.groups.size() + test);
  }
  return {stakes.begin(), stakes.end()};
}

std::size_t Grades::subtask_above(std::size_t group) const {
  while (parents_[group] != 0 && !grading_.groups[group].is_a_subtask) group = parents_[group];
  return group;
}

// A checker's points may be anything, such as a count of queries that a grader turns into a score.
// So they are full if a whole subtask of such tests would get its best score. That says nothing if
// the subtask is a sum, since its tests may be worth different amounts.
std::optional<bool> Grades::are_full(std::size_t test, double points) const {
  std::optional<bool> are_all;
  for (auto [seat, end] = seats_.equal_range(test); seat != end; ++seat) {
    const auto& [group, member] = seat->second;
    const std::size_t subtask = subtask_above(group);
    const std::optional<double> best = grading_.groups[subtask].best;
    bool is_a_sum = false;
    for (std::size_t above = group; above != parents_[subtask]; above = parents_[above]) {
      const TestGroup& each = grading_.groups[above];
      is_a_sum = is_a_sum || (each.aggregation == Aggregation::sum && each.members.size() > 1);
    }
    if (grading_.groups[group].ignores_marks)
      are_all = are_all.value_or(true);
    else if (member.is_the_most)
      are_all = are_all.value_or(true) && reaches(points, member.points);
    else if (best && !is_a_sum)
      are_all = are_all.value_or(true) &&
                reaches(points_if_all_get(subtask, Marks{.amount = points}), *best);
  }
  return are_all;
}

bool Grades::are_as_good(std::size_t test, double points, const std::optional<Marks>& other) const {
  const auto [first, end] = seats_.equal_range(test);
  return std::all_of(first, end, [&](const auto& seat) {
    const std::size_t subtask = subtask_above(seat.second.group);
    return reaches(points_if_all_get(subtask, Marks{.amount = points}),
                   points_if_all_get(subtask, other));
  });
}

}  // namespace sharkfuzz
