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
    {"is a test", "아무 테스트"},
    {"is the largest", "가장 큰 입력"},
    {"has the greatest answer", "답이 가장 큰 입력"},
    {"has the least answer", "답이 가장 작은 입력"},
    {"is a counterexample from a campaign", "캠페인에서 찾은 반례"},
});
static_assert(kAimWordings.size() == 1 + static_cast<std::size_t>(Aim::Kind::is_from_a_campaign));

Phrase phrase_of(const Aim& aim) {
  Phrase anywhere =
      phrase(kAimWordings[static_cast<std::size_t>(aim.kind)], aim.subject, aim.detail);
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
