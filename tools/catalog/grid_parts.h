#pragma once

#include "solvers/common/isa.h"
#include "tools/catalog/bind.h"

namespace sharkfuzz {

// The parts of a problem that has every optional one, in the shape of the built-in three.
// Its functions are found in the namespace of `Instance`.
template <class Recorder, class Surveyor, class Instance, class Observer>
Parts<Instance> grid_parts(std::string_view folder, const Statement& statement,
                           Domain<Instance> domain,
                           const std::vector<Mistake<Instance, Observer>>& mistakes) {
  Parts<Instance> parts{.statement = statement,
                        .domain = std::move(domain),
                        .folder = folder,
                        .situations = Surveyor::situations()};
  parts.reference = [](const Instance& instance) {
    return std::to_string(solve_reference(instance));
  };
  parts.fast = [](const Instance& instance) { return std::to_string(solve_fast(instance)); };
  parts.survey = [](const Instance& instance) {
    Surveyor surveyor(instance);
    simulate(instance, &surveyor);
    return std::move(surveyor.survey);
  };
  if constexpr (requires(Instance instance) { simulate_fork(instance, Fork{}); }) {
    parts.fork_changes_answer = [](const Instance& instance, const Fork& fork) {
      return simulate_fork(instance, fork) != solve_fast(instance);
    };
  }
  for (const auto& mistake : mistakes) parts.mistakes.push_back(mistake.info);
  parts.run_mistake = [mistakes](Solver solver, const Instance& instance) {
    return mistakes[solver.mistake].run(instance, solver.variant, nullptr);
  };
  parts.trace = [mistakes](Solver solver, const Instance& instance) {
    Recorder recorder(instance);
    if (solver.kind == Solver::Kind::mistake) {
      mistakes[solver.mistake].run(instance, solver.variant, &recorder);
    } else {
      solve_reference(instance, &recorder);
    }
    return std::move(recorder.trace);
  };
  return parts;
}

}  // namespace sharkfuzz
