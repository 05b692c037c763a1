#pragma once

// The process in which a built-in solver runs as a target. Its standard output and error go to one
// file, and descriptor 3 is a file that holds its WorkerState. The first message has its parent's
// id, the problem's name and form, and the solver. Each later one starts with a WorkerRequest.

#include <atomic>
#include <cstdint>

#include "tools/problem/problem.h"

namespace sharkfuzz {

inline constexpr const char* kWorkerName = "sf-worker";

enum class WorkerRequest { run, run_batch };

// The worker's progress. It is in shared memory, so that the parent can read it after a crash.
struct WorkerState {
  std::atomic<std::uint64_t> passed;
  std::atomic<bool> in_target;
};

// Throws UserError.
WorkerState* map_worker_state(int fd);

// Keepers and workers are this same program, started again, so every main() that runs targets calls
// this first. It returns only if the process is neither.
void become_worker_if_asked(int argc, const char* const* argv, Index (*make_index)());

}  // namespace sharkfuzz
