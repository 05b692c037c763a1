#pragma once

#include <string>

namespace sharkfuzz {

// Most solvers return a number. A solver that prints more than one number returns text instead.
using Answer = long long;

// An answer as it is printed, without the last line end.
inline std::string answer_text(Answer number) { return std::to_string(number); }
inline std::string answer_text(std::string text) { return text; }

}  // namespace sharkfuzz
