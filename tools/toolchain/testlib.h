#pragma once

// Supplies testlib.h, which most validators, checkers and generators include but few come with.

#include "core/files.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

// Whether a file is a C++ source that includes testlib.h, directly or through a header beside it,
// or a checktestdata script, which is translated into a source that needs our headers too.
bool uses_testlib(const Path& source);

// Throws CompileError.
std::string translated_checktestdata(const Path& file, const Replacements& constants);

// Makes the build look for testlib.h on the include path, in the source's folder, in `problem` and
// in their parents, and use ours as a last resort. Throws CompileError.
void add_testlib(TargetSpec& spec, const Path& problem);

// The real testlib.h that add_testlib() finds in or above those folders, if there is one.
std::optional<Path> real_testlib_for(const Path& source, const Path& problem);

// Advice to append to a compile error if our testlib.h was used, and otherwise "".
std::string advice_on_testlib(const Path& source, const Path& problem);

// The source by which a validator, which may be a folder, can be run backwards. It must be a
// checktestdata script, or use testlib, Kodsport's validator.h or BAPCtools' validation.h.
std::optional<Path> source_to_run_backwards(const Path& validator);

// Makes such a source build with our headers, as a library to run backwards. Throws CompileError.
void add_backwards_headers(TargetSpec& spec);

}  // namespace sharkfuzz
