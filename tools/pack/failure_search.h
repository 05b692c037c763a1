#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <vector>

#include "tools/data/candidates.h"
#include "tools/engine/engine.h"
#include "tools/engine/referee.h"

namespace sharkfuzz {

// A program that should fail, and the failures that have been found so far.
struct FaultyProgram {
  std::string name;
  TargetSpec spec;
  // The verdicts, by candidate index. A time-out depends on the machine, so it counts only if it is
  // an endless loop on a short input.
  std::map<std::size_t, Verdict> fails;
  bool too_slow = false;
  // The length in bytes of the shortest input on which the program ran out of time.
  std::size_t shortest_time_out = std::numeric_limits<std::size_t>::max();
};

// Looks for the failures of a faulty program, and adds them to the candidates.
class FailureSearch {
 public:
  FailureSearch(FaultyProgram& faulty, Candidates& candidates, int jobs)
      : faulty_(faulty),
        candidates_(candidates),
        referee_(candidates.problem(), faulty.spec, jobs, candidates.listener(),
                 candidates.oracle()) {}

  // Looks for two failures: in the seed's schedule, then among the candidates from `first_record`
  // on, then with the probes if there is none yet, and last among mutations of the only one.
  void find_failures(std::uint64_t seed, std::size_t first_record);
  // Runs the program on these candidates, and records those that it fails.
  void try_on(Places places);

 private:
  // Runs the source's cases from `first` to `end`, until the program has two failures.
  void search(CaseSource&& source, std::uint64_t first, std::uint64_t end, RunRules rules = {});
  // Records a failed run. Returns false if the program was only slow.
  bool record(const Case& input, const Trial& trial);
  bool would_time_out(std::size_t place) const;

  FaultyProgram& faulty_;
  Candidates& candidates_;
  Referee referee_;
  TimeOuts time_outs_;
  SeenInputs seen_;
};

}  // namespace sharkfuzz
