#pragma once

// Keepers and workers are this same program, executed again under another name. A plain fork is not
// safe, because it could inherit a lock that another thread holds.

#include <sys/types.h>

#include <optional>
#include <vector>

#include "tools/process/channel.h"

namespace sharkfuzz {

struct OwnProcess {
  pid_t id = 0;
  Channel channel;
};

// The channel becomes the new process's standard input, and `descriptors` its 1, 2 and so on.
OwnProcess start_own_process(const char* name, const std::vector<int>& descriptors);

// If this process was started under `name`, returns its end of the channel.
std::optional<Channel> started_as(const char* name, int argc, const char* const* argv);

// Waits for a child to end, and gives its status.
int wait_for(pid_t child);

}  // namespace sharkfuzz
