#include "tools/search/guided_search.h"

#include <algorithm>
#include <utility>

#include "tools/engine/guided_source.h"
#include "tools/engine/time_outs.h"
#include "tools/problem/shrinker.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr long long kFewValues = 300;
// A quick program runs about this many cases a second, so a larger domain could not be finished.
constexpr double kCasesInASecond = 2000;
constexpr double kLargestDomain = 300'000;

std::size_t most_to_enumerate(const SearchLimits& limits) {
  return static_cast<std::size_t>(std::min(
      kLargestDomain, limits.cases
                          ? static_cast<double>(*limits.cases)
                          : kCasesInASecond * limits.duration.value_or(Seconds::max()).count()));
}

// The oracle waits longest for its first case, since it knows nothing yet. So that case is made as
// simple as possible.
void start_the_oracle(Referee& referee, const Case& input) {
  const Deadline deadline(durations::kFirstOracleCase);
  Shrinker shrinker(
      referee.problem(), input, [](const std::vector<Case>& /*inputs*/) { return 0; }, 1,
      [&] { return deadline.passed(); });
  shrinker.descend();
  referee.oracle().answer(shrinker.best(), {referee.target().solver});
}

class GuidedSearch final : public Search {
 public:
  GuidedSearch(Referee& referee, std::uint64_t seed, const SearchLimits& limits)
      : Search(referee, limits),
        source_(problem_, referee.oracle(),
                {seed, limits.cases, referee.width(), limits.finishes_opening,
                 most_to_enumerate(limits), referee.instruments().constants()}) {
    start_the_oracle(referee, Schedule(problem_, {.seed = seed, .profile = 0}).at(0));
  }

  std::optional<Failure> next_failure() override {
    if (runner_up_) return std::exchange(runner_up_, std::nullopt);
    std::optional<Failure> failure = search_for(left_);
    if (!failure || !source_.goes_by_the_clock() ||
        problem_.inputs->size(failure->input).extent <= kFewValues ||
        failure->verdict() == Verdict::time_limit)
      return failure;
    // A small failure often comes soon after a large one, and is far quicker to shrink.
    source_.keep_to_small_cases();
    std::optional<Failure> smaller = search_for(durations::kSecondLook);
    return smaller && smaller->verdict() != Verdict::time_limit ? smaller : failure;
  }

  Coverage coverage() const override { return coverage_; }
  std::optional<std::uint64_t> size_of_domain() const override { return source_.size_of_domain(); }

  std::vector<RunCase> extreme_cases() const override {
    std::vector<RunCase> cases = Search::extreme_cases();
    for (const Corpus::Best& best : source_.corpus().bests()) {
      if (best.input.instance && best.kind != Corpus::Best::Kind::slowest)
        cases.push_back({best.input});
    }
    return cases;
  }

 private:
  std::optional<Failure> search_for(Seconds time) {
    const Deadline deadline(time);
    const bool by_the_clock = source_.goes_by_the_clock();
    // With a failure in hand, no run is worth waiting for past the deadline.
    const auto is_late = [&] { return by_the_clock && has_found_one_ && deadline.passed(); };
    const RunRules rules{.options = {.abandon_if = is_late, .grace = grace_for(referee_.target())},
                         .doubt = doubt_,
                         .surveys = true,
                         .probes = true,
                         .order = by_the_clock ? ResultOrder::as_finished : ResultOrder::in_step};
    const auto note = [&](std::uint64_t /*number*/, const PlannedCase& planned,
                          const Feedback& feedback) {
      if (!feedback.trial.stops_a_search()) cover(planned.provenance, feedback.survey);
    };
    // Repeats do not count as cases, so a search for a number of cases goes on to make up for them.
    RunSummary summary;
    for (bool goes_on = true; goes_on;) {
      const std::uint64_t end =
          limits_.cases ? next_number_ + (*limits_.cases - cases_run_) : kNoLimit;
      summary = run(source_, {next_number_, end, deadline}, rules, {note});
      goes_on = !by_the_clock && summary.failures.empty() && summary.end > next_number_;
      next_number_ = summary.end;
    }

    std::vector<Failure>& failures = summary.failures;
    const bool is_suspect = !failures.empty() && failures[0].trial.is_suspect();
    has_found_one_ = has_found_one_ || !is_suspect;
    left_ = !by_the_clock || is_suspect
                ? deadline.left()
                : std::min(left_, durations::kSecondLook) - source_.spent_on_small_cases();
    if (failures.empty()) return std::nullopt;
    for (std::size_t i = 1; i < failures.size(); ++i) {
      if (failures[i].verdict() != Verdict::time_limit) runner_up_ = std::move(failures[i]);
    }
    return std::move(failures[0]);
  }

  void cover(const Provenance& provenance, const Survey& survey) {
    ++(provenance.profile ? coverage_.cases[problem_.profile_named(*provenance.profile)]
       : provenance.origin == Origin::mutated ? coverage_.mutated
                                              : coverage_.enumerated);
    coverage_.add(survey);
  }

  const Problem& problem_ = referee_.problem();
  GuidedSource source_;
  std::uint64_t next_number_ = 0;
  bool has_found_one_ = false;
  Coverage coverage_{.cases = std::vector<std::uint64_t>(problem_.info.profiles.size())};
  // A second failure from the same run. It is used if the first turns out to be only slowness.
  std::optional<Failure> runner_up_;
};

}  // namespace

std::unique_ptr<Search> make_guided_search(Referee& referee, std::uint64_t seed,
                                           const SearchLimits& limits) {
  return std::make_unique<GuidedSearch>(referee, seed, limits);
}

}  // namespace sharkfuzz
