#include "tools/runner/target.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/shell_words.h"
#include "tools/runner/built_in_target.h"
#include "tools/runner/process_target.h"
#include "tools/toolchain/scripted_program.h"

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
    if (file && spec.kind == TargetSpec::Kind::file && is_same_file(*file, spec.name))
      return solver;
  }
  return std::nullopt;
}

// A package's only right solution can still be tried for time, memory and crashes.
bool is_its_own_oracle(const Problem& problem, const TargetSpec& spec) {
  return problem.oracle == OracleKind::accepted && !problem.info.has_fast &&
         spec.kind == TargetSpec::Kind::file && solver_in(problem, spec) == kReference;
}

void apply_setup(const ProgramSetup& setup, const Path& file, TargetSpec& spec) {
  if (!spec.language) spec.language = setup.language;
  for (const Path& other : setup.other_files) {
    const std::string name = other.lexically_relative(file.parent_path());
    spec.companions.push_back({name, with_replacements(read_file(other), spec.replacements)});
    if (language_of(other) != nullptr) spec.other_sources.push_back(name);
  }
}

void build_as_the_judge_does(const SubmissionRules& rules, TargetSpec& spec) {
  spec.judge_finds_main_class = rules.finds_main_class;
  spec.is_a_solution = true;
  spec.call = rules.call;
  if (rules.uses_pypy && spec.kind == TargetSpec::Kind::file && !spec.language &&
      language_of(spec.name) == &language_named("python") && find_tool(language_named("pypy")))
    spec.language = "pypy";
}

// Throws CompileError if the judge would turn the source down without running it.
void require_admitted(const SubmissionRules& rules, const TargetSpec& spec) {
  const Language* language = language_of(spec.name);
  if (spec.kind != TargetSpec::Kind::file || language == nullptr) return;
  if (rules.languages && std::ranges::none_of(*rules.languages, [&](const std::string& name) {
        return language_named(name).file_name == language->file_name;
      }))
    throw CompileError(fmt::format("{} is in {}, which the package's 'languages' does not allow",
                                   spec.name, language->name));
  if (rules.source_bytes && read_file(spec.name).size() > *rules.source_bytes)
    throw CompileError(fmt::format("{} is longer than the {} KiB that the package's 'code' allows",
                                   spec.name, *rules.source_bytes >> 10U));
}

}  // namespace

TargetSpec spec_of_own_file(const ProblemFiles& files, const Path& file, Role role) {
  TargetSpec spec{.kind = TargetSpec::Kind::file,
                  .name = file,
                  .replacements = files.constants,
                  .has_scripts = has_scripts(file)};
  apply_setup(files.setup_of(file), file, spec);
  if (role != Role::helper) build_as_the_judge_does(files.submissions, spec);
  return spec;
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
      : problem.info.is_interactive() && problem.oracle == OracleKind::naive
          ? problem.name() + " is judged by its interactor, and has no solver of its own"
          : problem.name() + " has no right solution that can be run",
      "sharkfuzz " + quote_command(problem.command("check", {"solution.cpp"}))));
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
  if (!files.constants.empty() &&
      from_anywhere(program.name).native().starts_with(from_anywhere(files.root).native()))
    program.replacements = files.constants;
  for (const auto& [file, setup] : files.setups) {
    if (program.companions.empty() && is_same_file(file, program.name))
      apply_setup(setup, file, program);
  }
  build_as_the_judge_does(files.submissions, program);
  require_admitted(files.submissions, program);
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
