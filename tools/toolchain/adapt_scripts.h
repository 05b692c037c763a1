#pragma once

#include "tools/toolchain/language.h"

namespace sharkfuzz {

// Blanks out the source's encoding declaration, because our copy is always UTF-8.
void adapt_python(Source& source);

// Makes JavaScript that uses `import` an ES module. Returns false if it is one already.
bool run_as_module(Source& source, std::string_view complaints);

}  // namespace sharkfuzz
