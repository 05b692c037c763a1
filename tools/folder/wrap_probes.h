#pragma once

// A brute force that counts to 1 << N does not get slow on long inputs: the shift wraps around, and
// it gives a wrong answer at once. A probe detects such a solver by its being slow at N = 30.

#include <functional>
#include <vector>

#include "core/shape/shape.h"

namespace sharkfuzz {

// There is one probe for each size of a shape, and one for the number of cells in each grid.
struct WrapProbe {
  // Inputs in which that size is small, and in which it is about 30. Everything else is small.
  Value small;
  std::vector<Value> wide;
  // Whether that size is large enough, in a given input, for the shift to wrap.
  std::function<bool(const Value&)> could_wrap;
};

std::vector<WrapProbe> wrap_probes_of(const Shape& shape);

}  // namespace sharkfuzz
