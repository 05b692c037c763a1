#pragma once

// Builds a Problem from the functions that make up a built-in problem.

#include <functional>

#include "tools/problem/problem.h"

namespace sharkfuzz {

// The statement, the reference and the domain are required. The rest may be left out.
struct BuiltInParts {
  Statement statement;
  std::function<std::string(const Case&)> reference;
  Domain<Case> domain;

  std::string_view folder;
  std::function<std::string(const Case&)> fast;
  // For a problem with more than one right output. Without it, outputs are compared as words.
  std::function<bool(const Case&, std::string_view expected, std::string_view output)> accepts;
  // Without `situations` and `survey`, the situations are the limits of the shape.
  Situations situations;
  std::function<Survey(const Case&)> survey;
  std::function<bool(const Case&, const Alternative&)> changes_answer;
  std::vector<MistakeInfo> mistakes;
  std::function<MistakenRun(Solver, const Case&)> run_mistake;
  std::function<std::optional<MistakenRun>(const Mistakes&, const Case&)> run_mistakes;
  std::function<Trace(Solver, const Case&)> trace;
};

std::shared_ptr<const Problem> bind_problem(BuiltInParts parts);

}  // namespace sharkfuzz
