#pragma once

#include <string>
#include <vector>

#include "core/shape/shape.h"

namespace sharkfuzz {

// Writes an input in the form that read_strictly() accepts.
std::string write_text(const Shape& shape, const Value& value);

// An input as one flat list, in the order of its text. Literals are left out. An open repeat is
// preceded by its length, and an either by the number of its branch.
using Numbers = std::vector<Number>;
Numbers to_numbers(const Shape& shape, const Value& value);
// The numbers must be those of a valid input, since they are not checked.
Value from_numbers(const Shape& shape, const Numbers& numbers);

}  // namespace sharkfuzz
