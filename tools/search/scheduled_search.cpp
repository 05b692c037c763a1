#include "tools/search/scheduled_search.h"

#include <algorithm>
#include <set>
#include <utility>

#include "tools/engine/sources.h"
#include "tools/engine/time_outs.h"

namespace sharkfuzz {
namespace {

// Enough small cases for a program that is wrong nearly everywhere to fail on one.
constexpr std::uint64_t kCasesBeforeProbes = 16;
// This many probes run however little time is left.
constexpr std::size_t kSureProbes = 3;

class ScheduledSearch final : public Search {
 public:
  ScheduledSearch(Referee& referee, const Schedule& schedule, const SearchLimits& limits)
      : Search(referee, limits),
        schedule_(schedule),
        end_(std::min(limits.cases.value_or(kNoLimit), schedule.length())) {
    if (end_ >= schedule.opening() && (!limits.duration || limits.finishes_opening)) return;
    probes_ = schedule.heaviest();
    // The probes replace the last cases, and make up at most a quarter of all cases.
    const std::uint64_t cases = end_;
    probes_.resize(std::min<std::uint64_t>(probes_.size(), cases / 4));
    while (end_ + std::ranges::count_if(probes_, [&](std::uint64_t at) { return at >= end_; }) >
           cases)
      --end_;
  }

  std::optional<Failure> next_failure() override {
    deadline_ = Deadline(left_);
    std::optional<Failure> failure;
    if (!probes_.empty()) {
      failure = run_up_to(kCasesBeforeProbes);
      if (!failure) probe();
    }
    if (!failure && failed_probe_) {
      failure = run_up_to(schedule_.heaviest().back());
      if (!failure) failure = std::exchange(failed_probe_, std::nullopt);
    }
    if (!failure) failure = run_up_to(end_);
    if (failure && !failure->trial.is_suspect())
      time_outs_.note_time_out_in(referee_.problem(),
                                  schedule_.profile_at(failure->provenance.index.value_or(0)));
    left_ = deadline_.left();
    return failure;
  }

  Coverage coverage() const override {
    return coverage_of(referee_.problem(), schedule_, reached_,
                       {probed_.lower_bound(reached_), probed_.end()}, referee_.pool(),
                       referee_.listener().cancellation);
  }

 private:
  Skipping skipping() const {
    const auto skips = [this](std::uint64_t position) {
      return probed_.contains(position) || time_outs_.rules_out(schedule_.profile_at(position));
    };
    if (time_outs_.has_any()) return {skips, kNoLimit};
    return {skips, probed_.empty() ? 0 : *probed_.rbegin() + 1};
  }

  std::optional<Failure> run_up_to(std::uint64_t end) {
    ScheduleSource source(schedule_, limits_.finishes_opening ? schedule_.opening() : 1,
                          skipping());
    RunSummary summary = run(source, {reached_, std::min(end, end_), deadline_}, {.doubt = doubt_});
    reached_ = summary.end;
    // A number of cases means that many places of the schedule, so a repeat fills its place.
    cases_run_ += summary.repeats;
    if (summary.failures.empty()) return std::nullopt;
    return std::move(summary.failures[0]);
  }

  void probe() {
    const std::vector<std::uint64_t> probes = std::exchange(probes_, {});
    const Seconds left = deadline_.left();
    const auto make = [&](std::uint64_t i) {
      return probes[i] < reached_ ? std::nullopt : std::optional(schedule_.at(probes[i]));
    };
    ListedSource source(make, Origin::generated, kSureProbes);
    std::uint64_t last = 0;
    const auto note = [&](std::uint64_t i, const PlannedCase& /*planned*/,
                          const Feedback& /*feedback*/) { probed_.insert(last = probes[i]); };
    RunSummary summary = run(source, {0, probes.size(), deadline_}, {}, {.on_run = note});
    if (summary.failures.empty()) return;
    Failure& failure = failed_probe_.emplace(std::move(summary.failures[0]));
    failure.provenance = scheduled_case(schedule_, last).provenance;
    // The wait for a time-out does not count as search time.
    if (failure.verdict() == Verdict::time_limit) deadline_ = Deadline(left);
  }

  const Schedule& schedule_;
  std::uint64_t end_;
  // Every position below this one has run, or has been skipped.
  std::uint64_t reached_ = 0;
  Deadline deadline_;
  std::vector<std::uint64_t> probes_;
  std::set<std::uint64_t> probed_;
  // A probe's failure waits for the smaller cases, whose failures are quicker to shrink.
  std::optional<Failure> failed_probe_;
  // Every failure is noted as a time-out, since the search is resumed after no other kind.
  TimeOuts time_outs_;
};

}  // namespace

std::unique_ptr<Search> make_scheduled_search(Referee& referee, const Schedule& schedule,
                                              const SearchLimits& limits) {
  return std::make_unique<ScheduledSearch>(referee, schedule, limits);
}

}  // namespace sharkfuzz
