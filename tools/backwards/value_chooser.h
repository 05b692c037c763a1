#pragma once

#include <optional>

#include "generators/common/profile.h"
#include "generators/shape/habits.h"
#include "tools/backwards/model.h"

namespace sharkfuzz::backwards {

// How the draws are chosen that a tape does not give.
struct Strategy {
  enum class Style {
    habits,
    // Small, since anything may be a size.
    cautious,
    simplest,
    // As at that place before.
    repeating
  };

  Style style = Style::simplest;
  std::uint64_t seed = 0;
  Manner manner;
  int recipe = 0;
  // Sizes are kept low enough for about so many draws.
  std::size_t volume = 2000;
  // It ignores the learnt lengths and alphabets, which may be too strict.
  bool is_free = false;
};

// Chooses draws with the habits that shapes have. A place is to it what a field is to a shape.
class ValueChooser {
 public:
  ValueChooser(const Model& model, const Strategy& how);

  // Of every draw, whoever chose it.
  void note(PlaceId place, Number value);
  Number choose(PlaceId place, const Allowed& allowed, OnReplay on_replay = OnReplay::keep);
  // Before the letters of a word.
  void begin_word(PlaceId length_place, std::size_t length);

  // What is known to be allowed within a read's own bounds.
  Allowed narrowed(PlaceId place, Span bounds) const;
  Allowed narrowed(PlaceId place, const Place& seen, Letters letters) const;
  std::optional<Number> tied_length(PlaceId place) const;
  // Now and then, while little is known: a string of the validator's source, such as an "END".
  std::optional<std::string> literal_word();
  // Asked at the start of each round of an input that has no count of them.
  bool has_had_enough_rounds();

  Rng& rng() { return rng_; }

 private:
  struct State {
    std::optional<Number> latest;
    std::size_t drawn_at = 0;
    // When its list began.
    std::optional<std::size_t> begun_at;
    std::vector<PlaceId> governors;
    std::vector<PlaceId> direct_governors;
    std::vector<PlaceId> governed;
  };

  Outline outline_of_places() const;
  bool is_examined(PlaceId place) const {
    return place < model_.places.size() && model_.places[place].is_examined;
  }
  Number small_value(const Allowed& allowed);
  Number by_habit(PlaceId place, const Allowed& allowed);
  Number ceiling_of(PlaceId size) const;
  bool is_new_list(PlaceId place);
  std::size_t expected_count(PlaceId place) const;

  const Model& model_;
  const Strategy how_;
  Rng rng_;
  std::vector<State> states_;
  Outline outline_;
  std::optional<Habits> habits_;
  // With nothing known of a vague word, each run tries one kind of letters.
  Letters guessed_letters_;
  std::size_t draws_ = 0;
  Number rounds_ = 0;
};

}  // namespace sharkfuzz::backwards
