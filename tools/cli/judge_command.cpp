#include <algorithm>

#include "core/error.h"
#include "tools/cli/shared_options.h"
#include "tools/render/judgement_views.h"
#include "tools/render/page.h"
#include "tools/support/interrupt.h"
#include "tools/toolchain/program_files.h"

namespace sharkfuzz {
namespace {

constexpr Option kData = {"data", "DIR",
                          "A folder or .zip of tests in any usual layout, up to 256 MiB (default: "
                          "tests as hard as those of pack)"};

constexpr Option kCsv = {"csv", "FILE", "Also write a row for each program, for a spreadsheet"};

Exit run_judge(const Invocation& call) {
  const Problem& problem = call.problem();
  const Words given = call.operands_after_problem();
  JudgeRequest request{.data = call.arguments.text(kData), .jobs = jobs_of(call.arguments)};
  std::vector<UnusedFile> unused;
  for (const Path& file : programs_in({given.begin(), given.end()}, unused))
    request.targets.push_back(target_of(call.arguments, file));
  if (given.empty()) request.targets.push_back(target_of(call.arguments, std::nullopt));
  request.is_a_class =
      given.size() > 1 || (given.size() == 1 && std::filesystem::is_directory(given[0]));
  const PageFile page(call);
  const std::optional<Path> csv = call.arguments.text(kCsv);
  if (csv) require_own_csv(*csv);
  if (csv && call.arguments.text(kHtml) == csv->native())
    throw UserError("--csv and --html name the same file");
  request.explains =
      request.is_a_class || csv || call.arguments.has(kHtml) || call.arguments.has(kJson);

  call.console.cancellation = catch_interrupts();
  JudgeResult result = judge(problem, request, call.console);
  if (result.targets.empty()) call.console.cancellation.throw_if_requested();
  result.unused.insert(result.unused.begin(), unused.begin(), unused.end());
  call.console.print(call.arguments.has(kJson)
                         ? judgement_json(problem, result, call.style().locale)
                         : judgement_text(problem, result, call.style()));
  // After the verdicts, so that a file that cannot be written does not lose them.
  try {
    if (csv) write_file(*csv, judgement_csv(problem, result));
    page.write([&] { return class_page(problem, result, call.style()); });
  } catch (const UserError& error) {
    call.console.complain(error.what());
    return Exit::unusable;
  }
  return std::ranges::all_of(result.targets, &JudgedTarget::passed) ? Exit::success
                                                                    : Exit::failure_found;
}

}  // namespace

std::vector<Command> judging_commands() {
  return {
      {"judge",
       "PROBLEM [TARGET...]",
       1,
       kAnyNumber,
       "Run solutions on a set of tests, like a judge",
       "Prints the verdict, time and memory of each test. Several files, or a folder of them, give "
       "a table of programs against tests, with scores and the commonest mistakes. A missing "
       "answer comes from the reference, "
       "and a wrong one stops the command. Every file that is not used is named.",
       with_run_options({kCmd, kSolver, kData, kCsv, kHtml}),
       {"judge fishing-king solution.cpp",
        "judge baby-shark submissions/ --data tests.zip --csv marks.csv --html class.html"},
       run_judge},
  };
}

}  // namespace sharkfuzz
