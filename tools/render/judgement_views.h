#pragma once

#include <string>

#include "tools/judge/judge.h"
#include "tools/render/style.h"

namespace sharkfuzz {

// The whole result of `judge`: what was not used, and then the verdicts.
std::string judgement_text(const Problem& problem, const JudgeResult& judgement,
                           const Style& style);
std::string judgement_json(const Problem& problem, const JudgeResult& judgement, Locale locale);
std::string judgement_csv(const Problem& problem, const JudgeResult& judgement);

}  // namespace sharkfuzz
