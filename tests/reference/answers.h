#pragma once

#include <string>
#include <string_view>

#include "core/text.h"
#include "tests/support.h"
#include "tools/problem/oracle.h"

namespace sharkfuzz {

// The answer that both solvers give to an input whose lines are separated by "/".
inline std::string answer_to(std::string_view name, const std::string& lines) {
  return make_oracle(problem(name))
      ->confirm(case_of(problem(name), replaced(lines, "/", "\n") + "\n"))
      .text;
}

}  // namespace sharkfuzz
