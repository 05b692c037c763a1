#pragma once

// The table of marks on disk. A teacher edits it, so it is replaced only if it is byte for byte
// what sharkfuzz wrote. A hidden file beside it holds the checksum that shows this, since anything
// inside the table would get in a spreadsheet's way.

#include <string_view>

#include "core/files.h"

namespace sharkfuzz {

// Throws UserError unless `path` is free, empty, or an unchanged table from write_marks.
void require_replaceable_marks(const Path& path);

// Writes atomically. It repeats the check above, since the file may have been edited meanwhile.
void write_marks(const Path& path, std::string_view table);

}  // namespace sharkfuzz
