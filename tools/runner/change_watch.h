#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "core/files.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Notices when the files of a program that runs in place are saved or linked again. A run that saw
// a half-written file says nothing about the program.
class ChangeWatch {
 public:
  ChangeWatch(std::vector<Path> files, Listener& listener);

  // Returns how many times the files have changed. If they are changing now, waits until they are
  // complete. Throws UserError if they stay missing or empty. Safe from any thread.
  int version();

 private:
  std::string stamps() const;

  const std::vector<Path> files_;
  Listener& listener_;
  std::mutex mutex_;
  std::string stamps_ = stamps();
  int version_ = 0;
};

}  // namespace sharkfuzz
