#include "tools/search/search.h"

#include <algorithm>

#include "tools/search/guided_search.h"
#include "tools/search/scheduled_search.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kFirstCasesKept = 32;
constexpr std::uint64_t kSpacingOfFirstCases = 5;
constexpr std::size_t kLargestCasesKept = 4;

}  // namespace

void Search::remember(std::uint64_t number, const PlannedCase& planned, const Feedback& feedback) {
  if (feedback.trial.stops_a_search()) return;
  const Inputs& inputs = *referee_.problem().inputs;
  if (number % kSpacingOfFirstCases == 0 && first_cases_.size() < kFirstCasesKept &&
      !inputs.is_large(feedback.input))
    first_cases_.push_back({feedback.input, planned.provenance});
  const auto size = [&](const RunCase& each) { return inputs.size(each.input); };
  if (largest_cases_.size() == kLargestCasesKept) {
    if (!(size(largest_cases_[0]) < inputs.size(feedback.input))) return;
    largest_cases_.erase(largest_cases_.begin());
  }
  largest_cases_.push_back({feedback.input, planned.provenance});
  std::ranges::stable_sort(largest_cases_, {}, size);
}

std::vector<RunCase> Search::extreme_cases() const {
  std::vector<RunCase> cases = first_cases_;
  cases.insert(cases.end(), largest_cases_.begin(), largest_cases_.end());
  return cases;
}

RunSummary Search::run(CaseSource& source, const Budget& budget, RunRules rules, Sink sink) {
  rules.seen = &seen;
  rules.watching = limits_.cases ? Watching::by_number : Watching::once_built;
  sink.on_run = [this, on_run = std::move(sink.on_run)](
                    std::uint64_t number, const PlannedCase& planned, const Feedback& feedback) {
    remember(number, planned, feedback);
    if (on_run) on_run(number, planned, feedback);
  };
  sink.on_pass = on_pass;
  sink.on_progress = [&](std::uint64_t more) {
    const std::uint64_t cases = cases_run_ + more;
    referee_.listener().progress(
        phrase({"{0} {0|case|cases} run, and no failure", "케이스 {0}개 실행, 반례 없음"}, cases),
        std::max(static_cast<double>(cases) / static_cast<double>(limits_.cases.value_or(kNoLimit)),
                 limits_.duration ? 1 - budget.deadline.left() / *limits_.duration : 0));
  };
  RunSummary summary = run_cases(referee_, source, budget, rules, sink);
  cases_run_ += summary.cases;
  repeats_ += summary.repeats;
  if (!summary.failures.empty() && summary.failures[0].trial.is_suspect())
    doubt_ = Doubt::warm_failures;
  return summary;
}

std::unique_ptr<Search> make_search(Referee& referee, const Schedule& schedule,
                                    const SearchLimits& limits) {
  return referee.problem().effort.knows_costs || schedule.plan().profile
             ? make_scheduled_search(referee, schedule, limits)
             : make_guided_search(referee, schedule.plan().seed, limits);
}

}  // namespace sharkfuzz
