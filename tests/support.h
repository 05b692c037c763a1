#pragma once

#include <gtest/gtest.h>

#include <string>

#include "tools/problem/built_in.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

inline const Catalog& problems() {
  static const Catalog kProblems = built_in_problems();
  return kProblems;
}

inline const Problem& problem(std::string_view name) {
  static const Index kIndex = index_of(problems());
  return *listing_named(kIndex, name).bind();
}

// Whose profiles and shrink steps are all their own, and which the longest tests are kept to.
inline bool is_of_the_first_three(std::string_view name) {
  return name == "baby-shark" || name == "fishing-king" || name == "rain-wizard";
}

inline Case case_of(const Problem& of, const std::string& text) {
  return of.inputs->read(text, Strictness::strict).input;
}

inline Listener& nobody() {
  static Listener listener;
  return listener;
}

}  // namespace sharkfuzz
