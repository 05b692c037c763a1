#pragma once

#include <optional>
#include <string_view>

namespace sharkfuzz {

// Returns a source file that is built into the program, given its path from the repository's root.
// CMakeLists.txt lists those files.
std::optional<std::string_view> embedded_file(std::string_view path);

}  // namespace sharkfuzz
