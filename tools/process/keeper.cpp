#include "tools/process/keeper.h"

#include "tools/process/dialogue.h"

namespace sharkfuzz {

Keeper::Keeper(Launch launch)
    : interactor_(launch.interactor),
      translator_(launch.translator),
      program_(std::make_unique<KeeperProcess>(std::move(launch))),
      partner_(interactor_ ? std::make_unique<KeeperProcess>(interactor_->launch()) : nullptr) {}

std::optional<Outcome> Keeper::run_alone(const Job& job, Start start,
                                         const Cancellation& cancellation) const {
  program_->begin_run(job, start);
  while (!program_->channel().wait(kWatchInterval)) {
    if (!cancellation.requested()) continue;
    program_->abandon_run();
    break;
  }
  return program_->outcome();
}

std::optional<Outcome> Keeper::run_translated(Job job, Start start,
                                              const Cancellation& cancellation) const {
  job.input = translator_->input_for(job.input);
  std::optional<Outcome> outcome = run_alone(job, start, cancellation);
  if (outcome) outcome->output = translator_->answer_in(outcome->output);
  return outcome;
}

std::optional<Outcome> Keeper::run(const Job& job, Start start,
                                   const Cancellation& cancellation) const {
  while (true) {
    try {
      if (translator_) return run_translated(job, start, cancellation);
      return interactor_
                 ? hold_dialogue(*interactor_, {*program_, *partner_}, job, start, cancellation)
                 : run_alone(job, start, cancellation);
    } catch (const NeedsNewKeeper&) {
      program_->restart();
      if (partner_) partner_->restart();
    }
  }
}

}  // namespace sharkfuzz
