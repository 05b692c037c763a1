#pragma once

#include <string>

#include "tools/process/outcome.h"
#include "tools/support/text.h"

namespace sharkfuzz {

// How to start a program.
struct Launch {
  // The first word is a path, not a name to look up.
  Words command;
  // A server that runs the same program many times, or empty. For each byte that it reads from
  // descriptor 3 it runs the program once, and writes a line to descriptor 4: "STATUS KILOBYTES",
  // with the status as from wait(). It writes one such line first, when it is ready.
  Words warm_command;
  // NAME=VALUE, on top of our own.
  Words environment;
  // Whether it runs in a scratch folder, or in ours.
  bool scratch = true;
  bool errors_to_output = false;
  // Relative paths in the scratch folder that get a copy of the input.
  Words input_files;
  // A script that finds those files beside itself. It is copied to the scratch folder.
  std::string script;
  long memory_kilobytes = 0;
  long stack_kilobytes = 0;
};

}  // namespace sharkfuzz
