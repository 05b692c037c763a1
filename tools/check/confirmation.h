#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tools/search/finding.h"

namespace sharkfuzz {

inline constexpr std::uint64_t kLeastConfirmingCases = 500;

struct Confirmation {
  bool has_passed = false;
  // The first failure. A target that has not passed has none if it was cancelled, or if too few
  // cases had answers.
  std::optional<Failure> failure;
  // How many cases ran with an answer to compare with, and how many without.
  std::uint64_t cases = 0;
  std::uint64_t unchecked = 0;
};

// Runs a target as `check` would, on the `known` cases, the samples, and then at least `fresh` new
// cases that have answers, with some from every profile. It stops at a failure, or when it is
// cancelled.
Confirmation confirm_target(Referee& referee, const std::vector<Case>& known, std::uint64_t fresh,
                            std::uint64_t seed);

}  // namespace sharkfuzz
