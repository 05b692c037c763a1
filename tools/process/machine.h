#pragma once

#include <string>
#include <vector>

#include "tools/process/outcome.h"

namespace sharkfuzz {

// For a confined program, whose files last for one run.
inline constexpr std::size_t kLargestWrittenFile = std::size_t{64} << 20U;

// Gives this process, and so its children, the resources that a judge would. Where the machine
// refuses, it keeps a failure that may come of that from being blamed on the program.
class Machine {
 public:
  explicit Machine(const Launch& launch);

  // Throws UserError if the machine may be why this run failed. The run's folder must be the
  // working directory.
  void rule_out(const Outcome& outcome) const;

 private:
  // Something that a judge has more of, and how a program ends that runs short of it.
  struct Shortage {
    std::string cause;
    std::vector<int> signals;
    Words complaints;
  };

  bool is_compiler_;
  // It is not confined, so what it writes may stay from case to case.
  bool keeps_files_;
  std::vector<Shortage> shortages_;
  long oom_kills_;
};

}  // namespace sharkfuzz
