#pragma once

// A big number is drawn, changed and shrunk as a string of digits. These make such a string a
// number within its bounds. `allowed` must not be empty.

#include <string>

#include "core/shape/big_int.h"
#include "generators/common/rng.h"

namespace sharkfuzz {

// The allowed number that is nearest to the one that the digits spell.
BigInt nearest_big_number(std::string digits, const BigAllowed& allowed);

// For digits that have just been drawn. It keeps their length and pattern where it can, since
// moving to the nearest bound would give the same few numbers again and again.
BigInt drawn_big_number(std::string digits, const BigAllowed& allowed, Rng& rng);

}  // namespace sharkfuzz
