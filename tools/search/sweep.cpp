#include "tools/search/sweep.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>

#include "tools/search/time_outs.h"

namespace sharkfuzz {
namespace {

// Long enough to hide the round trip to a worker, and short enough to stop on time.
constexpr Seconds kBatchTime{0.01};
constexpr std::uint64_t kLargestBatch = 8192;
constexpr std::uint64_t kBatchedPassesShown = 1000;
constexpr Seconds kProgressInterval{0.2};

class Sweeper {
 public:
  Sweeper(Referee& referee, const Schedule& schedule, const SweepRequest& request)
      : referee_(referee),
        schedule_(schedule),
        request_(request),
        next_(request.begin),
        end_(std::min(request.end, schedule.length())) {}

  SweepResult run() {
    referee_.pool().on_each_worker([&](int worker) {
      try {
        work(worker);
      } catch (...) {
        end_before(0);
        throw;
      }
    });
    SweepResult result{.end = std::max(request_.begin, std::min(next_.load(), end_.load()))};
    for (auto& [position, failure] : failures_) {
      if (position < result.end) result.failures.push_back(std::move(failure));
    }
    return result;
  }

 private:
  void work(int worker) {
    const bool batches = referee_.target().is_built_in;
    Stopwatch since_progress;
    for (std::uint64_t batch = 1;
         !referee_.cancelled() && (next_ < request_.at_least || !request_.deadline.passed());) {
      const std::uint64_t first = next_.fetch_add(batch);
      if (first >= end_) return;
      const Stopwatch watch;
      run_batch(worker, first, std::min(first + batch, end_.load()), batches);
      // The opening grows more expensive with every block, so its past says nothing of its future.
      if (batches && first >= schedule_.opening()) {
        batch = std::clamp<std::uint64_t>(watch.elapsed() < kBatchTime ? batch * 2 : batch / 2, 1,
                                          kLargestBatch);
      }
      if (worker == 0 && request_.on_progress && since_progress.elapsed() > kProgressInterval) {
        request_.on_progress(first - request_.begin);
        since_progress = {};
      }
    }
  }

  void run_batch(int worker, std::uint64_t position, std::uint64_t end, bool at_once) {
    const RunOptions options{.abandon_if = [&] { return position >= end_; }};
    for (; position < std::min(end, end_.load()); ++position) {
      const bool may_skip = position < request_.skip_below;
      if (may_skip && request_.skip(position)) continue;
      std::optional<Outcome> known;
      if (at_once && !may_skip) {
        BatchResult batch =
            referee_.runner(worker).run_batch(schedule_.plan(), position, end - position, options);
        show_passes(position, position + batch.passed);
        position += batch.passed;
        known = std::move(batch.stopped);
        if (position == end) return;
      }
      const Case input = schedule_.at(position);
      Trial trial = known                  ? referee_.judge(input, std::move(*known))
                    : request_.minds_loops ? run_minding_loops(referee_, worker, input, options)
                                           : referee_.run_confirmed(worker, input, options);
      if (trial.is_abandoned()) return end_before(position);
      if (trial.stops_a_search())
        record(position,
               {input, std::move(trial), provenance_at(referee_.problem(), schedule_, position)});
      else if (trial.passed() && request_.on_pass)
        request_.on_pass(input, trial);
    }
  }

  // A batch is made and judged in a worker process. To make all its cases again would halve the
  // speed, so the referee is shown only those at the start of the schedule.
  void show_passes(std::uint64_t first, std::uint64_t end) const {
    if (!referee_.on_pass) return;
    for (std::uint64_t position = first; position < std::min(end, kBatchedPassesShown); ++position)
      referee_.on_pass(schedule_.at(position));
  }

  void record(std::uint64_t position, Failure failure) {
    const std::lock_guard lock(mutex_);
    failures_.emplace(position, std::move(failure));
    if (failures_.size() > request_.most_failures) failures_.erase(std::prev(failures_.end()));
    if (failures_.size() == request_.most_failures) end_before(failures_.rbegin()->first + 1);
  }

  void end_before(std::uint64_t position) {
    for (std::uint64_t end = end_; position < end && !end_.compare_exchange_weak(end, position);) {
    }
  }

  Referee& referee_;
  const Schedule& schedule_;
  const SweepRequest& request_;
  std::atomic<std::uint64_t> next_;
  std::atomic<std::uint64_t> end_;
  std::mutex mutex_;
  std::map<std::uint64_t, Failure> failures_;
};

}  // namespace

Provenance provenance_at(const Problem& problem, const Schedule& schedule, std::uint64_t position) {
  Provenance provenance{.index = schedule.index_at(position)};
  if (!schedule.plan().exhaustive)
    provenance.profile = problem.info.profiles[schedule.profile_at(position)].name;
  return provenance;
}

SweepResult sweep(Referee& referee, const Schedule& schedule, const SweepRequest& request) {
  return Sweeper(referee, schedule, request).run();
}

}  // namespace sharkfuzz
