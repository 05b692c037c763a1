#pragma once

#include <sys/types.h>

#include <functional>
#include <tuple>
#include <vector>

#include "tools/process/channel.h"
#include "tools/process/launch.h"

namespace sharkfuzz {

// A fork of the keeper that only starts programs, as children of the keeper, whose descriptors it
// shares. It exists for two reasons. It is confined once, and every program inherits that at no
// cost. Also, Linux counts the starting process's memory in a program's peak, so programs must be
// started by a process that has never held a case.
class Spawner {
 public:
  struct Request {
    Words command;
    // These become the program's descriptors 0, 1, 2 and so on.
    std::vector<int> descriptors;
    // A descriptor of a binary to run in place of the command's first word, or -1.
    int image = -1;

    static auto fields(auto& self) { return std::tie(self.command, self.descriptors, self.image); }
  };

  // `restrict` runs first in the new process, and may return a seccomp listener. The calling
  // process must have one thread. Throws UserError.
  Spawner(const Words& environment, const std::function<Descriptor()>& restrict);
  Spawner(const Spawner&) = delete;
  Spawner& operator=(const Spawner&) = delete;
  ~Spawner();

  pid_t id() const { return id_; }
  Descriptor take_listener() { return std::move(listener_); }
  // The program leads a new process group. Throws UserError if it cannot be started.
  pid_t spawn(const Request& request) const;

 private:
  Message receive() const;
  // Returns -1 and sets errno if the program cannot be started.
  pid_t try_spawn(const Request& request) const;

  std::pair<Channel, Channel> ends_ = Channel::pair();
  pid_t id_ = 0;
  Descriptor listener_;
};

}  // namespace sharkfuzz
