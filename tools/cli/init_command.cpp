#include "core/error.h"
#include "core/shell_words.h"
#include "core/terminal_text.h"
#include "tools/cli/commands.h"
#include "tools/companion/receiver.h"
#include "tools/folder/folder_problem.h"
#include "tools/folder/starter.h"
#include "tools/support/interrupt.h"

namespace sharkfuzz {
namespace {

constexpr Option kCompanion = {"companion", "",
                               "Wait for the Competitive Companion extension, and write a folder "
                               "in DIR for each problem that it sends"};
constexpr Option kPort = number_option(
    "port", "N",
    "The port for --companion (default: a free one of those that the extension sends to)", 0,
    65535);

Exit receive_from_companion(const Invocation& call, const Path& parent) {
  if (exists(parent) && !is_directory(parent))
    throw UserError(parent.string() + " is a file, and not a folder");
  const Style& style = call.style();
  std::optional<Path> first;
  const auto write = [&](const SentProblem& problem) {
    const Path folder = problem.write_into(parent);
    if (!first && !problem.is_interactive) first = folder;
    call.console.show(printable(
        style.say(problem.is_interactive ? Wording{"Wrote {0}. It is interactive, so it needs an "
                                                   "interactor before it can be checked.\n",
                                                   "폴더를 만들었습니다: {0} (인터랙티브 문제여서 "
                                                   "인터랙터를 추가해야 검사할 수 있습니다)\n"}
                                         : Wording{"Wrote {0}, with {1} {1|sample|samples}.\n",
                                                   "폴더를 만들었습니다: {0} (예제 {1}개)\n"},
                  folder.string(), problem.samples.size())));
  };
  call.console.cancellation = catch_interrupts();
  receive_problems(call.arguments.number(kPort), write, call.console);
  if (!first) return Exit::success;
  call.console.print(
      printable(style.say({"\nTo run a solution on the samples:\n\n    {0}\n\nTo have new inputs "
                           "tried too, add an input.shape and a brute force to the folder.\n",
                           "\n예제로 풀이를 실행해 보려면:\n\n    {0}\n\n새 입력까지 검사하려면 "
                           "폴더에 input.shape 파일과 완전 탐색 풀이를 추가하세요.\n"},
                          quote_command({style.program, "check", *first, "solution.cpp"}))));
  return Exit::success;
}

Exit run_init(const Invocation& call) {
  const std::string& given = call.arguments.operands()[0];
  const Path folder = is_folder_name(given) ? given : "./" + given;
  if (call.arguments.has(kCompanion)) return receive_from_companion(call, folder);
  if (call.arguments.has(kPort)) throw UserError("--port needs --companion");
  write_starter(folder);
  const Style& style = call.style();
  const auto check = [&](const Path& target) {
    return quote_command({style.program, "check", folder, target});
  };
  call.console.print(printable(style.say(
      {"Wrote a small problem to {0}. Try it on its wrong solution:\n\n    {1}\n\n"
       "Then make it your own. Describe your input in input.shape, put your brute force in place "
       "of\n"
       "reference.py (it may be in another language), delete wrong/, and run:\n\n    {2}\n",
       "작은 예시 문제를 만들었습니다: {0}\n함께 만든 틀린 풀이로 먼저 실행해 보세요.\n\n    "
       "{1}\n\n"
       "그다음 input.shape 파일에 입력 형식을 적고, reference.py 파일을 직접 짠 완전 탐색 풀이로\n"
       "바꾸세요(다른 언어도 됩니다). wrong 폴더를 지운 뒤 이렇게 실행하면 됩니다.\n\n    {2}\n"},
      folder.string(), check(folder / kStarterMistake), check("solution.cpp"))));
  return Exit::success;
}

}  // namespace

std::vector<Command> folder_commands() {
  return {
      {"init",
       "DIR",
       1,
       1,
       "Start a problem of your own",
       "Writes a folder that works at once: an input.shape, a naive reference and a wrong solution "
       "to try. With --companion, it takes samples and limits from your browser instead. It "
       "overwrites nothing. Every command takes such a folder as its PROBLEM.",
       {kCompanion, kPort},
       {"init my-problem", "init contest --companion"},
       run_init},
  };
}

}  // namespace sharkfuzz
