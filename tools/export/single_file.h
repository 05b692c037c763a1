#pragma once

// Makes one C++ file out of several. It works on tokens, so the layout of the code never matters.

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace sharkfuzz {

using SourceFiles = std::function<std::optional<std::string_view>(std::string_view path)>;

// Replaces each #include "..." by that file, once, and appends the .cpp beside a header if `files`
// has it. Sections under #ifndef EXPORTED are left out, with what they include.
std::string with_includes_inlined(std::string_view source, const SourceFiles& files);

// Leaves out what only the harness needs: MISTAKE(...), each statement under an `if` that tests
// nothing but survey, trace or alternative, and each derived struct that nothing names.
std::string without_harness_code(std::string_view source);

// The name of the struct that holds MISTAKE("`mistake`", ...).
std::string struct_of_mistake(std::string_view source, std::string_view mistake);

}  // namespace sharkfuzz
