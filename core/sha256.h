#pragma once

#include <string>
#include <string_view>

namespace sharkfuzz {

// Returns the digest in hexadecimal.
std::string sha256(std::string_view bytes);

}  // namespace sharkfuzz
