#pragma once

#include <string>
#include <vector>

#include "tools/check/check.h"
#include "tools/render/style.h"

namespace sharkfuzz {

// One labelled line of a report, for the terminal and the page alike. The text is not yet made
// safe.
struct Fact {
  std::string label;
  std::string text;
  Tone tone = Tone::plain;
  // Its lines are kept as they are, not wrapped.
  bool verbatim = false;
};

// Expected and got.
std::vector<Fact> outcome_facts(const Problem& problem, const Finding& finding, const Style& style);
// Why, where, and hints.
std::vector<Fact> reason_facts(const Problem& problem, const Finding& finding, const Style& style);
// The edit, or how the search for one ended.
std::vector<Fact> mend_facts(const EditSearch& search, const Style& style);
std::vector<Fact> note_facts(const CheckResult& result, const Style& style);

// The first two of those.
std::vector<Fact> facts_of(const Problem& problem, const Finding& finding, const Style& style);

// The same, with what only a check knows. For a pass: what was tried.
std::vector<Fact> facts_of(const Problem& problem, const CheckResult& result, const Style& style);
// For a check that found no failure: only how much was left untried, in place of those lists.
std::vector<Fact> brief_facts_of(const Problem& problem, const CheckResult& result,
                                 const Style& style);

// A known mistake that a program's failure matches.
std::string mistake_text(const MistakeInfo& mistake, const Style& style);

std::string headline_of(const Problem& problem, const CheckResult& result, const Style& style);

inline constexpr Wording kInputLabel = {"Input", "반례"};
inline constexpr Wording kReplayLabel = {"Replay", "다시 실행"};
inline constexpr Wording kSavedLabel = {"Saved", "저장 위치"};
inline constexpr Wording kWhyLabel = {"Why", "원인"};
inline constexpr Wording kNoteLabel = {"Note", "참고"};

}  // namespace sharkfuzz
