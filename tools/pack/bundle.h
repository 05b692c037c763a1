#pragma once

#include <functional>
#include <map>
#include <string>

#include "tools/support/files.h"

namespace sharkfuzz {

// Files by their path within a folder or an archive.
using Bundle = std::map<std::string, std::string>;

bool is_zip(const Path& path);

// Throws unless `path` is free: not there, or an empty folder.
void require_free(const Path& path);

// As a folder, or as an archive if `path` ends in .zip. Whole or not at all, and never over other
// files. The same bundle always gives the same bytes.
void write_bundle(const Bundle& bundle, const Path& path);

// The files with a wanted name, from a folder with its subfolders or from a zip archive.
Bundle read_bundle(const Path& path, const std::function<bool(const Path&)>& wanted);

}  // namespace sharkfuzz
