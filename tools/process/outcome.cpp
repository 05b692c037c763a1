#include "tools/process/outcome.h"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstring>

namespace sharkfuzz {

std::string describe_ending(int status) {
  if (WIFSIGNALED(status))
    return fmt::format("signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
  return fmt::format("exit status {}", WEXITSTATUS(status));
}

}  // namespace sharkfuzz
