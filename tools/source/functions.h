#pragma once

// Finds the functions that a site such as LeetCode or Programmers could call in a source.

#include <optional>
#include <string>
#include <vector>

#include "core/call.h"
#include "tools/source/outline.h"

namespace sharkfuzz {

// A function at the top of a source, or a method of its class Solution.
struct Function {
  struct Parameter {
    std::string name;
    // As the signature or its comment has it. It is empty if neither does.
    std::string type;
    bool has_a_default = false;
  };

  std::string name;
  bool is_a_method = false;
  std::vector<Parameter> parameters;
  // All that stands between the brackets.
  std::string parameter_text;
  std::string result_type;
  // For a script, the tokens of its definition.
  TokenRange whole;

  bool takes(std::size_t arguments) const;
  // Whether it is declared to return nothing, and so answers by changing its first argument.
  bool works_in_place() const;
};

std::vector<Function> functions_in(const SourceOutline& code);

// Nothing for a type that is not understood, such as an alias.
std::optional<ValueType> value_type_of(std::string_view type);

// Whether a source is a whole program: it has a main() or, as a script, reads standard input.
bool is_a_whole_program(const SourceOutline& code);

// The class whose objects a design problem's judge makes and then calls, if the source has one.
std::optional<std::string> designed_class_in(const SourceOutline& code);

}  // namespace sharkfuzz
