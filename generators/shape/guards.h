#pragma once

#include <optional>
#include <vector>

#include "core/shape/scope.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

// Keeps the field that is being built to values that leave the rest of the input possible.
class Guards {
 public:
  // `shares` says how much the current round may add to each of the shape's totals.
  Guards(const ShapeRules& rules, NodeId field, Scope& scope, Value& value,
         const std::vector<Wide>& shares)
      : rules_(rules), field_(field), scope_(scope), column_(value[field]), shares_(shares) {}

  // Removes the values that a plain comparison, such as l <= r, rules out.
  Allowed narrowed(Allowed allowed);
  bool admit(Number value);
  // The admitted value nearest to `wish`, or nothing if a bounded search finds none.
  std::optional<Number> nearest(Number wish, const Allowed& allowed);

 private:
  bool may_admit(std::optional<Span> values);
  std::optional<Number> search(Span values, const Allowed& allowed, bool upward, int& effort);

  const ShapeRules& rules_;
  NodeId field_;
  Scope& scope_;
  Value::Column& column_;
  const std::vector<Wide>& shares_;
};

}  // namespace sharkfuzz
