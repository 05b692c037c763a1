#pragma once

// Decides what a submission and its compiler may read. Landlock has only allow rules, so we list
// the places that a language needs and leave out whatever is hidden inside them.

#include <string_view>
#include <vector>

#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

// Returns the system's folders, the installations of `tools`, and the folders that the launch's
// flags and variables name for headers and libraries. The user's home and the cache are always
// hidden, but a listed folder is readable even inside a hidden one, as ~/.pyenv must be.
Words readable_paths(const Launch& launch, const std::vector<Path>& tools,
                     const HiddenPaths& hidden);

// The headers that a C or C++ source includes from its own `folder` or below. Headers in a hidden
// subfolder, such as a classmate's, are left out.
std::vector<Path> own_headers(std::string_view source, const Path& folder,
                              const HiddenPaths& hidden);

}  // namespace sharkfuzz
