#pragma once

#include <optional>
#include <vector>

#include "tools/drafting/layout.h"

namespace sharkfuzz::drafting {

// Finds the layout that reads all the samples and strays least from the stated lines. Where another
// would do as well, the step at which they part is marked as guessed.
std::optional<Layout> find_layout(const Claims& claims, const std::vector<SampleLines>& samples);

// Lines of words, which reads any sample.
Layout any_lines();

}  // namespace sharkfuzz::drafting
