#include "tools/data/aim.h"

#include <array>

namespace sharkfuzz {
namespace {

// Indexed by Aim::Kind.
constexpr auto kAimWordings = std::to_array<Wording>({
    {"catches {0}", "{0} 잡아내기"},
    {"catches {0} twice", "{0} 두 번 잡아내기"},
    {"catches {0} on a short input", "짧은 입력으로 {0} 잡아내기"},
    {"is the slowest case found for {0}", "{0} 실행이 가장 느린 입력"},
    {"kills a mutant of {0}:{1}", "{0} 파일 {1}번째 줄의 변형 풀이 잡아내기"},
    {"meets {0}", "{0} 상황이 나오는 입력"},
    {"has the record for {0}: {1}", "{0} 값이 가장 큰 입력({1})"},
    {"stands for the profile {0}", "{0} 프로필의 입력"},
    {"is {0}, and its answer is {1}", "크기와 답의 조합({0}, {1})"},
    {"makes {0} take many steps (the record is {1})", "{0} 실행 단계가 많은 입력(최고 기록 {1})"},
    {"takes the calls of {0} deep (the record is {1})", "{0} 호출이 깊어지는 입력(최고 기록 {1})"},
    {"runs {0} very often (the record is {1})", "{0} 줄을 아주 많이 실행하는 입력(최고 기록 {1})"},
    {"gives {0} a large value (the record is {1})", "{0} 줄의 값이 커지는 입력(최고 기록 {1})"},
    {"gives {0} a high index", "{0} 줄의 인덱스가 커지는 입력"},
    {"reaches {0}", "{0} 줄을 실행하는 입력"},
    {"takes a rare branch at {0}", "{0} 줄에서 드문 분기를 타는 입력"},
    {"was made by hand, as {0}", "직접 만든 테스트({0})"},
    {"has {0}", "어려운 유형: {0}"},
    {"is a test", "아무 테스트"},
    {"is the largest", "가장 큰 입력"},
    {"has the greatest answer", "답이 가장 큰 입력"},
    {"has the least answer", "답이 가장 작은 입력"},
    {"is a sample", "예제"},
    {"is near the greatest size", "최대 크기에 가까운 입력"},
    {"has many different values in its answer (the record is {1})",
     "답에 서로 다른 값이 많은 입력(최고 기록 {1})"},
    {"has another answer than most inputs", "대부분의 입력과 답이 다른 입력"},
    {"holds many small hard cases", "까다로운 작은 케이스를 많이 담은 입력"},
    {"is a counterexample from a campaign", "캠페인에서 찾은 반례"},
});
static_assert(kAimWordings.size() == 1 + static_cast<std::size_t>(Aim::Kind::is_from_a_campaign));

Phrase phrase_of(const Aim& aim) {
  const Wording wording = kAimWordings[static_cast<std::size_t>(aim.kind)];
  Phrase anywhere = aim.family ? phrase(wording, wording_of(*aim.family))
                               : phrase(wording, aim.subject, aim.detail);
  if (aim.subtask.empty()) return anywhere;
  return phrase({"{0} in subtask {1}", "서브태스크 {1}: {0}"}, anywhere.in_both(), aim.subtask);
}

}  // namespace

Words texts_of(const std::vector<Aim>& aims, Locale locale) {
  Words texts;
  for (const Aim& aim : aims) texts.push_back(phrase_of(aim).in(locale));
  return texts;
}

}  // namespace sharkfuzz
