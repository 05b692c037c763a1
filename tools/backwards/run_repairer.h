#pragma once

#include <map>

#include "tools/backwards/list_rules.h"
#include "tools/backwards/loaded_validator.h"

namespace sharkfuzz::backwards {

// Turns a run that broke some conditions into a valid one. The validator carries on after a broken
// condition, so one replay can repair every failure in a large input.
class RunRepairer {
 public:
  // `strategy` chooses the new draws that the validator asks for after a change.
  RunRepairer(LoadedValidator& validator, const Strategy& strategy, const Randomness& randomness)
      : validator_(validator), strategy_(strategy), randomness_(randomness), rng_(strategy.seed) {}

  // Returns the best run that it reaches within `replays` replays, which may still be invalid.
  ValidatorRun repair(ValidatorRun run, int replays);
  // Enforces the learnt rules and replays. Returns nothing if they all hold already.
  std::optional<ValidatorRun> with_rules(const ValidatorRun& run);

  // The moves that helped, with an entry for each time that one did.
  const std::vector<HelpfulMove>& wins() const { return wins_; }

 private:
  ValidatorRun replay(const Tape& script);
  // Brings a list's total or count within the bound that a failure shows, and replays.
  std::optional<ValidatorRun> with_amount(const ValidatorRun& run, Rule::Kind kind);
  Move move_for(const ValidatorRun& run, const Rejection& failure);
  bool try_moves(ValidatorRun& run);

  LoadedValidator& validator_;
  Strategy strategy_;
  Randomness randomness_;
  Rng rng_;
  // The move that last helped at each line of the validator. It is repeated while it helps.
  std::map<int, Move> winning_;
  std::map<int, std::size_t> helpful_moves_tried_;
  std::map<std::pair<int, Rule::Kind>, int> amounts_tried_;
  std::vector<HelpfulMove> wins_;
};

}  // namespace sharkfuzz::backwards
