#pragma once

#include <optional>
#include <string>

#include "core/files.h"
#include "tools/engine/engine.h"
#include "tools/search/reasons.h"

namespace sharkfuzz {

// A failure that has been looked into.
struct Finding : Failure {
  // Set if no single shrink step gives a case that still fails.
  bool minimal = false;
  // Set if the case did not fail when it ran again.
  bool flaky = false;
  // Set if the target ran out of time, and is not known to loop for ever.
  bool slow = false;
  // For an endless loop: a short time limit that exposes it, and within which other runs finish.
  std::optional<Seconds> short_limit;
  // The failure as it was found, if it has been shrunk since. This is not saved to disk.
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
  // If the target is a function, the input as a call of it.
  std::string call;
  // Where the input is saved.
  Path file;

  bool has_cause(Cause::Kind kind) const { return cause && cause->kind == kind; }
  void forget_reasons();
};

// The solver whose run to draw for a finding: the diagnosed mistake that acts like the target on
// this case, or else the reference.
Solver solver_to_draw(const Problem& problem, const Finding& finding);

// The names of the events in a case's run.
Words situations_in(const Problem& problem, const Case& input);

// Whether the output's words start or end with the answer's. The output must have at least as many.
bool has_answer_at_an_end(const std::vector<std::string_view>& expected,
                          const std::vector<std::string_view>& actual);

// Whether the output has words that cannot be part of an answer, such as a prompt or a label.
bool has_extra_words(const Problem& problem, const Trial& trial);

}  // namespace sharkfuzz
