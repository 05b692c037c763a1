#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "tools/process/keeper.h"

namespace sharkfuzz {

// Runs one program from any number of threads, each with a keeper that it borrows for the run.
class KeeperPool {
 public:
  explicit KeeperPool(Launch launch) : launch_(std::move(launch)) {}

  std::optional<Outcome> run(const Job& job, Keeper::Start start,
                             const Cancellation& cancellation) const {
    std::unique_lock lock(mutex_);
    if (idle_.empty()) idle_.push_back(std::make_unique<Keeper>(launch_));
    std::unique_ptr<Keeper> keeper = std::move(idle_.back());
    idle_.pop_back();
    lock.unlock();
    std::optional<Outcome> outcome = keeper->run(job, start, cancellation);
    lock.lock();
    idle_.push_back(std::move(keeper));
    return outcome;
  }

  // Ends the idle keepers' processes, until they are needed again.
  void release() const {
    const std::lock_guard lock(mutex_);
    idle_.clear();
  }

 private:
  const Launch launch_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Keeper>> idle_;
};

}  // namespace sharkfuzz
