#pragma once

#include "tools/process/file_broker.h"

namespace sharkfuzz {

// Answers the system calls that a program's seccomp filter traps, and records those that it
// refuses. It runs in the keeper, which is an ancestor of every process of the program.
class Broker {
 public:
  // `launch`, `scratch` and `input` must outlive the broker.
  Broker(Descriptor listener, const Launch& launch, const Path& scratch, const Descriptor& input);

  // This descriptor is readable while a trapped call waits for an answer.
  int fd() const { return listener_.get(); }
  void answer_one();
  // Whether the program has changed a stand-in file. From then on its reads must be trapped too, or
  // it would read the real file and not its own change.
  bool has_stand_ins() const { return files_.has_stand_ins(); }
  // Adds to `outcome` the file uses and refusals since the last report.
  void report(Outcome& outcome);

 private:
  CallAnswer answer(const TrappedCall& call);
  CallAnswer if_own_process(int id);
  CallAnswer refuse_network(const TrappedCall& call, std::optional<unsigned> address);

  Descriptor listener_;
  Refusals refusals_;
  FileBroker files_;
};

}  // namespace sharkfuzz
