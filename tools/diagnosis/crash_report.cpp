#include "tools/diagnosis/crash_report.h"

#include <algorithm>
#include <csignal>
#include <utility>

#include "tools/toolchain/source_copy.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLongestHeadline = 160;

using ReportLines = std::vector<std::string_view>;

struct Thrown {
  std::string headline;
  std::optional<int> line;
};

bool is_a_frame(std::string_view line) {
  return (line.starts_with('\t') || line.starts_with("  ")) && trimmed(line).starts_with("at ");
}

// In a Python traceback, the innermost frame comes last.
std::optional<Thrown> thrown_in_python(const ReportLines& lines, std::string_view file) {
  std::optional<Thrown> thrown;
  std::optional<int> line;
  bool is_in_frames = false;
  for (const std::string_view text : lines) {
    if (text.starts_with("  File \"")) {
      is_in_frames = true;
      if (const std::optional<int> own = line_named_in(text, file)) line = own;
    } else if (!text.starts_with(' ') && std::exchange(is_in_frames, false)) {
      thrown = {std::string(text), std::exchange(line, std::nullopt)};
    }
  }
  return thrown;
}

// Parses a trace of "at ..." frames. The innermost frame comes first, and the root cause last.
std::optional<Thrown> thrown_with_frames(const ReportLines& lines, std::string_view file) {
  std::optional<Thrown> thrown;
  std::string_view headline;
  for (const std::string_view line : lines) {
    if (!is_a_frame(line)) {
      if (contains(line, "Error") || contains(line, "Exception")) headline = line;
      continue;
    }
    if (!headline.empty()) {
      if (headline.starts_with("Exception in thread \"") && contains(headline, "\" "))
        headline.remove_prefix(headline.find("\" ") + 2);
      thrown = {std::string(std::exchange(headline, {}))};
      for (const char* noise : {"java.lang.", "Caused by: ", "Unhandled exception. ",
                                "[ERROR] FATAL UNHANDLED EXCEPTION: "})
        thrown->headline = replaced(thrown->headline, noise, "");
    }
    if (thrown && !thrown->line) thrown->line = line_named_in(line, file);
  }
  return thrown;
}

std::optional<Thrown> thrown_natively(const ReportLines& lines, std::string_view file) {
  constexpr std::string_view kTerminate = "terminate called after throwing an instance of ";
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view text = lines[at];
    const std::string next(at + 1 < lines.size() ? trimmed(lines[at + 1]) : "");
    if (text.starts_with(kTerminate))
      return Thrown{replaced(std::string(text.substr(kTerminate.size())), "'", "") +
                    (next.starts_with("what(): ") ? ":" + next.substr(8) : "")};
    if (contains(text, ": Assertion `"))
      return Thrown{std::string(text.substr(text.find("Assertion `"))), line_named_in(text, file)};
    if (contains(text, "has overflowed its stack")) return Thrown{"stack overflow"};
    if (text.starts_with("panic: ") || text.starts_with("fatal error: ")) {
      // Go's frames follow, with the innermost first.
      Thrown thrown{std::string(text)};
      for (; at < lines.size() && !thrown.line; ++at) thrown.line = line_named_in(lines[at], file);
      return thrown;
    }
    // Since version 1.73, Rust puts the message on the next line. Before that, it was on this one.
    if (text.starts_with("thread '") && contains(text, "panicked at"))
      return Thrown{text.ends_with(':') ? next : std::string(text.substr(text.find("panicked at"))),
                    line_named_in(text, file)};
  }
  return std::nullopt;
}

Cause cause_named(std::string headline) {
  using enum Cause::Kind;
  if (headline.size() > kLongestHeadline) headline = headline.substr(0, kLongestHeadline) + "...";
  const auto says = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts,
                               [&](std::string_view part) { return contains(headline, part); });
  };
  if (says({"ModuleNotFoundError", "ImportError", "Cannot find module", "Cannot find package"})) {
    return cause_of(missing_module,
                    {"An import fails ({0}). A judge gets this one file, and most have only the "
                     "standard library.",
                     "모듈을 불러오지 못했습니다({0}). 채점 서버에는 이 파일 하나만 가고, 대개 "
                     "표준 라이브러리만 있습니다."},
                    headline);
  }
  if (says({"RecursionError"})) {
    return cause_of(stack,
                    {"The recursion goes too deep ({0}). Either it never ends, or it needs "
                     "sys.setrecursionlimit.",
                     "재귀가 너무 깊습니다({0}). 재귀가 끝나지 않거나 sys.setrecursionlimit 설정이 "
                     "필요합니다."},
                    headline);
  }
  if (says({"StackOverflow", "Maximum call stack", "stack overflow"})) {
    return cause_of(stack,
                    {"The recursion uses up the stack ({0}). It may never end.",
                     "재귀가 스택을 다 썼습니다({0}). 재귀가 끝나지 않는지 확인하세요."},
                    headline);
  }
  if (says_out_of_memory(headline))
    return cause_of(memory, {"It runs out of memory ({0}).", "메모리가 부족합니다({0})."},
                    headline);
  if (says({"EOFError"})) {
    return cause_of(exception,
                    {"It reads on after the input has ended ({0}).",
                     "입력이 끝난 뒤에도 더 읽으려고 합니다({0})."},
                    headline);
  }
  return cause_of(exception, {"It stops with {0}", "다음 오류로 멈췄습니다: {0}"}, headline);
}

}  // namespace

std::optional<LocatedCause> exception_in(std::string_view errors, std::string_view file) {
  const ReportLines lines = lines_of(errors);
  for (const auto read : {thrown_in_python, thrown_natively, thrown_with_frames}) {
    if (const std::optional<Thrown> thrown = read(lines, file))
      return LocatedCause{cause_named(thrown->headline), thrown->line};
  }
  return std::nullopt;
}

std::optional<Cause> cause_in_ending(const Outcome& outcome) {
  using enum Cause::Kind;
  if (outcome.verdict == Verdict::memory_limit)
    return cause_of(
        memory, {"It uses more memory than the limit allows.", "메모리를 제한보다 많이 씁니다."});
  if (outcome.ending.ends_with("to a file"))
    return cause_of(extra_output,
                    {"A file that it writes, such as a log, grows too large on this one case.",
                     "로그처럼 따로 쓰는 파일이 이 케이스 하나에서 너무 커집니다."});
  if (outcome.verdict == Verdict::output_limit)
    return cause_of(extra_output, {"It prints far more than any answer holds.",
                                   "정답보다 훨씬 많은 내용을 출력합니다."});
  if (outcome.ending.ends_with("asleep or waiting"))
    return cause_of(waiting,
                    {"It sleeps or waits, and does no work.", "계산은 하지 않고 대기만 합니다."});
  if (outcome.verdict != Verdict::runtime_error) return std::nullopt;
  if (outcome.signal == SIGFPE) {
    return cause_of(division_by_zero,
                    {"A division or a remainder fails, most likely by zero.",
                     "나눗셈이나 나머지 연산이 실패했습니다. 0으로 나누는지 확인하세요."});
  }
  if (outcome.signal == SIGSEGV || outcome.signal == SIGBUS) {
    return cause_of(crash, {"It touches memory that is not its own. Look for an index out of "
                            "bounds, or a recursion that goes too deep.",
                            "잘못된 메모리에 접근했습니다. 배열 범위와 재귀 깊이를 확인하세요."});
  }
  if (outcome.exit_status == 0 || !trimmed(outcome.errors).empty()) return std::nullopt;
  return cause_of(exit_status,
                  {"It ends with exit status {0}, and a judge takes any but 0 for a crash.",
                   "종료 코드가 {0}입니다. 채점 서버는 0이 아닌 종료 코드를 런타임 에러로 봅니다."},
                  outcome.exit_status);
}

}  // namespace sharkfuzz
