#pragma once

// In a backward run, a failed condition is reported and is not fatal. It is also split, so that
// sharkfuzz sees both its sides: `Sides() <= a == b` binds as `(Sides() <= a) == b`.

#include <type_traits>

#include "hooks.h"

extern "C" {
// NOLINTNEXTLINE(misc-definitions-in-headers): a validator is one source, and must export this.
__attribute__((weak)) sharkfuzz_testlib::Hooks sharkfuzz_hooks;
}

namespace sharkfuzz_testlib {

inline Breach& last_breach() {
  static Breach breach;
  return breach;
}

inline void require(int line, bool condition) {
  last_breach().line = line;
  if (condition)
    ++*sharkfuzz_hooks.conditions_met;
  else
    sharkfuzz_hooks.on_breach(&last_breach());
  last_breach() = {};
}

template <class Left, class Right>
typename std::enable_if<std::is_integral<Left>::value && std::is_integral<Right>::value, bool>::type
noted(bool holds, Relation relation, const Left& left, const Right& right) {
  if (!holds)
    last_breach() = {0, relation, static_cast<long long>(left), static_cast<long long>(right)};
  return holds;
}
template <class Left, class Right>
typename std::enable_if<!std::is_integral<Left>::value || !std::is_integral<Right>::value,
                        bool>::type
noted(bool holds, Relation /*relation*/, const Left& /*left*/, const Right& /*right*/) {
  return holds;
}

#define SHARKFUZZ_COMPARE(sign, relation)                           \
  template <class Right>                                            \
  bool operator sign(const Right& right) const {                    \
    return noted(left sign right, Relation::relation, left, right); \
  }
#define SHARKFUZZ_COMBINE(sign)                  \
  template <class Right>                         \
  bool operator sign(const Right& right) const { \
    return (left sign right) != 0;               \
  }

template <class Left>
struct LeftSide {
  const Left& left;

  operator bool() const { return static_cast<bool>(left); }
  SHARKFUZZ_COMPARE(==, equal)
  SHARKFUZZ_COMPARE(!=, unequal)
  SHARKFUZZ_COMPARE(<, less)
  SHARKFUZZ_COMPARE(<=, at_most)
  SHARKFUZZ_COMPARE(>, greater)
  SHARKFUZZ_COMPARE(>=, at_least)
  SHARKFUZZ_COMBINE(&)
  SHARKFUZZ_COMBINE(|)
  SHARKFUZZ_COMBINE(^)
};

struct Sides {
  template <class Left>
  LeftSide<Left> operator<=(const Left& left) const {
    return {left};
  }
};

}  // namespace sharkfuzz_testlib

template <class... Rest>
void sharkfuzz_require(int line, bool condition, const Rest&... /*message*/) {
  sharkfuzz_testlib::require(line, condition);
}

// Requires a condition, which may be followed by a message. The macro takes only `...`, since a
// condition may have a comma between braces.
#ifdef SHARKFUZZ_WHOLE_CONDITIONS
#define SHARKFUZZ_REQUIRE(...) sharkfuzz_require(__LINE__, __VA_ARGS__)
#else
#define SHARKFUZZ_REQUIRE(...) \
  sharkfuzz_require(__LINE__, sharkfuzz_testlib::Sides() <= __VA_ARGS__)
#endif
