#pragma once

// A problem may have several right answers, and its folder no checker. A right program then fails.

#include <optional>
#include <vector>

#include "tools/diagnosis/neighbours.h"

namespace sharkfuzz {

// How the wrong outputs all stand to their answers, if that is as another right answer would: the
// same words in another order, say. The first neighbour is the counterexample.
std::optional<Sentence> likeness_to_answers(const Problem& problem,
                                            const std::vector<Neighbour>& neighbours);

struct OtherAnswerSigns {
  // If there is evidence that the outputs are right too.
  std::optional<Cause> cause;
  // If they only have the form that such outputs would.
  std::optional<Sentence> hint;
};

// Weighs that likeness, and runs the folder's accepted programs. Nothing for a problem that has a
// checker or would have come with one.
OtherAnswerSigns signs_of_other_answers(Referee& referee, const std::vector<Neighbour>& neighbours);

}  // namespace sharkfuzz
