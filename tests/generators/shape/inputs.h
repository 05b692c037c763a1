#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/shape/writer.h"
#include "core/text.h"
#include "generators/shape/domain.h"

namespace sharkfuzz {

// In a test's shapes and inputs, ~ is the end of a line.
inline Domain<Value> domain_for(const std::string& shape) {
  return domain_of_shape(replaced(shape, "~", "\n"));
}

inline std::string text_of(const Domain<Value>& domain, const Value& value) {
  return replaced(write_text(*domain.shape, value), "\n", "~");
}

inline const Value::Column& column_of(const Domain<Value>& domain, const Value& value,
                                      std::string_view field) {
  return value[static_cast<NodeId>(std::ranges::find(domain.shape->nodes, field, &Node::text) -
                                   domain.shape->nodes.begin())];
}

inline const Profile<Value>& profile_in(const Domain<Value>& domain, std::string_view name) {
  const auto found = std::ranges::find(domain.profiles, name,
                                       [](const Profile<Value>& each) { return each.info.name; });
  return domain.profiles.at(found - domain.profiles.begin());
}

// As many of each profile as a built-in problem's schedule opens with, but 8 of a huge one.
inline std::vector<Value> opening_of(const Domain<Value>& domain, std::uint64_t seed) {
  Rng rng(seed);
  std::vector<Value> values;
  for (const Profile<Value>& profile : domain.profiles) {
    const int count = profile.info.cost == Cost::small    ? 48
                      : profile.info.cost == Cost::medium ? 24
                                                          : 8;
    for (int i = 0; i < count; ++i) values.push_back(domain.make(profile, rng, i % kRecipes));
  }
  return values;
}

}  // namespace sharkfuzz
