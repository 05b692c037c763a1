#pragma once

// Finds the values that each field may take, by changing one word of a sample at a time and asking
// the validator.

#include "tools/folder/guessing/shape_guess.h"

namespace sharkfuzz {

using TakesNumber = std::function<bool(Number)>;

// The greatest number that is taken, if `between.low` is taken and `between.high` is not.
Number greatest_taken(Span between, const TakesNumber& takes);

// The limit above `taken`, if it is at or near one of the rising `candidates` that are at most
// `most`. Nothing if they are all taken, and so are the numbers just above them.
std::optional<Number> limit_above(Number taken, const std::vector<long long>& candidates,
                                  Number most, const TakesNumber& takes);

// Drafts with just the values that the samples have. A string may be as long as an earlier field by
// chance, so if there is one, a second draft leaves its length free.
std::vector<ShapeDraft> drafts_as_seen(const SampleLayout& layout, const ShapeEvidence& evidence);

// Widens every field but the sizes, which no change of one word could test.
ShapeDraft with_widest_values(ShapeDraft draft, const ShapeEvidence& evidence);

}  // namespace sharkfuzz
