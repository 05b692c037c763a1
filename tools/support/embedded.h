#pragma once

#include <optional>
#include <string_view>

namespace sharkfuzz {

// A file of the source tree as it was at build time, by its path from the root.
// CMakeLists.txt lists which are built in.
std::optional<std::string_view> embedded_file(std::string_view path);

}  // namespace sharkfuzz
