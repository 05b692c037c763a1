#pragma once

// Writes the folders that `init` starts.

#include <vector>

#include "core/files.h"
#include "core/new_problem.h"
#include "tools/process/launch.h"

namespace sharkfuzz {

// The settings and the samples. A limit that no judge has is left out.
std::vector<NamedFile> files_of(const NewProblem& problem);

// Throws UserError, and writes nothing, if the folder already has one of the files, or settings.
void write_new_files(const Path& folder, const std::vector<NamedFile>& files);
[[noreturn]] void refuse_to_overwrite(const Path& file);

}  // namespace sharkfuzz
