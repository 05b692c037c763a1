#include "tools/diagnosis/other_problem.h"

#include <algorithm>

#include "core/shape/input_error.h"
#include "tools/diagnosis/located_cause.h"
#include "tools/engine/time_outs.h"
#include "tools/problem/built_in.h"
#include "tools/problem/exam.h"
#include "tools/runner/exam_form.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kTwinCases = 48;
constexpr std::size_t kFormCases = 6;

// Whether the target passes `inputs`, and then `count` small cases, as a solution of `other`.
bool solves(const Problem& other, Referee& usual, std::vector<Case> inputs, std::size_t count) {
  Listener quiet;
  quiet.cancellation = usual.listener().cancellation;
  TargetSpec spec = usual.target().spec;
  spec.exam = other.is_exam();
  Referee referee(other, spec, static_cast<int>(usual.width()), quiet);
  const Deadline deadline(durations::kTryingAnotherProblem);
  const RunOptions options{.abandon_if = [&] { return deadline.passed(); },
                           .budget = durations::kProbeRun + 4 * short_limit_for(referee.target())};
  const std::vector<int> profiles = other.profiles_of(Cost::small);
  // Start with a batch of one, since most programs fail it. An exam's recipe 0 makes a single case,
  // so leftover state cannot get in the way.
  for (std::size_t made = 0, batch = 1; made < count; batch = 8, inputs.clear()) {
    for (; inputs.size() < batch && made < count; ++made)
      inputs.push_back(
          other.inputs->generate(profiles[made % profiles.size()], made,
                                 other.is_exam() ? 0 : static_cast<int>(made % kRecipes)));
    if (!std::ranges::all_of(run_all(referee, inputs, options, Patience::patient), &Trial::passed))
      return false;
  }
  return true;
}

std::optional<Cause> twin_solved_by(Referee& referee, const Finding& finding) {
  const Problem& problem = referee.problem();
  if (problem.info.statement.twin.empty()) return std::nullopt;
  Catalog catalog = {listing_named(built_in_index(), problem.info.statement.twin).bind()};
  const Problem& single = *catalog[0];
  const Problem& twin =
      problem.is_exam() ? exam_of(single, problem.info.exam_form, catalog) : single;
  std::vector<Case> inputs;
  try {
    inputs.push_back(
        twin.inputs->read(problem.inputs->write(finding.input), Strictness::strict).input);
  } catch (const InputError&) {
    // The counterexample is not a valid input of the twin, so go on without it.
  }
  if (!solves(twin, referee, inputs, kTwinCases)) return std::nullopt;
  return cause_of(Cause::Kind::other_problem,
                  {"It passes {0} small cases of {1}, {2} version of this problem. If that is the "
                   "one that you solved, check it as {1}.",
                   "이 문제의 {2} 버전인 {1} 문제에서는 작은 케이스 {0}개를 통과합니다. 그 문제의 "
                   "풀이라면 문제 이름을 {1} 쪽으로 바꿔 검사하세요."},
                  kTwinCases, twin.name(),
                  twin.info.statement.edition == Edition::twin ? Wording{"CodeTree's", "코드트리"}
                                                               : Wording{"BOJ's", "백준"});
}

bool may_print_labels(Referee& referee, const Finding& finding) {
  const std::optional<Blueprint> blueprint = referee.target().blueprint();
  return trimmed(finding.trial.outcome.output).starts_with('#') ||
         (blueprint && (contains(blueprint->text, "\"#") || contains(blueprint->text, "'#") ||
                        contains(blueprint->text, "`#")));
}

}  // namespace

std::optional<Cause> other_problem_solved_by(Referee& referee, const Finding& finding) {
  const Problem& problem = referee.problem();
  if (referee.target().solver || finding.flaky || finding.slow || !problem.inputs->can_generate() ||
      problem.info.files.submissions.call)
    return std::nullopt;
  if (problem.is_exam() && !contains(finding.trial.outcome.output, "#") &&
      solves(problem.single(), referee, {}, kFormCases))
    return cause_of(
        Cause::Kind::other_problem,
        {"It solves one case, and not T of them with '#t answer' lines. Check it without --exam.",
         "케이스 T개를 읽고 '#t 답' 형식으로 출력하는 대신 케이스 하나만 풉니다. --exam 옵션 없이 "
         "검사하세요."});
  if (!problem.is_exam() && may_print_labels(referee, finding)) {
    TargetSpec spec = referee.target().spec;
    spec.exam = true;
    Listener quiet;
    quiet.cancellation = referee.listener().cancellation;
    if (solves(*exam_of(problem, exam_form_read_by(problem, spec, quiet)), referee, {}, kFormCases))
      return cause_of(Cause::Kind::other_problem,
                      {"It reads several cases and prints '#t answer' lines, as in Samsung's test. "
                       "Check it with --exam.",
                       "삼성 시험처럼 케이스 여러 개를 읽고 '#t 답' 형식으로 출력합니다. --exam "
                       "옵션을 붙여 검사하세요."});
  }
  return twin_solved_by(referee, finding);
}

}  // namespace sharkfuzz
