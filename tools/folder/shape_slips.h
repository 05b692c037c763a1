#pragma once

#include <string>

#include "core/files.h"
#include "core/shape/shape.h"

namespace sharkfuzz {

// Parses a shape that a user wrote. It refuses common slips that would parse with another meaning,
// and adds to a syntax error what the user probably meant. Throws UserError.
Shape parse_users_shape(const std::string& text, const Path& file);

}  // namespace sharkfuzz
