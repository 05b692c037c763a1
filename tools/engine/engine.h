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

namespace sharkfuzz {

inline constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

// A case that a source has decided on, and that has yet to be made.
struct PlannedCase {
  // Called on a worker's thread, beside other calls, since making a case can take as long as
  // running it. It gives no case if this one is to be skipped.
  std::function<std::optional<Case>()> make;
  Provenance provenance;
  // For the source's own use: which of its parts the case is from.
  std::size_t tag = 0;
};

// What came of a planned case.
struct Feedback {
  // Empty if the case was skipped. Its trial is then unjudged.
  Case input;
  // It holds the right answer and what the run cost.
  Trial trial;
  // Empty unless RunRules::surveys is set.
  Survey survey;
  // To make the case, run it and judge it.
  Seconds took{};

  bool has_run() const { return input.instance && !trial.is_abandoned(); }
};

// Chooses cases, perhaps by what came of earlier ones. The engine makes one call at a time.
class CaseSource {
 public:
  virtual ~CaseSource() = default;

  // The case with this number. Nothing if the source has no more to give for now.
  virtual std::optional<PlannedCase> next(std::uint64_t number) = 0;
  virtual void observe(const PlannedCase& /*planned*/, const Feedback& /*feedback*/) {}
  // Whether that case is to run even though the time is up.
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
  // Likewise, and the source always plans a case exactly RunRules::lag results ahead. So one that
  // learns from the results gives the same cases at any number of jobs.
  in_step,
  // As they finish, so that a slow case holds up no other.
  as_finished,
};

// How far the failure of one run is believed.
enum class Doubt {
  none,
  // A failure in a warm process counts only if it happens in a new one too.
  warm_failures,
  // Likewise, and a small case that seems to hang is stopped early, as a suspect. It can then be
  // shrunk before the whole time limit is spent on it, so that this is spent once.
  warm_failures_and_hangs,
};

// How each case is run.
struct RunRules {
  RunOptions options;
  Checking checking = Patience::thrifty;
  Doubt doubt = Doubt::warm_failures;
  // In place of `options.budget`, for a case that is not large.
  std::optional<Seconds> budget_if_small;
  bool surveys = false;
  ResultOrder order = ResultOrder::by_number;
  std::uint64_t lag = 32;
};

// The caller's view of a run of the engine, which makes one call at a time.
struct Sink {
  // For each case that has run, after the source has observed it.
  std::function<void(std::uint64_t number, const PlannedCase&, const Feedback&)> on_run;
  // A few times a second, with the number of cases that have run.
  std::function<void(std::uint64_t cases)> on_progress;
  // For each case that has passed. To make all the cases of a built-in solver's batches again would
  // halve the speed, so of those it sees only the first thousand of the schedule.
  std::function<void(const Case&)> on_pass;
};

struct RunSummary {
  // The number to go on from. Unless the order is `as_finished`, every case before it is done.
  std::uint64_t end = 0;
  // The cases that were neither skipped nor abandoned.
  std::uint64_t cases = 0;
  // In the order `as_finished`, there can be more than the budget asked for.
  std::vector<Failure> failures;
};

RunSummary run_cases(Referee& referee, CaseSource& source, const Budget& budget,
                     const RunRules& rules = {}, const Sink& sink = {});

// A trial for each input, whatever comes of the others. One that did not run is abandoned.
std::vector<Trial> run_all(Referee& referee, const std::vector<Case>& inputs,
                           const RunOptions& options = {}, Checking checking = Patience::thrifty,
                           Doubt doubt = Doubt::none);

}  // namespace sharkfuzz
