#pragma once

// What the terminal, the spreadsheet and the page say of a class.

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

// By those names, the commonest first.
std::vector<CommonMistake> common_mistakes(const Problem& problem, const JudgeResult& judgement);
std::vector<Fact> common_mistake_facts(const Problem& problem, const JudgeResult& judgement,
                                       const Style& style);

std::string score_text(const Score& score);
std::string verdict_text(const JudgedTest& test, const Style& style);
// Of a program that had these tests.
std::string verdict_text(const std::vector<JudgedTest>& tests, const Style& style);
std::string verdict_text(const JudgedTarget& target, const Style& style);

inline constexpr Wording kCommonMistakes = {"Mistakes, the commonest first", "자주 나온 실수"};

}  // namespace sharkfuzz
