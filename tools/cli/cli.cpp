#include "tools/cli/cli.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "core/error.h"
#include "core/suggestion.h"
#include "tools/cli/commands.h"
#include "tools/cli/manual.h"
#include "tools/cli/shared_options.h"
#include "tools/process/confinement.h"
#include "tools/render/json_views.h"
#include "tools/runner/solver_worker.h"
#include "tools/search/problem_fault.h"
#include "tools/support/durations.h"
#include "tools/support/interrupt.h"

namespace sharkfuzz {
namespace {

// A closed standard descriptor would be reused by the next file or socket, which would then get our
// messages. /dev/null is opened read-only, so writing to a closed stdout still fails.
void reserve_standard_descriptors() {
  for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(fd, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

const Command& command_named(const std::string& name) {
  Words names = {"--help", "--version"};
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.emplace_back(command.name);
  }
  throw UserError(
      fmt::format("unknown command '{}'{}; see 'sharkfuzz --help'", name, suggestion(name, names)));
}

// A message quotes only the start of a long input, so the whole input is saved to a file.
OwnFault with_input_saved(const ProblemFault& fault) {
  const std::string input = fault.problem->inputs->write(fault.input);
  if (contains(fault.what(), trimmed_end(input))) return OwnFault(fault.what());
  const Path file = make_unique_folder(temporary_folder(), "sharkfuzz-found-") / "fault.in";
  write_file(file, input);
  return OwnFault(fmt::format("{}\nAll of it is in {}", fault.what(), file.string()));
}

Exit dispatch(const Words& words, Index index, Console& console) {
  if (words.empty()) throw UserError("no command was given\n\n" + program_help());
  if (words[0] == "--version") {
    console.print("sharkfuzz " SHARKFUZZ_VERSION "\n");
    return Exit::success;
  }
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    console.print(words.size() > 1 ? command_help(command_named(words[1])) : program_help());
    return Exit::success;
  }
  const Command& command = command_named(words[0]);
  const Arguments arguments(command.name, command.options, {words.begin() + 1, words.end()});
  if (arguments.has(kHelp)) {
    console.print(command_help(command));
    return Exit::success;
  }
  const Words& operands = arguments.operands();
  const bool has_too_few = operands.size() < command.least_operands;
  if (has_too_few || operands.size() > command.most_operands) {
    throw UserError(fmt::format("too {} arguments. Usage: sharkfuzz {} {}",
                                has_too_few ? "few" : "many", command.name, command.operands));
  }
  if (const std::optional<std::string> locale = arguments.text(kLocale))
    console.set_locale(*locale);
  if (arguments.has(kUnconfined)) lift_usual_confinement();
  // The commands that judge a program are those that take a time limit.
  const bool judges = std::ranges::count(command.options, kTimeLimit.name, &Option::name) > 0;
  FolderRequest request{.parts = given_parts_of(arguments), .command = words};
  request.command.insert(request.command.begin(), console.style().program);
  if (judges && !operands.empty()) request.targets = {operands.begin() + 1, operands.end()};
  ProblemFinder problems(std::move(index), std::move(request),
                         !judges                     ? Settling::inputs
                         : arguments.has(kTimeLimit) ? Settling::answers
                                                     : Settling::time_limit,
                         console);
  try {
    return command.run({problems, arguments, console});
  } catch (const ProblemFault& fault) {
    console.progress(phrase({"the problem's own programs fail; shrinking that input",
                             "문제에 딸린 프로그램이 실패해 그 입력을 줄이는 중"}),
                     -1);
    throw with_input_saved(shrink_fault(fault, durations::kShrinkingAFault, console.cancellation));
  }
}

}  // namespace

int run_cli(int argc, const char* const* argv, Index (*make_index)()) {
  become_worker_if_asked(argc, argv, make_index);
  reserve_standard_descriptors();
  // Ignoring SIGXFSZ turns a write past the file-size limit into an error that can be reported.
  // SIGCHLD may have been ignored by our parent, and then workers could not be waited for.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  const Words words(argv + 1, argv + argc);
  Console console(argv[0]);
  const auto fail = [&](Exit status, const std::string& message) {
    console.complain(message);
    if (std::ranges::count(words, "--json") > 0) std::fputs(error_json(message).c_str(), stdout);
    return status;
  };

  Exit status = Exit::success;
  try {
    status = dispatch(words, make_index(), console);
    console.finish();
  } catch (const Cancelled&) {
    status = fail(Exit::unusable, "interrupted");
  } catch (const UserError& error) {
    status = fail(Exit::unusable, error.what());
  } catch (const std::system_error& error) {
    status = fail(Exit::unusable, error.what());
  } catch (const std::bad_alloc&) {
    status =
        fail(Exit::unusable, "there is not enough memory on this machine, or under its ulimit");
  } catch (const std::exception& error) {
    status = fail(Exit::own_fault, error.what());
  }
  return interrupt_signal() != 0 ? 128 + interrupt_signal() : static_cast<int>(status);
}

}  // namespace sharkfuzz
