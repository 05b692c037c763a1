#pragma once

#include "tools/backwards/model.h"

namespace sharkfuzz::backwards {

// Hands out a tape's draws to the reads of a replay. A changed count makes the validator ask for
// more or fewer draws, so they are matched by place and line, which keeps later draws in step.
class Script {
 public:
  Script(const Model& model, const Tape& tape) : model_(&model), tape_(&tape) {}

  // Returns null if the tape has no draw for this read.
  const Draw* take(PlaceId place, bool starts_line);
  // The next letter of the word that was just taken, or null.
  const Draw* take_letter();

 private:
  const Model* model_;
  const Tape* tape_;
  std::size_t next_ = 0;
  // Whether the line that is being read was matched with a line of the tape.
  bool is_on_a_line_ = false;
  // For each place, how far it has been searched for in vain. Without this, a list that has grown
  // would take quadratic time.
  std::array<std::size_t, kMostPlaces> absent_until_{};
};

}  // namespace sharkfuzz::backwards
