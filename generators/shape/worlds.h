#pragma once

#include <memory>

#include "generators/common/domain.h"
#include "generators/shape/rules.h"

namespace sharkfuzz {

// Every input whose sizes are at most `growth` above their least, and whose other values are among
// the `variety` simplest. Nothing if that takes over `most` tries.
std::optional<World<Value>> world_of(const std::shared_ptr<const ShapeRules>& rules, int growth,
                                     int variety, std::size_t most);

// Every valid input, the simplest first. Nothing if there are more than `most`, or if they are too
// long or too rare to be listed quickly.
std::optional<World<Value>> whole_domain_of(const std::shared_ptr<const ShapeRules>& rules,
                                            std::size_t most);

// Up to two small worlds: one that is searched at once, and one that takes minutes. Finding them
// takes up to a second or so.
std::vector<World<Value>> worlds_of(const std::shared_ptr<const ShapeRules>& rules);

}  // namespace sharkfuzz
