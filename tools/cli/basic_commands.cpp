#include <fmt/core.h>

#include <algorithm>
#include <variant>

#include "core/error.h"
#include "core/terminal_text.h"
#include "tools/cli/manual.h"
#include "tools/cli/shared_options.h"
#include "tools/export/export.h"
#include "tools/problem/input_files.h"
#include "tools/render/json_views.h"
#include "tools/search/saved_cases.h"
#include "tools/support/parallel.h"

namespace sharkfuzz {
namespace {

constexpr Option kStrict = {"strict", "",
                            "Also reject extra blanks, CRLF line ends and other untidy text"};
constexpr Option kIndex =
    number_option("index", "I", "Which case, counted from 0, as 'check' numbers them (default: 0)",
                  0, kSeedLimit - 1);
constexpr Option kCount = number_option(
    "count", "N", "How many cases to write, from --index on. Needs --out", 1, 1'000'000);
constexpr Option kCasesTo = {"out", "DIR", "Write files DIR/INDEX.in in place of printing"};

Words input_files(const Invocation& call) {
  const Words files = call.operands_after_problem();
  return files.empty() ? Words{"-"} : files;
}

double share(std::size_t done, std::size_t all) {
  return static_cast<double>(done) / static_cast<double>(all);
}

Exit run_solve(const Invocation& call) {
  const Problem& problem = call.problem();
  require_answers(problem);
  const Solver solver = solver_of(call);
  const Words files = input_files(call);
  // Each file's answer or error is kept, so that both come out in the order of the files.
  std::vector<std::variant<Solution, UserError>> results(files.size());
  Pool(std::min<int>(available_cores(), files.size()))
      .for_each(files.size(), [&](int /*worker*/, std::size_t i) {
        try {
          const Case input = load_input(problem, files[i], call.console);
          call.console.progress(phrase(kSolving, input_name(files[i])), share(i, files.size()));
          results[i] = problem.solvers->solve(solver, input);
        } catch (const UserError& error) {
          results[i] = error;
        }
      });
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (const auto* error = std::get_if<UserError>(&results[i])) throw *error;
    const Solution& solution = std::get<Solution>(results[i]);
    if (solution.ending != Ending::answered) {
      call.console.complain(fmt::format("{} gives no answer for {}: {}", problem.name_of(solver),
                                        input_name(files[i]), ending_of(solution).in(Locale::en)));
      return Exit::failure_found;
    }
    call.console.print(answer_file_text(problem, solution.output));
  }
  return Exit::success;
}

Exit run_validate(const Invocation& call) {
  const Problem& problem = call.problem();
  const Strictness strictness =
      call.arguments.has(kStrict) ? Strictness::strict : Strictness::lenient;
  if (!problem.info.shape && !problem.single().info.can_change_inputs())
    throw UserError(
        problem.name() +
        " has neither an input.shape nor a validator, so nothing says which inputs are valid");
  Exit status = Exit::success;
  const Words files = input_files(call);
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::string& file = files[i];
    std::optional<std::string> bytes;
    try {
      bytes = read_file(file);
      call.console.progress(phrase({"validating {0}", "입력을 검증하는 중: {0}"}, input_name(file)),
                            share(i, files.size()));
      parse_input(problem, input_name(file), *bytes, call.console, strictness);
      call.console.print(printable(input_name(file)) + ": ok\n");
    } catch (const UserError& error) {
      if (bytes)
        call.console.print(printable(error.what()) + "\n");
      else
        call.console.complain(error.what());
      status = std::max(status, bytes ? Exit::failure_found : Exit::unusable);
    }
  }
  return status;
}

Exit run_gen(const Invocation& call) {
  const Arguments& arguments = call.arguments;
  const Problem& problem = call.problem();
  const Schedule schedule(
      problem, {.seed = seed_of(arguments).value_or(random_seed()), .profile = profile_of(call)});
  const std::uint64_t first = arguments.number(kIndex).value_or(0);
  const std::uint64_t count = arguments.number(kCount).value_or(1);
  if (arguments.has(kCount) && !arguments.has(kCasesTo)) throw UserError("--count needs --out DIR");
  if (!seed_of(arguments))
    call.console.note(phrase({"seed {0}", "시드 {0}"}, schedule.plan().seed));
  const auto text_of = [&](std::uint64_t index) {
    call.console.progress(phrase({"making case {0} of {1}", "케이스 {1}개 중 {0}번째를 만드는 중"},
                                 index - first + 1, count),
                          share(index - first, count));
    return problem.inputs->write(schedule.at(index));
  };
  if (!arguments.has(kCasesTo)) {
    call.console.print(text_of(first));
    return Exit::success;
  }

  const auto file_of = [&](std::uint64_t index) {
    return Path(arguments.required(kCasesTo)) / fmt::format("{:06}.in", index);
  };
  for (std::uint64_t index = first; index < first + count; ++index) {
    if (std::filesystem::exists(file_of(index)) && read_file(file_of(index)) != text_of(index)) {
      throw UserError(file_of(index).string() +
                      " already exists and holds something else, so nothing was written");
    }
  }
  for (std::uint64_t index = first; index < first + count; ++index)
    write_file(file_of(index), text_of(index));
  return Exit::success;
}

Exit run_source(const Invocation& call) {
  call.console.print(export_solver(call.problem(), solver_of(call)));
  return Exit::success;
}

Exit run_show(const Invocation& call) {
  call.console.print(call.arguments.has(kJson) ? show_json(call.problem(), call.style().locale)
                                               : show_text(call.problem(), call.style()));
  return Exit::success;
}

Exit run_list(const Invocation& call) {
  call.console.print(call.arguments.has(kJson)
                         ? list_json(call.problems.index(), call.style().locale)
                         : list_text(call.problems.index(), call.style()));
  return Exit::success;
}

Exit run_manual(const Invocation& call) {
  const std::string& form = call.arguments.operands()[0];
  if (form != "man" && form != "bash" && form != "markdown")
    throw UserError("the form is '" + form + "', allowed man, bash or markdown");
  call.console.print(form == "man"    ? man_page()
                     : form == "bash" ? bash_completion(call.catalog())
                                      : markdown_reference());
  return Exit::success;
}

}  // namespace

std::vector<Command> basic_commands() {
  return {
      {"solve",
       "PROBLEM [FILE...]",
       1,
       kAnyNumber,
       "Print the answer to each input",
       "Without FILE, or with -, the input comes from standard input.",
       {kSolver, kExam},
       {"solve baby-shark case.txt", "solve 17143 tests/*.in --solver reference"},
       run_solve},
      {"validate",
       "PROBLEM [FILE...]",
       1,
       kAnyNumber,
       "Say whether inputs obey the rules",
       "An error gives the file, line and column, what was found and what is allowed.",
       {kStrict, kExam},
       {"validate rain-wizard tests/*.in --strict"},
       run_validate},
      {"gen",
       "PROBLEM",
       1,
       1,
       "Make valid inputs",
       "A case depends only on the problem, the seed, the profile and its index.",
       {kSeed, kProfile, kIndex, kCount, kCasesTo, kExam},
       {"gen baby-shark --profile maze --seed 1", "gen fishing-king --count 100 --out cases"},
       run_gen},
      {"source",
       "PROBLEM",
       1,
       1,
       "Print a solver as one C++17 file",
       "It is made from the source that sharkfuzz itself runs. "
       "For a folder, it is that solver's file.",
       {kSolver, kExam},
       {"source rain-wizard > fast.cpp"},
       run_source},
      {"show",
       "PROBLEM",
       1,
       1,
       "Show a problem",
       "Prints its statement, limits, profiles, situations and mistakes.",
       {kExam, kJson},
       {"show baby-shark --locale ko"},
       run_show},
      {"list",
       "",
       0,
       0,
       "List the built-in problems",
       "A built-in problem is named by its name, its number, its Korean title or an alias. "
       "For a problem of your own, see init.",
       {kJson},
       {"list"},
       run_list},
      {"manual",
       "man|bash|markdown",
       1,
       1,
       "Print the man page, the bash completion or the command reference",
       "All three are made from the same definitions as --help.",
       {},
       {"manual man | man -l -"},
       run_manual},
  };
}

}  // namespace sharkfuzz
