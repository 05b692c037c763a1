#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/descriptor.h"
#include "tools/process/outcome.h"
#include "tools/support/listener.h"
#include "tools/toolchain/blueprint.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz {

// A problem's limits as it states them.
struct StatedLimits {
  Seconds time{};
  int memory_megabytes = 0;
  // Whether slower languages get more time.
  bool extra_time = true;
};

// An outside program that is ready to launch. Target documents the fields of the same names.
struct Program {
  Launch launch;
  Limits limits;
  Seconds start_up{};
  std::string fingerprint;
  std::vector<Phrase> advice;
  std::optional<std::string> faster_language;
  // The name of our copy of the source, as it appears in the program's error messages.
  std::string copy_name;
  // Our copy of a binary, in memory, which `launch.image` names.
  Descriptor image;
  // The files that are run without being copied, and so may change during testing.
  std::vector<Path> in_place;
  // Set if the program was built from a source. The blueprint's `launch` is left empty.
  std::optional<Blueprint> blueprint;
};

// Prepares a source file, an executable or a command. Throws UserError.
Program prepare_program(const TargetSpec& spec, const StatedLimits& stated, Listener& listener);

// The limits that a judge would set. The allowance is added to the memory limit in `spec`, but not
// to its time limit.
Limits limits_of(const TargetSpec& spec, const StatedLimits& stated, const Allowance& allowance);

// Whether a file is a binary or a #! script, and is marked executable.
bool is_executable(const Path& file);

}  // namespace sharkfuzz
