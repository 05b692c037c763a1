#pragma once

#include <map>

#include "generators/common/rng.h"
#include "tools/backwards/model.h"

namespace sharkfuzz::backwards {

// Picks a random move that may suit this failure.
Move random_move(const ValidatorRun& run, const Rejection& failure, Rng& rng);

// Makes moves on a copy of a run's draws.
class TapeEditor {
 public:
  TapeEditor(const Model& model, const ValidatorRun& run, Rng& rng)
      : model_(model), run_(run), rng_(rng), tape_(run.draws) {}

  void make(const Move& move, const Rejection& failure);
  // The changed tape, ready to be replayed.
  Tape script() const;

 private:
  struct Replacement {
    std::size_t end;
    Tape draws;
  };

  const Spots& spots_of(PlaceId place);
  std::size_t start_of_case(std::size_t position);
  std::size_t token_before(std::size_t position, int back);
  void add(std::size_t at, Wide amount);
  void replace_token(std::size_t at, Tape token);
  void swap(std::size_t at, std::size_t other);
  void close_the_gap(std::size_t at, const Move& move, const Rejection& failure);
  void change_letter(std::size_t at, const Move& move);
  void copy(std::size_t at, unsigned form);
  void borrow(std::size_t at, unsigned form);
  void borrow_line(std::size_t at);
  void resize(std::size_t position, unsigned form);

  const Model& model_;
  const ValidatorRun& run_;
  Rng& rng_;
  Tape tape_;
  // Keyed by the position at which each replacement begins.
  std::map<std::size_t, Replacement> replacements_;
  std::map<PlaceId, Spots> spots_;
};

}  // namespace sharkfuzz::backwards
