#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "tools/data/goals.h"
#include "tools/feedback/probed_program.h"
#include "tools/folder/own_program.h"

namespace sharkfuzz {

// How far each candidate takes a folder's right solutions: the greatest value, index and count on
// each line, the depth of calls and the cost. A wrong solution is most often a right one with too
// little room for one of these.
class Extremes {
 public:
  // Builds probed copies of the solutions. The candidates must have some light cases already.
  explicit Extremes(Candidates& candidates);

  // Runs the copies on the candidates that are new.
  void rate();
  // It is promised that some test reaches each line, and takes each amount to `share` of its
  // record. It is desirable that one comes close to the record, and takes each rare branch.
  std::vector<Goal> goals(double share) const;

 private:
  // One thing that a run did. A branch is named by its site, and anything else by its line.
  struct Reading {
    enum class Kind : std::uint32_t { steps, depth, count, value, index, branch };

    Kind kind;
    std::uint32_t line;
    std::uint64_t branch;
    std::uint64_t amount;
  };
  struct Solution {
    Solution(const Problem& problem, const Path& file, Listener& listener)
        : program(problem, file, Role::judged, listener) {}

    OwnProgram program;
    std::unique_ptr<ProbedProgram> probed;
    // An entry for each candidate that has been rated.
    std::vector<std::vector<Reading>> readings;
  };

  std::vector<Reading> readings_of(const Solution& solution, std::size_t place) const;

  void add_goals_of(const Solution& solution, double share, std::vector<Goal>& goals) const;

  Candidates& candidates_;
  std::deque<Solution> solutions_;
};

}  // namespace sharkfuzz
