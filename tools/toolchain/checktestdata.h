#pragma once

// Many Kattis packages have a validator in the language of
// https://github.com/DOMjudge/checktestdata.

#include <string>
#include <string_view>

#include "core/files.h"

namespace sharkfuzz {

inline bool is_checktestdata(const Path& file) { return file.extension() == ".ctd"; }

// Translates a script into a testlib validator that accepts nothing that the script rejects. Throws
// a CompileError that starts with `name` if the script is wrong or testlib cannot express it.
std::string testlib_validator_for(std::string_view script, const std::string& name);

}  // namespace sharkfuzz
