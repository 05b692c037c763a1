#pragma once

#include "tools/toolchain/compiler.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

struct Build : Compiled {
  // As it was built, with the advice that says how that differs from the user's file.
  Source source;
  // The user's text, decoded, and the command that built it.
  std::string text;
  Words command;
  // The language's commands, filled in but for {heap}.
  Words run;
  Words warm_run;
  // The installed programs that built it and run it.
  std::vector<Path> tools;
};

// Builds the file as a judge would and, if that fails, in the other ways that its author may have.
// Throws CompileError with the compiler's own words, or UserError if the machine is at fault.
Build build_source(const Language& language, const TargetSpec& spec, Listener& listener);

}  // namespace sharkfuzz
