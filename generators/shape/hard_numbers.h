#pragma once

// The numbers on which arithmetic goes wrong or takes longest.

#include "generators/shape/list_sampler.h"

namespace sharkfuzz {

// A number of a hard palette that is at most `most` and near it, or `most` if there is none. Where
// a palette has several forms, such as a square and the numbers beside it, `form` selects one.
Number hard_number(Palette palette, Number most, unsigned form);

// The greatest number whose power of this degree is at most `number`, which is not negative.
Number whole_root(Number number, int degree);

}  // namespace sharkfuzz
