#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/wording.h"
#include "tools/drafting/fields.h"

namespace sharkfuzz::drafting {

// Writes a shape with every claim that the samples bear out, and a mark for each sentence that was
// not understood and for each guess. Returns nothing if no shape of this layout reads the samples.
std::optional<std::string> fit_shape(const Claims& claims, const Fields& fields,
                                     const Words& samples, Locale locale);

}  // namespace sharkfuzz::drafting
