#include "core/error.h"
#include "core/shape/parser.h"
#include "core/shape_marks.h"
#include "core/shell_words.h"
#include "core/terminal_text.h"
#include "tools/cli/commands.h"
#include "tools/companion/receiver.h"
#include "tools/drafting/draft.h"
#include "tools/folder/folder_files.h"
#include "tools/folder/folder_problem.h"
#include "tools/folder/new_folder.h"
#include "tools/folder/starter.h"
#include "tools/problem/input_files.h"
#include "tools/support/interrupt.h"
#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr Option kStatement = {"from", "FILE",
                               "Draft the folder from the problem's statement, as text, Markdown "
                               "or HTML (- for standard input)"};
constexpr Option kCompanion = {"companion", "",
                               "Wait for the Competitive Companion extension, and write a folder "
                               "in DIR for each problem that it sends"};
constexpr Option kPort = number_option(
    "port", "N",
    "The port for --companion (default: a free one of those that the extension sends to)", 0,
    65535);

constexpr Wording kWroteSamples = {"Wrote {0}, with {1} {1|sample|samples}.\n",
                                   "폴더를 만들었습니다: {0} (예제 {1}개)\n"};
constexpr Wording kWroteInteractive = {
    "Wrote {0}. It is interactive, so it needs an interactor before it can be checked.\n",
    "폴더를 만들었습니다: {0} (인터랙티브 문제여서 인터랙터를 추가해야 검사할 수 있습니다)\n"};

Exit receive_from_companion(const Invocation& call, const Path& parent) {
  if (exists(parent) && !is_directory(parent))
    throw UserError(parent.string() + " is a file, and not a folder");
  const Style& style = call.style();
  std::optional<Path> first;
  const auto write = [&](const SentProblem& problem) {
    const Path folder = problem.write_into(parent);
    if (!first && !problem.is_interactive) first = folder;
    call.console.show(
        printable(style.say(problem.is_interactive ? kWroteInteractive : kWroteSamples,
                            folder.string(), problem.samples.size())));
  };
  call.console.cancellation = catch_interrupts();
  receive_problems(call.arguments.number(kPort), write, call.console);
  if (!first) return Exit::success;
  call.console.print(printable(style.say(
      {"\nTo run a solution on the samples:\n\n    {0}\n\n"
       "To have new inputs tried too, add an input.shape and a brute force to the folder.\n",
       "\n예제로 풀이를 실행해 보려면:\n\n    {0}\n\n"
       "새 입력까지 검사하려면 폴더에 input.shape 파일과 완전 탐색 풀이를 추가하세요.\n"},
      quote_command({style.program, "check", *first, "solution.cpp"}))));
  return Exit::success;
}

StatementDraft draft_from_file(const Path& file, Locale locale) {
  const std::string text = decoded_source(read_file(file, kLargestStatement));
  try {
    return draft_from_statement(text, locale);
  } catch (const UserError& error) {
    throw UserError("nothing was drafted from " + input_name(file) + ": " + error.what());
  }
}

std::string draft_report(const StatementDraft& draft, const Path& folder, const Style& style) {
  if (!draft.shape) {
    return style.paragraph(
        style.say({"The problem is interactive, so {0} has only its statement and limits. To check "
                   "a solution, add an input.shape for the hidden data, and an interactor.",
                   "인터랙티브 문제여서 {0} 폴더에는 지문과 제한만 적었습니다. 풀이를 검사하려면 "
                   "숨겨진 데이터의 형식을 input.shape 파일에 적고 인터랙터를 추가하세요."},
                  folder.string()));
  }
  std::string text =
      style.say({"Wrote {0}, with {1} {1|sample|samples} and this input.shape:\n\n",
                 "{0} 폴더에 예제 {1}개와 다음 input.shape 파일을 만들었습니다.\n\n"},
                folder.string(), draft.problem.samples.size());
  for (const std::string_view line : lines_of(*draft.shape)) {
    if (const std::string_view bare = without_comment(line); !bare.empty())
      text += "    " + std::string(bare) + "\n";
  }
  if (draft.problem.call) text += "\n    call: " + *draft.problem.call + "\n";
  if (draft.problem.tolerance) text += "\n    tolerance: " + *draft.problem.tolerance + "\n";
  if (draft.has_several_answers) {
    text +=
        "\n" +
        style.paragraph(style.say(
            {"The statement allows several answers. Until you add a checker such as checker.py, a "
             "right answer may be called wrong. The manual's folders.md says how to write one.",
             "정답이 여러 개인 문제입니다. checker.py 같은 체커를 추가하지 않으면 맞는 답도 "
             "틀렸다고 나올 수 있습니다. 작성법은 설명서의 folders.md 문서에 있습니다."}));
  }
  if (const Words marks = marks_in(*draft.shape); !marks.empty()) {
    text += "\n" +
            style.paragraph(style.say(
                {"The shape may allow inputs that the statement forbids. Each of these points is a "
                 "# CHECK: line in input.shape, and every counterexample shows it until you delete "
                 "that line. The manual's shapes.md says how to add a rule.",
                 "문제의 조건에 어긋나는 입력이 만들어질 수 있습니다. 아래 항목은 input.shape "
                 "파일에 # CHECK: 줄로 적혀 있고, 그 줄을 지울 때까지 반례마다 함께 나옵니다. "
                 "조건을 추가하는 방법은 설명서의 shapes.md 문서에 있습니다."})) +
            "\n";
    for (const std::string& mark : marks) text += style.labelled("  -", mark, 4, Tone::warning);
  }
  return text + "\n" +
         style.paragraph(style.say(
             {"Add a brute force as {0} (in any language), or a friend's solution in {1}, and run:",
              "완전 탐색 풀이를 {0} 파일로(다른 언어도 됩니다), 또는 다른 사람의 정답 코드를 {1} "
              "폴더에 넣고 실행하세요."},
             (folder / "reference.py").string(), (folder / "accepted/").string())) +
         "\n    " + quote_command({style.program, "check", folder, "solution.cpp"}) + "\n";
}

Exit draft_folder(const Invocation& call, const Path& folder, const Path& source) {
  const StatementDraft draft = draft_from_file(source, call.style().locale);
  std::vector<NamedFile> files = files_of(draft.problem);
  if (draft.shape) files.push_back({kShapeFile, *draft.shape});
  // The folder's own statement.md stays, so refuse one that is too large for the folder's reader.
  if (is_same_file(source, folder / "statement.md"))
    text_of(source);
  else
    files.push_back({"statement.md", draft.statement});
  write_new_files(folder, files);
  call.console.print(printable(draft_report(draft, folder, call.style())));
  return Exit::success;
}

Exit run_init(const Invocation& call) {
  const std::string& given = call.arguments.operands()[0];
  const Path folder = is_folder_name(given) ? given : "./" + given;
  if (call.arguments.has(kCompanion) && call.arguments.has(kStatement))
    throw UserError("give --from or --companion, and not both");
  if (call.arguments.has(kCompanion)) return receive_from_companion(call, folder);
  if (call.arguments.has(kPort)) throw UserError("--port needs --companion");
  if (call.arguments.has(kStatement))
    return draft_folder(call, folder, *call.arguments.text(kStatement));
  write_starter(folder);
  const Style& style = call.style();
  const auto check = [&](const Path& target) {
    return quote_command({style.program, "check", folder, target});
  };
  call.console.print(printable(style.say(
      {"Wrote a small problem to {0}. Try it on its wrong solution:\n\n    {1}\n\n"
       "Then make it your own. Describe your input in input.shape, "
       "put your brute force in place of\n"
       "reference.py (it may be in another language), delete wrong/, and run:\n\n    {2}\n",
       "작은 예시 문제를 만들었습니다: {0}\n"
       "함께 만든 틀린 풀이로 먼저 실행해 보세요.\n\n    {1}\n\n"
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
       "to try. With --from, it drafts the shape, the samples and the limits from the problem's "
       "statement instead. With --companion, it takes samples and limits from your browser. It "
       "overwrites nothing. Every command takes such a folder as its PROBLEM.",
       {kStatement, kCompanion, kPort},
       {"init my-problem", "init abc --from page.html", "init contest --companion"},
       run_init},
  };
}

}  // namespace sharkfuzz
