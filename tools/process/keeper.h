#pragma once

#include <memory>
#include <optional>

#include "tools/process/keeper_process.h"
#include "tools/support/cancellation.h"

namespace sharkfuzz {

// Runs one program again and again from a keeper process, and its interactor, if any, from another.
class Keeper {
 public:
  using Start = KeeperProcess::Start;

  // Throws UserError if the program must be confined, and cannot be.
  explicit Keeper(Launch launch);

  // Returns nothing if a warm server cannot start.
  std::optional<Outcome> run(const Job& job, Start start,
                             const Cancellation& cancellation = {}) const;
  // The files that the last run left in its scratch folder.
  std::vector<NamedFile> files_left() const { return program_->files_left(); }

 private:
  std::optional<Outcome> run_alone(const Job& job, Start start,
                                   const Cancellation& cancellation) const;
  std::optional<Outcome> run_translated(Job job, Start start,
                                        const Cancellation& cancellation) const;

  const std::shared_ptr<const Interactor> interactor_;
  const std::shared_ptr<const Translator> translator_;
  const std::unique_ptr<KeeperProcess> program_;
  // Runs the interactor.
  const std::unique_ptr<KeeperProcess> partner_;
};

}  // namespace sharkfuzz
