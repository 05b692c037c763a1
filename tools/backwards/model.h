#pragma once

// What has been learnt of a validator by running it. A place is one read in the validator's source,
// and a size is a place whose value sets how many draws another place has.

#include <algorithm>
#include <array>
#include <bitset>

#include "core/text.h"
#include "tools/backwards/tape.h"

namespace sharkfuzz::backwards {

inline constexpr std::size_t kMostPlaces = 160;
// A pseudo-place for the number of rounds (test cases) in an input that does not state that number.
inline constexpr PlaceId kRounds = 0;

using Letters = std::bitset<256>;

struct ReadPlace {
  // A word has two places: one for its length, and the next one for its letters.
  enum class Kind : std::uint8_t { integer, real, length, letter, character, goes_on };

  std::uint64_t key = 0;
  Kind kind = Kind::integer;
  // The widest bounds that the read has been seen with, and whether they are always the same.
  Span widest;
  bool has_fixed_bounds = true;
  // A real number is drawn as an integer, which is then divided by 10 to this power.
  int decimals = 0;
  // True if the read allows nearly any character, so that later code must do the real checking.
  bool is_vague = false;
  // For a place of letters: every letter that its patterns allow.
  Letters alphabet;

  // The study sets the fields below. An unexamined place may be a size, so its values stay small.
  bool is_examined = false;
  bool is_size = false;
  // The number of draws here grows as the value at place `s` to the power `powers[s]`.
  std::array<std::uint8_t, kMostPlaces> powers{};
  // The number of draws here when all its sizes are 1.
  int breadth = 1;
  // The size that is this place's upper bound, as N is for the labels of N vertices, or 0.
  PlaceId label_of = 0;
  // True if the lower bound is the previous draw, as it is for r in a range l..r.
  bool ends_range = false;
  // A tied length must equal tie_factor * (the latest draw at tied_to) + tie_offset.
  bool is_tied = false;
  PlaceId tied_to = 0;
  Number tie_factor = 0;
  Number tie_offset = 0;
  // The greatest length to draw for a word whose pattern sets no limit.
  Number longest = 100;
  // If limited, only the letters in `taken` are valid. For integers, bit 0 is the lower bound.
  bool is_limited = false;
  Letters taken;

  Number greatest() const {
    return kind == Kind::length && widest.high == INT_MAX ? longest : widest.high;
  }
  // Whether the number of draws here grows with any size.
  bool has_sizes() const { return std::ranges::max(powers) > 0; }
  bool is_number() const { return kind <= Kind::length; }
  bool is_text() const { return kind == Kind::letter || kind == Kind::character; }
};

// A condition on the draws that enforce() can make hold in an input of any size.
struct Rule {
  // Rules are applied in this order.
  enum class Kind {
    total,
    count,
    pinned,
    distinct,
    sorted,
    order,
    forest,
    connected,
    simple,
    acyclic,
    symmetric,
    // The list gives each node's parent in a tree, and the lowest value marks the root.
    parents
  };
  // Whether a list is the place's draws on one line, under one draw of its sizes, or in the input.
  enum class Scope { line, list, input };
  enum class Zone { first, last, diagonal, border };

  Kind kind;
  PlaceId place = 0;
  // The earlier place of a rule on pairs, and otherwise 0.
  PlaceId other = 0;
  Scope scope = Scope::list;
  Relation relation = Relation::unknown;
  Zone zone = Zone::first;
  // The value that is counted or pinned, and the value that replaces it where there are too many.
  Number value = 0;
  Number filler = 0;
  // The allowed range of a count or a total.
  Span range;
};

// A small change to the draws just before a failure, made in the hope of repairing it.
struct Move {
  enum class Kind {
    small,
    any,
    whole_line,
    swap,
    close_the_gap,
    step,
    extreme,
    letter,
    copy,
    borrow,
    borrow_line,
    resize
  };
  static constexpr int kKinds = static_cast<int>(Kind::resize) + 1;
  static constexpr int kAnywhere = -1;

  Kind kind = Kind::small;
  // The token to change, counted back from the failure.
  int back = 0;
  // Selects a variant of the move, so that a move that worked can be repeated.
  unsigned form = 0;
};

struct HelpfulMove {
  int line = 0;
  Move move;
};

struct Model {
  std::vector<ReadPlace> places =
      std::vector(1, ReadPlace{.widest = {1, 100'000}, .is_examined = true});
  std::vector<Rule> rules;
  std::vector<HelpfulMove> helpful_moves;
  // The lines of conditions after whose failure the validator may loop for ever.
  std::vector<int> fatal_lines;
  // If the input does not state its number of rounds, the draws that end it, such as "0 0".
  Tape ending;
  // Small valid inputs.
  std::vector<Tape> examples;
  // The characters and short strings in the validator's source.
  Words literals;
  // The percentage of small fresh inputs that could be made valid.
  int yield = 100;

  // The sizes that the number of draws at `place` grows with.
  std::vector<PlaceId> sizes_of(PlaceId place) const;
  // The same, without those that act only through another size, as a number of cases does.
  std::vector<PlaceId> direct_sizes_of(PlaceId place) const;
  // Whether a draw at `size` starts a new list of `place`.
  bool restarts(PlaceId size, PlaceId place) const {
    return places[place].powers[size] > 0 || (!ending.empty() && size == ending[0].place &&
                                              places[place].powers[kRounds] > 0 && size != place);
  }

  static auto fields(auto& self) {
    return std::tie(self.places, self.rules, self.helpful_moves, self.fatal_lines, self.ending,
                    self.examples, self.literals, self.yield);
  }
};

// Positions in a tape.
using Spots = std::vector<std::uint32_t>;

std::vector<Spots> lists_of(const Model& model, const Tape& tape, PlaceId place, Rule::Scope scope);

}  // namespace sharkfuzz::backwards
