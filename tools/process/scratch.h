#pragma once

#include <string_view>

#include "tools/process/launch.h"
#include "tools/support/descriptor.h"
#include "tools/support/files.h"

namespace sharkfuzz {

// A temporary folder that becomes this process's working directory, and is emptied for every run.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  // Leaves only what the launch asks for.
  void prepare(const Launch& launch, std::string_view input);

 private:
  void enter();

  Path path_;
  // Locked for as long as the folder is in use.
  Descriptor folder_;
};

}  // namespace sharkfuzz
