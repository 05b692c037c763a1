#pragma once

#include <cstddef>
#include <string>

namespace sharkfuzz {

// A shape takes "2,500" for two values, where a person may mean one number. Throws a ShapeError,
// with both clear spellings, at the first such place from the offset `from`. The text must parse.
void refuse_ambiguous_commas(const std::string& text, std::size_t from = 0);

}  // namespace sharkfuzz
