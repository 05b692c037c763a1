#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "tools/render/explanation.h"
#include "tools/render/style.h"

namespace sharkfuzz {

// Both ends are included.
struct StepRange {
  std::size_t first = 0;
  std::size_t last = 0;
};

// What `explain` prints. Without a range, a long run is summarised, and two runs are shown where
// they first differ. With a range, those steps are drawn in full.
std::string explanation_text(const Explanation& explanation, std::optional<StepRange> range,
                             const Style& style);

// The picture in a failure's report, in at most `most_lines`: where the runs first differ, or the
// right run. Empty if it does not fit.
std::string brief_explanation_text(const Explanation& explanation, int most_lines,
                                   const Style& style);

}  // namespace sharkfuzz
