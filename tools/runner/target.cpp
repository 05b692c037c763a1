#include "tools/runner/target.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/shell_words.h"
#include "tools/runner/built_in_target.h"
#include "tools/runner/process_target.h"

namespace sharkfuzz {
namespace {

std::optional<Solver> solver_in(const Problem& problem, const TargetSpec& spec) {
  if (spec.kind == TargetSpec::Kind::solver) return problem.solver_named(spec.name);
  if (problem.is_exam()) return std::nullopt;
  std::vector<Solver> solvers = {kReference, kFast};
  for (int mistake = 0; mistake < std::ssize(problem.info.mistakes); ++mistake)
    solvers.push_back({Solver::Kind::mistake, mistake});
  for (const Solver solver : solvers) {
    const std::optional<Path> file = problem.file_of(solver);
    std::error_code ignored;
    if (file && spec.kind == TargetSpec::Kind::file &&
        std::filesystem::equivalent(*file, spec.name, ignored))
      return solver;
  }
  return std::nullopt;
}

// A package's only right solution can still be tried for time, memory and crashes.
bool is_its_own_oracle(const Problem& problem, const TargetSpec& spec) {
  return problem.oracle == OracleKind::accepted && !problem.info.has_fast &&
         spec.kind == TargetSpec::Kind::file && solver_in(problem, spec) == kReference;
}

}  // namespace

TargetSpec spec_of_own_file(const ProblemFiles& files, const Path& file) {
  return {.kind = TargetSpec::Kind::file,
          .name = file,
          .language = files.setup_of(file).language,
          .replacements = files.constants};
}

void require_an_oracle_for(const Problem& problem, const TargetSpec& spec) {
  if (problem.info.is_built_in) return;
  if (problem.is_exam() && spec.kind == TargetSpec::Kind::solver)
    throw UserError(
        "a folder's own programs solve one case, so with --exam, name the program to test");
  if (problem.info.has_fast || is_its_own_oracle(problem, spec)) return;
  const std::optional<Solver> solver = solver_in(problem, spec);
  if (solver != kFast && solver != kReference) return;
  throw UserError(fmt::format(
      "{}. Name the program to test, as in: {}",
      problem.file_of(kReference)
          ? fmt::format("{} is the only solver of {}, so there is nothing to compare it with",
                        problem.describe(kReference), problem.name())
          : problem.name() + " has no right solution that can be run",
      quote_command({"sharkfuzz", "check", problem.address(), "solution.cpp"})));
}

std::unique_ptr<Target> make_target(const Problem& problem, const TargetSpec& spec,
                                    Listener& listener) {
  if (spec.kind == TargetSpec::Kind::solver && problem.info.is_built_in)
    return make_built_in_target(problem, spec, listener.cancellation);
  require_an_oracle_for(problem, spec);
  const bool is_unchecked = is_its_own_oracle(problem, spec);
  const std::optional<Solver> solver = is_unchecked ? std::nullopt : solver_in(problem, spec);
  TargetSpec program = spec;
  if (solver && spec.kind == TargetSpec::Kind::solver) {
    program.kind = TargetSpec::Kind::file;
    program.name = problem.file_of(*solver).value();
  }
  const ProblemFiles& files = problem.info.files;
  for (const auto& [file, setup] : files.setups) {
    std::error_code ignored;
    if (!program.language && std::filesystem::equivalent(file, program.name, ignored))
      program.language = setup.language;
  }
  if (!files.constants.empty() &&
      from_anywhere(program.name).native().starts_with(from_anywhere(files.root).native()))
    program.replacements = files.constants;
  std::unique_ptr<Target> target = make_process_target(problem, program, Role::judged, listener);
  target->spec = spec;
  target->solver = solver;
  target->is_its_own_oracle = is_unchecked;
  if (is_unchecked) {
    target->warnings.push_back(phrase(
        {"it is the problem's only right solution, so its answers were compared with its own",
         "문제의 유일한 정답 코드여서 자기 자신의 답과 비교했습니다"}));
  }
  return target;
}

bool behave_alike(const Outcome& a, const Outcome& b) {
  return !a.abandoned && !b.abandoned && a.verdict == b.verdict &&
         (a.verdict != Verdict::passed || Comparison().matches(a.output, b.output));
}

}  // namespace sharkfuzz
