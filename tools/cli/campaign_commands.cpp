#include "core/error.h"
#include "tools/campaign/format.h"
#include "tools/campaign/fuzz.h"
#include "tools/cli/shared_options.h"
#include "tools/render/json_views.h"
#include "tools/render/page.h"
#include "tools/support/interrupt.h"

namespace sharkfuzz {
namespace {

constexpr Option kDir = {"dir", "DIR", "The campaign's folder (required)"};
constexpr Option kShard = {
    "shard", "I/N",
    "Take the I-th of N disjoint shares of the cases, counted from 1. Needs --seed"};
constexpr Option kExhaustive = {"exhaustive", "",
                                "Try every input of the small worlds, instead of random cases"};

Report read_report(const Invocation& call, const std::vector<Path>& folders) {
  call.console.progress(phrase({"reading the results", "퍼징 결과를 읽는 중"}), -1);
  return report_on(call.catalog(), folders);
}

Exit print_report(const Invocation& call, const Report& report) {
  call.console.print(call.arguments.has(kJson) ? report_json(report, call.style().locale)
                                               : report_text(report, call.style()));
  if (!report.damage.empty())
    call.console.complain("the report is incomplete: " +
                          report.damage[0].sentence().in(Locale::en));
  switch (report.result()) {
    case Report::Result::failed:
      return Exit::failure_found;
    case Report::Result::incomplete:
      return Exit::unusable;
    case Report::Result::inconclusive:
      return Exit::inconclusive;
    case Report::Result::passed:
      break;
  }
  return Exit::success;
}

Shard shard_of(const Arguments& arguments) {
  if (!arguments.has(kShard)) return {};
  const std::optional<Shard> shard = parse_shard(arguments.required(kShard));
  if (!shard)
    throw UserError("--shard is '" + arguments.required(kShard) +
                    "', allowed I/N with I from 1 to N");
  if (!seed_of(arguments))
    throw UserError("--shard needs --seed, so that all shards divide the same cases");
  return *shard;
}

Exit run_fuzz(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  FuzzRequest request{.target = target_of(arguments, second_operand(arguments)),
                      .jobs = jobs_of(arguments),
                      .folder = arguments.required(kDir),
                      .duration = arguments.duration(kFor),
                      .cases = arguments.number(kCases),
                      .seed = seed_of(arguments),
                      .shard = shard_of(arguments),
                      .exhaustive = arguments.has(kExhaustive),
                      .may_change_target = !arguments.operands().empty() || arguments.has(kSolver)};
  if (!arguments.operands().empty()) {
    request.problems = {&call.problem()};
  } else if (arguments.has(kCmd)) {
    throw UserError("--cmd needs a PROBLEM");
  } else {
    for (const auto& problem : call.catalog()) request.problems.push_back(&call.in_form(*problem));
  }
  if (const Problem& single = request.problems[0]->single();
      wants_exam(arguments) && !single.info.can_change_inputs())
    throw UserError("a campaign with --exam reads its cases back, and for that " + single.name() +
                    " needs an input.shape or a validator");
  call.console.cancellation = catch_interrupts();
  call.console.progress(phrase({"starting the campaign", "퍼징을 시작하는 중"}), -1);
  fuzz(request, call.console);
  return print_report(call, read_report(call, {request.folder}));
}

Exit run_report(const Invocation& call) {
  const PageFile page(call);
  const Words& folders = call.arguments.operands();
  const Report report = read_report(call, {folders.begin(), folders.end()});
  page.write([&] { return report_page(report, call.style()); });
  return print_report(call, report);
}

}  // namespace

std::vector<Command> campaign_commands() {
  return {
      {"fuzz",
       "[PROBLEM [TARGET]] --dir DIR",
       0,
       2,
       "Keep testing, group the failures, and resume at any time",
       "Without PROBLEM, it tests every fast solver against its reference. The same command "
       "resumes, and --for and --cases count for this run. With neither, it runs until it is "
       "interrupted.",
       with_run_options({kDir, kCmd, kSolver, kFor, kCases, kSeed, kShard, kExhaustive}),
       {"fuzz --dir night --for 8h",
        "fuzz baby-shark solution.cpp --dir night --seed 7 --shard 2/4"},
       run_fuzz},
      {"report",
       "DIR...",
       1,
       kAnyNumber,
       "Merge campaign folders into one report",
       "Nothing is counted twice, and nothing in the folders is changed. A damaged or missing file "
       "is named, and then the exit status is never 0.",
       {kHtml, kJson},
       {"report night", "report laptop/night server/night --html report.html"},
       run_report},
  };
}

}  // namespace sharkfuzz
