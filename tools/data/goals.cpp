#include "tools/data/goals.h"

#include <algorithm>
#include <functional>
#include <optional>

namespace sharkfuzz {
namespace {

using Bulk = Candidate::Bulk;

// The tests stay well within what `judge` and `audit` read, and what a judge lets one upload.
constexpr std::size_t kMostBytesOfTests = 200'000'000;
// Of the tests that fill a pack, at most one in this many is tiny.
constexpr std::size_t kOneTinyIn = 8;

class GreedyCover {
 public:
  using Filter = std::function<bool(const Candidate&)>;

  GreedyCover(const std::vector<Candidate>& candidates, const std::vector<Goal>& goals)
      : candidates_(candidates), goals_(goals), chosen_(candidates.size()), served_(goals.size()) {}

  Places tests;

  // Adds tests, up to `count` in all, while some goal of this rank or better has fewer than `extra`
  // more tests than it wants.
  void reach(Goal::Rank rank, std::size_t extra, std::size_t count, const Filter& may_take) {
    while (tests.size() < count) {
      const std::optional<std::size_t> best = most_useful(rank, extra, may_take);
      if (!best) return;
      take(*best);
    }
  }

  void fill(std::size_t count, const Filter& may_take) {
    const auto has_room = [&] {
      for (std::size_t c = 0; c < candidates_.size() && tests.size() < count; ++c) {
        if (is_free(c) && may_take(candidates_[c])) return true;
      }
      return false;
    };
    for (std::size_t extra = 0; extra < count && has_room(); ++extra)
      reach(Goal::Rank::desirable, extra, count, may_take);
  }

  void take(std::size_t candidate) {
    if (is_free(candidate)) insist_on(candidate);
  }

  void insist_on(std::size_t candidate) {
    if (chosen_[candidate]) return;
    chosen_[candidate] = true;
    tests.push_back(candidate);
    bytes_ += bytes_of(candidates_[candidate]);
    for (std::size_t g = 0; g < goals_.size(); ++g)
      served_[g] += std::ranges::binary_search(goals_[g].served_by, candidate) ? 1 : 0;
  }

  bool is_short(std::size_t goal, std::size_t extra) const {
    return served_[goal] < goals_[goal].tests_wanted + extra;
  }
  std::size_t count_of(Bulk bulk) const {
    return std::ranges::count(tests, bulk, [&](std::size_t c) { return candidates_[c].bulk; });
  }

 private:
  static std::size_t bytes_of(const Candidate& each) {
    return each.text.size() + each.answer.bytes;
  }

  bool is_free(std::size_t candidate) const {
    const Candidate& each = candidates_[candidate];
    return !chosen_[candidate] && each.can_be_a_test() &&
           (!each.text.is_on_disk() || bytes_ + bytes_of(each) <= kMostBytesOfTests);
  }

  // The weights are integers, so that the choice is the same on every machine.
  std::optional<std::size_t> most_useful(Goal::Rank rank, std::size_t extra,
                                         const Filter& may_take) const {
    constexpr std::size_t kDiscountOfALesserGoal = 8;
    std::vector<std::size_t> worth(candidates_.size());
    std::vector<std::size_t> lesser_worth(candidates_.size());
    for (std::size_t g = 0; g < goals_.size(); ++g) {
      if (!is_short(g, extra)) continue;
      const bool comes_first = goals_[g].rank == Goal::Rank::required && served_[g] == 0;
      for (const std::size_t candidate : goals_[g].served_by)
        (goals_[g].rank > rank ? lesser_worth : worth)[candidate] +=
            comes_first ? 1'000'000'000'000 : 1'000'000 / (goals_[g].served_by.size() + 4);
    }
    const auto usual =
        std::ranges::count_if(tests, [&](std::size_t c) { return candidates_[c].answer.is_usual; });
    const bool has_enough_usual = 3 * usual > std::ssize(tests);
    std::optional<std::size_t> best;
    const auto merit = [&](std::size_t c) {
      const Candidate& each = candidates_[c];
      if (each.bulk == Bulk::unranked)
        return std::pair(worth[c] / (each.is_costly && extra > 0 ? 3 : 1), ~each.text.size());
      const bool is_dull =
          (each.answer.is_usual && has_enough_usual) || each.answer.is_monotonous();
      return std::pair((worth[c] + lesser_worth[c] / kDiscountOfALesserGoal) / (is_dull ? 3 : 1) /
                           (each.bulk == Bulk::tiny ? 2 : 1),
                       ~each.text.size());
    };
    for (std::size_t c = 0; c < candidates_.size(); ++c) {
      if (worth[c] > 0 && is_free(c) && may_take(candidates_[c]) &&
          (!best || merit(c) > merit(*best)))
        best = c;
    }
    return best;
  }

  const std::vector<Candidate>& candidates_;
  const std::vector<Goal>& goals_;
  std::vector<bool> chosen_;
  std::vector<std::size_t> served_;
  std::size_t bytes_ = 0;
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
        [&](const Candidate& c) { return c.pedigree.source == profile.name; });
  }
  return goals;
}

Choice choose_tests(const std::vector<Candidate>& candidates, const std::vector<Goal>& goals,
                    std::size_t count, Filling filling, const Places& given) {
  GreedyCover cover(candidates, goals);
  for (const std::size_t place : given) cover.insist_on(place);
  const auto first_chosen = std::ssize(cover.tests);
  const auto any = [](const Candidate& /*each*/) { return true; };
  cover.reach(Goal::Rank::promised, 0, count, any);
  if (filling == Filling::to_the_count) {
    const std::size_t near = cover.count_of(Bulk::near_greatest);
    const std::size_t lacking = std::max((3 * count + 4) / 5, near) - near;
    cover.fill(std::min(count, cover.tests.size() + lacking),
               [](const Candidate& each) { return each.bulk == Bulk::near_greatest; });
    cover.fill(count, [&](const Candidate& each) {
      return each.bulk != Bulk::tiny || cover.count_of(Bulk::tiny) < count / kOneTinyIn;
    });
    cover.fill(count, any);
    for (std::size_t c = 0; c < candidates.size() && cover.tests.size() < count; ++c) cover.take(c);
  }

  Choice choice{.tests = cover.tests};
  std::ranges::sort(choice.tests.begin() + first_chosen, choice.tests.end(), {},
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
