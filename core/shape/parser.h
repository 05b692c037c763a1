#pragma once

#include <string_view>

#include "core/shape/shape.h"

namespace sharkfuzz {

// Parses the nodes as they are written, leaving the rest to analyse(). Throws ShapeError.
Shape parse_nodes(std::string_view text);

// Strips a line's comment and its trailing blanks.
std::string_view without_comment(std::string_view line);

}  // namespace sharkfuzz
