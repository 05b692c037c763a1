#pragma once

#include <cstddef>
#include <string>

namespace sharkfuzz {

// A shape reads "2,500" as two values, but its author may mean one number. Throws a ShapeError that
// offers both spellings, at the first such comma after the offset `from`. The text must parse.
void refuse_ambiguous_commas(const std::string& text, std::size_t from = 0);

}  // namespace sharkfuzz
