// Any bytes are either refused with an InputError, or read as a case that is valid and solvable.

#include <cstdlib>

#include "core/shape/input_error.h"
#include "tools/problem/built_in.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sharkfuzz;
  static const Catalog kProblems = built_in_problems();
  const std::string bytes(data, data + size);
  for (const auto& problem : kProblems) {
    Case input;
    try {
      input = problem->inputs->read(bytes, Strictness::lenient).input;
    } catch (const InputError&) {
      continue;
    }
    const std::string clean = problem->inputs->write(input);
    if (problem->inputs->write(problem->inputs->read(clean, Strictness::strict).input) != clean)
      std::abort();
    if (problem->solvers->solve(kFast, input) != problem->solvers->solve(kReference, input))
      std::abort();
    try {
      problem->inputs->read(bytes, Strictness::strict);
      if (bytes != clean) std::abort();
    } catch (const InputError&) {
      if (bytes == clean) std::abort();
    }
  }
  return 0;
}
