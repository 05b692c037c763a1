#pragma once

// The setting `call`, which says that a problem's solvers are functions, and which fields of an
// input they get. docs/functions.md describes it.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/shape/shape.h"
#include "core/text.h"

namespace sharkfuzz {

// The type of a parameter, in any language.
struct ValueType {
  // A `number` is whole or decimal, as in JavaScript. A `text` is a string or a character.
  enum class Scalar { whole, decimal, number, truth, text };

  Scalar scalar = Scalar::whole;
  // 1 for a list, 2 for a grid, and so on.
  int depth = 0;
  // Whether a whole number may be beyond 32 bits and a sign.
  bool is_wide = true;
};

// Nothing stands for a parameter whose type is not written down. The shape then decides.
using ParameterTypes = std::vector<std::optional<ValueType>>;

struct Call {
  struct Argument {
    // As the setting spells it.
    std::string text;
    std::vector<NodeId> fields;
    // Set for `[u, v]`, whose fields are put side by side in a list.
    bool is_a_row = false;
  };

  // Throws UserError.
  static Call parse(std::string_view text, std::shared_ptr<const Shape> shape);

  std::string name;
  std::vector<Argument> arguments;
  std::shared_ptr<const Shape> shape;

  // The call with these arguments in its brackets.
  std::string with(const Words& values) const { return name + "(" + joined(values, ", ") + ")"; }
  // The call as the setting has it.
  std::string text() const;
  bool fits(const Argument& argument, const ValueType& type) const;
  // The arguments for a valid input, each as JSON. The types must fit.
  Words values_in(const std::string& input, const ParameterTypes& types) const;
};

}  // namespace sharkfuzz
