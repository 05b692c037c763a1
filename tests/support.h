#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "core/text.h"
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

// These three have profiles and shrink steps that are all their own. The longest tests run on them
// alone.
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

template <class Error>
std::string message_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "nothing was thrown";
}

}  // namespace sharkfuzz

#define EXPECT_HOLDS(text, part) EXPECT_PRED2(::sharkfuzz::contains, text, part)
