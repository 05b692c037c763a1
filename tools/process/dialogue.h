#pragma once

// Runs a program against an interactor. All that either says passes through sharkfuzz, which
// records it, and which lets one side see that the other has ended only when it knows who ended
// first.

#include <optional>

#include "tools/process/dialogue_log.h"
#include "tools/process/keeper_process.h"
#include "tools/support/cancellation.h"

namespace sharkfuzz {

// The Outcome::ending of a dialogue in which each side waited for the other.
inline constexpr std::string_view kBothWaiting = "both sides were waiting";

// The problem's side of a dialogue. Every call is safe from any thread.
class Interactor {
 public:
  virtual ~Interactor() = default;

  virtual Launch launch() const = 0;
  // The interactor's job, for the input of the program's job.
  virtual Job job_for(const Job& program) const = 0;
  // Whether an interactor that ended in this way has nothing against the program.
  virtual bool accepts(const Outcome& ending) const = 0;
  // The text that stands for the program's output. With no `ending`, the interactor was stopped.
  virtual std::string output_of(const DialogueLog& log,
                                const std::optional<Outcome>& ending) const = 0;
};

struct DialogueKeepers {
  KeeperProcess& program;
  KeeperProcess& interactor;
};

// Returns the program's outcome, as Keeper::run does. Once the interactor has objected, the program
// counts as having ended normally, whatever it does next.
std::optional<Outcome> hold_dialogue(const Interactor& interactor, DialogueKeepers keepers,
                                     const Job& job, KeeperProcess::Start start,
                                     const Cancellation& cancellation);

}  // namespace sharkfuzz
