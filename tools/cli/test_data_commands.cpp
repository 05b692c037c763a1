#include <fmt/core.h>

#include "tools/cli/shared_options.h"
#include "tools/folder/folder_problem.h"
#include "tools/pack/judges_trial.h"
#include "tools/pack/seal.h"
#include "tools/render/json_views.h"
#include "tools/render/page.h"
#include "tools/support/interrupt.h"

namespace sharkfuzz {
namespace {

constexpr Option kPackTo = {"out", "PATH",
                            "A new folder, or an archive if it ends in .zip (required)"};
constexpr Option kFormat = {"format", "NAME",
                            "The judge's layout: flat (the default), dmoj, hydro, kattis-2025, or "
                            "kattis, which is also domjudge"};
constexpr Option kTests = number_option(
    "tests", "N", "How many tests (default: 40, or as many as Hydro allows)", 1, 1000);
constexpr Option kAgainst = {
    "against", "PATH", "A wrong program, or a folder of them, that must fail two tests", true};
constexpr Option kFrom = {"from", "DIR",
                          "A campaign whose counterexamples and records may become tests", true};
constexpr Option kLicense = {"license", "NAME",
                             "The licence of a Kattis package (default: unknown)"};
constexpr Option kAuthor = {"author", "NAME", "The author and rights owner of a Kattis package"};
constexpr Option kMutants = number_option(
    "mutants", "N",
    "The most mutants to make of a folder's right solutions (default: 400; 0 for none)", 0, 10'000);
constexpr Option kForce = {
    "force", "",
    "Replace a pack that nobody has changed, with its seed and format, and reuse its work"};
constexpr Option kWithPrograms = {"with-programs", "",
                                  "Put the solutions into a flat, dmoj or hydro pack too"};
constexpr Option kGapsTo = {"out", "DIR",
                            "Write just the tests that close the gaps to this new folder"};

const Problem& packable_problem(const Invocation& call) {
  if (call.problem().oracle == OracleKind::none) require_answers(call.problem());
  if (call.problem().is_exam() && call.problem().solvers->are_programs())
    throw UserError(
        "a folder's tests are chosen by running its own programs, which solve one case. For tests "
        "in the exam form, use 'gen --exam' and 'solve --exam'");
  return call.problem();
}

Exit run_pack(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const Problem& problem = packable_problem(call);
  const Path out = arguments.required(kPackTo);
  const std::optional<SealedPack> old =
      arguments.has(kForce) && !out.empty() ? untouched_pack_at(out) : std::nullopt;
  if (old && old->problem != problem.name()) {
    throw UserError(
        fmt::format("{} holds the tests of {}, and not of {}. Remove it, or choose another --out",
                    out.string(), old->problem, problem.name()));
  }
  if (const std::optional<Path> html = arguments.text(kHtml); html && !out.empty()) {
    const Path within =
        weakly_canonical(absolute(*html)).lexically_relative(weakly_canonical(absolute(out)));
    if (!within.empty() && *within.begin() != "..")
      throw UserError("the page quotes the solutions, so --html must be outside --out");
  }
  const Packaging packaging{
      format_named(arguments.text(kFormat).value_or(old ? old->format : "flat")),
      out,
      arguments.text(kLicense).value_or("unknown"),
      arguments.text(kAuthor),
      arguments.duration(kTimeLimit),
      arguments.has(kWithPrograms),
      old ? Existing::replaced : Existing::refused};
  const Words against = arguments.all(kAgainst);
  const Words campaigns = arguments.all(kFrom);
  const SuiteRequest request{
      arguments.number(kTests).value_or(usual_test_count(problem, packaging)),
      seed_of(arguments).value_or(old ? old->seed : random_seed()),
      jobs_of(arguments),
      {against.begin(), against.end()},
      target_of(arguments, std::nullopt),
      {campaigns.begin(), campaigns.end()},
      arguments.number(kMutants).value_or(kDefaultMutants),
      packaging.is_kattis() ? packaging.limit_for(problem) : packaging.time_limit,
      !packaging.is_kattis()};
  const PageFile page(call);
  check_packaging(problem, packaging);
  if (old) request.memo->load(old->seal);

  call.console.cancellation = catch_interrupts();
  call.console.progress(phrase({"making candidates for the tests", "테스트 후보를 만드는 중"}), -1);
  JudgesTrial trial(problem, packaging, call.console);
  Suite suite = make_suite(call.catalog(), problem, request, call.console);
  trial.try_on(suite, request.jobs);
  call.console.progress(phrase({"writing the tests", "테스트를 저장하는 중"}), -1);
  const Bundle bundle = lay_out(problem, suite, packaging);
  // The old pack may have been changed or removed while the new one was made.
  write_bundle(bundle, out, old && untouched_pack_at(out) ? Existing::replaced : Existing::refused);
  request.memo->save(seal_of(bundle));
  call.console.print(arguments.has(kJson)
                         ? pack_json(problem, suite, packaging, call.style().locale)
                         : pack_text(problem, suite, packaging, call.style()));
  page.write([&] { return pack_page(problem, suite, packaging, call.style()); });
  return Exit::success;
}

Exit run_audit(const Invocation& call) {
  const Problem& problem = packable_problem(call);
  const std::optional<Path> out = call.arguments.text(kGapsTo);
  call.console.cancellation = catch_interrupts();
  call.console.progress(phrase({"reading the tests", "테스트를 읽는 중"}), -1);
  const Audit result = audit(problem,
                             {call.arguments.operands()[1], out, jobs_of(call.arguments),
                              call.arguments.number(kMutants).value_or(kDefaultMutants)},
                             call.console);
  call.console.print(call.arguments.has(kJson) ? audit_json(problem, result)
                                               : audit_text(result, out, call.style()));
  if (result.is_inconclusive()) return Exit::inconclusive;
  return result.has_gap() ? Exit::failure_found : Exit::success;
}

}  // namespace

std::vector<Command> test_data_commands() {
  return {
      {"pack",
       "PROBLEM --out PATH",
       1,
       1,
       "Write hard test data that a judge can import",
       "Each known mistake fails at least two tests. Each event that 'show' lists matters to the "
       "answer of some test, and each measure is as large in some test as the search could make "
       "it. For a folder, the tests also have every family of hard inputs that fits, take its "
       "right solutions to their extremes, kill their mutants and time out its slow programs. Each "
       "subtask gets hard tests of its own, and a time limit is advised. --time-limit also sets a "
       "Kattis or Hydro package's limit.",
       with_run_options({kPackTo, kFormat, kTests, kSeed, kAgainst, kFrom, kMutants, kForce,
                         kWithPrograms, kLicense, kAuthor, kHtml}),
       {"pack baby-shark --out tests",
        "pack fishing-king --format kattis --out fishingking.zip --against wrong/"},
       run_pack},
      {"audit",
       "PROBLEM DIR",
       2,
       2,
       "Grade existing test data",
       "Reports invalid inputs, wrong answers, mistakes that would pass, situations never met, "
       "kinds of hard test that are missing and mutants that live. DIR may be a .zip.",
       {kGapsTo, kMutants, kExam, kJobs, kJson},
       {"audit rain-wizard tests --out more-tests"},
       run_audit},
  };
}

}  // namespace sharkfuzz
