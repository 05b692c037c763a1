#pragma once

// The possible results of one run of a program, and of all its runs together.

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/verdict.h"
#include "core/wording.h"
#include "tools/problem/ruling.h"

namespace sharkfuzz {

// The run ended well, and its output was compared with an answer and found right.
struct Passed {
  std::optional<Marks> marks;
};

struct Failed {
  // Never `passed`.
  Verdict verdict;
  // Set if the output was allowed, but has less than full marks.
  std::optional<Marks> marks;
};

// The run says nothing for or against the program.
struct Unjudged {
  enum class Reason {
    not_run,
    // The run was stopped because nobody wanted it any more.
    abandoned,
    // The run seemed to hang, and was stopped long before its limit.
    suspect,
    // The caller asked only how the run ends, and it ended well.
    not_compared,
    // The run ended well, but no solver gave an answer in time.
    no_answer,
    // The run ended well, but the only answer came from the program itself.
    own_answer,
    // The run ended well, but the checker crashed on its output.
    checker_failed,
    // The input is not fair: the package's right solution breaks a limit on it too.
    excused,
    // The package's right solutions crash or disagree on the input.
    problem_at_fault,
  };

  Reason reason = Reason::not_run;
  // What went wrong with the checker or the problem, for those two reasons.
  std::string detail;
};

// Unjudged comes first, so that a Judgement is Unjudged by default.
using Judgement = std::variant<Unjudged, Passed, Failed>;

// Nothing if the run is unjudged.
std::optional<Verdict> verdict_of(const Judgement& judgement);
// The name or title of the verdict, or one that says that the run is unjudged.
std::string_view name_of(const Judgement& judgement);
Wording title_of(const Judgement& judgement);

// The verdict on a program that has not failed, but of which too little was judged for a pass.
inline constexpr std::string_view kInconclusiveName = "inconclusive";
inline constexpr Wording kInconclusiveTitle = {"Inconclusive", "판정 보류"};

}  // namespace sharkfuzz
