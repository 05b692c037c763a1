#pragma once

// Looks for signs that a failed program is right, because the problem has several right answers.

#include <optional>
#include <vector>

#include "tools/diagnosis/neighbours.h"

namespace sharkfuzz {

// Describes how all the wrong outputs resemble their answers, if they look like other right
// answers, such as the same words in another order. The first neighbour is the counterexample.
std::optional<Sentence> likeness_to_answers(const Problem& problem,
                                            const std::vector<Neighbour>& neighbours);

struct OtherAnswerSigns {
  // Set if there is evidence that the outputs are right too.
  std::optional<Cause> cause;
  // Set if the outputs merely have the form that other right answers would have.
  std::optional<Sentence> hint;
};

// Combines likeness_to_answers() with runs of the folder's accepted programs. It finds nothing for
// a problem that has a checker, or that would have come with one if it needed one.
OtherAnswerSigns signs_of_other_answers(Referee& referee, const std::vector<Neighbour>& neighbours);

}  // namespace sharkfuzz
