#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/descriptor.h"
#include "tools/toolchain/compiler.h"

namespace sharkfuzz {

// How a program was made from a source and is started, so that a changed one can be made alike.
struct Blueprint {
  const Language* language = nullptr;
  // The user's file, and its text as UTF-8 with LF line ends.
  Path file;
  std::string text;
  // Our copy, and the command that built it.
  Source source;
  Words command;
  // As in TargetSpec.
  std::optional<HiddenPaths> hidden;
  Launch launch;
};

struct Alteration {
  std::string text;
  // For the build command. They come last, so they overrule its own.
  Words flags;
  // Names in tools/toolchain/probes of sources to build with it.
  Words probes;
  // The Java class to start, if it is another.
  std::optional<std::string> entry;
  bool links_statically = true;
};

struct Remade {
  Launch launch;
  // What `launch.image` names.
  Descriptor image;
};

// For C, C++ and Java. Throws UserError for a failure that is the machine's, and Cancelled.
std::variant<Remade, Complaints> remake(const Blueprint& blueprint, const Alteration& alteration,
                                        Listener& listener);

// One of tools/toolchain/probes, in the folder that has the warm server.
NamedFile probe_file(std::string_view name);

// Keeps a native program in memory, for `launch` to run.
Descriptor keep_image(Launch& launch, std::string_view bytes);

}  // namespace sharkfuzz
