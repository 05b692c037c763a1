#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/shape/scope.h"
#include "generators/shape/chooser.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

// An input that is being built, as the repairs see it.
struct Building {
  const ShapeRules& rules;
  Chooser& chooser;
  Value value;
  Scope scope{rules.shape, value};
  // For each field with NodeRules::keeps_limits, the bounds that each of its values had.
  std::vector<std::vector<Span>> limits{rules.shape.nodes.size()};

  // The values of a list expression, as a span that can be changed in place.
  std::span<Number> values_of(const Expr& list) {
    return std::span(value[list.field]).subspan(scope.start_of(list));
  }
  // The values that a list's field may take somewhere in that list.
  Allowed allowed_in(const Expr& list);
  // Replaces the latest strings of a field. It does nothing if the input gives the length of one of
  // them, and that would change.
  void replace_strings(NodeId field, const std::vector<std::string>& strings);
};

}  // namespace sharkfuzz
