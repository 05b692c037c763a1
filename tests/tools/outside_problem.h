#pragma once

#include <atomic>
#include <functional>

#include "tests/support.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

// The first three profiles of baby-shark, with solvers that misbehave as outside programs can.
struct OutsideProblem : Problem {
  // Gets the board's side and the right solution, and gives what the solver does instead.
  using Behaviour = std::function<std::optional<Solution>(long long side, Solution right)>;

  static Behaviour right() {
    return [](long long /*side*/, Solution solution) { return solution; };
  }
  static Behaviour from_side(long long least, const std::optional<Solution>& instead) {
    return [=](long long side, Solution solution) {
      return side >= least ? instead : std::move(solution);
    };
  }
  static Behaviour slow_from(long long side) { return from_side(side, std::nullopt); }

  explicit OutsideProblem(Behaviour reference, Behaviour fast = nullptr,
                          OracleKind kind = OracleKind::naive)
      : Problem(problem("baby-shark")) {
    info.profiles.erase(info.profiles.begin() + 3, info.profiles.end());
    // Local search on each takes long.
    info.situations.measures.clear();
    info.folder = "";
    info.has_fast = fast != nullptr;
    solvers = std::make_shared<Misbehaving>(std::move(reference), std::move(fast), reference_runs);
    oracle = kind;
  }

  mutable std::atomic<int> reference_runs = 0;

 private:
  struct Misbehaving final : Solvers {
    Misbehaving(Behaviour of_reference, Behaviour of_fast, std::atomic<int>& counter)
        : reference(std::move(of_reference)), fast(std::move(of_fast)), reference_runs(counter) {}

    bool are_programs() const override { return true; }
    Solution solve(Solver solver, const Case& input) const override {
      return baby.solvers->solve(solver, input);
    }
    std::optional<Solution> attempt(Solver solver, const Case& input,
                                    const Attempt& how) const override {
      if (solver.kind == Solver::Kind::mistake) return solve(solver, input);
      if (how.cancellation.requested()) return std::nullopt;
      if (solver == kReference) ++reference_runs;
      return (solver == kFast ? fast : reference)(baby.inputs->size(input).extent,
                                                  solve(kFast, input));
    }

    const Problem& baby = problem("baby-shark");
    Behaviour reference;
    Behaviour fast;
    std::atomic<int>& reference_runs;
  };
};

// A baby-shark board with one fish, of this size, beside the shark. With size 1 its answer is 1.
inline std::string sea_text(int side, int fish = 1) {
  std::string text = std::to_string(side) + "\n9 " + std::to_string(fish);
  for (int cell = 2; cell < side * side; ++cell) text += cell % side == 0 ? "\n0" : " 0";
  return text + "\n";
}

inline Case sea_case(int side, int fish = 1) {
  return case_of(problem("baby-shark"), sea_text(side, fish));
}

inline long long side_of_sea(const Case& input) {
  return problem("baby-shark").inputs->size(input).extent;
}

inline TargetSpec command_target(const std::string& command) {
  return {.kind = TargetSpec::Kind::command, .name = command};
}

// Its time limit is so long that a busy machine cannot change the verdict.
inline TargetSpec unhurried_command(const std::string& command) {
  TargetSpec target = command_target(command);
  target.time_limit = Seconds(60);
  return target;
}

}  // namespace sharkfuzz
