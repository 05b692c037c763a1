#pragma once

// The exam form as text: T, and then T inputs; and a line "#t answer" for each.

#include <optional>
#include <string>
#include <vector>

#include "tools/problem/problem.h"

namespace sharkfuzz {

inline constexpr std::size_t kMostExamCases = 50;

// Null if the problem has no shape. Throws UserError if its inputs cannot follow one another.
std::shared_ptr<const Shape> exam_shape_of(const Problem& single);

struct ExamReading {
  std::vector<Case> cases;
  std::optional<std::string> title;
};
// Throws InputError.
ExamReading read_exam(const Problem& single, const Shape* exam_shape, const std::string& bytes,
                      Strictness strictness);

// Of the case with this number, from 1. It has no line end.
std::string exam_answer(const Problem& single, std::size_t number, std::string_view answer);

// What follows each of "#1" to "#count". Nothing if a label is missing, or has anything before it.
std::optional<std::vector<std::string_view>> answers_in_exam(std::string_view output,
                                                             std::size_t count);

}  // namespace sharkfuzz
