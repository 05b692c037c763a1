#pragma once

#include <cstddef>
#include <string>

#include "core/shape/scope.h"

namespace sharkfuzz {

// Why a condition does not hold. If one value is to blame, `field` and `place` say which.
struct Offence {
  std::string cause;
  NodeId field = kNoNode;
  std::size_t place = 0;
};

Offence offence_against(const Node& condition, Scope& scope);

}  // namespace sharkfuzz
