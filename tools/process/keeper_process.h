#pragma once

#include <optional>
#include <vector>

#include "tools/process/outcome.h"
#include "tools/process/own_process.h"
#include "tools/process/supervisor.h"
#include "tools/process/watchdog.h"

namespace sharkfuzz {

// A small process that stands between sharkfuzz and an outside program. When sharkfuzz goes, even
// by SIGKILL, the keeper sees its socket close and cleans up.
class KeeperProcess {
 public:
  enum class Start { cold, warm };

  // Throws UserError if the program must be confined, and cannot be.
  explicit KeeperProcess(Launch launch);
  KeeperProcess(const KeeperProcess&) = delete;
  KeeperProcess& operator=(const KeeperProcess&) = delete;
  ~KeeperProcess() { end(); }

  // Calls Supervisor::run_cold or Supervisor::run_warm in the keeper, and does not wait for it.
  void begin_run(const Job& job, Start start) const;
  void abandon_run() const;
  // This has something to read once the run has ended.
  const Channel& channel() const { return process_.channel; }
  // Waits for the run to end. After NeedsNewKeeper, call restart() and repeat the run.
  std::optional<Outcome> outcome();
  // Ends whatever is running, and starts a new keeper.
  void restart();

  // What the program is doing. One that is being started or cleaned up after counts as running.
  Activity activity() const;
  // The files that the last run left in its scratch folder.
  std::vector<NamedFile> files_left() const;

 private:
  void end();

  Launch launch_;
  Trapping trapping_ = Trapping::changes;
  OwnProcess process_;
};

// Returns only if this process is not a keeper.
void become_keeper_if_asked(int argc, const char* const* argv);

}  // namespace sharkfuzz
