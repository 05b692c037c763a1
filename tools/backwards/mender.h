#pragma once

#include <map>

#include "tools/backwards/list_rules.h"
#include "tools/backwards/loaded_validator.h"

namespace sharkfuzz::backwards {

// Turns a run that broke some conditions into a valid one. The validator goes on after a broken
// condition, so one replay can mend them all over a large input.
class Mender {
 public:
  // `strategy` is for the draws that a change makes the validator ask for.
  Mender(LoadedValidator& validator, const Strategy& strategy, const Freedom& freedom)
      : validator_(validator), strategy_(strategy), freedom_(freedom), rng_(strategy.seed) {}

  // The best that it gets to within so many replays.
  Run mend(Run run, int replays);
  // Nothing if the learnt rules all hold.
  std::optional<Run> with_rules(const Run& run);

  // The moves that helped, once for each time.
  const std::vector<Cure>& wins() const { return wins_; }

 private:
  Run replay(const Tape& script);
  // With a total or a count brought within the bound that a failure shows.
  std::optional<Run> with_amount(const Run& run, Rule::Kind kind);
  Move move_for(const Run& run, const Rejection& failure);
  bool try_moves(Run& run);

  LoadedValidator& validator_;
  Strategy strategy_;
  Freedom freedom_;
  Rng rng_;
  // By line. A move is made again for as long as it helps.
  std::map<int, Move> winning_;
  std::map<int, std::size_t> cures_tried_;
  std::map<std::pair<int, Rule::Kind>, int> amounts_tried_;
  std::vector<Cure> wins_;
};

}  // namespace sharkfuzz::backwards
