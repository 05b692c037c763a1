#pragma once

// A mark is a comment in a shape that says why the shape may allow other inputs than its problem
// does. `init --from` writes marks, and a report shows them until the user deletes them.

#include <string>

#include "core/text.h"

namespace sharkfuzz {

inline constexpr std::string_view kShapeMark = "# CHECK:";

inline std::string mark_line(std::string_view doubt) {
  return std::string(kShapeMark) + " " + std::string(doubt) + "\n";
}

inline Words marks_in(std::string_view shape) {
  Words doubts;
  for (const std::string_view line : lines_of(shape)) {
    if (const std::size_t at = line.find(kShapeMark); at != std::string_view::npos)
      doubts.emplace_back(trimmed(line.substr(at + kShapeMark.size())));
  }
  return doubts;
}

}  // namespace sharkfuzz
