#pragma once

// The one loop that makes cases and runs a target on them. A CaseSource says which cases, and the
// engine looks after the threads, the order of the results, the budget and the runs that nobody
// wants any more.

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "tools/engine/failure.h"
#include "tools/engine/seen_inputs.h"

namespace sharkfuzz {

inline constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

// A case that a source has decided on, and that has yet to be made.
struct PlannedCase {
  // Makes the case, or returns nothing if it is to be skipped. Workers call it in parallel, since
  // making a case can take as long as running it.
  std::function<std::optional<Case>()> make;
  Provenance provenance;
  // The source may use this to remember which of its parts planned the case.
  std::size_t tag = 0;
  // If this is set, it sees the case that was made, and returns it, a mutation of it, or nothing.
  std::function<std::optional<Case>(const Case&)> adapt;
  // Whether the source wants the case's behaviour. The engine probes a share of the others too.
  bool is_probed = false;
};

// The result of a planned case.
struct Feedback {
  // Empty if the case was skipped. Its trial is then unjudged.
  Case input;
  // The verdict, the right answer and the cost of the run.
  Trial trial;
  // Empty unless RunRules::surveys is set.
  Survey survey;
  // Empty unless the case was probed.
  Behaviour behaviour;
  // The time that it took to make, run and judge the case.
  Seconds took{};
  // Whether the case was skipped because the search has run the same input before.
  bool is_repeat = false;

  bool has_run() const { return input.instance && !trial.is_abandoned(); }
};

// Chooses cases, perhaps by the results of earlier ones. The engine makes one call at a time.
class CaseSource {
 public:
  virtual ~CaseSource() = default;

  // The case with this number. Nothing if the source has no more to give for now.
  virtual std::optional<PlannedCase> next(std::uint64_t number) = 0;
  virtual void observe(const PlannedCase& /*planned*/, const Feedback& /*feedback*/) {}
  // Whether the case with this number must run even though the time is up.
  virtual bool insists_on(std::uint64_t /*number*/) const { return false; }
  // Set if the cases from this number on are simply those of a schedule. A built-in solver's worker
  // then makes and judges them by the thousand, and only those that do not pass are observed.
  virtual const Schedule* schedule_from(std::uint64_t /*number*/) const { return nullptr; }
};

// When a run of the engine ends.
struct Budget {
  // Cases are numbered from `first`, so that one run can go on where another ended.
  std::uint64_t first = 0;
  std::uint64_t end = kNoLimit;
  // No case starts after this, unless the source insists. Its clock times the cases too.
  Deadline deadline;
  std::uint64_t failures = 1;
};

// In which order the results are taken in.
enum class ResultOrder {
  // By their numbers, so that the same failures are found at any number of jobs.
  by_number,
  // By their numbers too, and the source plans each case exactly RunRules::lag results ahead. So a
  // source that learns from the results gives the same cases at any number of jobs.
  in_step,
  // As they finish, so that a slow case holds up no other.
  as_finished,
};

// Which failures need a second look before they count.
enum class Doubt {
  none,
  // A failure in a warm process counts only if it happens in a new one too.
  warm_failures,
  // As `warm_failures`, and a small case that seems to hang is stopped early, as a suspect. The
  // caller can then shrink it first, and wait for the whole time limit only once.
  warm_failures_and_hangs,
};

// When a search starts to run a share of its cases under the sanitizers and the probes.
enum class Watching {
  never,
  // As soon as the copies have been built in the background.
  once_built,
  // From kFirstWatchedCase on, for which it waits for the copies. So the time plays no part.
  by_number,
};
inline constexpr std::uint64_t kFirstWatchedCase = 2000;

// How each case is run.
struct RunRules {
  RunOptions options;
  Checking checking = Patience::thrifty;
  Doubt doubt = Doubt::warm_failures;
  // Replaces `options.budget` for a case that is not large.
  std::optional<Seconds> budget_if_small;
  bool surveys = false;
  Watching watching = Watching::never;
  // What the watching is done with. Probes are of use only to a source that has a corpus, and the
  // sanitizers are of none where only what a judge would see counts.
  bool probes = false;
  bool sanitizes = true;
  ResultOrder order = ResultOrder::by_number;
  std::uint64_t lag = 32;
  // If this is set, an input that it has is skipped, and the others are added to it. A built-in
  // solver runs them all, since it takes less time than looking one up.
  SeenInputs* seen = nullptr;
};

// Callbacks through which the caller follows a run. The engine makes one call at a time.
struct Sink {
  // Called for each case that has run, after the source has observed it.
  std::function<void(std::uint64_t number, const PlannedCase&, const Feedback&)> on_run;
  // Called a few times a second, with the number of cases that have run.
  std::function<void(std::uint64_t cases)> on_progress;
  // Called for each case that has passed. For a built-in solver's batches it sees only the
  // schedule's first thousand cases, since making them all again would halve the speed.
  std::function<void(const Case&)> on_pass;
};

struct RunSummary {
  // The number to go on from. Unless the order is `as_finished`, every case before it is done.
  std::uint64_t end = 0;
  // The cases that were neither skipped nor abandoned.
  std::uint64_t cases = 0;
  // The cases that were skipped as repeats, and how many of them repeat a run that was unjudged.
  std::uint64_t repeats = 0;
  std::uint64_t unjudged_repeats = 0;
  // In the order `as_finished`, there can be more than the budget asked for.
  std::vector<Failure> failures;
};

RunSummary run_cases(Referee& referee, CaseSource& source, const Budget& budget,
                     const RunRules& rules = {}, const Sink& sink = {});

// Runs every input, even after a failure. An input that did not run gets an abandoned trial.
std::vector<Trial> run_all(Referee& referee, const std::vector<Case>& inputs,
                           const RunOptions& options = {}, Checking checking = Patience::thrifty,
                           Doubt doubt = Doubt::none);

}  // namespace sharkfuzz
