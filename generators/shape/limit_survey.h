#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/shape/shape.h"
#include "core/survey.h"

namespace sharkfuzz {

// Reports the situations that every shape has: a number or a length at its least or greatest
// allowed value, and the number of values in the input.
class LimitSurveyor {
 public:
  explicit LimitSurveyor(std::shared_ptr<const Shape> shape);
  // Not copyable, because the situations point into `texts_`.
  LimitSurveyor(const LimitSurveyor&) = delete;
  LimitSurveyor& operator=(const LimitSurveyor&) = delete;

  const Situations& situations() const { return situations_; }
  Survey survey(const Value& value) const;

 private:
  std::size_t add_events(const Node& field);

  std::shared_ptr<const Shape> shape_;
  std::deque<std::string> texts_;
  Situations situations_;
  // For each node, the index of its "least" event. Its "greatest" event is the next one.
  std::vector<std::optional<std::size_t>> events_;
};

}  // namespace sharkfuzz
