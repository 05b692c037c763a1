#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text.h"
#include "tools/problem/ruling.h"

namespace sharkfuzz {

// A run against an interactor. As text, it takes the place of the program's output, so searching,
// shrinking and judging need not know that a problem is interactive.
struct Transcript {
  // What the interactor said of the program. It is `wrong` if the interactor was stopped or failed.
  Ruling ruling;
  // Set if the interactor itself failed. The ruling's comment then says how.
  bool has_failed = false;
  // The dialogue, as DialogueLog gives it, and how many lines the program said in all.
  Words lines;
  std::size_t lines_of_program = 0;
  // What the interactor wrote into its output file, for a checker to judge.
  std::string written;

  std::string text() const;
  // Returns nothing if the text is no transcript.
  static std::optional<Transcript> parse(std::string_view text);
  // For the output of a run. One that was cut off before it had a transcript is not accepted.
  static Transcript of_run(std::string_view output) { return parse(output).value_or(Transcript{}); }
};

// Stands for the answer to an interactive problem that has no solver, and needs none.
std::string answer_of_no_solver();

// An answer as a file holds it. Of a solver's transcript, that is only what the interactor wrote.
std::string plain_answer(std::string_view answer);

}  // namespace sharkfuzz
