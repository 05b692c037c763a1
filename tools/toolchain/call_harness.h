#pragma once

// Turns a solution that is a function into a program, with the drivers in harness/. A driver reads
// one argument from each line, as JSON. It prints the result as JSON on a line that starts with a
// mark, so that whatever else the function prints can be ignored, as the sites ignore it.

#include <optional>

#include "core/call.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {

// Gives `source` the harness that calls its function. A whole program that has no such function is
// left as it is. Throws CompileError, which names `file`, if the source is a function that cannot
// be called, or if there is no `call` for it.
void add_call_harness(Source& source, const Language& language, const std::optional<Call>& call,
                      const std::string& file);

}  // namespace sharkfuzz
