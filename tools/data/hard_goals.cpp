#include <fmt/core.h>

#include "tools/data/goals.h"
#include "tools/data/medleys.h"

namespace sharkfuzz {
namespace {

// An answer with fewer different words than this does not count as varied.
constexpr double kLeastVariety = 10;

void add_other_answer(std::vector<Goal>& goals, const std::vector<Candidate>& candidates,
                      const Aim& aim, const std::function<bool(const Candidate&)>& is_in) {
  std::map<std::string, std::size_t> counts;
  for (const Candidate& each : candidates) {
    if (each.can_be_a_test() && is_in(each)) ++counts[each.answer.hash];
  }
  if (counts.size() < 2) return;
  std::vector<std::pair<std::string, std::size_t>> by_count(counts.begin(), counts.end());
  std::ranges::stable_sort(by_count, std::greater(),
                           [](const auto& entry) { return entry.second; });
  goals.push_back(served({aim}, candidates, [&](const Candidate& each) {
    return is_in(each) && each.answer.hash != by_count[0].first;
  }));
  // The tests might still all have one rare answer. So the answers are dealt into two halves, and
  // each half gets a test. An audit does not ask for this, since it is more than is needed.
  std::map<std::string, std::size_t> half_of;
  for (const auto& [hash, count] : by_count) half_of.emplace(hash, half_of.size() % 2);
  for (std::size_t half = 0; half < 2; ++half) {
    goals.push_back(
        served({.aim = aim, .is_reported_elsewhere = true}, candidates, [&](const Candidate& each) {
          return is_in(each) && half_of.at(each.answer.hash) == half;
        }));
  }
}

}  // namespace

std::optional<Goal> near_the_record(Goal goal, const std::vector<Candidate>& candidates,
                                    double share, const Amount& amount) {
  double record = 0;
  for (std::size_t c = 0; c < candidates.size(); ++c) {
    if (candidates[c].can_be_a_test()) record = std::max(record, amount(c));
  }
  if (record <= 0) return std::nullopt;
  for (std::size_t c = 0; c < candidates.size(); ++c) {
    if (candidates[c].can_be_a_test() && amount(c) >= share * record) goal.served_by.push_back(c);
  }
  goal.aim.detail = fmt::format("{:.0f}", record);
  return goal;
}

std::vector<Goal> hard_goals_of(const Problem& problem, const std::vector<Candidate>& candidates,
                                double share) {
  std::vector<Goal> goals;
  const auto add = [&](const Goal& goal, double of_record, const Amount& amount) {
    if (std::optional<Goal> made = near_the_record(goal, candidates, of_record, amount))
      goals.push_back(std::move(*made));
  };
  using enum Aim::Kind;
  const std::vector<Subtask>& subtasks = problem.info.files.subtasks;
  for (std::size_t number = 0; number < kHardFamilyCount; ++number) {
    const auto family = static_cast<HardFamily>(number);
    const Amount size = [&](std::size_t c) {
      return candidates[c].families.has(family) ? static_cast<double>(candidates[c].values) : 0;
    };
    const Aim aim{.kind = is_of_a_family, .family = family};
    add({aim}, grows_with_size(family) ? share : kAnyOfIt, size);
    add({aim, Goal::Rank::desirable}, kNearlyAll, size);
    for (std::size_t s = 0; s < subtasks.size(); ++s) {
      if (subtasks[s].conditions.empty()) continue;
      add({{is_of_a_family, "", "", subtasks[s].name, family}, Goal::Rank::desirable}, share,
          [&](std::size_t c) { return candidates[c].is_in(s) ? size(c) : 0; });
    }
  }
  add({{is_near_the_greatest_size}}, share,
      [&](std::size_t c) { return static_cast<double>(candidates[c].values); });
  add({{has_varied_answers}}, share, [&](std::size_t c) {
    const auto variety = static_cast<double>(candidates[c].answer.different_words);
    return variety >= kLeastVariety ? variety : 0;
  });
  if (subtasks.empty())
    add_other_answer(goals, candidates, {has_another_answer},
                     [](const Candidate& /*any*/) { return true; });
  for (std::size_t s = 0; s < subtasks.size(); ++s) {
    add_other_answer(goals, candidates, {.kind = has_another_answer, .subtask = subtasks[s].name},
                     [&](const Candidate& each) { return each.is_in(s); });
  }
  // No attack tells these cases from each other, so each is worth having for itself.
  for (std::size_t c = 0; c < candidates.size(); ++c) {
    const Candidate& each = candidates[c];
    const std::optional<Derivation>& origin = each.pedigree.derivation;
    if (!each.can_be_a_test()) continue;
    if (each.pedigree.source == kMedley) {
      const bool is_first = std::ranges::count(goals, Aim{holds_many_cases}, &Goal::aim) == 0;
      goals.push_back({{holds_many_cases},
                       is_first ? Goal::Rank::promised : Goal::Rank::desirable,
                       1,
                       {c},
                       true});
    } else if (origin && each.bulk == Candidate::Bulk::near_greatest &&
               !each.families.has_an_attack() && problem.info.profiles[origin->profile].is_hard) {
      goals.push_back(
          {{stands_for_a_profile, each.pedigree.source}, Goal::Rank::desirable, 1, {c}});
    }
  }
  return goals;
}

}  // namespace sharkfuzz
