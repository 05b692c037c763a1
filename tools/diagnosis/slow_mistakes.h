#pragma once

#include <optional>
#include <vector>

#include "tools/diagnosis/line_watch.h"
#include "tools/search/finding.h"

namespace sharkfuzz {

// How far two series are from being in proportion: the standard deviation of the logarithms of
// their ratios.
double disproportion(const std::vector<double>& a, const std::vector<double>& b);

// Finds the built-in slow mistake whose work best tracks the visits or time of the target's hottest
// line across the profiles. It must track them clearly better than anything else that is measured.
std::optional<Solver> slow_mistake_of(Referee& referee, const LineWatch& program, int hottest_line,
                                      Seconds budget);

}  // namespace sharkfuzz
