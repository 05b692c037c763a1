#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

#include "tools/process/channel.h"
#include "tools/process/launch.h"

namespace sharkfuzz {

// A small process that stands between sharkfuzz and an outside program. When sharkfuzz goes, even
// by SIGKILL, the keeper sees its socket close and cleans up. Being small, it also keeps
// sharkfuzz's own memory out of the program's ru_maxrss.
class Keeper {
 public:
  enum class Heat { cold, warm };

  explicit Keeper(const Launch& launch);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper();

  // As Supervisor's run_cold and run_warm.
  std::optional<Outcome> run(const std::string& input, Seconds time_limit, Heat heat,
                             const std::function<bool()>& call_off = {});

 private:
  Channel channel_;
  pid_t process_ = 0;
};

// A keeper is this same program, started again. So every main() that runs targets calls this first.
// It returns only if the process is not a keeper.
void become_keeper_if_asked(int argc, const char* const* argv);

}  // namespace sharkfuzz
