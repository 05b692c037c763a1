#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <vector>

#include "tools/diagnosis/neighbours.h"

namespace sharkfuzz {

class FaultWatch;

// Tells whether an edit may only have hidden the fault: the mended program gives the right answers,
// but still leaves an array, overflows or reads what was never set. C and C++ run under the
// sanitizers for this, and Python has its negative indices watched.
class HiddenFaultCheck {
 public:
  // Starts the build that it needs, which goes on beside other work. `neighbours` are the runs of
  // the `original`, with the counterexample first. All three must outlive it.
  HiddenFaultCheck(Referee& mended, const Blueprint& original,
                   const std::vector<Neighbour>& neighbours);
  // Stops that build.
  ~HiddenFaultCheck();

  // Ask only once. Throws Cancelled.
  bool may_hide_the_fault();

 private:
  Referee& mended_;
  const Blueprint& original_;
  const std::vector<Neighbour>& neighbours_;
  const Blueprint blueprint_;
  const bool is_large_;
  std::atomic<bool> is_dropped_ = false;
  Listener quiet_;
  std::future<std::unique_ptr<FaultWatch>> watch_;
};

}  // namespace sharkfuzz
