#pragma once

#include <string>

#include "core/files.h"
#include "tools/problem/problem.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Throws a UserError that starts "NAME:LINE:COLUMN: ".
Case parse_input(const Problem& problem, const std::string& name, const std::string& bytes,
                 Listener& listener, Strictness strictness = Strictness::lenient);

// "-" is standard input.
Case load_input(const Problem& problem, const Path& path, Listener& listener);

// The name of a file in an error message.
std::string input_name(const Path& path);

}  // namespace sharkfuzz
