#include "tools/search/search.h"

#include <algorithm>

#include "tools/search/guided_search.h"
#include "tools/search/scheduled_search.h"

namespace sharkfuzz {

RunSummary Search::run(CaseSource& source, const Budget& budget, RunRules rules, Sink sink) {
  rules.seen = &seen;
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
