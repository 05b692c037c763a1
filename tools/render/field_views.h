#pragma once

// Shows a folder's input by its fields: as labels beside its text, as a drawing, and as JSON.

#include <string>

#include "tools/problem/oracle.h"
#include "tools/render/fields.h"
#include "tools/render/style.h"
#include "tools/search/finding_json.h"

namespace sharkfuzz {

// What `explain` shows for a problem with no trace.
struct Solved {
  const Problem* problem;
  Case input;
  TrustedAnswer answer;
  // The mistake that was asked for, and its result.
  std::optional<std::pair<Solver, Solution>> mistaken;
};
Solved solve_to_show(const Problem& problem, const Case& input, Solver solver,
                     const Cancellation& cancellation);

// The text of an input with the names of each line's fields beside it, in at most `width` columns
// and `most_lines` lines. Needs `problem.inputs->fields_of(input)`.
std::string labelled_input(const Problem& problem, const Case& input, std::size_t width,
                           std::size_t most_lines, const Style& style);

std::string fields_text(const Fields& fields, const Style& style);
// Null if the problem has no fields.
Json fields_json(const Problem& problem, const Case& input);

std::string solved_text(const Solved& solved, const Style& style);
std::string solved_json(const Solved& solved);

inline constexpr Wording kNoAnswer = {"(unknown: the reference is too slow for this case)",
                                      "(알 수 없음: 기준 풀이가 너무 느림)"};
inline constexpr Wording kUnconfirmedAnswer = {
    "The expected answer was not confirmed: it comes from the fast solver, because the reference "
    "is too slow for this case.",
    "이 정답은 빠른 풀이가 구한 것입니다. 기준 풀이는 이 입력에서 너무 느려 확인하지 못했습니다."};

}  // namespace sharkfuzz
