#pragma once

// A campaign on a folder's problem keeps what it takes to read its cases and show them, so that its
// report needs neither the folder nor its programs. It also keeps what tells that problem from
// another of the same name.

#include <map>
#include <set>
#include <string>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// The folders and references that a problem has had, by which it is recognised later. A problem
// that is moved keeps its reference, and one whose reference is fixed keeps its folder.
struct Lineage {
  std::set<Path> folders;
  // A hash of each reference's source. A record from an older release has none.
  std::set<std::string> references;

  bool shares_a_folder_with(const Lineage& other) const;
  // True if the two share a folder or a reference, or if either's references are not known.
  bool may_be_that_of(const Lineage& other) const;
  void add(const Lineage& other);
};

// The lineage of a folder as it is now, with no history.
Lineage lineage_of(const ProblemFiles& files);

struct ProblemRecord {
  // This Problem can read and show inputs, but has no programs.
  std::shared_ptr<const Problem> problem;
  Lineage lineage;
};

// The problem must be one that is kept in a folder.
std::string problem_record_text(const Problem& problem, const Lineage& lineage);
// Throws DamagedFile.
ProblemRecord parse_problem_record(const std::string& name, const std::string& text);

// Whether the inputs of each problem are valid for the other.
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
