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

  // `count` is the field of each group's tally that these add to.
  void add(std::vector<Failure> failures, std::uint64_t Tally::*count);

  // Runs the groups' counterexamples, and gives each its new state. If nothing has changed, only
  // the unjudged ones are run.
  void retry_groups(bool may_have_changed);
  // Makes a group again from its counterexample. A flaky one stays open unless `may_be_fixed`.
  void restore(const std::string& name, const Case& input, bool may_be_fixed);

 private:
  Group* explained_by(const Failure& failure);
  Group* most_alike(const Failure& failure);
  // Of the group that it joins or founds.
  std::string name_for(const Finding& finding);
  // In haste, it is not shrunk, and only what its own run shows is read.
  Group& look_into(const Failure& failure, bool in_haste = false);
  bool has_time() const;

  Referee& referee_;
  Progress& progress_;
  const Store& store_;
  Stopwatch since_start_;
  Seconds spent_{};
  Deadline round_;
  // Where the failures that were looked into in haste had crashed.
  std::set<int> hasty_lines_;
};

}  // namespace sharkfuzz
