#pragma once

#include <vector>

#include "tools/drafting/layout.h"

namespace sharkfuzz::drafting {

// The claims, after those that bear on others have been worked in, and with the surest first.
std::vector<Claim> claims_to_bind(const Claims& stated, const Layout& layout);

}  // namespace sharkfuzz::drafting
