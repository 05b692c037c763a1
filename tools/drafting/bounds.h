#pragma once

#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tools/drafting/expressions.h"
#include "tools/drafting/rules.h"

namespace sharkfuzz::drafting {

// The bounds of a number, or of a string's length, in the shape language.
struct FieldBounds {
  // Nothing for a bound that the statement does not give.
  std::optional<std::string> low;
  std::optional<std::string> high;
  // The least and the greatest value that those can have, roughly.
  long double least = -HUGE_VALL;
  long double most = HUGE_VALL;
  std::set<SentenceId> sentences;
};

struct Bounding {
  std::vector<FieldBounds> fields;
  // The comparisons that are no field's bound, such as n*m <= 10^6.
  std::vector<Rule> conditions;
};

// A field's bound can name only earlier fields. So of "1 <= l <= r <= n", l gets 1..n and r gets
// l..n. `places` has each field's number of decimal places.
Bounding bounds_from(const std::vector<Rule>& rules, const Fields& fields,
                     const std::vector<int>& places, ExpressionWriter& writer);

}  // namespace sharkfuzz::drafting
