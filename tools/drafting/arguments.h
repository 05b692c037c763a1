#pragma once

// A function's parameters, from its signature, and their values in the examples.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/call.h"
#include "tools/drafting/sections.h"

namespace sharkfuzz::drafting {

struct StatedFunction {
  struct Parameter {
    std::string name;
    ValueType type;
    // One for each example.
    std::vector<nlohmann::json> values;
  };

  // Nothing if neither a signature nor the table `function names` gives it.
  std::optional<std::string> name;
  std::vector<Parameter> parameters;
  // Each example's answer as JSON, or empty if it is none.
  Words answers;
};

// Returns nothing if a solution is a whole program. Throws UserError if it is a function that
// sharkfuzz cannot call, such as one that takes a linked list.
std::optional<StatedFunction> function_in(const Sections& sections);

}  // namespace sharkfuzz::drafting
