#pragma once

// Reads the layouts of other systems' packages. docs/packages.md says what is taken from each.

#include "tools/folder/layouts/package.h"

namespace sharkfuzz {

// A package is still a package after a reference is added to it. But a folder with a reference, and
// without a package's programs or tests, has our own layout whatever else it holds.
FolderLayout layout_of(const Path& root, bool has_reference);

// Whether the file's name marks it as a right solution on testcase.ac.
bool is_called_correct(const Path& file);

// Fills in the package, according to `package.files.layout`. Throws UserError.
void read_package(Package& package);

}  // namespace sharkfuzz
