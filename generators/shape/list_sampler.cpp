#include "generators/shape/list_sampler.h"

#include <algorithm>
#include <bit>

#include "core/shape/scope.h"
#include "generators/shape/hard_lists.h"
#include "generators/shape/hard_numbers.h"

namespace sharkfuzz {
namespace {

constexpr std::uint64_t kAlways = std::uint64_t{1} << 32U;

Number shifted(const Allowed& allowed, Number from, Wide by) {
  return allowed.at(static_cast<std::uint64_t>(
      std::clamp<Wide>(Wide{allowed.index_of(from)} + by, 0, allowed.last_index())));
}

Number round_number(const Allowed& allowed, Rng& rng) {
  const int bits = std::bit_width(std::max(gap(allowed.low, 0), gap(allowed.high, 0)));
  const Wide size = rng.coin() ? Wide{1} << rng.below(bits + 1)
                               : calculate(Op::power, 10, rng.below(bits * 3 / 10 + 1));
  const bool is_negative = allowed.high <= 0 || (allowed.low < 0 && rng.coin());
  return allowed.nearest(to_number((is_negative ? -size : size) + rng.pick({-1, 0, 0, 1})));
}

// Draws a value within `reach` steps of 0, or of the allowed value that is nearest to 0.
Number around_zero(const Allowed& allowed, std::uint64_t reach, Rng& rng) {
  const std::uint64_t zero = allowed.index_of(0);
  const std::uint64_t first = zero - std::min(zero, reach);
  return allowed.at(first + rng.up_to(zero - first + std::min(allowed.last_index() - zero, reach)));
}

}  // namespace

Number draw(Palette palette, const Allowed& allowed, Rng& rng) {
  const std::uint64_t last = allowed.last_index();
  switch (palette) {
    case Palette::ends: {
      const std::uint64_t inward = rng.percent(25) ? std::min<std::uint64_t>(1, last) : 0;
      return allowed.at(rng.coin() ? inward : last - inward);
    }
    case Palette::low:
      return around_zero(allowed, rng.pick({1, 2, 3, 3, 5, 9}), rng);
    case Palette::high:
      return allowed.at(last - rng.up_to(std::min<std::uint64_t>(last, rng.pick({0, 1, 3, 9}))));
    case Palette::least:
      return allowed.low;
    case Palette::greatest:
      return allowed.high;
    case Palette::round:
      return round_number(allowed, rng);
    case Palette::magnitudes:
      return around_zero(allowed, last >> rng.below(std::max<int>(1, std::bit_width(last))), rng);
    case Palette::few:
    case Palette::mixed:
      return draw(rng.pick({Palette::even, Palette::even, Palette::ends, Palette::low,
                            Palette::round, Palette::magnitudes}),
                  allowed, rng);
    default:
      return allowed.at(rng.up_to(last));
  }
}

void ListSampler::begin(std::size_t count, std::size_t columns) {
  count_ = std::max<std::size_t>(count, 1);
  columns_ = columns;
  place_ = 0;
}

void ListSampler::prepare(const Allowed& allowed, Rng& rng) {
  kept_.clear();
  if (habit_.pattern == Pattern::free && habit_.palette != Palette::few) return;
  for (Number& value : pattern_values_) value = draw(habit_.palette, allowed, rng);
  // Favour 0 and the greatest value, which in most problems mean something special, such as a wall.
  if (rng.percent(columns_ > 0 ? 60 : 30))
    pattern_values_[0] = allowed.nearest(0);
  else if (rng.percent(30))
    pattern_values_[0] = allowed.high;
  if (rng.percent(30))
    pattern_values_[1] = rng.coin() ? allowed.high : shifted(allowed, pattern_values_[0], 1);
  if (pattern_values_[1] == pattern_values_[0])
    pattern_values_[1] = pattern_values_[0] == allowed.high ? allowed.low : allowed.high;
  if (rng.coin())
    pattern_values_[2] =
        shifted(allowed, pattern_values_[0], pattern_values_[0] == allowed.high ? -1 : 1);
  period_ = rng.between(2, 6);
  form_ = rng.below(12);
  const std::uint64_t odd_ones = rng.pick({1, 2, 4, 8});
  rarity_ = rng.percent(70) ? std::min(kAlways / 3, kAlways * odd_ones / count_)
                            : kAlways / rng.pick({4, 10, 30});
}

Number ListSampler::any(const Allowed& allowed, Rng& rng) const {
  if (habit_.palette != Palette::few) return draw(habit_.palette, allowed, rng);
  const int first = rng.below(period_);
  return pattern_values_[std::min(first, form_ % 2 == 0 ? rng.below(period_) : first)];
}

// A value of a rising list. By `form_`, the list is consecutive, evenly spread or a staircase.
Number ListSampler::in_order(const Allowed& allowed, Rng& rng, std::size_t place) const {
  const Wide last = allowed.last_index();
  if (form_ % 3 == 0)
    return shifted(allowed, form_ < 6 ? allowed.nearest(0) : allowed.high,
                   form_ < 6 ? Wide{place} : Wide{place} + 1 - Wide{count_});
  const std::size_t steps = form_ % 3 == 1 ? count_ : period_;
  const std::size_t step = place * steps / count_;
  const Wide jitter = form_ == 1 ? rng.up_to(static_cast<std::uint64_t>(last / steps)) / 2 : 0;
  return allowed.at(static_cast<std::uint64_t>(
      std::min(last, last * step / std::max<std::size_t>(steps - 1, 1) + jitter)));
}

// Makes a balanced bracket sequence, in which adjacent allowed values act as opening and closing.
Number ListSampler::nested(const Allowed& allowed, Rng& rng) {
  const bool must_close = kept_.size() + place_ % count_ >= count_;
  if (kept_.empty() || (!must_close && rng.percent(form_ % 3 == 0 ? 100 : 50))) {
    kept_.push_back(
        allowed.at(2 * rng.up_to(std::min<std::uint64_t>(
                           (std::max<std::uint64_t>(allowed.last_index(), 1) - 1) / 2, 2))));
    return kept_.back();
  }
  const Number opening = kept_.back();
  kept_.pop_back();
  return shifted(allowed, opening, 1);
}

Number ListSampler::in_grid(const Allowed& allowed, Rng& rng) const {
  std::size_t row = place_ / columns_;
  std::size_t col = place_ % columns_;
  std::size_t rows = std::max<std::size_t>(count_ / columns_, 1);
  std::size_t cols = columns_;
  if (form_ % 2 == 1) {
    std::swap(row, col);
    std::swap(rows, cols);
  }
  bool stands_out = false;
  switch (habit_.pattern) {
    case Pattern::stripes:
      stands_out = (form_ < 8 ? row : row + col) % period_ == 0;
      break;
    case Pattern::chequer:
      stands_out = (form_ < 8 ? row + col : row / 2 + col / 2) % 2 == 0;
      break;
    case Pattern::walls:
      stands_out = form_ < 4 ? row == 0 || col == 0 || row + 1 == rows || col + 1 == cols
                             : (row % (period_ + 1) == period_ || col % (period_ + 1) == period_) &&
                                   (form_ < 6 || !rng.percent(20));
      break;
    case Pattern::winding:
      stands_out = row % 2 == 1 && col != (row % 4 == 1 ? cols - 1 : 0);
      break;
    default: {
      // Draws a diamond around the centre: either its outline, or everything from there outward.
      const std::size_t distance = gap(static_cast<Number>(row), static_cast<Number>(rows / 2)) +
                                   gap(static_cast<Number>(col), static_cast<Number>(cols / 2));
      const std::size_t radius = std::min(rows, cols) * period_ / 12;
      stands_out = form_ < 6 ? distance == radius : distance >= radius;
    }
  }
  if (stands_out) return pattern_values_[1];
  if ((rng.next() >> 32U) >= rarity_) return pattern_values_[0];
  return form_ / 2 % 3 == 0 ? any(allowed, rng) : pattern_values_[2];
}

Number ListSampler::in_list(const Allowed& allowed, Rng& rng) {
  const std::size_t place = place_ % count_;
  const bool at_an_end = place == 0 || place + 1 == count_;
  switch (habit_.pattern) {
    case Pattern::free:
      return any(allowed, rng);
    case Pattern::constant:
      return pattern_values_[form_ % 2];
    case Pattern::rising:
      return in_order(allowed, rng, place);
    case Pattern::falling:
      return in_order(allowed, rng, count_ - 1 - place);
    case Pattern::two_values:
      return pattern_values_[form_ < 2                          ? 2 * place / count_
                             : rng.percent(form_ < 8 ? 50 : 20) ? 1
                                                                : 0];
    case Pattern::nearly_constant: {
      const bool in_a_corner =
          at_an_end || (columns_ > 0 && (place + 1 == columns_ || place + columns_ == count_));
      if ((rng.next() >> 32U) >= rarity_ && !(in_a_corner && form_ < 6 && rng.coin()))
        return pattern_values_[0];
      return form_ % 3 == 0 ? any(allowed, rng) : pattern_values_[form_ % 3];
    }
    case Pattern::one_end:
      if (at_an_end && (place == 0) == (form_ % 2 == 0))
        return form_ % 4 < 2 ? allowed.high : allowed.low;
      return form_ < 8 ? draw(form_ % 4 < 2 ? Palette::low : Palette::high, allowed, rng)
                       : pattern_values_[0];
    case Pattern::mirror:
      if (2 * place < count_) return kept_.emplace_back(any(allowed, rng));
      return kept_[count_ - 1 - place];
    case Pattern::nested:
      return nested(allowed, rng);
    case Pattern::runs:
      return pattern_values_[1] =
                 rng.below(3 * period_) == 0 ? any(allowed, rng) : pattern_values_[1];
    default:
      return pattern_values_[place % period_];
  }
}

Number ListSampler::of_hard_palette(const Allowed& allowed, Rng& rng) {
  // A hard number takes a search to find, so a long list draws again from its first ones.
  constexpr std::size_t kMostSearches = 500;
  if (kept_.size() == kMostSearches) return rng.pick(kept_);
  const Number top = std::max<Number>(habit_.most.value_or(allowed.high), 0);
  Number most = top;
  if (!habit_.keeps_to_the_top) most >>= rng.below(std::bit_width(gap(most, 0)) * 7 / 8 + 1);
  if (!habit_.keeps_to_the_top || !kept_.empty()) most -= static_cast<Number>(rng.up_to(most / 2));
  if (most < allowed.low && allowed.low < top)
    most = top - static_cast<Number>(rng.up_to(top - allowed.low));
  const auto form = static_cast<unsigned>(habit_.form + kept_.size());
  return kept_.emplace_back(hard_number(habit_.palette, most, form));
}

Number ListSampler::of_hard_pattern(const Allowed& allowed) {
  // No input has room for a longer list, so the attempt is about to fail.
  if (count_ > kLargestInput / 4) return allowed.low;
  if (place_ == 0) {
    kept_ = hard_list(habit_, count_, columns_, allowed);
    // The next word is the complement of this one, so that the two have the same hash.
    if (habit_.pattern == Pattern::thue_morse) habit_.is_reversed = !habit_.is_reversed;
  }
  return kept_[place_++ % kept_.size()];
}

Number ListSampler::next(const Allowed& allowed, Rng& rng) {
  if (habit_.pattern >= Pattern::one_bucket) return of_hard_pattern(allowed);
  if (habit_.palette >= Palette::squares)
    return allowed.nearest(of_hard_palette(allowed, own_rng_ ? *own_rng_ : rng));
  if (place_ == 0) prepare(allowed, own_rng_ ? *own_rng_ : rng);
  const Number value = columns_ > 0 && habit_.pattern >= Pattern::stripes ? in_grid(allowed, rng)
                                                                          : in_list(allowed, rng);
  ++place_;
  return allowed.allows(value) ? value : allowed.nearest(value);
}

}  // namespace sharkfuzz
