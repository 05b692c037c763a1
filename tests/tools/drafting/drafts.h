#pragma once

#include <gtest/gtest.h>

#include "core/shape/parser.h"
#include "core/shape_marks.h"
#include "tools/drafting/draft.h"

namespace sharkfuzz {

inline StatementDraft drafted(const std::string& text) {
  return draft_from_statement(text, Locale::en);
}

// The shape without its comments, with a semicolon for each line end.
inline std::string bare_shape(const StatementDraft& draft) {
  Words lines;
  const std::string shape = draft.shape.value_or("");
  for (const std::string_view line : lines_of(shape)) {
    if (!without_comment(line).empty()) lines.emplace_back(without_comment(line));
  }
  return joined(lines, "; ");
}

inline std::string marks_of(const StatementDraft& draft) {
  return joined(marks_in(draft.shape.value_or("")), "\n");
}

// The shape of a statement that must have no mark.
inline std::string exact_shape(const std::string& text) {
  const StatementDraft draft = drafted(text);
  EXPECT_EQ(marks_of(draft), "") << text;
  return bare_shape(draft);
}

inline std::string with_samples(std::string text, const Words& samples) {
  for (const std::string& sample : samples)
    text += "\nSample Input\n" + sample + "\nSample Output\n1\n";
  return text;
}

inline std::string in_prose(const std::string& input, const Words& samples) {
  return with_samples("Input\n" + input + "\nOutput\nPrint it.", samples);
}

inline std::string with_picture(const std::string& constraints, const std::string& picture,
                                const Words& samples) {
  return with_samples("Constraints\n" + constraints +
                          "\nInput\nThe input has the following format:\n" + picture +
                          "\nOutput\nPrint it.",
                      samples);
}

inline std::string in_korean(const std::string& input, const std::string& sample) {
  return "문제\n답을 구하자.\n입력\n" + input + "\n출력\n답을 출력한다.\n예제 입력 1\n" + sample +
         "\n예제 출력 1\n1\n";
}

}  // namespace sharkfuzz
