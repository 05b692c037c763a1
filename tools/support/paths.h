#pragma once

#include <string>

#include "core/files.h"

namespace sharkfuzz {

// Whether `path` is `folder` or lies below it. Only their text is compared, so both must be
// absolute, with no "." or ".." and no slash at the end.
inline bool is_under(const Path& path, const Path& folder) {
  const std::string& whole = path.native();
  const std::string& top = folder.native();
  return !top.empty() && whole.starts_with(top) &&
         (whole.size() == top.size() || whole[top.size()] == '/' || top == "/");
}

}  // namespace sharkfuzz
