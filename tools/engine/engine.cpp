#include "tools/engine/engine.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <set>

#include "tools/engine/sources.h"
#include "tools/engine/time_outs.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::uint64_t kLargestBatch = 8192;
constexpr std::uint64_t kBatchedPassesShown = 1000;
// Results wait in memory behind a slow case, so the other workers pause once this many are waiting.
// A large case counts as kWeightOfALargeCase results.
constexpr std::size_t kMostWaiting = 1024;
constexpr std::size_t kWeightOfALargeCase = 64;
constexpr std::uint64_t kOneProbedIn = 7;

// One case in this many is sanitized. That costs as much as ten runs of a tiny case, on which an
// array is seldom too short.
std::uint64_t one_sanitized_in(const Inputs& inputs, const Case& input) {
  constexpr long long kFewValues = 30;
  return inputs.is_large(input) ? 5 : inputs.size(input).extent > kFewValues ? 13 : 251;
}

class Engine {
 public:
  Engine(Referee& referee, CaseSource& source, const Budget& budget, const RunRules& rules,
         const Sink& sink)
      : referee_(referee), source_(source), budget_(budget), rules_(rules), sink_(sink) {}

  RunSummary run() {
    if (budget_.end <= budget_.first) return std::move(summary_);
    // Waking the other threads costs more than a built-in solver's run.
    if (budget_.end - budget_.first == 1) {
      work(0);
    } else {
      referee_.pool().on_each_worker([&](int worker) { work(worker); });
    }
    do plan_as_far_as_any_run_would();
    while (take_in_next());
    take_in_a_failure_behind_an_interruption();
    for (const SeenInputs::Key key : unfinished_) seen_->remove(key);
    return std::move(summary_);
  }

 private:
  // One worker's turn: a single case, or `count` cases of a schedule.
  struct Turn {
    std::uint64_t first;
    std::optional<PlannedCase> planned;
    const Schedule* schedule = nullptr;
    std::uint64_t count = 1;
  };

  // The result of one case or, if `planned` is empty, of `passes` cases that passed in a batch.
  struct Done {
    std::optional<PlannedCase> planned;
    Feedback feedback;
    std::uint64_t passes = 0;
    // The passed cases that the sink is to see.
    std::vector<Case> shown;
    // An error is rethrown only when this result is taken in, so that it hides no earlier failure.
    std::exception_ptr error;
    std::size_t weight = 1;
    // Set if repeats are skipped, and a case was made.
    std::optional<SeenInputs::Key> key;
  };

  void work(int worker) {
    try {
      std::uint64_t batch = 1;
      while (std::optional<Turn> turn = next_turn(batch)) {
        if (turn->planned) {
          run_one(worker, turn->first, std::move(*turn->planned));
          continue;
        }
        const Stopwatch watch(budget_.deadline.clock());
        run_batch(worker, *turn);
        // Cases get costlier throughout the opening, so the batch size is tuned only after it.
        if (turn->first >= turn->schedule->opening())
          batch = std::clamp<std::uint64_t>(
              watch.elapsed() < durations::kBatch ? batch * 2 : batch / 2, 1, kLargestBatch);
      }
    } catch (...) {
      const std::lock_guard lock(mutex_);
      want_only_before(0);
      throw;
    }
  }

  bool is_over() const {
    return issued_ >= wanted_end_ || referee_.cancelled() ||
           (budget_.deadline.passed() && !source_.insists_on(issued_));
  }

  std::optional<Turn> next_turn(std::uint64_t batch) {
    std::unique_lock lock(mutex_);
    while (!is_over()) {
      const bool is_too_far_ahead = rules_.order == ResultOrder::in_step
                                        ? issued_ - summary_.end >= rules_.lag
                                        : waiting_weight_ >= kMostWaiting;
      if (is_too_far_ahead) {
        if (!take_in_next()) changed_.wait(lock);
        continue;
      }
      Turn turn{issued_};
      if (referee_.target().is_built_in) turn.schedule = source_.schedule_from(issued_);
      if (turn.schedule != nullptr) {
        turn.count = std::min(batch, wanted_end_ - issued_);
      } else if (turn.planned = source_.next(issued_); !turn.planned) {
        break;
      }
      issued_ += turn.count;
      return turn;
    }
    return std::nullopt;
  }

  RunOptions options_for(std::uint64_t number) const {
    RunOptions options = rules_.options;
    options.abandon_if = [this, number] {
      return number >= wanted_end_ || (rules_.options.abandon_if && rules_.options.abandon_if());
    };
    return options;
  }

  bool may_watch(std::uint64_t number, bool is_built) const {
    if (rules_.watching != Watching::once_built)
      return rules_.watching == Watching::by_number && number >= kFirstWatchedCase;
    referee_.instruments().build_when_due();
    return is_built;
  }

  Behaviour behaviour_of(std::uint64_t number, const PlannedCase& planned,
                         const Case& input) const {
    Instruments& instruments = referee_.instruments();
    if (!rules_.probes || !(planned.is_probed || number % kOneProbedIn == 0) ||
        !may_watch(number, instruments.is_probed_target_built()))
      return {};
    return instruments.behaviour_on(
        input, rules_.watching == Watching::by_number,
        referee_.listener().cancellation.or_when(options_for(number).abandon_if));
  }

  Trial trial_of(int worker, std::uint64_t number, const Case& input) const {
    RunOptions options = options_for(number);
    if (rules_.sanitizes && may_watch(number, referee_.instruments().is_memory_watch_built()) &&
        number % one_sanitized_in(*referee_.problem().inputs, input) == 0)
      options.sanitizes = true;
    if (rules_.budget_if_small && !referee_.problem().inputs->is_large(input))
      options.budget = rules_.budget_if_small;
    if (rules_.doubt == Doubt::none) return referee_.run(worker, input, options, rules_.checking);
    return rules_.doubt == Doubt::warm_failures
               ? referee_.run_confirmed(worker, input, options, rules_.checking)
               : run_suspecting_hangs(referee_, worker, input, options, rules_.checking);
  }

  std::optional<Case> made_by(Done& done) const {
    PlannedCase& planned = done.planned.value();
    try {
      const std::optional<Case> made = planned.make();
      std::optional<Case> input = made && planned.adapt ? planned.adapt(*made) : made;
      if (made && input && input->instance != made->instance)
        planned.provenance = {Origin::mutated};
      if (input && seen_ != nullptr)
        done.key = SeenInputs::key_of(referee_.problem().inputs->write(*input));
      return input;
    } catch (...) {
      done.error = std::current_exception();
      return std::nullopt;
    }
  }

  // If the results are ordered, cases are looked up in the order of their numbers. So of two equal
  // ones it is the first that runs, at any number of jobs.
  bool is_repeat(std::uint64_t number, std::optional<SeenInputs::Key> key) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock,
                  [&] { return rules_.order == ResultOrder::as_finished || looked_up_ == number; });
    ++looked_up_;
    changed_.notify_all();
    if (!key || !seen_->add(*key)) return key.has_value();
    unfinished_.insert(*key);
    return false;
  }

  // If `known` is set, it is the outcome of a run that the target has already made on the case.
  void run_one(int worker, std::uint64_t number, PlannedCase planned,
               std::optional<Outcome> known = std::nullopt) {
    const Stopwatch watch(budget_.deadline.clock());
    Done done{std::move(planned)};
    Feedback& feedback = done.feedback;
    std::optional<Case> input = made_by(done);
    feedback.is_repeat = seen_ != nullptr && is_repeat(number, done.key);
    try {
      if (input && !feedback.is_repeat) {
        feedback.trial =
            known ? referee_.judge(*input, std::move(*known)) : trial_of(worker, number, *input);
        if (rules_.surveys) feedback.survey = referee_.problem().insight.survey(*input);
        if (feedback.trial.passed() || feedback.trial.is_unjudged(Unjudged::Reason::not_compared))
          feedback.behaviour = behaviour_of(number, done.planned.value(), *input);
        if (referee_.problem().inputs->is_large(*input)) done.weight = kWeightOfALargeCase;
        feedback.input = std::move(*input);
      }
    } catch (...) {
      done.error = std::current_exception();
    }
    feedback.took = watch.elapsed();
    hand_in(number, std::move(done));
  }

  void run_batch(int worker, const Turn& turn) {
    const std::uint64_t end = turn.first + turn.count;
    for (std::uint64_t number = turn.first; number < std::min(end, wanted_end_.load()); ++number) {
      BatchResult batch = referee_.runner(worker).run_batch(turn.schedule->plan(), number,
                                                            end - number, options_for(number));
      if (batch.passed > 0) hand_in_passes(*turn.schedule, number, batch.passed);
      number += batch.passed;
      if (number == end) return;
      run_one(worker, number, scheduled_case(*turn.schedule, number), std::move(batch.stopped));
    }
  }

  void hand_in_passes(const Schedule& schedule, std::uint64_t first, std::uint64_t count) {
    Done done{.passes = count};
    const std::uint64_t shown_end =
        sink_.on_pass ? std::min(first + count, kBatchedPassesShown) : 0;
    for (std::uint64_t number = first; number < shown_end; ++number)
      done.shown.push_back(schedule.at(number));
    hand_in(first, std::move(done));
  }

  void hand_in(std::uint64_t number, Done done) {
    const std::lock_guard lock(mutex_);
    const bool is_ordered = rules_.order != ResultOrder::as_finished;
    // The later runs are stopped at once, though this result may have to wait for its turn.
    if (done.feedback.trial.stops_a_search()) {
      failing_.insert(number);
      if (failing_.size() > budget_.failures) failing_.erase(std::prev(failing_.end()));
      if (failing_.size() == budget_.failures)
        want_only_before(is_ordered ? *failing_.rbegin() + 1 : 0);
    }
    if (!is_ordered) return take_in(number, std::move(done));
    // No later result can be taken in without this one.
    if (done.feedback.trial.is_abandoned()) return want_only_before(number);
    if (done.error) want_only_before(number + 1);
    waiting_weight_ += done.weight;
    waiting_.emplace(number, std::move(done));
    while (rules_.order == ResultOrder::by_number && take_in_next()) {
    }
    changed_.notify_all();
  }

  void want_only_before(std::uint64_t end) {
    wanted_end_ = std::min(wanted_end_.load(), end);
    changed_.notify_all();
  }

  // False if the next result is not there yet, or is not wanted.
  bool take_in_next() {
    if (summary_.end >= wanted_end_) return false;
    auto next = waiting_.extract(summary_.end);
    if (!next) return false;
    waiting_weight_ -= next.mapped().weight;
    take_in(next.key(), std::move(next.mapped()));
    changed_.notify_all();
    return true;
  }

  // How many cases were planned past a failure depends on timing. Asking the source for all that
  // could have been planned leaves it in the same state at any number of jobs.
  void plan_as_far_as_any_run_would() {
    if (rules_.order != ResultOrder::in_step || failing_.size() < budget_.failures) return;
    while (summary_.end < wanted_end_ && issued_ < std::min(budget_.end, summary_.end + rules_.lag))
      source_.next(issued_++);
  }

  // After an interruption, reports a failure that was still waiting for earlier cases. A caller
  // that collects many failures does not need this, since it resumes at the gap and meets it again.
  void take_in_a_failure_behind_an_interruption() {
    if (!referee_.cancelled() || budget_.failures > 1 || failing_.empty()) return;
    auto failed = waiting_.extract(*failing_.begin());
    if (!failed) return;
    take_in(failed.key(), std::move(failed.mapped()));
    --summary_.end;
  }

  void count_as_seen(SeenInputs::Key key, const Feedback& feedback) {
    summary_.repeats += feedback.is_repeat ? 1 : 0;
    summary_.unjudged_repeats += feedback.is_repeat && !seen_->was_judged(key) ? 1 : 0;
    if (feedback.has_run()) unfinished_.erase(key);
    if (feedback.trial.verdict()) seen_->note_judged(key);
  }

  void take_in(std::uint64_t number, Done&& done) {
    auto& [planned, feedback, passes, shown, error, weight, key] = done;
    if (error) std::rethrow_exception(error);
    if (feedback.trial.passed() && sink_.on_pass) shown.push_back(feedback.input);
    for (const Case& input : shown) sink_.on_pass(input);
    summary_.end += planned ? 1 : passes;
    summary_.cases += feedback.has_run() ? 1 : passes;
    if (key) count_as_seen(*key, feedback);
    if (planned) source_.observe(*planned, feedback);
    if (planned && feedback.has_run() && sink_.on_run) sink_.on_run(number, *planned, feedback);
    if (planned && feedback.trial.stops_a_search())
      summary_.failures.push_back(
          {feedback.input, std::move(feedback.trial), std::move(planned->provenance)});
    if (!sink_.on_progress || since_progress_.elapsed() < durations::kProgressInterval) return;
    sink_.on_progress(summary_.cases);
    since_progress_ = Stopwatch(budget_.deadline.clock());
  }

  Referee& referee_;
  CaseSource& source_;
  const Budget& budget_;
  const RunRules& rules_;
  const Sink& sink_;
  SeenInputs* const seen_ = referee_.target().is_built_in ? nullptr : rules_.seen;
  // The cases from this number on are not started, and are abandoned if they have been.
  std::atomic<std::uint64_t> wanted_end_ = budget_.end;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::uint64_t issued_ = budget_.first;
  // The next case to be looked up among those seen, and the inputs added whose runs have no result.
  std::uint64_t looked_up_ = budget_.first;
  std::set<SeenInputs::Key> unfinished_;
  // The results that came before their turn, and the numbers of the first failures.
  std::map<std::uint64_t, Done> waiting_;
  std::set<std::uint64_t> failing_;
  std::size_t waiting_weight_ = 0;
  Stopwatch since_progress_{budget_.deadline.clock()};
  RunSummary summary_{.end = budget_.first};
};

}  // namespace

RunSummary run_cases(Referee& referee, CaseSource& source, const Budget& budget,
                     const RunRules& rules, const Sink& sink) {
  return Engine(referee, source, budget, rules, sink).run();
}

std::vector<Trial> run_all(Referee& referee, const std::vector<Case>& inputs,
                           const RunOptions& options, Checking checking, Doubt doubt) {
  std::vector<Trial> trials(inputs.size(), Trial::abandoned());
  ListedSource source(inputs);
  run_cases(
      referee, source, {.end = inputs.size(), .failures = kNoLimit},
      {.options = options, .checking = checking, .doubt = doubt, .order = ResultOrder::as_finished},
      {[&](std::uint64_t number, const PlannedCase& /*planned*/, const Feedback& feedback) {
        trials[number] = feedback.trial;
      }});
  return trials;
}

}  // namespace sharkfuzz
