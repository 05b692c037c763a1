#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "tools/engine/engine.h"
#include "tools/search/coverage.h"

namespace sharkfuzz {

struct SearchLimits {
  std::optional<std::uint64_t> cases;
  std::optional<Seconds> duration;
  // Whether to go on past the duration until every profile has had its opening.
  bool finishes_opening = false;
  // Whether the first case that seems to hang is stopped early, and returned as a suspect.
  bool suspects_hangs = false;
};

// A case that has run.
struct RunCase {
  Case input;
  Provenance provenance;
};

// Runs the engine on new cases for `check`, and pauses at each failure.
class Search {
 public:
  virtual ~Search() = default;

  // Returns nothing once the limits are reached. The time between calls is not counted. After a
  // time-out, the search goes on with cheaper cases only.
  virtual std::optional<Failure> next_failure() = 0;
  virtual Coverage coverage() const = 0;
  // How many valid inputs the problem has, if the search has come to the last of them.
  virtual std::optional<std::uint64_t> size_of_domain() const { return std::nullopt; }

  // The largest cases that have run, some of the first, and any others that reach an extreme.
  virtual std::vector<RunCase> extreme_cases() const;

  // Gives a search that has spent its time some more.
  void extend(Seconds time) { left_ = time; }
  std::uint64_t cases_run() const { return cases_run_; }
  std::uint64_t repeats() const { return repeats_; }

  // Called for each case that has passed, as Sink::on_pass is.
  std::function<void(const Case&)> on_pass;
  // The inputs that are not to be run. The search adds those that it runs.
  SeenInputs seen;

 protected:
  Search(Referee& referee, const SearchLimits& limits)
      : referee_(referee),
        limits_(limits),
        left_(limits.duration.value_or(Seconds::max())),
        doubt_(limits.suspects_hangs ? Doubt::warm_failures_and_hangs : Doubt::warm_failures) {}

  // Runs the engine, with its progress shown and its cases counted.
  RunSummary run(CaseSource& source, const Budget& budget, RunRules rules, Sink sink = {});

  Referee& referee_;
  const SearchLimits limits_;
  Seconds left_;
  Doubt doubt_;
  std::uint64_t cases_run_ = 0;

 private:
  void remember(std::uint64_t number, const PlannedCase& planned, const Feedback& feedback);

  std::uint64_t repeats_ = 0;
  std::vector<RunCase> first_cases_;
  std::vector<RunCase> largest_cases_;
};

// Makes a guided search if the problem's costs are not known, and otherwise one that follows the
// schedule. The schedule must outlive the search.
std::unique_ptr<Search> make_search(Referee& referee, const Schedule& schedule,
                                    const SearchLimits& limits);

}  // namespace sharkfuzz
