#pragma once

// A habit is a style of filling a list: a Palette of values, laid out in a Pattern.

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/shape/allowed.h"
#include "generators/common/rng.h"

namespace sharkfuzz {

// Which values are drawn.
enum class Palette {
  even,
  // At the ends of the range and next to them.
  ends,
  // Around 0, or just above the least.
  low,
  high,
  // Around powers of two and of ten.
  round,
  // Each order of magnitude as often as the next.
  magnitudes,
  // A few values, some far more often than others.
  few,
  mixed,
  // Only the least value, or only the greatest.
  least,
  greatest,
  // The rest are the hard palettes. Squares, cubes and powers include the numbers beside them.
  squares,
  cubes,
  powers,
  primes,
  prime_squares,
  semiprimes,
  carmichael,
  // Composites that pass the Miller-Rabin test to the bases that people choose.
  pseudoprimes,
  highly_composite,
  fibonacci,
  // The Fibonacci number before the one that `fibonacci` gives.
  fibonacci_before,
};

// How the values are laid out in a list.
enum class Pattern {
  free,
  constant,
  rising,
  falling,
  two_values,
  nearly_constant,
  periodic,
  one_end,
  mirror,
  nested,
  runs,
  // The next five are for grids. In a plain list they act as `periodic`.
  stripes,
  chequer,
  walls,
  winding,
  rings,
  // The rest are the hard patterns, which ignore the palette. The first seven are for hash tables.
  one_bucket,
  one_bucket_distinct,
  one_bucket_sums,
  against_java,
  against_python_dict,
  against_python_set,
  against_python_sums,
  // These three are the worst orders for quicksort. Organ pipes rise and then fall.
  against_middle_pivot,
  against_median_pivot,
  organ_pipes,
  thue_morse,
  fibonacci_word,
  // All of one value and then all of the next, such as every insertion before the first removal.
  phases,
  // The longest winding path through a grid: between walls, or down falling values.
  corridor,
  upright_corridor,
  slope,
};

struct Habit {
  Palette palette = Palette::even;
  Pattern pattern = Pattern::free;

  // For a hard palette: which of its forms comes first, whether the numbers keep to the top of
  // their range, and a top to use in place of the field's own.
  unsigned form = 0;
  bool keeps_to_the_top = false;
  std::optional<Number> most;
  // For a hard pattern: whether to take its counterpart, such as a word's complement, and the rare
  // values that go at its two ends.
  bool is_reversed = false;
  std::vector<Number> ends;
};

Number draw(Palette palette, const Allowed& allowed, Rng& rng);

// Draws the values of one list after another, in one habit.
class ListSampler {
 public:
  // Samplers with the same seed build their patterns from the same values.
  explicit ListSampler(Habit habit = {}, std::optional<std::uint64_t> seed = std::nullopt)
      : habit_(std::move(habit)) {
    if (seed) own_rng_.emplace(*seed);
  }

  bool is_even() const {
    return habit_.palette == Palette::even && habit_.pattern == Pattern::free;
  }
  // Starts a list of `count` values. `columns` is 0 unless the list is a grid.
  void begin(std::size_t count, std::size_t columns);
  // The bounds may differ from one value to the next. Only a hard pattern may overstep them.
  Number next(const Allowed& allowed, Rng& rng);

 private:
  void prepare(const Allowed& allowed, Rng& rng);
  Number any(const Allowed& allowed, Rng& rng) const;
  Number in_order(const Allowed& allowed, Rng& rng, std::size_t place) const;
  Number nested(const Allowed& allowed, Rng& rng);
  Number in_grid(const Allowed& allowed, Rng& rng) const;
  Number in_list(const Allowed& allowed, Rng& rng);
  Number of_hard_palette(const Allowed& allowed, Rng& rng);
  Number of_hard_pattern(const Allowed& allowed);

  Habit habit_;
  std::optional<Rng> own_rng_;
  std::size_t count_ = 1;
  std::size_t columns_ = 0;
  std::size_t place_ = 0;
  // The values that this list's pattern is made of. The first is the background to the second.
  std::array<Number, 6> pattern_values_{};
  std::size_t period_ = 1;
  // Selects one of the pattern's variants.
  int form_ = 0;
  // The chance, out of 2^32, that a value breaks the pattern.
  std::uint64_t rarity_ = 0;
  std::vector<Number> kept_;
};

}  // namespace sharkfuzz
