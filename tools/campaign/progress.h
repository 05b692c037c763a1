#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "tools/campaign/date.h"
#include "tools/problem/schedule.h"
#include "tools/search/finding.h"

namespace sharkfuzz {

// Cases, or failures, by how the case was made.
struct Tally {
  std::uint64_t fresh = 0;
  std::uint64_t exhaustive = 0;
  std::uint64_t mutated = 0;

  std::uint64_t total() const { return fresh + exhaustive + mutated; }
};

// Failures that look like one fault.
struct Group {
  // It is unjudged when its counterexample no longer fails, but nothing can say that the output is
  // right.
  enum class State { open, unjudged, fixed };

  // The smallest.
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
  // Random, and the same in a copy of the folder. With `revision` it tells a copy from other work.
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
  // How many of them were left unjudged.
  std::uint64_t unchecked = 0;
  // How many were judged under the present fingerprint.
  std::uint64_t checked = 0;
  double slowest_seconds = 0;
  std::map<std::string, Record> records;
  // By group_name().
  std::map<std::string, Group> groups;
  // The counts of groups whose record has not been read.
  std::map<std::string, Tally> unrecorded;

  // Adds a group, with the count that was waiting for it.
  Group& adopt(const std::string& name, Group group);
};

std::uint64_t new_progress_id();

// The verdict, and then the diagnosis or a hash of the situations in its first case.
std::string group_name(const Problem& problem, const Finding& finding);
// Nothing if it is not the name of a group.
std::optional<Verdict> verdict_of_group(std::string_view name);

}  // namespace sharkfuzz
