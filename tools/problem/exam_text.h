#pragma once

// Reads and writes the exam form. The input holds several cases, each answered by "#t answer".

#include <optional>
#include <string>
#include <vector>

#include "tools/problem/problem.h"

namespace sharkfuzz {

inline constexpr std::size_t kMostExamCases = 50;
inline constexpr std::size_t kTenCases = 10;

// Null if the problem has no shape. Throws UserError if its inputs cannot follow one another.
std::shared_ptr<const Shape> exam_shape_of(const Problem& single, ExamForm form);

struct ExamReading {
  std::vector<Case> cases;
  std::optional<std::string> title;
};
// Throws InputError.
ExamReading read_exam(const Problem& exam, const std::string& bytes, Strictness strictness);

// Formats the answer to case `number`, counted from 1, without a final line end.
std::string exam_answer(const Problem& single, std::size_t number, std::string_view answer);

// Splits an output at the labels "#1" to "#count". Fails if one is missing, or text precedes "#1".
std::optional<std::vector<std::string_view>> answers_in_exam(std::string_view output,
                                                             std::size_t count);

}  // namespace sharkfuzz
