#pragma once

#include <vector>

#include "tools/support/folder_walk.h"

namespace sharkfuzz {

// Replaces each folder in `paths` with the sources and executables under it, and adds its other
// files to `unused`. A path that is not a folder is kept as it is.
std::vector<Path> programs_in(const std::vector<Path>& paths, std::vector<UnusedFile>& unused);

}  // namespace sharkfuzz
