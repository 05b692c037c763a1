#pragma once

#include <optional>
#include <string>

#include "core/files.h"
#include "tools/engine/engine.h"
#include "tools/search/reasons.h"

namespace sharkfuzz {

// A failure that has been looked into.
struct Finding : Failure {
  // No single shrink step still fails.
  bool minimal = false;
  // It did not fail again.
  bool flaky = false;
  // It ran out of time on a large case, and is not known to loop.
  bool slow = false;
  // For an endless loop, a limit under which the loop shows and honest runs finish.
  std::optional<Seconds> short_limit;
  // As it was found, if it has been shrunk since. It is not stored.
  std::optional<Failure> unshrunk;
  // Whether the reasons below have been looked for.
  bool is_examined = false;
  // The mistakes that the target behaves like.
  Mistakes diagnosis;
  std::optional<Cause> cause;
  std::optional<Location> location;
  std::vector<Sentence> hints;
  // What the failing cases near this one have in common, and the passing ones lack.
  std::vector<Condition> conditions;
  // What the checker said of the output.
  std::string comment;
  // Where the input is saved.
  Path file;

  void forget_reasons();
};

// The solver whose run shows what the target did: its one mistake that matters here, or else the
// reference.
Solver solver_to_draw(const Problem& problem, const Finding& finding);

// The names of the events in a case's run.
Words situations_in(const Problem& problem, const Case& input);

// Whether the output has words that no answer would.
bool has_extra_words(const Problem& problem, const Trial& trial);

}  // namespace sharkfuzz
