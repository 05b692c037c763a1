#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "core/verdict.h"
#include "tools/process/launch.h"
#include "tools/process/refusal.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

// What a target did with one input.
struct Outcome {
  // `passed` says only that the run ended normally. The output has yet to be compared.
  Verdict verdict = Verdict::passed;
  std::string output;
  // The end of its standard error.
  std::string errors;
  // How it ended, if not normally: "signal 11 (Segmentation fault)".
  std::string ending;
  // The signal that ended it, or 0.
  int signal = 0;
  int exit_status = 0;
  Seconds cpu{};
  long peak_kilobytes = 0;
  bool warm = false;
  // Whether the run ended normally, but showed a memory error when it was repeated under the
  // sanitizers. `errors` is then their report, or is empty if it used a value that was never set.
  bool has_memory_error = false;
  // The run was abandoned, so nothing else here counts.
  bool abandoned = false;
  // Whether the program was seen to read the case. Some reads show only when files are watched.
  bool read_input = false;
  // With FixedFiles::watched: the files that it tried to read, in order, and those that it wrote.
  Words files_read;
  std::vector<NamedFile> files_written;
  // Those of RunFiles::wanted that it wrote.
  std::vector<NamedFile> files_left;
  // What its confinement kept it from doing.
  Refusals refusals;

  static auto fields(auto& self) {
    return std::tie(self.verdict, self.output, self.errors, self.ending, self.signal,
                    self.exit_status, self.cpu, self.peak_kilobytes, self.warm,
                    self.has_memory_error, self.abandoned, self.read_input, self.files_read,
                    self.files_written, self.files_left, self.refusals);
  }
  // Null if the run left no such file.
  const std::string* file_left(std::string_view name) const;
};

struct Limits {
  // CPU time.
  Seconds time{};
  long memory_kilobytes = 0;
};

struct RunOptions {
  // Overrides the target's own time limit.
  std::optional<Seconds> time_limit;
  bool cold = false;
  // Polled during a long run. Cancelling the whole work abandons the run too.
  std::function<bool()> abandon_if;
  // A time limit that only saves time. The run's speed is not judged, so it may stay warm.
  std::optional<Seconds> budget;
  // These three are passed on to the Job.
  Seconds grace{};
  Words arguments;
  RunFiles files;
  // Whether the referee repeats a run that ends normally under the sanitizers.
  bool sanitizes = false;

  Seconds limit_within(const Limits& own) const {
    return budget.value_or(time_limit.value_or(own.time));
  }
};

// What the runtimes of the languages print when they refuse to allocate memory.
inline constexpr std::array<std::string_view, 6> kOutOfMemoryMessages = {
    "MemoryError",          "std::bad_alloc",       "heap out of memory",
    "memory allocation of", "OutOfMemoryException", "runtime: out of memory"};
bool says_out_of_memory(std::string_view errors);

// Converts a status from wait() into an outcome.
Outcome outcome_of_status(int status);
// The outcome of a run that printed more than its limit of `bytes`.
Outcome printed_over(std::size_t bytes);

}  // namespace sharkfuzz
