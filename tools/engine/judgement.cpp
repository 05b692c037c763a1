#include "tools/engine/judgement.h"

#include "core/verdict_title.h"

namespace sharkfuzz {

std::optional<Verdict> verdict_of(const Judgement& judgement) {
  if (const auto* failed = std::get_if<Failed>(&judgement)) return failed->verdict;
  return std::holds_alternative<Passed>(judgement) ? std::optional(Verdict::passed) : std::nullopt;
}

std::string_view name_of(const Judgement& judgement) {
  const std::optional<Verdict> verdict = verdict_of(judgement);
  return verdict ? name_of(*verdict) : "unjudged";
}

Wording title_of(const Judgement& judgement) {
  const std::optional<Verdict> verdict = verdict_of(judgement);
  return verdict ? title_of(*verdict) : Wording{"Not judged", "채점 불가"};
}

}  // namespace sharkfuzz
