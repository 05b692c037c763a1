#pragma once

#include <string>
#include <string_view>

namespace sharkfuzz {

// The text of the first comment that starts a line, joined into one line. It is empty if there is
// none.
std::string first_comment_of(std::string_view source);

}  // namespace sharkfuzz
