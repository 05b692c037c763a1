#pragma once

#include <climits>
#include <optional>

#include "generators/common/profile.h"
#include "generators/shape/habits.h"
#include "tools/backwards/model.h"

namespace sharkfuzz::backwards {

// Some kinds of line, such as the queries of one type. A kind is the first value of its line.
struct LineKinds {
  PlaceId place = 0;
  // A bit for each value's last byte, which tells a few neighbouring values apart.
  Letters values;

  void add(Number value) { values.set(value & UCHAR_MAX); }
  bool has(PlaceId at, Number value) const { return at == place && values[value & UCHAR_MAX]; }
};

// How to choose the draws that a tape does not supply.
struct Strategy {
  enum class Style {
    habits,
    // Draws small values, since any place may be a size.
    cautious,
    simplest,
    // Repeats the last value that was drawn at the same place.
    repeating
  };

  Style style = Style::simplest;
  std::uint64_t seed = 0;
  Manner manner;
  int recipe = 0;
  // Sizes are kept low enough for the input to have about this many draws.
  std::size_t volume = 2000;
  // Ignore the learnt rules, lengths and alphabets, which may be too strict.
  bool ignores_model = false;
  // The habits draw no line of these kinds.
  LineKinds shunned;
};

// Chooses draws with the same Habits that generate a shape's inputs, treating places as fields.
class ValueChooser {
 public:
  ValueChooser(const Model& model, const Strategy& how);

  // Must be called for every draw, including those that came from a tape or a text.
  void note(PlaceId place, Number value);
  Number choose(PlaceId place, const Allowed& allowed, OnReplay on_replay = OnReplay::keep);
  // Must be called before choosing the letters of a word.
  void begin_word(PlaceId length_place, std::size_t length);

  // Narrows a read's bounds or letters to the values that the validator is known to accept.
  Allowed narrowed(PlaceId place, Span bounds) const;
  Allowed narrowed(PlaceId place, const ReadPlace& seen, Letters letters) const;
  std::optional<Number> tied_length(PlaceId place) const;
  // While little is known, sometimes returns a literal of the validator's source, such as "END".
  std::optional<std::string> literal_word();
  // Asked at the start of each round, for an input that does not state its number of rounds.
  bool has_had_enough_rounds();

  Rng& rng() { return rng_; }

 private:
  struct State {
    std::optional<Number> latest;
    std::size_t drawn_at = 0;
    // The number of draws that had been made when the place's current list began.
    std::optional<std::size_t> begun_at;
    std::vector<PlaceId> sizes;
    std::vector<PlaceId> direct_sizes;
    std::vector<PlaceId> dependents;
  };

  Outline outline_of_places() const;
  void add_hard_traits(PlaceId id, FieldTraits& field) const;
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
  // While a word's alphabet is unknown, each cautious run tries one class of letters.
  Letters guessed_letters_;
  std::size_t draws_ = 0;
  Number rounds_ = 0;
};

}  // namespace sharkfuzz::backwards
