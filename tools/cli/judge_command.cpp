#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "tools/cli/shared_options.h"
#include "tools/judge/marks_file.h"
#include "tools/judge/submissions.h"
#include "tools/process/confinement.h"
#include "tools/render/judgement_views.h"
#include "tools/render/page.h"
#include "tools/support/interrupt.h"

namespace sharkfuzz {
namespace {

constexpr Option kCsv = {"csv", "FILE", "Also write a row for each program, for a spreadsheet"};

// What a submission must not read: the answers, the other submissions and the marks.
HiddenPaths secrets_of(const Invocation& call, const Submissions& submissions) {
  HiddenPaths paths = submissions.places();
  const ProblemFiles& problem = call.problem().info.files;
  if (!problem.address.empty()) paths.insert(paths.end(), {problem.root, problem.address});
  for (const Option& option : {kData, kCsv, kHtml}) {
    if (const std::optional<std::string> path = call.arguments.text(option))
      paths.emplace_back(*path);
  }
  return paths;
}

// Whether a file is one of the lesser sources of a package's program of several.
bool is_part_of_another(const ProblemFiles& files, const Path& source) {
  for (const auto& [main, setup] : files.setups) {
    for (const Path& other : setup.other_files) {
      if (is_same_file(other, source)) return true;
    }
  }
  return false;
}

void require_confinement() {
  const std::optional<std::string>& obstacle = confinement_obstacle();
  if (!obstacle || is_usual_confinement_lifted()) return;
  throw UserError(fmt::format(
      "nothing was judged, since the programs cannot be confined here, and one could read the "
      "answers or change the marks: {}. To run them with your full rights all the same, add "
      "--unconfined",
      *obstacle));
}

Exit status_of(const JudgeResult& result) {
  if (std::ranges::any_of(result.targets, &JudgedTarget::failed)) return Exit::failure_found;
  return std::ranges::all_of(result.targets, &JudgedTarget::passed) ? Exit::success
                                                                    : Exit::inconclusive;
}

Exit run_judge(const Invocation& call) {
  const Problem& problem = call.problem();
  const PageFile page(call);
  const std::optional<Path> csv = call.arguments.text(kCsv);
  const std::optional<Path> html = call.arguments.text(kHtml);
  if (csv) require_replaceable_marks(*csv);
  if (csv && html && weakly_canonical(absolute(*csv)) == weakly_canonical(absolute(*html)))
    throw UserError("--csv and --html name the same file");

  call.console.cancellation = catch_interrupts();
  const Submissions submissions(call.operands_after_problem());
  JudgeRequest request{.data = call.arguments.text(kData),
                       .jobs = jobs_of(call.arguments),
                       .is_a_class = submissions.is_a_class()};
  if (submissions.files().size() > 1) require_confinement();
  const HiddenPaths secrets = secrets_of(call, submissions);
  for (const auto& [path, name] : submissions.files()) {
    if (submissions.is_a_class() && is_part_of_another(problem.info.files, path)) continue;
    request.targets.push_back({target_of(call.arguments, path), name});
    request.targets.back().spec.hidden = secrets;
  }
  if (request.targets.empty()) request.targets.push_back({target_of(call.arguments, std::nullopt)});
  request.explains = request.is_a_class || csv || html || call.arguments.has(kJson);

  call.console.progress(phrase({"preparing the tests", "테스트를 준비하는 중"}), -1);
  JudgeResult result = judge(problem, request, call.console);
  if (result.targets.empty()) call.console.cancellation.throw_if_requested();
  result.unused.insert(result.unused.begin(), submissions.unused().begin(),
                       submissions.unused().end());
  call.console.print(call.arguments.has(kJson)
                         ? judgement_json(problem, result, call.style().locale)
                         : judgement_text(problem, result, call.style()));
  // No file is written after an interruption, since part of a class could be taken for all of it.
  if (result.interrupted) {
    call.console.complain(fmt::format("interrupted after {} of {} programs{}",
                                      result.targets.size(), request.targets.size(),
                                      csv || html ? ", so no file was written" : ""));
    return Exit::unusable;
  }
  // The files are written after the verdicts are shown, so that a failed write does not lose them.
  try {
    if (csv) write_marks(*csv, judgement_csv(problem, result));
    page.write([&] { return class_page(problem, result, call.style()); });
  } catch (const UserError& error) {
    call.console.complain(error.what());
    return Exit::unusable;
  }
  return status_of(result);
}

}  // namespace

std::vector<Command> judging_commands() {
  return {
      {"judge",
       "PROBLEM [TARGET...]",
       1,
       kAnyNumber,
       "Run solutions on a set of tests, like a judge",
       "Prints the verdict, time and memory of each test. Several files, or a folder or .zip of "
       "them, give a table of programs against tests, with scores and the commonest mistakes. A "
       "missing answer comes from the reference, and a wrong answer file stops the command. Every "
       "file that is not used is named, except what pack writes beside its tests.",
       with_run_options({kCmd, kSolver, kData, kCsv, kHtml}),
       {"judge fishing-king solution.cpp",
        "judge baby-shark submissions/ --data tests.zip --csv marks.csv --html class.html"},
       run_judge},
  };
}

}  // namespace sharkfuzz
