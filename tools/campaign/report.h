#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/campaign/damage.h"
#include "tools/campaign/progress.h"

namespace sharkfuzz {

// One target under one seed, over all its shards.
struct Subject {
  std::string target;
  // The words that name the target on a command line.
  Words arguments;
  std::uint64_t seed = 0;
  std::optional<Date> started;
  std::optional<Date> updated;
  // Whether any case has been checked since the target, the problem or a setting last changed.
  bool is_checked = false;
  // As in Progress.
  std::optional<Date> last_new_behaviour;
  std::optional<std::set<int>> unrun_lines;
};

struct ReportedGroup : Group {
  // The target and seed that found the counterexample. Nothing if their progress could not be read.
  std::optional<Subject> subject;
  // The arguments of a command that runs the counterexample again, from any folder.
  Words replay;
};

struct ProblemReport {
  const Problem* problem = nullptr;
  std::vector<Subject> subjects;
  Tally cases;
  // How many cases were left unjudged. Shards that overlap count twice.
  std::uint64_t unchecked = 0;
  std::map<std::string, Record> records;
  // The groups that still fail come first, and then the most frequent.
  std::vector<ReportedGroup> groups;
};

struct Report {
  enum class Result { passed, failed, incomplete, inconclusive };

  // Owns the problems that were read from the campaigns themselves.
  Catalog catalog;
  std::vector<ProblemReport> problems;
  // Unless this is empty, the report may lack failures.
  std::vector<Damage> damage;

  std::uint64_t cases() const;
  long count(Group::State state) const;
  // A problem on which some target has had no case checked. Null if there is none.
  const ProblemReport* unchecked_problem() const;
  Result result() const;
};

// Merges progress records. Neither copied folders nor overlapping shards are counted twice.
Report merge_progress(std::vector<Progress> all_progress);

Report report_on(Catalog catalog, const std::vector<Path>& folders);

}  // namespace sharkfuzz
