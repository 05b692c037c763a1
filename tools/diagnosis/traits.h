#pragma once

#include <string>
#include <vector>

#include "tools/search/finding.h"

namespace sharkfuzz {

// A property of a case, which may separate failing cases from passing ones.
struct Trait {
  // Campaigns store this name, so it must not change.
  std::string name;
  // For a flag, a clause such as "a has a repeated value". For a number, what that number is.
  Phrase subject;
  bool is_flag = true;
  long long value = 0;
  // Whether the number counts something that happens in the run, rather than being a size.
  bool is_measure = false;
};

// The plainest traits come first. A flag that does not hold may be left out.
std::vector<Trait> traits_of(const Problem& problem, const Case& input, std::string_view answer);

bool holds(const Condition& condition, const std::vector<Trait>& traits);

}  // namespace sharkfuzz
