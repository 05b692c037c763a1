#pragma once

// Makes a source run as its author saved it, even where a judge would refuse it.

#include <optional>
#include <string>
#include <string_view>

#include "tools/toolchain/language.h"

namespace sharkfuzz {

// As UTF-8 with LF line ends, from UTF-8, UTF-16 or CP949.
std::string decoded_source(std::string_view bytes);

// The fixed files that a source reads its input from, as paths within the scratch folder.
// A path that leads outside it is rewritten, and so is a fixed output file.
Words adopt_fixed_files(Source& source, std::string_view line_comment);

// The file that a program failed to open, going by its error message, as a path within the scratch
// folder. This finds names that are put together at run time.
std::optional<std::string> missing_file_in(std::string_view errors);

// Says that a fixed file gets the case too.
Phrase fixed_file_advice(std::string_view name);

// The fixed files of a program without source, from the strings in it.
Words fixed_files_in_binary(std::string_view bytes);

void adapt_python(Source& source);
void adapt_java(Source& source);
void adapt_javascript(Source& source);

// Renames globals such as `time` that the standard library has taken.
bool rename_clashing_globals(Source& source, std::string_view complaints);

}  // namespace sharkfuzz
