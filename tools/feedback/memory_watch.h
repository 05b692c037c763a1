#pragma once

#include <climits>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "tools/process/keeper_pool.h"
#include "tools/toolchain/sanitizers.h"

namespace sharkfuzz {

// A sanitized copy of a C or C++ program, which shows the faults that happen not to change an
// answer. Every call is safe from any thread.
class MemoryWatch {
 public:
  // Null if the copy does not compile. Throws as remake() does.
  static std::unique_ptr<MemoryWatch> make(const Blueprint& blueprint, Fill fill,
                                           Listener& listener);

  MemoryWatch(Remade program, const Blueprint& blueprint, Fill fill);

  struct Run {
    // This is abandoned if the copy could not be run.
    Outcome outcome;
    // The sanitizer's report of the first memory error. Only a cold run's report is sure to name
    // the line, since finding that takes a hundred times as long as a run.
    std::optional<std::string> memory_error;
  };
  // Whether an overflow counts as such an error. It does only where no answer can show its effect.
  enum class Overflows { noted, errors };
  Run run(const Job& job, Keeper::Start start, Overflows overflows,
          const Cancellation& cancellation) const;
  // A report of other undefined behaviour in some run so far, or "".
  std::string undefined_behaviour() const;
  void release() const { keepers_.release(); }

 private:
  const Remade program_;
  const Fill fill_;
  const KeeperPool keepers_;
  const std::string copy_name_;
  const std::string users_file_;
  mutable std::mutex mutex_;
  mutable std::string undefined_behaviour_;
  mutable int undefined_line_ = INT_MAX;
};

}  // namespace sharkfuzz
