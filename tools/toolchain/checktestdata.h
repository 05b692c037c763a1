#pragma once

// Many Kattis packages have a validator in the language of
// https://github.com/DOMjudge/checktestdata.

#include <string>
#include <string_view>

#include "core/files.h"

namespace sharkfuzz {

inline bool is_checktestdata(const Path& file) { return file.extension() == ".ctd"; }

// Translates a script into a C++ validator that can run backwards. Throws a CompileError that
// starts with `name` if the script is wrong, or needs integers of over 64 bits.
std::string cpp_validator_for(std::string_view script, const std::string& name);

}  // namespace sharkfuzz
