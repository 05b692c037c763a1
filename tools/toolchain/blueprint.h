#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/descriptor.h"
#include "tools/toolchain/compiler.h"

namespace sharkfuzz {

// Records how a program was built and is started, so that a changed copy can be built the same way.
struct Blueprint {
  const Language* language = nullptr;
  // The user's file, and its text as UTF-8 with LF line ends.
  Path file;
  std::string text;
  // Our adapted copy of the source, and the command that built it.
  Source source;
  Words command;
  // See TargetSpec::hidden.
  std::optional<HiddenPaths> hidden;
  Launch launch;
};

struct Alteration {
  std::string text;
  // Extra build flags. They come last, so they override the command's own.
  Words flags;
  // The names of files in tools/toolchain/probes to compile with the source.
  Words probes;
  // The Java class to start, if it differs from the original's.
  std::optional<std::string> entry;
  bool links_statically = true;
  // Whether a C or C++ copy gets the fork server. It then runs warm, and takes no arguments.
  bool runs_warm = false;
};

struct Remade {
  Launch launch;
  // The in-memory binary that `launch.image` names.
  Descriptor image;
};

// Builds a changed C, C++ or Java copy. Throws Cancelled, or UserError if the machine is at fault.
std::variant<Remade, Complaints> remake(const Blueprint& blueprint, const Alteration& alteration,
                                        Listener& listener);

// A file from tools/toolchain/probes, named so that it lands beside the warm server.
NamedFile probe_file(std::string_view name);

// Stores a native program in memory and points `launch` at it. Keep the descriptor open.
Descriptor keep_image(Launch& launch, std::string_view bytes);

}  // namespace sharkfuzz
