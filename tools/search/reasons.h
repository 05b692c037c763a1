#pragma once

// The reasons that a report can give for a failure. docs/explanations.md describes them.

#include <array>
#include <string>
#include <string_view>

#include "core/wording.h"

namespace sharkfuzz {

// What was seen to go wrong.
struct Cause {
  enum class Kind {
    no_output,
    extra_output,
    constant_output,
    format,
    overflow,
    out_of_bounds,
    uninitialised,
    division_by_zero,
    undefined_behaviour,
    stack,
    exception,
    missing_module,
    crash,
    exit_status,
    memory,
    endless_loop,
    waiting,
    slow,
    leftover_state,
    unread_input,
    other_problem,
    other_answer,
    equal_sides,
    failing_line,
    too_many_queries,
    unflushed,
    deadlock,
  };
  static constexpr auto kKindNames = std::to_array<std::string_view>({"no-output",
                                                                      "extra-output",
                                                                      "constant-output",
                                                                      "format",
                                                                      "overflow",
                                                                      "out-of-bounds",
                                                                      "uninitialised",
                                                                      "division-by-zero",
                                                                      "undefined-behaviour",
                                                                      "stack",
                                                                      "exception",
                                                                      "missing-module",
                                                                      "crash",
                                                                      "exit-status",
                                                                      "memory",
                                                                      "endless-loop",
                                                                      "waiting",
                                                                      "slow",
                                                                      "leftover-state",
                                                                      "unread-input",
                                                                      "other-problem",
                                                                      "other-answer",
                                                                      "equal-sides",
                                                                      "failing-line",
                                                                      "too-many-queries",
                                                                      "unflushed",
                                                                      "deadlock"});

  Kind kind = Kind::crash;
  Sentence summary;
};

// A line of the user's own file.
struct Location {
  std::string file;
  // Counted from 1.
  int line = 0;
  // Empty if the source is not at hand.
  std::string code;
};

// A condition on a case: the trait with this name lies between `least` and `most`.
struct Condition {
  std::string trait;
  long long least = 0;
  long long most = 0;
};

}  // namespace sharkfuzz
