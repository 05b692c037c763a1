#include "tools/process/refusal.h"

#include <algorithm>
#include <array>

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostRefusals = 4;

// In the order of Refusal::Kind.
constexpr std::array<Wording, 7> kRefusalWordings = {{
    {"it was refused permission to read {0}", "다음 파일을 읽으려다 거부되었습니다: {0}"},
    {"it was refused permission to write {0}, and wrote to a scratch copy instead",
     "다음 파일에 쓰는 것이 거부되어 임시 사본에 대신 썼습니다: {0}"},
    {"it was refused permission to delete or move {0}",
     "다음 파일을 지우거나 옮기려다 거부되었습니다: {0}"},
    {"it was refused permission to change {0}", "다음 파일을 바꾸려다 거부되었습니다: {0}"},
    {"it was refused the use of the network ({0})", "네트워크를 쓰려다 거부되었습니다({0})"},
    {"it was refused permission to signal or change process {0}, which is not its own",
     "다른 프로세스({0})에 시그널을 보내거나 그 설정을 바꾸려다 거부되었습니다"},
    {"it was refused the system call {0}", "다음 시스템 호출이 거부되었습니다: {0}"},
}};

}  // namespace

void add_refusal(Refusals& refusals, Refusal refusal) {
  if (std::ranges::count(refusals, refusal) > 0) return;
  const auto served = std::ranges::find_if(refusals, &Refusal::was_served);
  if (refusals.size() == kMostRefusals && !refusal.was_served() && served != refusals.end())
    refusals.erase(served);
  if (refusals.size() < kMostRefusals) refusals.push_back(std::move(refusal));
}

Phrase phrase_of(const Refusal& refusal) {
  return phrase(kRefusalWordings.at(static_cast<std::size_t>(refusal.kind)), refusal.subject);
}

std::string refusal_lines(const Refusals& refusals) {
  std::string lines;
  for (const Refusal& refusal : refusals) lines += "\n  " + phrase_of(refusal).in(Locale::en);
  return lines;
}

}  // namespace sharkfuzz
