#pragma once

// What a submission, and its compiler, may read. Landlock can only allow, so this lists the places
// that a language needs, less whatever in them is hidden.

#include <string_view>
#include <vector>

#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

// The system's folders, the installations that `tools` belong to, and the folders that the launch's
// flags and variables name for headers and libraries. The user's home and the cache count as hidden
// too, but a folder on that list is readable even inside a hidden one, as ~/.pyenv must be.
Words readable_paths(const Launch& launch, const std::vector<Path>& tools,
                     const HiddenPaths& hidden);

// The headers that a C or C++ source includes from its own `folder` or below. A folder below that
// is hidden, as a classmate's is, stays so.
std::vector<Path> own_headers(std::string_view source, const Path& folder,
                              const HiddenPaths& hidden);

}  // namespace sharkfuzz
