#pragma once

#include <string>

#include "tools/testlib/hooks.h"

namespace sharkfuzz {

// How text is drawn for a regular expression of checktestdata.
struct DrawnRegex {
  sharkfuzz_testlib::Want want;
  // A testlib pattern. It is only close to the expression if that repeats a group, so the
  // expression itself still judges what is drawn.
  std::string pattern;
  // True if the expression ends with a newline, which the pattern leaves out.
  bool ends_line = false;
};

// Throws std::invalid_argument, which says what is wrong with the expression.
DrawnRegex drawn_regex(const std::string& source);

}  // namespace sharkfuzz
