#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "tools/campaign/date.h"
#include "tools/problem/schedule.h"
#include "tools/search/finding.h"

namespace sharkfuzz {

// Counts cases, or failures, by how the case was made.
struct Tally {
  std::uint64_t fresh = 0;
  std::uint64_t exhaustive = 0;
  std::uint64_t mutated = 0;

  std::uint64_t total() const { return fresh + exhaustive + mutated; }
};

// Failures that look like one fault.
struct Group {
  // A group is unjudged if its counterexample no longer fails, but there is no answer to show that
  // the output is right.
  enum class State { open, unjudged, fixed };

  // The smallest failure of the group.
  Finding finding;
  Tally count;
  State state = State::open;
  std::optional<Date> found;

  bool is_open() const { return state == State::open; }
  bool is_fixed() const { return state == State::fixed; }
};

// The best value of a measure: in any case, and in fresh cases alone.
struct Record {
  long long best = 0;
  long long fresh = 0;
};

// All that one shard of a campaign knows about one problem.
struct Progress {
  const Problem* problem = nullptr;
  Shard shard;
  std::uint64_t seed = 0;
  // The id is random, and a copy of the folder has the same one. `revision` tells which is newer.
  std::uint64_t id = 0;
  std::uint64_t revision = 0;
  std::string target;
  std::string fingerprint;
  // The words that name the target on a command line. The first release stored neither these nor
  // the dates.
  Words arguments;
  std::optional<Date> started;
  std::optional<Date> updated;
  // Fresh and exhaustive cases are done in order, so these counts are also where to go on from.
  Tally cases;
  // How many of the cases were left unjudged.
  std::uint64_t unchecked = 0;
  // How many were judged under the present fingerprint.
  std::uint64_t checked = 0;
  double slowest_seconds = 0;
  // When the probes last saw something new, and the target's lines that no probed case has run.
  std::optional<Date> last_new_behaviour;
  std::optional<std::set<int>> unrun_lines;
  std::map<std::string, Record> records;
  // The keys come from group_name().
  std::map<std::string, Group> groups;
  // The counts of groups whose record has not been read.
  std::map<std::string, Tally> unrecorded;

  // Adds a group, and moves its count there from `unrecorded`.
  Group& adopt(const std::string& name, Group group);
};

std::uint64_t new_progress_id();

// The name is the verdict, followed by the diagnosis or a hash of the situations in the case.
std::string group_name(const Problem& problem, const Finding& finding);
// The verdict that a group's name starts with. Nothing if this is not the name of a group.
std::optional<Verdict> verdict_of_group(std::string_view name);

}  // namespace sharkfuzz
