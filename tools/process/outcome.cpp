#include "tools/process/outcome.h"

#include <fmt/core.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>

namespace sharkfuzz {

const std::string* Outcome::file_left(std::string_view name) const {
  const NamedFile* file = file_named(files_left, name);
  return file != nullptr ? &file->bytes : nullptr;
}

bool says_out_of_memory(std::string_view errors) {
  return std::ranges::any_of(kOutOfMemoryMessages,
                             [&](std::string_view message) { return contains(errors, message); });
}

Outcome outcome_of_status(int status) {
  if (status == 0) return {};
  if (!WIFSIGNALED(status))
    return {.verdict = Verdict::runtime_error,
            .ending = fmt::format("exit status {}", WEXITSTATUS(status)),
            .exit_status = WEXITSTATUS(status)};
  const int signal = WTERMSIG(status);
  return {.verdict = signal == SIGXFSZ ? Verdict::output_limit : Verdict::runtime_error,
          .ending = fmt::format("signal {} ({})", signal, strsignal(signal)),
          .signal = signal};
}

Outcome printed_over(std::size_t bytes) {
  return {.verdict = Verdict::output_limit,
          .ending = fmt::format("printed over {} MiB", bytes >> 20U)};
}

}  // namespace sharkfuzz
