#pragma once

// The parts of a report on a class of submissions that the terminal, CSV and page share.

#include <string>
#include <vector>

#include "tools/judge/judge.h"
#include "tools/render/finding_facts.h"

namespace sharkfuzz {

// The known mistakes that explain a program, or else the kind of cause that was seen.
Words diagnosis_names(const Problem& problem, const JudgedTarget& target);

struct CommonMistake {
  std::string name;
  Wording summary;
  Words programs;
};

// Groups the programs by diagnosis_names(), with the commonest first.
std::vector<CommonMistake> common_mistakes(const Problem& problem, const JudgeResult& judgement);
std::vector<Fact> common_mistake_facts(const Problem& problem, const JudgeResult& judgement,
                                       const Style& style);

std::string score_text(const Score& score);
std::string verdict_text(const JudgedTest& test, const Style& style);
// The overall verdict of a program with these results.
std::string verdict_text(const std::vector<JudgedTest>& tests, const Style& style);
std::string verdict_text(const JudgedTarget& target, const Style& style);

inline constexpr Wording kCommonMistakes = {"Mistakes, the commonest first", "자주 나온 실수"};

}  // namespace sharkfuzz
