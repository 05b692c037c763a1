#pragma once

// A situation is declared by the one call that reports it, in a member of a problem's `Rules`:
//
//   EVENT(survey->decisive, 0, "no-fish", fish == 0, "there is no fish", "물고기가 없음");
//   MEASURE_MAX(0, "longest-trip", trip, "steps in the longest trip", "가장 긴 이동 거리");
//
// The number is its place among the problem's events, or among its measures, counted from 0. Seeded
// results depend on that order, so it must not change when the call is moved.

#include <cstddef>
#include <vector>

#include "core/survey.h"

// Adds the event to the set `events` if it holds.
#define EVENT(events, place, name, holds, english, korean) \
  do {                                                     \
    SHARKFUZZ_DECLARE(true, place, name, english, korean); \
    if (holds) (events).set(place);                        \
  } while (false)

// Reports a measure whose value is the greatest of those reported.
#define MEASURE_MAX(place, name, value, english, korean)    \
  do {                                                      \
    SHARKFUZZ_DECLARE(false, place, name, english, korean); \
    survey->raise(place, value);                            \
  } while (false)

// Reports a measure whose value is the sum of those reported.
#define MEASURE_SUM(place, name, value, english, korean)    \
  do {                                                      \
    SHARKFUZZ_DECLARE(false, place, name, english, korean); \
    survey->measures[place] += (value);                     \
  } while (false)

// Taking the address of kDeclared instantiates it, which registers the situation before main().
#define SHARKFUZZ_DECLARE(is_event, place, name, english, korean)                             \
  struct Call {                                                                               \
    static Declaration declaration() { return {is_event, place, {name, {english, korean}}}; } \
  };                                                                                          \
  static_cast<void>(&kDeclared<Rules, Call>)

namespace sharkfuzz {

struct Declaration {
  bool is_event;
  std::size_t place;
  Situation situation;
};

template <class Rules>
std::vector<Declaration>& declarations() {
  static std::vector<Declaration> all;
  return all;
}

template <class Rules, class Call>
inline const bool kDeclared = (declarations<Rules>().push_back(Call::declaration()), true);

// Sorts by number. Throws std::logic_error if a number is skipped, or a number or name repeats.
Situations in_order(std::vector<Declaration> declared);

template <class Rules>
Situations situations_of() {
  return in_order(declarations<Rules>());
}

}  // namespace sharkfuzz
