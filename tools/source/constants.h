#pragma once

#include <string_view>
#include <vector>

#include "tools/source/tokens.h"

namespace sharkfuzz {

// The whole numbers that a source writes, such as 1000000007 for 1e9 + 7, 10**9 + 7 or
// 1'000'000'007. They are sorted, and small ones are left out, since any search tries those.
std::vector<long long> constants_in(std::string_view source, Syntax syntax);

}  // namespace sharkfuzz
