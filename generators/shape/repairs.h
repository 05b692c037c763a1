#pragma once

#include <span>

#include "core/shape/scope.h"
#include "generators/shape/chooser.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

// Changes the lists that have just been built, as little as it can, so that a clause holds. Each
// function of the language has a repair that takes about linear time. The caller checks the result.
void repair(const ShapeRules& rules, const Clause& clause, Scope& scope, Value& value,
            Chooser& chooser);

// The values of a list expression, as a span that can be changed in place.
std::span<Number> values_of(const Expr& list, const Scope& scope, Value& value);

}  // namespace sharkfuzz
