#pragma once

#include <span>
#include <vector>

#include "generators/shape/chooser.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

struct Draft {
  std::span<Number> values;
  Allowed allowed;
};

// Makes the rows of these lists distinct, where row i has the i-th value of each list. A repeated
// row, or a pair that breaks `order`, is replaced by the next row that is unused.
void make_distinct(const std::vector<Draft>& lists, PairOrder order, Chooser& chooser);

}  // namespace sharkfuzz
