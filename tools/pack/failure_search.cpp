#include "tools/pack/failure_search.h"

#include <algorithm>

#include "tools/data/goals.h"
#include "tools/engine/corpus_sources.h"
#include "tools/engine/guided_source.h"
#include "tools/engine/sources.h"

namespace sharkfuzz {
namespace {

constexpr std::uint64_t kCasesPerProgram = 3000;
constexpr std::uint64_t kGuidedCasesPerProgram = 8000;
constexpr std::size_t kMutationsPerProgram = 200;
// A program that does not finish a short input in this many time limits is taken to loop for ever.
constexpr int kEndlessFactor = 5;

}  // namespace

void FailureSearch::find_failures(std::uint64_t seed, std::size_t first_record) {
  const Problem& problem = referee_.problem();
  const Schedule schedule(problem, {.seed = seed});
  const auto is_ruled_out = [&](std::uint64_t position) {
    return time_outs_.rules_out(schedule.profile_at(position));
  };
  search(ScheduleSource(schedule, 0, {is_ruled_out, kNoLimit}), 0, kCasesPerProgram);

  const auto candidate = [&](std::uint64_t place) {
    return would_time_out(place) ? std::nullopt : std::optional(candidates_.input_of(place));
  };
  search(ListedSource(candidate), first_record, candidates_.all().size());

  // The numbers start where the probes do, since the schedule has had the easy cases.
  if (faulty_.fails.empty() && !faulty_.too_slow && !problem.effort.knows_costs) {
    search(GuidedSource(problem, referee_.oracle(),
                        {.seed = seed + 1,
                         .cases = kGuidedCasesPerProgram,
                         .constants = referee_.instruments().constants()}),
           kFirstWatchedCase, kFirstWatchedCase + kGuidedCasesPerProgram,
           {.surveys = true,
            .watching = Watching::by_number,
            .probes = true,
            .sanitizes = false,
            .order = ResultOrder::in_step});
  }

  if (faulty_.fails.empty()) return;
  const Case failing = candidates_.input_of(faulty_.fails.begin()->first);
  const auto mutation = [&](std::uint64_t number) {
    return mutated_case(problem, failing, seed, number).make();
  };
  search(ListedSource(mutation), 0, kMutationsPerProgram);
}

void FailureSearch::search(CaseSource&& source, std::uint64_t first, std::uint64_t end,
                           RunRules rules) {
  const Problem& problem = referee_.problem();
  rules.seen = &seen_;
  const auto show = [&](std::uint64_t cases) {
    referee_.listener().progress(
        phrase({"looking for failures of {0}", "반례를 찾는 중: {0}"}, faulty_.spec.name),
        static_cast<double>(first + cases) / static_cast<double>(end));
  };
  // Cases with no profile cannot be ruled out one by one, so their search ends instead.
  TimeOuts without_profile;
  while (faulty_.fails.size() < 2 && !without_profile.short_wait({})) {
    const RunSummary found =
        run_cases(referee_, source, {first, end}, rules, {.on_progress = show});
    referee_.listener().cancellation.throw_if_requested();
    if (found.failures.empty()) return;
    first = found.end;
    const Failure& failure = found.failures[0];
    if (record(failure.input, failure.trial)) continue;
    if (const std::optional<std::string>& profile = failure.provenance.profile)
      time_outs_.note_time_out_in(problem, problem.profile_named(*profile));
    else
      without_profile.note(Verdict::time_limit);
  }
}

bool FailureSearch::record(const Case& input, const Trial& trial) {
  if (trial.verdict() == Verdict::time_limit) {
    const std::size_t bytes = referee_.problem().inputs->write(input).size();
    faulty_.shortest_time_out = std::min(faulty_.shortest_time_out, bytes);
    const RunOptions patient{.time_limit = kEndlessFactor * referee_.target().limits.time,
                             .cold = true};
    const bool is_short = bytes <= kShortInput && !referee_.problem().inputs->is_large(input);
    const bool fails_anyway = is_short && referee_.run(0, input, patient).failed();
    referee_.listener().cancellation.throw_if_requested();
    if (!fails_anyway) {
      faulty_.too_slow = true;
      return false;
    }
  }
  faulty_.fails[candidates_.add({input}, "a failure of " + faulty_.name)[0]] =
      trial.verdict().value();
  return true;
}

void FailureSearch::try_on(Places places) {
  std::erase_if(places, [&](std::size_t place) {
    return would_time_out(place) || faulty_.fails.contains(place);
  });
  ListedSource source([&](std::uint64_t number) { return candidates_.input_of(places[number]); });
  const auto note = [&](std::uint64_t number, const PlannedCase& /*planned*/,
                        const Feedback& feedback) {
    const std::optional<Verdict> verdict = feedback.trial.verdict();
    if (verdict && verdict != Verdict::passed && verdict != Verdict::time_limit)
      faulty_.fails[places[number]] = *verdict;
  };
  run_cases(referee_, source, {.end = places.size(), .failures = kNoLimit},
            {.order = ResultOrder::as_finished}, {note});
  referee_.listener().cancellation.throw_if_requested();
}

bool FailureSearch::would_time_out(std::size_t place) const {
  return candidates_.all()[place].text.size() >= faulty_.shortest_time_out;
}

}  // namespace sharkfuzz
