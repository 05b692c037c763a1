#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "tools/campaign/store.h"

namespace sharkfuzz {

// Sorts failures into groups. Shrinking and naming get at most a fifth of the time; a failure that
// there is no time for joins the group that it most resembles, unless it crashed on a new line.
class Triage {
 public:
  Triage(Referee& referee, Progress& progress, const Store& store)
      : referee_(referee), progress_(progress), store_(store) {}

  // `count` says which field of each group's tally the failures add to.
  void add(std::vector<Failure> failures, std::uint64_t Tally::*count);

  // Runs the groups' counterexamples, and gives each its new state. If nothing has changed, only
  // the unjudged ones are run.
  void retry_groups(bool may_have_changed);
  // Rebuilds a group from its counterexample. A flaky group stays open unless `may_be_fixed`.
  void restore(const std::string& name, const Case& input, bool may_be_fixed);

 private:
  Group* explained_by(const Failure& failure);
  Group* most_alike(const Failure& failure);
  // The name of the group that a finding joins or starts.
  std::string name_for(const Finding& finding);
  // With `in_haste`, the failure is not shrunk, and is explained only from its own run.
  Group& look_into(const Failure& failure, bool in_haste = false);
  bool has_time() const;

  Referee& referee_;
  Progress& progress_;
  const Store& store_;
  Stopwatch since_start_;
  Seconds spent_{};
  Deadline round_;
  // The lines of the crashes that were looked into in haste.
  std::set<int> hasty_lines_;
};

}  // namespace sharkfuzz
