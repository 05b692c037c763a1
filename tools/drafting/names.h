#pragma once

#include <vector>

#include "tools/drafting/layout.h"

namespace sharkfuzz::drafting {

// The fields that a name may mean. For a_i, those can be a_1, a_2 and a_3.
std::vector<FieldId> fields_called(const Term& name, const Layout& layout);

// Puts fields in the place of a claim's names. If several lines have a field of some name, and the
// claim is not about one of them, there is a result for each. There is none if a name is unknown.
std::vector<Term> with_fields(const Claim& claim, const Layout& layout);

}  // namespace sharkfuzz::drafting
