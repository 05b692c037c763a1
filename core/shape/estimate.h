#pragma once

#include <optional>

#include "core/shape/scope.h"

namespace sharkfuzz {

// A range of values that includes both ends.
struct Interval {
  Wide low = -kHuge;
  Wide high = kHuge;

  bool may_be_true() const { return low != 0 || high != 0; }
  bool may_be_false() const { return low <= 0 && high >= 0; }
};

// Bounds the value of an expression by interval arithmetic, when only the nodes before `unknown`
// have been read. The interval holds every value that is still possible, and may hold more.
class Estimator {
 public:
  // If `assumed` is given, the field `unknown` is taken to lie within it.
  Estimator(Scope& scope, NodeId unknown, std::optional<Span> assumed = std::nullopt)
      : scope_(scope), unknown_(unknown), assumed_(assumed) {}

  Interval of(const Expr& expr);
  Allowed allowed(NodeId field);

 private:
  Interval of_field(NodeId field);
  Interval of_big_number(NodeId digits) const;
  Interval of_lists(const Expr& expr);

  Scope& scope_;
  NodeId unknown_;
  std::optional<Span> assumed_;
  int depth_ = 0;
};

}  // namespace sharkfuzz
