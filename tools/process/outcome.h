#pragma once

#include <functional>
#include <optional>
#include <string>

#include "solvers/common/verdict.h"
#include "tools/support/clock.h"

namespace sharkfuzz {

// What a target did with one input.
struct Outcome {
  // `passed` says only that it ended normally. Its output has yet to be compared.
  Verdict verdict = Verdict::passed;
  std::string output;
  // The end of its standard error.
  std::string errors;
  // How it ended, if not normally: "signal 11 (Segmentation fault)".
  std::string ending;
  Seconds cpu{};
  long peak_kilobytes = 0;
  bool warm = false;
  // The run was called off, so nothing else here counts.
  bool abandoned = false;
};

struct Limits {
  // CPU time.
  Seconds time{};
  long memory_kilobytes = 0;
};

struct RunOptions {
  // In place of the target's own limit.
  std::optional<Seconds> time_limit;
  bool cold = false;
  // Asked now and then during a long run. An interrupt calls a run off too.
  std::function<bool()> call_off;
};

// Describes a status from wait().
std::string describe_ending(int status);

}  // namespace sharkfuzz
