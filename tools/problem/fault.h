#pragma once

// Errors that blame the problem, and not the program under test.

#include <optional>
#include <string>
#include <string_view>

#include "core/error.h"
#include "tools/problem/problem.h"

namespace sharkfuzz {

// Blames a folder's problem, and quotes the input if there is one.
OwnFault fault_of(const Problem& problem, const std::string& cause,
                  std::optional<std::string_view> input = std::nullopt);
// The start of an answer, in quotes, for an error message.
std::string quoted_answer(std::string_view text);
// A sentence to append when a stored answer differs from a solver's and only one of the two is
// UTF-8. Otherwise it is empty.
std::string_view hint_on_encodings(std::string_view stored, std::string_view solved);

// One of a problem's own programs failed on an input, or its two solvers disagree.
struct ProblemFault : OwnFault {
  ProblemFault(const Problem& of, Case on, std::string program, const std::string& what_happened);

  const Problem* problem;
  Case input;
  // The name of the program that failed. Empty if the solvers disagree.
  std::string culprit;
  // What happened, without the rest of the message.
  std::string cause;
};

// The checker accepts the right answer, but neither accepted nor rejected one program's output.
struct CheckerFault : ProblemFault {
  using ProblemFault::ProblemFault;
};

// For a command that needs answers, on a problem with no solver.
UserError no_reference_error(const Problem& problem);

}  // namespace sharkfuzz
