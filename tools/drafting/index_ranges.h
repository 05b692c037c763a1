#pragma once

// A range such as 1 <= i <= N says which elements the rules of its sentence are about.

#include "tools/drafting/fields.h"

namespace sharkfuzz::drafting {

// Whether a chain only says which indexes there are, as 1 <= i < j <= n does.
bool is_an_index_range(const Term& chain);

// Whether the range takes in every element that the other terms of its sentence name. If it does
// not, as in "A_i >= 1 (1 < i < N)", their rule holds for some elements only.
bool has_every_element(const Term& range, const std::vector<Term>& sentence, const Fields& fields);

}  // namespace sharkfuzz::drafting
