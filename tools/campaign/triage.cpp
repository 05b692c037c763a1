#include "tools/campaign/triage.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "tools/campaign/retrial.h"
#include "tools/diagnosis/examine.h"
#include "tools/diagnosis/traits.h"
#include "tools/search/investigate.h"
#include "tools/search/look_alikes.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostUnnamedGroups = 12;

// Indexed by Group::State.
constexpr std::array<Wording, 3> kRetrialResults = {
    {{"{0}: {1} still fails", "{0}: {1} 실패가 아직 남아 있습니다"},
     {"{0}: {1} did not fail again, but its run could not be judged",
      "{0}: {1} 실패가 다시 나지는 않았지만, 그 실행을 채점하지 못했습니다"},
     {"{0}: {1} is fixed", "{0}: {1} 실패는 이제 고쳐졌습니다"}}};

// A case that passes only because the reference changed is no sign that the target is fixed.
Wording result_of_retrial(Referee& referee, const Group& group) {
  if (group.is_fixed() && group.finding.verdict() == Verdict::wrong_answer &&
      has_outdated_answer(referee.oracle(), referee.problem(), group.finding)) {
    return {"{0}: {1} no longer fails, since the reference now gives another answer",
            "{0}: 기준 풀이의 답이 달라져서 {1} 실패가 더는 나지 않습니다"};
  }
  return kRetrialResults[static_cast<int>(group.state)];
}

bool meets_conditions_of(const Problem& problem, const Finding& known, const Failure& failure) {
  const std::vector<Trait> traits = traits_of(problem, failure.input, failure.trial.expected);
  return std::ranges::all_of(known.conditions,
                             [&](const Condition& each) { return holds(each, traits); });
}

// Compares two findings that match no known mistake: by their lines, or else by their conditions.
bool look_like_one_fault(const Problem& problem, const Finding& a, const Finding& b) {
  if (a.verdict() != b.verdict() || a.slow != b.slow || a.flaky != b.flaky) return false;
  if (a.location && b.location) return a.location->line == b.location->line;
  if (a.conditions.empty() && b.conditions.empty()) return a.is_examined && b.is_examined;
  return (!a.conditions.empty() && meets_conditions_of(problem, a, b)) ||
         (!b.conditions.empty() && meets_conditions_of(problem, b, a));
}

}  // namespace

bool Triage::has_time() const {
  return !referee_.cancelled() && !round_.passed() &&
         spent_ < durations::kTriageHeadStart + since_start_.elapsed() / 5;
}

Group* Triage::explained_by(const Failure& failure) {
  const std::optional<int> line = line_of_crash(referee_, failure.trial);
  for (auto& [name, group] : progress_.groups) {
    const Finding& known = group.finding;
    if (!group.is_open() || known.verdict() != failure.verdict()) continue;
    const Problem& problem = referee_.problem();
    if (known.slow && problem.inputs->is_large(failure.input)) return &group;
    if (known.diagnosis.empty() && known.location && known.location->line == line) return &group;
    if (!known.diagnosis.empty() && !known.slow &&
        behave_alike(failure.trial.outcome, behaviour_of(problem, known.diagnosis, failure.input)))
      return &group;
  }
  return nullptr;
}

Group* Triage::most_alike(const Failure& failure) {
  const Problem& problem = referee_.problem();
  const Events met = problem.insight.survey(failure.input).met;
  Group* best = nullptr;
  std::tuple<bool, bool, long> best_score;
  for (auto& [name, group] : progress_.groups) {
    if (!group.is_open() || group.finding.verdict() != failure.verdict()) continue;
    // A group with a diagnosis is the last resort, since that did not explain this failure.
    const auto missing =
        static_cast<long>(problem.insight.survey(group.finding.input).met.without(met).count());
    const std::tuple score(group.finding.diagnosis.empty(),
                           meets_conditions_of(problem, group.finding, failure), -missing);
    if (best != nullptr && score <= best_score) continue;
    best = &group;
    best_score = score;
  }
  return best;
}

std::string Triage::name_for(const Finding& finding) {
  const Problem& problem = referee_.problem();
  std::string own = group_name(problem, finding);
  if (!finding.diagnosis.empty()) return own;
  std::size_t unnamed = 0;
  for (const auto& [name, group] : progress_.groups) {
    if (!group.is_open() || !group.finding.diagnosis.empty()) continue;
    if (look_like_one_fault(problem, group.finding, finding)) return name;
    ++unnamed;
  }
  // A case that is not fully shrunk has traits that are not the fault's, so it starts no group.
  const bool vague = !finding.minimal && !finding.slow && !finding.flaky && !finding.location;
  const Group* alike = vague || unnamed >= kMostUnnamedGroups ? most_alike(finding) : nullptr;
  for (const auto& [name, group] : progress_.groups) {
    if (&group == alike && group.finding.diagnosis.empty() && !progress_.groups.contains(own))
      return name;
  }
  return own;
}

Group& Triage::look_into(const Failure& failure, bool in_haste) {
  const Problem& problem = referee_.problem();
  const Stopwatch watch;
  Finding finding = investigate(
      referee_, failure, in_haste ? std::nullopt : std::optional(durations::kCampaignShrinking));
  Group* group = explained_by(finding);
  if (group != nullptr &&
      problem.inputs->size(finding.input) >= problem.inputs->size(group->finding.input)) {
    spent_ += watch.elapsed();
    return *group;
  }
  examine(referee_, finding, in_haste ? Seconds(0) : durations::kCampaignExplaining);
  if (group != nullptr && finding.diagnosis.empty()) finding.diagnosis = group->finding.diagnosis;
  spent_ += watch.elapsed();

  const std::string name = name_for(finding);
  const bool is_new = !progress_.groups.contains(name) || !progress_.groups[name].is_open();
  group = &progress_.groups[name];
  if (!is_new && problem.inputs->size(finding.input) >= problem.inputs->size(group->finding.input))
    return *group;
  if (is_new) group->found = date_now();
  finding.flaky = finding.flaky || (!is_new && group->finding.flaky);
  finding.minimal = finding.minimal && !finding.flaky;
  group->finding = std::move(finding);
  group->state = Group::State::open;
  store_.save_group(problem, name, *group);
  if (is_new) {
    referee_.listener().note(
        phrase({"{0}: new failure {1}, saved as {2}", "{0}: 새로운 실패 {1}, 반례 저장 위치 {2}"},
               problem.name(), name, group->finding.file.string()));
  }
  return *group;
}

void Triage::add(std::vector<Failure> failures, std::uint64_t Tally::*count) {
  const Problem& problem = referee_.problem();
  round_ = Deadline(durations::kTriagePerRound);
  std::ranges::stable_sort(
      failures, {}, [&](const Failure& failure) { return problem.inputs->size(failure.input); });
  for (const Failure& failure : failures) {
    Group* group = explained_by(failure);
    const bool promising = group == nullptr || problem.inputs->size(failure.input) <
                                                   problem.inputs->size(group->finding.input);
    if (promising && has_time()) group = &look_into(failure);
    if (const std::optional<int> line = line_of_crash(referee_, failure.trial);
        group == nullptr && line && hasty_lines_.insert(*line).second)
      group = &look_into(failure, true);
    if (group == nullptr) group = most_alike(failure);
    if (group == nullptr) group = &look_into(failure);
    ++(group->count.*count);
  }
}

void Triage::retry_groups(bool may_have_changed) {
  for (auto& [name, group] : progress_.groups) {
    if (!may_have_changed && group.state != Group::State::unjudged) continue;
    const bool was_fixed = group.is_fixed();
    retry(referee_, group, progress_.cases.total());
    if (group.state != Group::State::unjudged) ++progress_.checked;
    if (was_fixed && group.is_fixed()) continue;
    // The lines may have moved, and the same case may now fail for another reason.
    if (Finding& finding = group.finding;
        group.is_open() && (finding.diagnosis.empty() || finding.location)) {
      const Mistakes named = finding.diagnosis;
      examine(referee_, finding, durations::kCampaignExplaining);
      if (finding.diagnosis.empty()) finding.diagnosis = named;
    }
    store_.save_group(referee_.problem(), name, group);
    referee_.listener().note(
        phrase(result_of_retrial(referee_, group), referee_.problem().name(), name));
  }
}

void Triage::restore(const std::string& name, const Case& input, bool may_be_fixed) {
  const Problem& problem = referee_.problem();
  Group& group = progress_.adopt(name, group_from_input(referee_.oracle(), name, input));
  retry(referee_, group, progress_.cases.total());
  if (group.is_open()) examine(referee_, group.finding, durations::kCampaignExplaining);
  if (group.finding.flaky && !may_be_fixed) group.state = Group::State::open;
  store_.save_group(problem, name, group);
  referee_.listener().note(phrase(
      {"{0}: restored {1} from its saved input", "{0}: 저장된 입력으로 {1} 기록을 되살렸습니다"},
      problem.name(), name));
}

}  // namespace sharkfuzz
