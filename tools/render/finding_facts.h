#pragma once

#include <string>
#include <vector>

#include "tools/check/check.h"
#include "tools/render/style.h"

namespace sharkfuzz {

// One labelled line of a report, for the terminal or the page. The text is not yet escaped.
struct Fact {
  std::string label;
  std::string text;
  Tone tone = Tone::plain;
  // Whether the text's lines are kept as they are, and not wrapped.
  bool verbatim = false;
};

// The expected answer, and what the program did instead.
std::vector<Fact> outcome_facts(const Problem& problem, const Finding& finding, const Style& style);
// Why and where the program fails, and any hints.
std::vector<Fact> reason_facts(const Problem& problem, const Finding& finding, const Style& style);
// The edit, or how the search for one ended.
std::vector<Fact> mend_facts(const EditSearch& search, const Style& style);
std::vector<Fact> note_facts(const CheckResult& result, const Style& style);

// outcome_facts() followed by reason_facts().
std::vector<Fact> facts_of(const Problem& problem, const Finding& finding, const Style& style);

// Adds to those facts the edit and the notes of a check. For a pass, it lists what was tried.
std::vector<Fact> facts_of(const Problem& problem, const CheckResult& result, const Style& style);
// For a check that found no failure: counts what was left untried, and lists nothing.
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
