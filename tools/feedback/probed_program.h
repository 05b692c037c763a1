#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "tools/feedback/behaviour.h"
#include "tools/process/keeper_pool.h"
#include "tools/toolchain/blueprint.h"

namespace sharkfuzz {

// What a probed copy is built for.
enum class Probing {
  // Each comparison is the one in the source, and a run must be short.
  exact,
  // Native code is optimised, and a run may take as many steps as the largest inputs need.
  at_full_size,
};

// A copy of a C, C++, Python or Java program that reports what it does at each of its sites.
class ProbedProgram {
 public:
  // Null if the program is in another language, if the copy does not compile, or if it takes too
  // many steps even on `smallest`, which is an input. Throws as remake() does.
  static std::unique_ptr<ProbedProgram> make(const Blueprint& blueprint,
                                             const std::string& smallest, Listener& listener,
                                             Probing probing = Probing::exact);

  // `lines_of_marks` is empty if the probe reports lines itself.
  ProbedProgram(Remade program, std::vector<int> lines_of_marks);

  // The result has no sites if the run could not be watched. Any thread may call this.
  ProbedRun run(const std::string& input, const Cancellation& cancellation) const;
  // Whether it does the same on these inputs in a new process. A program that rolls dice does not.
  bool is_steady_on(const Words& inputs, const Cancellation& cancellation) const;
  // The lines on which a statement starts.
  const std::set<int>& lines() const { return lines_; }
  void release() const { keepers_.release(); }

 private:
  const Descriptor image_;
  const KeeperPool keepers_;
  const std::vector<int> lines_of_marks_;
  std::set<int> lines_;
  Seconds longest_run_{};
};

}  // namespace sharkfuzz
