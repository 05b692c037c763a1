#pragma once

#include <vector>

#include "tools/drafting/arguments.h"
#include "tools/drafting/layout.h"

namespace sharkfuzz::drafting {

// A function has no input to lay out, so this makes one up: first the sizes, then the arguments.
struct CallLayout {
  Layout layout;
  // Each argument's field, or the fields of its rows, as in [u, v].
  struct Argument {
    std::vector<FieldId> fields;
    bool is_a_row = false;
  };
  std::vector<Argument> arguments;
  // The examples in that layout. A word may be empty, or hold spaces.
  std::vector<SampleLines> samples;
};

// Also rewrites the claims, so that nums.length and edges[i][0] name the layout's fields.
CallLayout lay_out_call(const StatedFunction& function, Claims& claims);

}  // namespace sharkfuzz::drafting
