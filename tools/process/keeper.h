#pragma once

#include <optional>
#include <string>

#include "tools/process/outcome.h"
#include "tools/process/own_process.h"
#include "tools/process/supervisor.h"
#include "tools/support/cancellation.h"

namespace sharkfuzz {

// A small process that stands between sharkfuzz and an outside program. When sharkfuzz goes, even
// by SIGKILL, the keeper sees its socket close and cleans up.
class Keeper {
 public:
  enum class Start { cold, warm };

  // Throws UserError if the program must be confined, and cannot be.
  explicit Keeper(Launch launch);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper();

  // Calls Supervisor::run_cold or Supervisor::run_warm in the keeper process.
  std::optional<Outcome> run(const Job& job, Start start,
                             const Cancellation& cancellation = {}) const;
  // The files that the last run left in its scratch folder.
  std::vector<NamedFile> files_left() const;

 private:
  void start_process(Trapping trapping) const;
  void end_process() const;

  Launch launch_;
  // Mutable because a run may restart the process, which callers cannot observe.
  mutable OwnProcess process_;
};

// Returns only if this process is not a keeper.
void become_keeper_if_asked(int argc, const char* const* argv);

}  // namespace sharkfuzz
