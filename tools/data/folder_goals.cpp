#include <algorithm>
#include <map>
#include <set>

#include "tools/data/goals.h"
#include "tools/data/great_answers.h"
#include "tools/engine/corpus.h"

namespace sharkfuzz {
namespace {

using Goals = std::vector<Goal>;

// Adds a goal that the candidates with the greatest `amount` serve, unless no candidate has one.
void add_record(Goals& goals, Goal goal, const std::vector<Candidate>& candidates,
                const std::function<std::optional<double>(const Candidate&)>& amount) {
  std::optional<double> record;
  for (const Candidate& candidate : candidates) {
    if (candidate.can_be_a_test()) record = std::max(record, amount(candidate));
  }
  if (record)
    goals.push_back(served(std::move(goal), candidates,
                           [&](const Candidate& each) { return amount(each) == record; }));
}

std::string_view size_name(const Candidate& candidate) {
  constexpr long long kMostIfSmall = 150;
  const long long values = candidate.values;
  if (values <= kMostIfSmall) return values <= kMostValuesIfTiny ? "tiny" : "small";
  return candidate.is_large ? "large" : "middling";
}

// Answers that need code of their own, such as NO, 0 and -1, each get a goal at each size.
void add_kinds_of_answer(Goals& goals, const std::vector<Candidate>& candidates) {
  std::map<std::pair<std::string_view, std::string>, std::vector<std::size_t>> kinds;
  for (std::size_t c = 0; c < candidates.size(); ++c) {
    if (!candidates[c].can_be_a_test()) continue;
    std::set<std::string> own;
    for (const std::string& kind : kinds_of_answer(candidates[c].answer.start)) {
      if (kind.starts_with("words")) continue;
      const bool is_special = kind == "0" || kind == "-1" || (kind[0] >= 'A' && kind[0] <= 'Z');
      own.insert(is_special ? kind : kind[0] == '-' ? "below -1" : "an ordinary one");
    }
    for (const std::string& kind : own) kinds[{size_name(candidates[c]), kind}].push_back(c);
  }
  for (auto& [key, places] : kinds)
    goals.push_back({{Aim::Kind::gives_a_kind_of_answer, std::string(key.first), key.second},
                     Goal::Rank::desirable,
                     1,
                     std::move(places)});
}

void add_subtask(Goals& goals, const Problem& problem, const std::vector<Candidate>& candidates,
                 std::size_t place) {
  const Subtask subtask = problem.info.files.subtasks[place];
  using enum Aim::Kind;
  const auto within = [&](Aim::Kind kind, std::string_view subject = "") {
    return Aim{kind, std::string(subject), "", subtask.name};
  };
  const auto add = [&](const Aim& aim, Goal::Rank rank,
                       const std::function<bool(const Candidate&)>& serves) {
    Goal goal = served({aim, rank}, candidates,
                       [&](const Candidate& each) { return each.is_in(place) && serves(each); });
    if (!goal.served_by.empty()) goals.push_back(std::move(goal));
  };
  add(within(is_a_test), Goal::Rank::required, [](const Candidate& /*any*/) { return true; });
  add_record(goals, {within(is_largest)}, candidates, [&](const Candidate& each) {
    return each.is_in(place) ? std::optional<double>(each.values) : std::nullopt;
  });
  if (subtask.conditions.empty()) return;
  add_record(goals, {within(has_greatest_answer)}, candidates, [&](const Candidate& each) {
    return each.is_in(place) ? first_number_of(each) : std::nullopt;
  });
  const std::vector<Solver> solvers = problem.wrong_solvers();
  for (std::size_t s = 0; s < solvers.size(); ++s) {
    add(within(catches, problem.name_of(solvers[s])), Goal::Rank::promised,
        [&](const Candidate& each) { return each.catches(s); });
  }
  const std::vector<Situation>& events = problem.info.situations.events;
  for (std::size_t e = 0; e < events.size(); ++e) {
    add(within(meets, events[e].name), Goal::Rank::desirable,
        [&](const Candidate& each) { return each.decisive[e]; });
  }
  for (const ProfileInfo& profile : problem.info.profiles) {
    if (profile.cost < Cost::large) continue;
    const std::string source = source_in_subtask(profile.name, subtask);
    add(within(stands_for_a_profile, profile.name), Goal::Rank::desirable,
        [&](const Candidate& each) { return each.pedigree.source == source; });
  }
}

}  // namespace

Goals folder_goals_of(const Problem& problem, const std::vector<Candidate>& candidates) {
  Goals goals;
  // A problem whose profiles aim at its rare cases has goals of its own for them.
  if (!problem.effort.seeks_rare_answers) return goals;
  add_record(goals, {{Aim::Kind::has_greatest_answer}}, candidates, first_number_of);
  add_record(goals, {{Aim::Kind::has_least_answer}}, candidates, [](const Candidate& each) {
    const std::optional<double> number = first_number_of(each);
    // 0 and -1 already have goals, as kinds of answer.
    return number && *number < -1 ? std::optional(-*number) : std::nullopt;
  });
  add_kinds_of_answer(goals, candidates);
  for (std::size_t place = 0; place < problem.info.files.subtasks.size(); ++place)
    add_subtask(goals, problem, candidates, place);
  return goals;
}

}  // namespace sharkfuzz
