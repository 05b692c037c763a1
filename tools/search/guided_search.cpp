#include "tools/search/guided_search.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <limits>
#include <map>
#include <mutex>
#include <utility>

#include "tools/catalog/shrinker.h"
#include "tools/search/lanes.h"
#include "tools/search/rare_cases.h"
#include "tools/search/time_outs.h"

namespace sharkfuzz {
namespace {

// Enough for a program that is wrong nearly everywhere to fail on a small case.
constexpr std::uint64_t kOpening = 90;
// With no clock, a case is chosen from the results of all but this many before it.
constexpr std::uint64_t kLag = 32;
// After a slow or a large failure, the small cases get this long to show another.
constexpr Seconds kSecondLook{1};
// Of the cases that would get no answer, one in this many is still run.
constexpr std::uint64_t kOneUncheckedIn = 4;
constexpr std::size_t kMostStoredSeeds = 16;
constexpr long long kFewValues = 300;
constexpr Seconds kMostChargedForAWait{0.3};
constexpr std::uint64_t kNever = std::numeric_limits<std::uint64_t>::max();

struct Task {
  std::uint64_t number = 0;
  std::size_t lane = 0;
  // The case to mutate, or else the one to generate.
  std::optional<Case> parent;
  int profile = 0;
  std::uint64_t index = 0;
};

struct Result {
  Task task;
  Case input;
  // Nothing if the case was passed over.
  std::optional<Trial> trial;
  Survey survey;
  Seconds took{};
};

std::vector<Lane> lanes_of(const Problem& problem, const Budget& budget, std::size_t workers) {
  std::vector<Lane> lanes;
  for (const ProfileInfo& profile : problem.info.profiles)
    lanes.push_back({.profile = static_cast<int>(lanes.size()), .cost = profile.cost});
  // The largest go first if not all will get a turn, or if they hold nothing up: a time-out takes
  // long to be sure of.
  if (budget.cases ? *budget.cases < 2 * lanes.size() : workers > 1)
    std::ranges::stable_sort(lanes, {},
                             [](const Lane& lane) { return lane.is_large() ? -lane.profile : 0; });
  if (!problem.info.can_change_inputs()) return lanes;
  lanes.push_back({.source = Lane::Source::rare_cases});
  if (!budget.cases) lanes.push_back({.source = Lane::Source::slowest_case, .cost = Cost::large});
  return lanes;
}

// The first case is waited for longest, since nothing is known yet. So it is the simplest there is.
void start_the_oracle(Referee& referee, const Case& input) {
  const Deadline deadline(Seconds(0.2));
  Shrinker shrinker(
      referee.problem(), input, [](const std::vector<Case>& /*inputs*/) { return 0; }, 1,
      [&] { return deadline.passed(); });
  shrinker.descend();
  referee.oracle().answer(shrinker.best(), {referee.target().solver});
}

class GuidedSearch final : public Search {
 public:
  GuidedSearch(Referee& referee, std::uint64_t seed, const Budget& budget)
      : referee_(referee),
        problem_(referee.problem()),
        seed_(seed),
        budget_(budget),
        left_(budget.duration.value_or(Seconds::max())),
        lanes_(lanes_of(problem_, budget, referee.width()),
               std::min(kOpening, budget.cases.value_or(kNever) / 3)),
        coverage_{.cases = std::vector<std::uint64_t>(problem_.info.profiles.size())} {
    for (int profile = 0; profile < std::ssize(problem_.info.profiles); ++profile)
      schedules_.emplace_back(problem_, Plan{.seed = seed, .profile = profile});
    for (const Case& sample : problem_.samples()) rare_.add_sample(sample);
    for (std::size_t test = 0; test < std::min(problem_.small_stored_tests(), kMostStoredSeeds);
         ++test) {
      if (const std::optional<Case> input = problem_.stored_test(test)) rare_.add_sample(*input);
    }
    start_the_oracle(referee, schedules_[0].at(0));
  }

  std::optional<Failure> next_failure() override {
    if (runner_up_) return std::exchange(runner_up_, std::nullopt);
    std::optional<Failure> failure = search_for(left_);
    if (!failure || !goes_by_the_clock() || problem_.size(failure->input)[0] <= kFewValues ||
        failure->verdict() == Verdict::time_limit)
      return failure;
    // A small failure is often just behind a large one, and is far quicker to shrink.
    lanes_.close_all_but_small();
    std::optional<Failure> smaller = search_for(kSecondLook);
    return smaller && smaller->verdict() != Verdict::time_limit ? smaller : failure;
  }

  void extend(Seconds time) override { left_ = time; }
  std::uint64_t cases_run() const override { return cases_run_; }
  Coverage coverage() const override { return coverage_; }

 private:
  std::optional<Failure> search_for(Seconds time) {
    deadline_ = Deadline(time);
    referee_.pool().on_each_worker([&](int worker) {
      try {
        while (const std::optional<Task> task = next_task()) hand_in(run(worker, *task));
      } catch (...) {
        stop();
        throw;
      }
    });
    while (take_in_next()) {
    }
    // What was abandoned, or came after the failure, does not count.
    waiting_.clear();
    issued_ = taken_in_;
    last_wanted_ = kNever;
    const bool is_suspect = failure_ && failure_->trial.is_suspect();
    minds_loops_ = minds_loops_ && !is_suspect;
    has_found_one_ = has_found_one_ || !is_suspect;
    left_ = budget_.cases || is_suspect
                ? deadline_.left()
                : std::min(left_, kSecondLook) - lanes_.spent_on_small_cases();
    return std::exchange(failure_, std::nullopt);
  }

  bool goes_by_the_clock() const { return !budget_.cases; }

  bool is_over() const {
    const bool must_go_on =
        cases_run_ == 0 || (budget_.finishes_opening && lanes_.has_untried_profile());
    return last_wanted_ != kNever || referee_.cancelled() ||
           issued_ >= budget_.cases.value_or(kNever) || (deadline_.passed() && !must_go_on);
  }

  void stop() {
    const std::lock_guard lock(mutex_);
    last_wanted_ = 0;
    changed_.notify_all();
  }

  std::optional<Task> next_task() {
    std::unique_lock lock(mutex_);
    while (!is_over()) {
      if (!goes_by_the_clock() && issued_ >= taken_in_ + kLag) {
        if (!take_in_next()) changed_.wait(lock);
        continue;
      }
      // Half of the workers stay with the small cases, whatever a large one takes.
      const bool may_be_large = !goes_by_the_clock() || 2 * large_in_hand_ < referee_.width();
      const std::optional<std::size_t> lane = lanes_.take(may_be_large);
      if (!lane) break;
      large_in_hand_ += lanes_[*lane].is_large() ? 1 : 0;
      return task_for(*lane, issued_++);
    }
    return std::nullopt;
  }

  Task task_for(std::size_t place, std::uint64_t number) {
    const Lane& lane = lanes_[place];
    Rng rng(Rng::mix(seed_, number));
    // Large profiles get few cases, so each starts at another recipe.
    Task task{number, place, std::nullopt, lane.profile,
              lane.taken - 1 + (lane.is_large() ? first_recipe_of(lane) : 0)};
    if (lane.source == Lane::Source::rare_cases) task.parent = rare_.pick(rng);
    if (lane.source != Lane::Source::slowest_case || !slowest_) return task;
    // One change does little to a large case, but its recipe may have slower ones.
    if (slowest_->task.parent || !problem_.is_large(slowest_->input)) {
      task.parent = slowest_->input;
    } else {
      task.profile = slowest_->task.profile;
      task.index = slowest_->task.index + kRecipes * (1 + number);
    }
    return task;
  }

  // The first large profile starts at its first recipe, which for `thousands` is its smallest.
  std::uint64_t first_recipe_of(const Lane& lane) const {
    const std::vector<ProfileInfo>& profiles = problem_.info.profiles;
    return std::count_if(profiles.begin(), profiles.begin() + lane.profile,
                         [](const ProfileInfo& profile) { return profile.cost >= Cost::large; });
  }

  Result run(int worker, const Task& task) {
    const Stopwatch watch;
    Rng rng(Rng::mix(~seed_, task.number));
    Result result{task, task.parent ? problem_.mutate(*task.parent, rng)
                                    : schedules_[task.profile].at(task.index)};
    const bool may_pass_over = goes_by_the_clock() && task.index % kOneUncheckedIn != 0 &&
                               !problem_.info.has_fast && !problem_.is_large(result.input);
    if (!may_pass_over || !referee_.oracle().is_beyond_reach(result.input)) {
      const auto is_unwanted = [&] {
        if (!goes_by_the_clock()) return task.number > last_wanted_;
        return last_wanted_ != kNever || (has_found_one_ && deadline_.passed());
      };
      const RunOptions options{.abandon_if = is_unwanted, .grace = grace_for(referee_.target())};
      result.trial = minds_loops_ ? run_minding_loops(referee_, worker, result.input, options)
                                  : referee_.run_confirmed(worker, result.input, options);
      result.survey = problem_.survey(result.input);
    }
    result.took = watch.elapsed();
    return result;
  }

  void hand_in(Result result) {
    const std::lock_guard lock(mutex_);
    large_in_hand_ -= lanes_[result.task.lane].is_large() ? 1 : 0;
    if (result.trial && result.trial->stops_a_search())
      last_wanted_ = std::min<std::uint64_t>(last_wanted_, result.task.number);
    if (goes_by_the_clock())
      take_in(std::move(result));
    else
      waiting_.emplace(result.task.number, std::move(result));
    changed_.notify_all();
  }

  // In the order of their numbers. False if the next is not there yet.
  bool take_in_next() {
    auto next = waiting_.extract(taken_in_);
    if (!next || failure_) return false;
    take_in(std::move(next.mapped()));
    changed_.notify_all();
    return true;
  }

  void take_in(Result result) {
    ++taken_in_;
    const Task& task = result.task;
    // The wait for a case that got no answer is mostly what it costs to learn the reference's
    // reach.
    const bool is_telling = !result.trial || result.trial->is_abandoned() ||
                            (!result.trial->failed() && result.trial->trust != Trust::none);
    if (goes_by_the_clock())
      lanes_.settle(task.lane,
                    is_telling ? result.took : std::min(result.took, kMostChargedForAWait));
    if (!result.trial || result.trial->is_abandoned()) return;
    Trial& trial = *result.trial;
    if (failure_) {
      if (trial.failed() && trial.verdict() != Verdict::time_limit)
        runner_up_ = {result.input, std::move(trial), provenance_of(task)};
      return;
    }
    ++cases_run_;
    if (trial.stops_a_search()) {
      if (trial.verdict() == Verdict::time_limit) lanes_.close_from(task.lane);
      failure_ = {result.input, std::move(trial), provenance_of(task)};
      return;
    }
    ++(task.parent ? coverage_.mutated : coverage_.cases[task.profile]);
    coverage_.add(result.survey);
    if (trial.trust != Trust::none) rare_.offer(result.input, trial.expected, result.survey.met);
    referee_.listener().progress(
        phrase({"{0} {0|case|cases} run, and no failure", "케이스 {0}개 실행, 반례 없음"},
               cases_run_),
        std::max(
            static_cast<double>(cases_run_) / static_cast<double>(budget_.cases.value_or(kNever)),
            budget_.duration ? 1 - deadline_.left() / *budget_.duration : 0));
    if (trial.outcome.cpu <= most_time_) return;
    most_time_ = trial.outcome.cpu;
    slowest_ = {task, result.input};
  }

  Provenance provenance_of(const Task& task) const {
    if (task.parent) return {Origin::mutated};
    return {Origin::generated, std::string(problem_.info.profiles[task.profile].name), task.index};
  }

  Referee& referee_;
  const Problem& problem_;
  const std::uint64_t seed_;
  const Budget budget_;
  std::vector<Schedule> schedules_;
  Seconds left_;
  Deadline deadline_;
  bool has_found_one_ = false;
  bool minds_loops_ = budget_.minds_loops;
  // The number of the first task that is known to fail.
  std::atomic<std::uint64_t> last_wanted_ = kNever;

  std::mutex mutex_;
  std::condition_variable changed_;
  Lanes lanes_;
  RareCases rare_{problem_};
  std::optional<Result> slowest_;
  Seconds most_time_{};
  std::uint64_t issued_ = 0;
  std::uint64_t taken_in_ = 0;
  std::size_t large_in_hand_ = 0;
  std::map<std::uint64_t, Result> waiting_;
  std::uint64_t cases_run_ = 0;
  Coverage coverage_;
  std::optional<Failure> failure_;
  // It came just after that one, and matters if that one is only slowness.
  std::optional<Failure> runner_up_;
};

}  // namespace

std::unique_ptr<Search> make_guided_search(Referee& referee, std::uint64_t seed,
                                           const Budget& budget) {
  return std::make_unique<GuidedSearch>(referee, seed, budget);
}

}  // namespace sharkfuzz
