#pragma once

#include <string>
#include <vector>

#include "tools/process/outcome.h"

namespace sharkfuzz {

// The size limit on a file that a confined program writes. Such files last for one run.
inline constexpr std::size_t kLargestWrittenFile = std::size_t{64} << 20U;

// Gives this process, and so its children, the resource limits that a judge would. It remembers
// those that could not be raised, so that a failure they cause is not blamed on the program.
class Machine {
 public:
  explicit Machine(const Launch& launch);

  // Throws UserError if the machine may be why this run failed. The run's folder must be the
  // working directory.
  void throw_if_at_fault(const Outcome& outcome) const;

 private:
  // A limit that is lower than a judge's, with the signals and messages of a run that hits it.
  struct Shortage {
    std::string cause;
    std::vector<int> signals;
    Words complaints;
  };

  bool is_compiler_;
  // True for an unconfined program, whose files may last from case to case.
  bool keeps_files_;
  std::vector<Shortage> shortages_;
  long oom_kills_;
};

}  // namespace sharkfuzz
