#pragma once

#include <optional>
#include <vector>

#include "generators/shape/rules.h"

namespace sharkfuzz {

// The fields on which a program's time may depend: the sizes, and large numbers outside any list.
std::vector<NodeId> dimensions_of(const ShapeRules& rules, const Value& value);

// Roughly halves one of the fields from dimensions_of(), and changes the rest as little as it can.
std::optional<Value> halved(const ShapeRules& rules, const Value& value, NodeId dimension);

}  // namespace sharkfuzz
