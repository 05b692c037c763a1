#pragma once

// Errors that blame the problem, and not the program under test.

#include <optional>
#include <string>
#include <string_view>

#include "core/error.h"
#include "tools/problem/problem.h"

namespace sharkfuzz {

// A fault of a folder's problem, with the input if there is one.
OwnFault fault_of(const Problem& problem, const std::string& cause,
                  std::optional<std::string_view> input = std::nullopt);
// Enough of an answer to know it by.
std::string quoted_answer(std::string_view text);
// To end a message about a stored answer that a solver's differs from: a sentence if only one of
// the two is UTF-8, and else nothing.
std::string_view hint_on_encodings(std::string_view stored, std::string_view solved);

// One of a problem's own programs failed on an input, or its two solvers disagree.
struct ProblemFault : OwnFault {
  ProblemFault(const Problem& of, Case on, std::string program, const std::string& what_happened);

  const Problem* problem;
  Case input;
  // Empty for a disagreement.
  std::string culprit;
  // The message without its opening and the input.
  std::string cause;
};

// The checker accepts the right answer, but neither accepted nor rejected one program's output.
struct CheckerFault : ProblemFault {
  using ProblemFault::ProblemFault;
};

}  // namespace sharkfuzz
