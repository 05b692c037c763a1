#pragma once

#include <cstddef>
#include <optional>

#include "generators/shape/chooser.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

struct Built {
  // The valid input, if one was built.
  std::optional<Value> value;
  // After a failure, the field or condition that could not be met. It is kNoNode if the input grew
  // too large, and 0 if the input could be read in two ways.
  NodeId obstacle = kNoNode;
  // A rough count of the steps that were taken.
  std::size_t work = 0;
};

// Builds a valid input. Generating, mutating and shrinking all use this walk. It takes values from
// `draft` while that has any, then from the chooser, and changes only those that the shape forbids.
// A draft's fields may hold any values, but its repeats' columns must give its true numbers of
// rounds.
Built build(const ShapeRules& rules, Chooser& chooser, const Value* draft = nullptr,
            std::size_t most_bytes = kLargestInput);

// Finds a valid input close to the draft, if it can. Missing values are made as simple as possible.
std::optional<Value> mend(const ShapeRules& rules, const Value& draft);

}  // namespace sharkfuzz
