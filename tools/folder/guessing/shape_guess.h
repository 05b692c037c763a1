#pragma once

// Guesses a shape for a problem whose validator can only say yes or no. The samples give the
// layout, and the validator's answers give the bounds and the conditions. A guess may be wrong in
// either direction, so the validator must still see every input that is made from it.

#include <functional>

#include "tools/folder/guessing/shape_draft.h"

namespace sharkfuzz {

struct ShapeEvidence {
  std::vector<Lines> samples;
  // The numbers in the validator's source, in rising order. Any of them may be a bound.
  std::vector<long long> constants;
  std::function<bool(const std::string& input)> is_valid;
};

// A shape whose sizes are at most a hundred, or nothing if few of its inputs would be valid.
std::optional<ShapeDraft> guess_small_shape(const ShapeEvidence& evidence);

// Raises the sizes to the validator's limits. That takes seconds, since it must see large inputs.
ShapeDraft with_greatest_sizes(ShapeDraft small, const ShapeEvidence& evidence);

}  // namespace sharkfuzz
