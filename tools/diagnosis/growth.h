#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/search/finding.h"

namespace sharkfuzz {

// The running time grows as `dimension` to the power of `exponent`.
struct Power {
  std::string dimension;
  double exponent = 0;
};

// Returns a text such as "time grows about as N² × Q". `joint` is the exponent when all dimensions
// grow at once. Returns nothing unless the powers are nearly round and add up to about `joint`.
std::optional<Sentence> growth_text(const std::vector<Power>& powers, double joint);

// Describes how the target's time grows, by timing it on ever smaller halves of the slow input.
std::optional<Sentence> measure_growth(Referee& referee, const Case& slow, Seconds budget);

}  // namespace sharkfuzz
