#include "generators/shape/habits.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/shape/scope.h"
#include "generators/shape/graphs.h"
#include "generators/shape/hard_habits.h"
#include "generators/shape/hard_numbers.h"

namespace sharkfuzz {
namespace {

// Uses only integers, so that a case does not depend on the C library's pow().
std::uint64_t root_of(std::uint64_t volume, int degree) {
  if (degree <= 1) return volume;
  return std::max<Number>(1, whole_root(static_cast<Number>(volume), degree));
}

std::vector<Pattern> patterns_of(Theme theme) {
  using enum Pattern;
  switch (theme) {
    case Theme::extreme:
      return {free, constant, free, one_end, two_values, constant, free, nearly_constant};
    case Theme::ordered:
      return {rising, falling, rising, falling, mirror, nested, one_end, runs};
    case Theme::repetitive:
      return {constant, two_values, periodic, runs, constant, mirror, nested, nearly_constant};
    case Theme::sparse:
      return {nearly_constant, nearly_constant, nearly_constant, one_end};
    case Theme::pictures:
      return {winding, rings, stripes, chequer, winding, rings, walls, nearly_constant};
    default:
      return {free,     free,   free,    free,       free,
              free,     free,   free,    free,       free,
              constant, rising, falling, two_values, nearly_constant,
              periodic, runs,   mirror,  nested,     one_end};
  }
}

}  // namespace

Habits::Habits(const Outline& outline, Manner manner, int recipe, double room, Rng& source)
    : Chooser(source),
      outline_(outline),
      manner_(manner),
      recipe_(recipe),
      room_(room),
      samplers_(outline.fields.size()),
      spends_at_once_(recipe % 2 == 1),
      echo_percent_(manner.theme == Theme::even ? 0 : source.pick({0, 0, 0, 0, 30, 80})) {
  if (manner.theme == Theme::even) return;
  std::vector<NodeId> lists;
  for (NodeId id = 0; id < outline.size(); ++id) {
    if (outline[id].is_in_list && !outline[id].is_size &&
        (outline[id].is_grid || manner.theme != Theme::pictures))
      lists.push_back(id);
  }
  const NodeId focus = lists.empty() ? kNoNode : rng.pick(lists);
  // Sometimes share one palette, or else many fields would seldom all be low or all be extreme.
  if (rng.percent(30)) {
    using enum Palette;
    shared_palette_ =
        manner.theme == Theme::extreme ? rng.pick({ends, high}) : rng.pick({low, low, low, ends});
  }
  for (NodeId id = 0; id < outline.size(); ++id) {
    if (outline[id].kind != FieldTraits::Kind::none)
      samplers_[id] = ListSampler(habit_for(id, id == focus));
  }
  if (manner.theme == Theme::hard) {
    take_hard_habits();
    return;
  }
  // Sometimes give all lists one pattern, since comparing alike lists costs most and ties most.
  std::erase_if(lists, [&](NodeId id) { return outline[id].is_label || !outline[id].is_field(); });
  if (lists.size() < 2 || is_a_corner() ||
      !(manner.theme == Theme::repetitive ? recipe % 2 == 0 : rng.percent(15)))
    return;
  const Habit habit = habit_for(lists[0], true);
  const ListSampler sampler(habit, rng.next());
  for (const NodeId id : lists) samplers_[id] = sampler;
}

// Every field that has a hard family takes it at once, since a search has time for few large cases.
void Habits::take_hard_habits() {
  constexpr std::uint64_t kLongList = 1000;
  const HardRows& rows = hard_rows_.emplace(outline_, recipe_, rng);
  echo_percent_ = 0;
  spends_at_once_ = false;
  const bool is_greatest = manner_.scale == Scale::greatest;
  const bool is_long =
      is_greatest || (manner_.scale == Scale::medium && manner_.volume > kLongList);
  const bool keeps_to_the_top = is_greatest || rng.percent(40);
  const unsigned skipped_forms = is_greatest ? 0 : rng.below(1000);
  const std::uint64_t shared_seed = rng.next();
  for (NodeId id = 0; id < outline_.size(); ++id) {
    std::optional<Habit> habit = hard_habit(outline_, id, rows.turn_of(id), is_long);
    // In a small case, some fields keep a plain habit, so that hard values meet ordinary ones too.
    if (!habit || (!is_long && !habit->most && rng.percent(15))) continue;
    habit->keeps_to_the_top = keeps_to_the_top;
    habit->form += skipped_forms;
    // Fields that share a top also share their random choices, which keeps their numbers in step.
    samplers_[id] = ListSampler(*habit, habit->most ? std::optional(shared_seed) : std::nullopt);
  }
}

// A hard family does most harm in one long test case, or in two long words that can collide.
Number Habits::hard_size(NodeId node, const Allowed& allowed) const {
  const bool may_be_cut = outline_[node].counts_shares || manner_.scale == Scale::medium;
  for (const NodeId inner : outline_.sizes) {
    if (may_be_cut && outline_[inner].length == node && outline_[inner].degree > 0)
      return allowed.nearest(outline_[inner].kind == FieldTraits::Kind::number ? 1 : 2);
  }
  return allowed.at(ceiling_of(node, allowed));
}

bool Habits::is_a_corner() const {
  const int recipe = recipe_ % 8;
  return manner_.theme == Theme::extreme && manner_.scale == Scale::greatest &&
         (recipe == 1 || recipe == 5 || recipe == 7);
}

Habit Habits::habit_for(NodeId node, bool is_focus) {
  using enum Palette;
  // In a corner case every value is at the same end of its bounds, which chance would seldom give.
  if (is_a_corner()) {
    if (!outline_[node].is_label) return {recipe_ % 8 == 7 ? least : greatest};
    // Make a range as wide as it can be.
    if (outline_[node].starts_range) return {least};
    if (outline_[node - 1].starts_range) return {greatest};
  }
  const Theme theme = is_focus || rng.percent(60) ? manner_.theme : Theme::any;
  const Palette palette =
      shared_palette_           ? *shared_palette_
      : theme == Theme::extreme ? rng.pick({ends, ends, high, high, round})
      : manner_.scale == Scale::tiny
          ? rng.pick({low, low, low, low, even, even, few, ends, mixed})
          : rng.pick({even, even, even, low, low, few, few, ends, high, round, magnitudes, mixed});
  if (is_focus && theme == Theme::extreme && recipe_ % 8 == 2) return {round};
  if (!outline_[node].is_in_list || outline_[node].is_size)
    return {palette == few ? mixed : palette};
  const std::vector<Pattern> patterns = patterns_of(theme);
  return {palette, is_focus && theme != Theme::any ? patterns[recipe_ % patterns.size()]
                                                   : rng.pick(patterns)};
}

std::size_t Habits::most_bytes() const {
  // Room may have run out because the shape has no small input, so then allow any size.
  if (room_ <= 0 || manner_.scale > Scale::medium) return kLargestInput;
  return manner_.scale == Scale::medium  ? std::max<std::size_t>(200'000, 80 * manner_.volume)
         : manner_.scale == Scale::small ? 20'000
                                         : 4000;
}

// How far above its least a size may go.
std::uint64_t Habits::ceiling_of(NodeId size, const Allowed& allowed) const {
  const std::uint64_t last = allowed.last_index();
  // With hard_size() cutting the number of test cases, the sizes inside them get their room.
  const bool has_case_to_itself = hard_rows_ && manner_.scale == Scale::medium &&
                                  outline_[size].length != kNoNode && outline_[size].degree > 1;
  const int degree = outline_[size].degree - (has_case_to_itself ? 1 : 0);
  // A size that another bounds gets more room, as edges grow with the square of the vertices.
  const std::uint64_t boost = outline_[size].is_bounded && degree > 0 ? 2 : 1;
  std::uint64_t ceiling = last;
  if (manner_.scale == Scale::tiny)
    ceiling =
        boost * std::array{2, 1, 2, 2, 3, 3, 3, 4}[recipe_ % 8] + (degree == 1 ? recipe_ / 8 : 0);
  if (manner_.scale == Scale::small) ceiling = boost * boost * (degree > 1 ? 7 : 10);
  if (manner_.scale == Scale::medium) ceiling = root_of(manner_.volume, degree);
  if (manner_.scale > Scale::medium && room_ < 1 && degree > 0)
    ceiling = root_of(kLargestInput / 4, degree);
  ceiling = std::min(ceiling, last);
  return room_ <= 0 || room_ >= 1
             ? ceiling
             : static_cast<std::uint64_t>(static_cast<double>(ceiling) * room_);
}

Number Habits::size(NodeId node, const Allowed& allowed) {
  if (hard_rows_ && manner_.scale >= Scale::medium)
    return allowed.nearest(hard_rows_->size(node, hard_size(node, allowed)));
  // A size that only bounds other values, such as K in a:1..K, is often drawn like a plain value.
  constexpr std::uint64_t kWideRange = 10'000;
  if (outline_[node].degree == 0 && allowed.last_index() > kWideRange &&
      manner_.scale < Scale::uniform && rng.percent(40))
    return samplers_[node].next(allowed, rng);
  const std::uint64_t top = ceiling_of(node, allowed);
  const std::uint64_t even = rng.up_to(top);
  const std::vector<NodeId>& sizes = outline_.sizes;
  switch (manner_.scale) {
    case Scale::tiny:
      return allowed.at(recipe_ == 0 ? 0 : recipe_ == 1 ? top : std::max(even, rng.up_to(top)));
    case Scale::medium: {
      // In a sparse case, the board stays large while the number of things on it is cut down.
      const bool is_thinned = manner_.theme == Theme::sparse && outline_[node].is_bounded;
      if (!is_thinned && rng.percent(manner_.theme >= Theme::sparse ? 70 : 35))
        return allowed.at(top);
      return allowed.at(
          even >> rng.below(is_thinned ? std::bit_width(top) + 1 : std::bit_width(top) / 2 + 1));
    }
    case Scale::narrow: {
      const std::size_t form = recipe_ % 8 / sizes.size();
      const bool stands_out = node == sizes[recipe_ % 8 % sizes.size()];
      return allowed.at(stands_out == (form % 2 == 0)
                            ? top
                            : std::min<std::uint64_t>(top, form / 2 + recipe_ / 8));
    }
    case Scale::greatest: {
      // The most test cases may leave each the least size, so now and then there is just one.
      if (outline_[node].counts_shares && recipe_ % 4 == 1) return allowed.nearest(1);
      // A sliding window or a search pattern costs most when it is half as long as its list.
      const bool is_halved = manner_.theme != Theme::any && outline_[node].degree < 2 &&
                             node == sizes.back() && sizes.size() > 1 &&
                             !outline_[node].has_total && (recipe_ % 8 == 2 || recipe_ % 8 == 4);
      return allowed.at(is_halved ? top / 2 : top);
    }
    default:
      return allowed.at(even);
  }
}

// Sometimes makes a single value equal or next to an earlier one, as bugs hide in such ties.
Number Habits::echoed(NodeId node, const Allowed& allowed, Number drawn) {
  if (outline_[node].kind == FieldTraits::Kind::other) return allowed.nearest(drawn);
  if (!singles_.empty() && !is_a_corner() && rng.percent(echo_percent_)) {
    const Number earlier = rng.pick(singles_);
    drawn = to_number(Wide{earlier} + rng.pick({0, 0, 0, 0, 1, -1}));
  }
  return singles_.emplace_back(allowed.nearest(drawn));
}

void Habits::begin_list(NodeId node, std::size_t count, std::size_t columns) {
  samplers_[node].begin(count, columns);
  if (hard_rows_) hard_rows_->begin_list(node, count);
  if (!outline_[node].is_parent) return;
  parent_tree_ = tree();
  tree_size_ = count + 1;
}

Number Habits::value(NodeId node, const Allowed& allowed) {
  const FieldTraits& field = outline_[node];
  if (field.is_size) return size(node, allowed);
  if (hard_rows_) {
    if (const std::optional<Number> laid_out = hard_rows_->next(node, allowed, *this))
      return *laid_out;
    return allowed.nearest(samplers_[node].next(field.common ? *field.common : allowed, rng));
  }
  if (field.is_parent && parent_tree_)
    return allowed.at(parent_of(allowed.last_index() + 1, tree_size_, *parent_tree_, rng));
  const Number drawn = samplers_[node].next(field.common ? *field.common : allowed, rng);
  if (!field.is_label)
    return field.is_in_list ? allowed.nearest(drawn) : echoed(node, allowed, drawn);
  return last_label_ = echo_percent_ > 0 && !is_a_corner() && allowed.allows(last_label_) &&
                               rng.percent(echo_percent_)
                           ? last_label_
                           : drawn;
}

void Habits::fill(NodeId node, const Allowed& allowed, std::span<Number> values) {
  if (outline_[node].is_size || hard_rows_) return Chooser::fill(node, allowed, values);
  const Allowed& from = outline_[node].common ? *outline_[node].common : allowed;
  ListSampler& sampler = samplers_[node];
  const std::uint64_t last = from.last_index();
  if (sampler.is_even()) {
    for (Number& each : values) each = from.at(rng.up_to(last));
  } else {
    for (Number& each : values) each = sampler.next(from, rng);
  }
}

Wide Habits::share(Wide spare, Number rounds_left) {
  if (rounds_left == 1 || manner_.scale < Scale::medium ||
      (spends_at_once_ && manner_.theme != Theme::even))
    return spare;
  return std::min(spare, (manner_.scale == Scale::uniform ? 2 : 1) * spare / rounds_left);
}

std::optional<Tree> Habits::tree() {
  if (manner_.theme == Theme::even) return Tree::random;
  if (hard_rows_ && hard_rows_->has_graph()) return std::nullopt;
  // Kind 7 is no tree: it keeps the edges as their habits drew them.
  const int kind = manner_.scale == Scale::tiny ? rng.pick({0, 0, 0, 1, 2, 7, 7, 7}) : recipe_ % 8;
  return kind == 7 ? std::nullopt : std::optional(static_cast<Tree>(kind));
}

}  // namespace sharkfuzz
