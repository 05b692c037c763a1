#pragma once

// A campaign on a folder's problem keeps what it takes to read its cases and show them, so that its
// report needs neither the folder nor its programs. It also keeps what tells that problem from
// another of the same name.

#include <map>
#include <set>
#include <string>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// Where a problem has been, and what its reference has been. A problem that is moved keeps its
// reference, and one whose reference is mended keeps its folder.
struct Lineage {
  std::set<Path> folders;
  // A hash of each source. It is empty for a record from before they were kept.
  std::set<std::string> references;

  bool shares_a_folder_with(const Lineage& other) const;
  // True also if the references of either are not known.
  bool may_be_that_of(const Lineage& other) const;
  void add(const Lineage& other);
};

// As the folder is now.
Lineage lineage_of(const ProblemFiles& files);

struct ProblemRecord {
  // It has no programs.
  std::shared_ptr<const Problem> problem;
  Lineage lineage;
};

// Only for a problem that is kept in a folder.
std::string problem_record_text(const Problem& problem, const Lineage& lineage);
// Throws DamagedFile.
ProblemRecord parse_problem_record(const std::string& name, const std::string& text);

// Whether the cases of one are cases of the other.
bool have_the_same_inputs(const Problem& a, const Problem& b);

// Gives one Problem for all the records of one problem, however many shards and campaigns hold
// them.
class KnownProblems {
 public:
  explicit KnownProblems(Catalog known) : catalog(std::move(known)) {}

  // Adds the record's own problem to the catalog if none there is the same.
  const Problem& problem_of(const ProblemRecord& record);

  Catalog catalog;

 private:
  std::map<const Problem*, Lineage> lineages_;
};

}  // namespace sharkfuzz
