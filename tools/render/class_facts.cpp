#include "tools/render/class_facts.h"

#include <fmt/core.h>

#include <algorithm>

#include "tools/render/file_notes.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostProgramsNamed = 5;

// Indexed by Cause::Kind.
constexpr auto kCauseTitles = std::to_array<Wording>({
    {"It prints nothing.", "아무것도 출력하지 않습니다."},
    {"It prints more than the answer.", "답 외에 다른 것도 출력합니다."},
    {"It prints the same for every input.", "어떤 입력에도 같은 값을 출력합니다."},
    {"Its output has the wrong form.", "출력 형식이 다릅니다."},
    {"A number overflows.", "수가 자료형의 범위를 넘습니다."},
    {"An index is out of bounds.", "인덱스가 범위를 벗어납니다."},
    {"It reads memory that was never set.", "초기화하지 않은 메모리를 읽습니다."},
    {"It divides by zero.", "0으로 나눕니다."},
    {"It has undefined behaviour.", "정의되지 않은 동작이 있습니다."},
    {"It uses up the stack.", "스택이 넘칩니다."},
    {"It ends with an exception.", "예외가 발생합니다."},
    {"It imports a module that is not there.", "없는 모듈을 불러옵니다."},
    {"It crashes.", "비정상 종료합니다."},
    {"Its exit status is not 0.", "종료 코드가 0이 아닙니다."},
    {"It uses too much memory.", "메모리를 너무 많이 씁니다."},
    {"It loops for ever.", "무한 루프에 빠집니다."},
    {"It waits, and never ends.", "기다리기만 하고 끝나지 않습니다."},
    {"It is too slow.", "너무 느립니다."},
    {"State is left over from an earlier case.", "앞 케이스의 상태가 남아 있습니다."},
    {"It leaves part of a case unread.", "케이스의 입력을 끝까지 읽지 않습니다."},
    {"It solves another version of the problem.", "이 문제의 다른 버전을 풉니다."},
    {"Its output may be another right answer.", "출력이 또 다른 정답일 수 있습니다."},
    {"It fails when two values that it compares are equal.",
     "비교하는 두 값이 같을 때 실패합니다."},
    {"It fails when one of its lines runs.", "특정한 줄이 실행될 때 실패합니다."},
    {"It asks too many queries.", "질의를 너무 많이 합니다."},
    {"It does not flush its output.", "출력 버퍼를 비우지 않습니다."},
    {"It and the interactor wait for each other.", "인터랙터와 서로 기다립니다."},
});
static_assert(kCauseTitles.size() == Cause::kKindNames.size());

std::vector<CommonMistake> mistakes_of(const Problem& problem, const JudgedTarget& target) {
  std::vector<CommonMistake> mistakes;
  if (!target.finding) return mistakes;
  for (const Solver solver : target.finding->diagnosis) {
    const MistakeInfo& mistake = problem.info.mistakes[solver.mistake];
    mistakes.push_back({std::string(mistake.name), mistake.summary});
  }
  if (const std::optional<Cause>& cause = target.finding->cause; cause && mistakes.empty()) {
    const auto kind = static_cast<std::size_t>(cause->kind);
    mistakes.push_back({std::string(Cause::kKindNames[kind]), kCauseTitles[kind]});
  }
  return mistakes;
}

}  // namespace

Words diagnosis_names(const Problem& problem, const JudgedTarget& target) {
  Words names;
  for (const CommonMistake& mistake : mistakes_of(problem, target)) names.push_back(mistake.name);
  return names;
}

std::vector<CommonMistake> common_mistakes(const Problem& problem, const JudgeResult& judgement) {
  std::vector<CommonMistake> common;
  for (const JudgedTarget& target : judgement.targets) {
    for (const CommonMistake& mistake : mistakes_of(problem, target)) {
      const auto known = std::ranges::find(common, mistake.name, &CommonMistake::name);
      (known != common.end() ? *known : common.emplace_back(mistake))
          .programs.push_back(target.name);
    }
  }
  std::ranges::stable_sort(common, std::greater(),
                           [](const CommonMistake& each) { return each.programs.size(); });
  return common;
}

std::vector<Fact> common_mistake_facts(const Problem& problem, const JudgeResult& judgement,
                                       const Style& style) {
  std::vector<Fact> facts;
  for (const auto& [name, summary, programs] : common_mistakes(problem, judgement)) {
    // Only a known mistake is shown with its name. The name of a cause would repeat its title.
    const auto known = std::ranges::find(problem.info.mistakes, name, &MistakeInfo::name);
    facts.push_back(
        {style.say({"{0} of {1}", "{1}개 중 {0}개"}, programs.size(), judgement.targets.size()),
         known != problem.info.mistakes.end() ? mistake_text(*known, style) : style.say(summary)});
    facts.push_back({"", few_names(programs, kMostProgramsNamed, style), Tone::faint});
  }
  return facts;
}

std::string score_text(const Score& score) { return fmt::format("{:.10g}", score.points); }

std::string verdict_text(const JudgedTest& test, const Style& style) {
  return style.locale == Locale::en ? std::string(name_of(test.judgement))
                                    : style.say(title_of(test.judgement));
}

std::string verdict_text(const std::vector<JudgedTest>& tests, const Style& style) {
  if (const std::optional<Verdict> verdict = verdict_of(overall(tests)))
    return verdict_text(*verdict, style);
  return style.locale == Locale::en ? std::string(kInconclusiveName)
                                    : style.say(kInconclusiveTitle);
}

std::string verdict_text(const JudgedTarget& target, const Style& style) {
  return target.build_error ? style.say({"compile-error", "컴파일 에러"})
                            : verdict_text(target.tests, style);
}

}  // namespace sharkfuzz
