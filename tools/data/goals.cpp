#include "tools/data/goals.h"

#include <algorithm>
#include <functional>
#include <optional>

namespace sharkfuzz {
namespace {

class GreedyCover {
 public:
  GreedyCover(const std::vector<Candidate>& candidates, const std::vector<Goal>& goals)
      : candidates_(candidates), goals_(goals), chosen_(candidates.size()), served_(goals.size()) {}

  std::vector<std::size_t> tests;

  // Adds tests, up to `count` in all, while some goal of this rank or better has fewer than `extra`
  // more tests than it wants.
  void reach(Goal::Rank rank, std::size_t extra, std::size_t count) {
    while (tests.size() < count) {
      const std::optional<std::size_t> best = most_useful(rank, extra);
      if (!best) return;
      take(*best);
    }
  }

  void take(std::size_t candidate) {
    if (!is_free(candidate)) return;
    chosen_[candidate] = true;
    tests.push_back(candidate);
    for (std::size_t g = 0; g < goals_.size(); ++g)
      served_[g] += std::ranges::binary_search(goals_[g].served_by, candidate) ? 1 : 0;
  }

  bool is_short(std::size_t goal, std::size_t extra) const {
    return served_[goal] < goals_[goal].tests_wanted + extra;
  }

 private:
  bool is_free(std::size_t candidate) const {
    return !chosen_[candidate] && candidates_[candidate].can_be_a_test();
  }

  // The weights are integers, so that the choice is the same on every machine.
  std::optional<std::size_t> most_useful(Goal::Rank rank, std::size_t extra) const {
    std::vector<std::size_t> worth(candidates_.size());
    for (std::size_t g = 0; g < goals_.size(); ++g) {
      if (goals_[g].rank > rank || !is_short(g, extra)) continue;
      const bool comes_first = goals_[g].rank == Goal::Rank::required && served_[g] == 0;
      for (const std::size_t candidate : goals_[g].served_by)
        worth[candidate] +=
            comes_first ? 1'000'000'000'000 : 1'000'000 / (goals_[g].served_by.size() + 4);
    }
    const auto usual = std::ranges::count_if(
        tests, [&](std::size_t c) { return candidates_[c].has_the_usual_answer; });
    const bool has_enough_usual = 3 * usual > std::ssize(tests);
    std::optional<std::size_t> best;
    const auto merit = [&](std::size_t c) {
      const Candidate& each = candidates_[c];
      const bool is_more_of_the_same =
          (each.has_the_usual_answer && has_enough_usual) || (each.is_costly && extra > 0);
      return std::pair(worth[c] / (is_more_of_the_same ? 3 : 1), ~each.text.size());
    };
    for (std::size_t c = 0; c < candidates_.size(); ++c) {
      if (is_free(c) && worth[c] > 0 && (!best || merit(c) > merit(*best))) best = c;
    }
    return best;
  }

  const std::vector<Candidate>& candidates_;
  const std::vector<Goal>& goals_;
  std::vector<bool> chosen_;
  std::vector<std::size_t> served_;
};

}  // namespace

Goal served(Goal goal, const std::vector<Candidate>& candidates,
            const std::function<bool(const Candidate&)>& serves) {
  for (std::size_t c = 0; c < candidates.size(); ++c) {
    if (candidates[c].can_be_a_test() && serves(candidates[c])) goal.served_by.push_back(c);
  }
  return goal;
}

std::vector<Goal> goals_of(const Problem& problem, const std::vector<Candidate>& candidates) {
  std::vector<Goal> goals;
  const auto add = [&](Goal goal, const std::function<bool(const Candidate&)>& serves) {
    goals.push_back(served(std::move(goal), candidates, serves));
  };
  using enum Goal::Rank;
  using enum Aim::Kind;

  const std::vector<Solver> solvers = problem.wrong_solvers();
  for (std::size_t s = 0; s < solvers.size(); ++s) {
    const std::string name = problem.exact_name_of(solvers[s]);
    const auto fails = [&](const Candidate& c) { return c.catches(s); };
    if (solvers[s].variant > 0) {
      add({{catches, name}, desirable}, fails);
      continue;
    }
    add({.aim = {catches, name}, .tests_wanted = 2, .is_reported_elsewhere = true}, fails);
    add({{catches_on_a_short_input, name}, desirable},
        [&](const Candidate& c) { return fails(c) && c.text.size() <= kShortInput; });
  }
  const Situations& situations = problem.info.situations;
  for (std::size_t e = 0; e < situations.events.size(); ++e) {
    add({{meets, std::string(situations.events[e].name)}},
        [&](const Candidate& c) { return c.decisive[e]; });
  }
  for (std::size_t m = 0; m < situations.measures.size(); ++m) {
    long long record = 0;
    for (const Candidate& candidate : candidates) {
      if (candidate.can_be_a_test()) record = std::max(record, candidate.measures[m]);
    }
    add({{holds_a_record, std::string(situations.measures[m].name), std::to_string(record)}},
        [&](const Candidate& c) { return c.measures[m] == record; });
  }
  for (const ProfileInfo& profile : problem.info.profiles) {
    add({{stands_for_a_profile, std::string(profile.name)}, desirable},
        [&](const Candidate& c) { return c.source == profile.name; });
  }
  return goals;
}

Choice choose_tests(const std::vector<Candidate>& candidates, const std::vector<Goal>& goals,
                    std::size_t count, Filling filling) {
  GreedyCover cover(candidates, goals);
  cover.reach(Goal::Rank::promised, 0, count);
  if (filling == Filling::to_the_count) {
    for (std::size_t extra = 0; extra < count && cover.tests.size() < count; ++extra)
      cover.reach(Goal::Rank::desirable, extra, count);
    for (std::size_t c = 0; c < candidates.size() && cover.tests.size() < count; ++c) cover.take(c);
  }

  Choice choice{.tests = cover.tests};
  std::ranges::sort(choice.tests, {},
                    [&](std::size_t c) { return std::pair(candidates[c].text.size(), c); });
  for (std::size_t g = 0; g < goals.size(); ++g) {
    const Goal& goal = goals[g];
    if (goal.rank != Goal::Rank::promised || !cover.is_short(g, 0)) continue;
    if (!goal.is_reported_elsewhere) choice.left_out.push_back(goal.aim);
    const std::size_t usable = std::ranges::count_if(
        goal.served_by, [&](std::size_t c) { return candidates[c].can_be_a_test(); });
    if (usable >= goal.tests_wanted) choice.crowded_out.push_back(goal.aim);
  }
  return choice;
}

}  // namespace sharkfuzz
