#pragma once

// Other people's ways of laying out a problem. docs/packages.md says what is taken from each.

#include "tools/folder/layouts/package.h"

namespace sharkfuzz {

// A package stays one when a reference is added to it. Without a package's own programs or tests,
// a folder with a reference is ours, whatever else lies in it.
FolderLayout layout_of(const Path& root, bool has_reference);

// Whether it is a right solution by the rules of testcase.ac.
bool is_called_correct(const Path& file);

// Reads what the layout of `package.files` puts in it. Throws UserError.
void read_package(Package& package);

}  // namespace sharkfuzz
