#pragma once

#include <optional>
#include <string>

namespace sharkfuzz {

// The score that a checker gives to an output that it does not reject.
struct Marks {
  // A share is a fraction of whatever the test is worth.
  enum class Unit { points, share };

  Unit unit = Unit::points;
  double amount = 0;
};

// What a checker, a comparison or an interactor says of an output.
struct Ruling {
  // A partial output is allowed, but has less than full marks. That fails the program under test,
  // and is no fault in one of the problem's own solutions.
  // Only a checker that has no answer to go by may leave an output undecided.
  enum class Kind { wrong, partial, right, undecided };

  Kind kind = Kind::wrong;
  // Why the output is not right. It may be empty.
  std::string comment;
  std::optional<Marks> marks;

  static Ruling right_if(bool is_right) { return {is_right ? Kind::right : Kind::wrong}; }
};

}  // namespace sharkfuzz
