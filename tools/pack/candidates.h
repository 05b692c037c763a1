#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tools/catalog/problem.h"
#include "tools/support/listener.h"
#include "tools/support/parallel.h"

namespace sharkfuzz {

// A case that might become a test, and what it is good for.
struct Candidate {
  Case input;
  std::string text;
  // Its profile, or how else it was made.
  std::string source;
  Events met;
  Events decisive;
  Measures measures{};
  // What each of the problem's wrong_solvers() earns on it.
  std::vector<Verdict> verdicts;
};

Candidate appraise(const Problem& problem, const Case& input, std::string source);

// Distinct candidates. Their order depends on the seed alone, never on the number of jobs.
class Candidates {
 public:
  Candidates(const Problem& problem, Pool& pool, Listener& listener)
      : problem_(problem), pool_(pool), listener_(listener) {}

  const std::vector<Candidate>& all() const { return all_; }

  // Returns the place of each input, new or not.
  std::vector<std::size_t> add(const std::vector<Case>& inputs, const std::string& source);

  // Adds a large sample of every profile.
  void generate(std::uint64_t seed, std::size_t at_least);
  // Adds a better case for each measure, by local search from the best there is.
  void improve_records(std::uint64_t seed);

 private:
  std::vector<std::size_t> add(const std::vector<std::pair<Case, std::string>>& inputs);

  const Problem& problem_;
  Pool& pool_;
  Listener& listener_;
  std::vector<Candidate> all_;
  std::map<std::string, std::size_t> place_by_hash_;
};

}  // namespace sharkfuzz
