#pragma once

#include "tools/process/file_broker.h"

namespace sharkfuzz {

// Answers the system calls that a program's filter traps, and notes those that it refuses. It runs
// in the keeper, of which every process of the program is a descendant.
class Broker {
 public:
  // All but the listener must outlive it.
  Broker(Descriptor listener, const Launch& launch, const Path& scratch, const Descriptor& input);

  // Readable when a call waits.
  int fd() const { return listener_.get(); }
  void answer_one();
  // A program that has changed a stand-in could read the real file again, unless its reads are
  // trapped too.
  bool has_stand_ins() const { return files_.has_stand_ins(); }
  // Adds what happened since the last call.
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
