#pragma once

#include "tools/toolchain/compiler.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

struct Build : Compiled {
  // The source as it was built, with advice on how that differs from the user's file.
  Source source;
  // The user's text, decoded, and the command that built it.
  std::string text;
  Words command;
  // The language's run commands, with every placeholder filled in except {heap}.
  Words run;
  Words warm_run;
  // The installed compiler and runtime.
  std::vector<Path> tools;
};

// Builds the file as a judge would and, if that fails, with the language's fallbacks and repairs.
// Throws CompileError with the compiler's own words, or UserError if the machine is at fault.
Build build_source(const Language& language, const TargetSpec& spec, Listener& listener);

}  // namespace sharkfuzz
