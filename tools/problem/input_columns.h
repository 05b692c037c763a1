#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "core/shape/allowed.h"

namespace sharkfuzz {

// All the values of one field of an input, in their order. It is the same for a field of a shape
// and for a read of a validator, so that one change serves both.
struct InputColumn {
  // A label is an index up to some size, such as a vertex.
  enum class Kind { number, size, label, letter };

  Kind kind = Kind::number;
  Span bounds;
  std::vector<Number> values;
  // For the letters of strings: the length of each string.
  std::vector<std::size_t> lengths;
};

// A field has the same place here in every input of a problem. Some columns may be empty.
using InputColumns = std::vector<InputColumn>;

// Changes values, but not how many a column has. Returns false if it has changed nothing.
using ColumnEdit = std::function<bool(InputColumns&)>;

}  // namespace sharkfuzz
