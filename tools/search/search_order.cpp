#include "tools/search/search_order.h"

#include <algorithm>
#include <atomic>
#include <limits>
#include <utility>

namespace sharkfuzz {
namespace {

// Enough for a program that is wrong nearly everywhere to fail on a small case.
constexpr std::uint64_t kCasesBeforeProbes = 16;
// These run however little time is left.
constexpr std::size_t kSureProbes = 3;

}  // namespace

SearchOrder::SearchOrder(Referee& referee, const Schedule& schedule, const Budget& budget)
    : referee_(referee),
      schedule_(schedule),
      budget_(budget),
      end_(budget.cases.value_or(schedule.length())),
      left_(budget.duration.value_or(Seconds::max())),
      stretch_{.at_least = budget.finishes_opening ? schedule.opening() : 1,
               .minds_loops = budget.minds_loops} {
  stretch_.skip = [this](std::uint64_t position) { return is_skipped(position); };
  if (end_ >= schedule.opening() && (!budget.duration || budget.finishes_opening)) return;
  probes_ = schedule.heaviest();
  // They take the place of the last cases, and of a quarter of all at most.
  const std::uint64_t cases = end_;
  probes_.resize(std::min<std::uint64_t>(probes_.size(), cases / 4));
  while (end_ + std::ranges::count_if(probes_, [&](std::uint64_t at) { return at >= end_; }) >
         cases)
    --end_;
}

Coverage SearchOrder::coverage() const {
  return coverage_of(referee_.problem(), schedule_, reached(),
                     {probed_.lower_bound(reached()), probed_.end()}, referee_.pool(),
                     referee_.listener().cancellation);
}

bool SearchOrder::is_skipped(std::uint64_t position) const {
  const int profile = schedule_.profile_at(position);
  return probed_.contains(position) || too_slow_.contains(profile) ||
         (!too_slow_.empty() && referee_.problem().info.profiles[profile].cost == Cost::huge);
}

void SearchOrder::avoid_like(const Failure& failure) {
  too_slow_.insert(schedule_.profile_at(failure.provenance.index.value_or(0)));
  stretch_.skip_below = std::numeric_limits<std::uint64_t>::max();
}

std::optional<Failure> SearchOrder::sweep_to(std::uint64_t end) {
  stretch_.end = std::max(stretch_.begin, std::min(end, end_));
  stretch_.on_progress = [&](std::uint64_t done) {
    const double by_cases = static_cast<double>(stretch_.begin + done) / static_cast<double>(end_);
    referee_.listener().progress(
        phrase({"{0} {0|case|cases} passed", "케이스 {0}개 통과"}, cases_run_ + done),
        std::max(by_cases,
                 budget_.duration ? 1 - stretch_.deadline.left() / *budget_.duration : 0));
  };
  SweepResult swept = sweep(referee_, schedule_, stretch_);
  cases_run_ += swept.end - stretch_.begin;
  for (std::uint64_t at = stretch_.begin; at < std::min(swept.end, stretch_.skip_below); ++at)
    cases_run_ -= is_skipped(at) ? 1 : 0;
  stretch_.begin = swept.end;
  if (swept.failures.empty()) return std::nullopt;
  return std::move(swept.failures[0]);
}

void SearchOrder::probe() {
  const std::vector<std::uint64_t> probes = std::exchange(probes_, {});
  const Seconds left = stretch_.deadline.left();
  std::vector<std::optional<Trial>> trials(probes.size());
  std::atomic<std::size_t> first_failed = probes.size();
  referee_.pool().for_each(probes.size(), [&](int worker, std::size_t i) {
    if (probes[i] < reached() || i > first_failed ||
        (i >= kSureProbes && stretch_.deadline.passed()))
      return;
    const RunOptions options{.abandon_if = [&] { return i > first_failed; }};
    Trial trial = referee_.run_confirmed(worker, schedule_.at(probes[i]), options);
    for (std::size_t known = first_failed;
         trial.failed() && i < known && !first_failed.compare_exchange_weak(known, i);) {
    }
    if (!trial.is_abandoned()) trials[i] = std::move(trial);
  });
  for (std::size_t i = 0; i < probes.size() && !waiting_; ++i) {
    const std::optional<Trial>& trial = trials[i];
    if (!trial) continue;
    probed_.insert(probes[i]);
    stretch_.skip_below = std::max(stretch_.skip_below, probes[i] + 1);
    ++cases_run_;
    if (!trial->failed()) continue;
    waiting_ = {schedule_.at(probes[i]), *trial,
                provenance_at(referee_.problem(), schedule_, probes[i])};
    // Waiting for a time-out was not search time.
    if (trial->verdict() == Verdict::time_limit) stretch_.deadline = Deadline(left);
  }
}

std::optional<Failure> SearchOrder::next_failure() {
  stretch_.deadline = Deadline(left_);
  std::optional<Failure> failure;
  if (!probes_.empty()) {
    failure = sweep_to(kCasesBeforeProbes);
    if (!failure) probe();
  }
  if (!failure && waiting_) {
    failure = sweep_to(schedule_.heaviest().back());
    if (!failure) failure = std::exchange(waiting_, std::nullopt);
  }
  if (!failure && !referee_.cancelled()) failure = sweep_to(end_);
  if (failure && failure->trial.is_suspect())
    stretch_.minds_loops = false;
  else if (failure)
    avoid_like(*failure);
  left_ = stretch_.deadline.left();
  return failure;
}

}  // namespace sharkfuzz
