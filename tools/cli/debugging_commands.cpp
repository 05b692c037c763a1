#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "tools/cli/shared_options.h"
#include "tools/problem/input_files.h"
#include "tools/render/json_views.h"
#include "tools/render/page.h"
#include "tools/support/durations.h"
#include "tools/support/interrupt.h"
#include "tools/toolchain/precompiled_header.h"

namespace sharkfuzz {
namespace {

constexpr Option kInput = {"input", "FILE", "Run just this input, and shrink it if it fails", true};
constexpr Option kNoSaved = {"no-saved", "", "Do not try saved counterexamples first"};
constexpr Option kNoShrink = {"no-shrink", "", "Report the failing case as it was found"};
constexpr Option kShrinkFor = duration_option("shrink-for", "Time for shrinking (default: 20s)");
constexpr Option kFixFor = {
    "fix-for", "D", "Time to look for an edit that mends the program (default: 10s; 0s for none)",
    false, Option::Type::duration_or_zero};
constexpr Option kSaveTo = {"out", "DIR",
                            "Where counterexamples are kept (default: counterexamples/PROBLEM)"};
constexpr Option kVerbose = {"verbose", "",
                             "If nothing fails, list the profiles and situations that were tried"};
constexpr Option kBeside = {"solver", "NAME", "Show this mistake's run beside the right one"};
constexpr Option kStep = {"step", "K[-L]", "Draw these steps in full. Step 0 is the input"};

Exit run_check(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const Problem& problem = call.problem();
  CheckRequest request{
      .target = target_of(arguments, second_operand(arguments)),
      .jobs = jobs_of(arguments),
      .plan = {.seed = seed_of(arguments).value_or(random_seed()), .profile = profile_of(call)},
      .cases = arguments.number(kCases),
      .duration = arguments.duration(kFor),
      .use_saved = !arguments.has(kNoSaved),
      .folder = arguments.text(kSaveTo).value_or(default_counterexample_folder(problem))};
  if (arguments.has(kShrinkFor)) request.shrink_budget = arguments.duration(kShrinkFor);
  if (arguments.has(kNoShrink)) request.shrink_budget.reset();
  for (const std::string& file : arguments.all(kInput))
    request.inputs.push_back(load_input(problem, file, call.console));
  if (const Seconds time = arguments.duration(kFixFor).value_or(durations::kFixing);
      time > Seconds(0))
    request.fix_budget = time;
  const PageFile page(call);
  if (!arguments.has(kJson)) {
    request.on_found = [&](const CheckResult& found) {
      call.console.show(counterexample_text(problem, found, call.style()));
    };
    request.on_explained = [&](const CheckResult& found) {
      call.console.show(reasons_text(problem, found, call.style()));
    };
  }

  call.console.cancellation = catch_interrupts();
  call.console.progress(phrase({"checking {0}", "검사하는 중: {0}"}, request.target.name), -1);
  // Its destructor waits for a header to be precompiled, so the report is shown before that.
  const HeaderMaker headers(call.console);
  CheckResult result = check(problem, request, call.console);
  try {
    page.write([&] { return check_page(problem, result, call.style()); });
  } catch (const UserError& error) {
    result.error = error.what();
  }
  call.console.show(arguments.has(kJson)      ? check_json(problem, result, call.style().locale)
                    : result.finding          ? mend_text(result, call.style())
                    : arguments.has(kVerbose) ? verbose_check_text(problem, result, call.style())
                                              : check_text(problem, result, call.style()));
  if (result.error) {
    call.console.complain(*result.error);
    return Exit::unusable;
  }
  if (result.finding) return Exit::failure_found;
  return result.missing ? Exit::inconclusive : Exit::success;
}

std::optional<StepRange> steps_of(const Arguments& arguments, std::size_t steps) {
  const std::optional<std::string> text = arguments.text(kStep);
  if (!text) return std::nullopt;
  const std::size_t dash = text->find('-');
  const std::optional<std::uint64_t> first = parse_number(text->substr(0, dash));
  const std::optional<std::uint64_t> last =
      dash == std::string::npos ? first : parse_number(text->substr(dash + 1));
  if (!first || !last || *first > *last || *first >= steps) {
    throw UserError(fmt::format("--step is '{}', allowed K or K-L, and this run has steps 0..{}",
                                *text, steps - 1));
  }
  return StepRange{*first, std::min<std::size_t>(*last, steps - 1)};
}

Exit run_explain(const Invocation& call) {
  const Problem& problem = call.problem();
  require_answers(problem);
  const Solver solver = solver_of(call);
  const PageFile page(call);
  const Path file = second_operand(call.arguments).value_or("-");
  const Case input = load_input(problem, file, call.console);
  call.console.progress(phrase(kSolving, input_name(file)), -1);
  if (problem.solvers->are_programs()) {
    if (call.arguments.has(kStep))
      throw UserError("--step is for the built-in problems, whose runs have steps");
    const Solved solved = solve_to_show(problem, input, solver, call.console.cancellation);
    page.write([&] { return solved_page(solved, file, call.style()); });
    call.console.print(call.arguments.has(kJson) ? solved_json(solved)
                                                 : solved_text(solved, call.style()));
    return Exit::success;
  }
  const Explanation explanation = explain(problem, input, variant_wrong_on(problem, input, solver));
  const std::optional<StepRange> range = steps_of(call.arguments, explanation.steps());
  page.write([&] {
    return explanation_page(explanation, file, range ? std::optional(range->first) : std::nullopt,
                            call.style());
  });
  call.console.print(call.arguments.has(kJson)
                         ? explanation_json(explanation, range, call.style().locale)
                         : explanation_text(explanation, range, call.style()));
  return Exit::success;
}

}  // namespace

std::vector<Command> debugging_commands() {
  return {
      {"check",
       "PROBLEM [TARGET]",
       1,
       2,
       "Find, shrink and explain an input that a solution gets wrong",
       "PROBLEM is the name of a built-in problem, or a folder or .zip such as ./my-problem, which "
       "may be a testcase.ac, Polygon or Kattis package. TARGET is a source file or an executable. "
       "Small cases run first, on all cores, until one fails. Without --cases or --for, it runs "
       "for 10 s, and longer until every profile has had a case. A pass needs the answers to 30 "
       "different inputs checked, for which it goes on for up to a minute. With fewer, the verdict "
       "is inconclusive.",
       with_run_options({kCmd, kSolver, kSeed, kCases, kFor, kProfile, kInput, kNoSaved, kNoShrink,
                         kShrinkFor, kFixFor, kSaveTo, kHtml, kVerbose}),
       {"check ./my-problem solution.cpp", "check baby-shark solution.py",
        "check 17143 Main.java --for 1m --html why.html",
        "check rain-wizard --cmd './a.out --quiet' --input case.txt"},
       run_check},
      {"explain",
       "PROBLEM [FILE]",
       1,
       2,
       "Draw the correct run of an input, step by step",
       "Without FILE, or with -, the input comes from standard input. A long run is summarised. "
       "For a folder, it draws the input by its fields and gives the answer.",
       {kBeside, kStep, kExam, kHtml, kJson},
       {"explain baby-shark case.txt",
        "explain rain-wizard case.txt --solver diagonals-wrap --html run.html"},
       run_explain},
  };
}

}  // namespace sharkfuzz
