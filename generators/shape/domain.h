#pragma once

#include <string_view>

#include "generators/common/domain.h"

namespace sharkfuzz {

// Derives the profiles, mutation, shrinking and situations of a shape. Throws ShapeError.
Domain<Value> domain_of_shape(std::string_view shape);

}  // namespace sharkfuzz
