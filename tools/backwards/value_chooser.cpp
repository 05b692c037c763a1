#include "tools/backwards/value_chooser.h"

#include <algorithm>
#include <cmath>

#include "tools/backwards/spelling.h"

namespace sharkfuzz::backwards {
namespace {

// How far above its lower bound a size may go when a repair draws it again.
constexpr std::uint64_t kReachOfARedrawnSize = 12;
constexpr std::size_t kLongRun = 100;

Allowed at_most(const Allowed& allowed, Number high) {
  return allowed.parts.empty() ? Allowed{{allowed.low, std::clamp(high, allowed.low, allowed.high)}}
                               : allowed;
}

}  // namespace

ValueChooser::ValueChooser(const Model& model, const Strategy& how)
    : model_(model), how_(how), rng_(how.seed), states_(kMostPlaces) {
  const Letters digits = letters_between('0', '9');
  const Letters literal = letters_of_literals(model);
  if (how.style == Strategy::Style::cautious) {
    guessed_letters_ = rng_.pick({literal, literal, digits, digits | literal, ~Letters(),
                                  letters_between('a', 'z'), letters_between('A', 'Z')});
  }
  if (how.style != Strategy::Style::habits) return;
  for (std::size_t place = 0; place < model.places.size(); ++place) {
    states_[place].sizes = model.sizes_of(place);
    states_[place].direct_sizes = model.direct_sizes_of(place);
    for (const PlaceId size : states_[place].sizes) states_[size].dependents.push_back(place);
  }
  outline_ = outline_of_places();
  Manner manner = how.manner;
  // If the input has no sizes to maximise, half of the large recipes use extreme values instead.
  if (outline_.sizes.empty() && manner.scale > Scale::uniform && how.recipe % 2 == 0 &&
      manner.theme != Theme::hard)
    manner.theme = Theme::extreme;
  habits_.emplace(outline_, manner, how.recipe, 1, rng_);
  if (!model.ending.empty()) note(kRounds, by_habit(kRounds, {model.places[kRounds].widest}));
}

Outline ValueChooser::outline_of_places() const {
  Outline outline;
  for (std::size_t id = 0; id < model_.places.size(); ++id) {
    const ReadPlace& place = model_.places[id];
    const State& state = states_[id];
    int degree = 0;
    for (const PlaceId dependent : state.dependents) {
      int sum = 0;
      for (const PlaceId size : states_[dependent].sizes)
        sum += model_.places[dependent].powers[size];
      degree = std::max(degree, sum);
    }
    int dimensions = 0;
    for (const PlaceId size : state.direct_sizes) dimensions += place.powers[size];
    outline.fields.push_back(
        {.kind = place.kind == ReadPlace::Kind::integer ? FieldTraits::Kind::number
                                                        : FieldTraits::Kind::other,
         .is_size = place.is_size,
         .degree = degree,
         .is_bounded = !place.has_fixed_bounds,
         .is_in_list = dimensions > 0 || place.breadth > 1 || place.is_text(),
         .is_grid = dimensions > 1,
         .is_label = place.label_of != 0,
         .starts_range = id + 1 < model_.places.size() && model_.places[id + 1].ends_range});
    if (how_.manner.theme == Theme::hard) add_hard_traits(id, outline.fields.back());
    if (place.is_size) outline.sizes.push_back(static_cast<NodeId>(id));
  }
  return outline;
}

// The hard families need to know what a place means, which its bounds and rules mostly show.
void ValueChooser::add_hard_traits(PlaceId id, FieldTraits& field) const {
  constexpr Number kMostIfRare = 8;
  constexpr Number kLargeSize = 1000;
  const ReadPlace& place = model_.places[id];
  const State& state = states_[id];
  if (id == kRounds && !place.is_size) field.kind = FieldTraits::Kind::none;
  field.is_letter = place.is_text();
  field.extent = place.is_text() && place.alphabet.any() ? narrowed(id, place, place.alphabet)
                                                         : narrowed(id, place.widest);
  // The study keeps sizes small, so it has not seen how far one that depends on another can go.
  if (place.is_size && field.is_bounded && field.extent.high < kLargeSize)
    field.extent = {{place.widest.low, INT_MAX}};
  if (field.is_label) field.label_of = place.label_of;
  if (!state.direct_sizes.empty()) field.length = state.direct_sizes.back();
  // The sum of large sizes nearly always has a limit, though the study does not reach it.
  field.counts_shares = std::ranges::any_of(state.dependents, [&](PlaceId inner) {
    const ReadPlace& size = model_.places[inner];
    return size.is_size && size.kind == ReadPlace::Kind::integer && size.widest.high >= kLargeSize;
  });
  // A parent's bound changes along its list, and stays within the length of that list.
  field.is_parent = field.kind == FieldTraits::Kind::number && field.is_bounded &&
                    field.length != kNoNode && !field.is_size && !field.is_label &&
                    !field.is_grid && !place.ends_range && place.widest.low >= 0 &&
                    place.widest.high <= model_.places[field.length].widest.high &&
                    states_[id - 1].direct_sizes != state.direct_sizes;
  if (field.is_parent) field.label_of = field.length;
  for (const Rule& rule : model_.rules) {
    using enum Rule::Kind;
    if (rule.place != id && rule.other != id) continue;
    if (rule.kind == count && rule.range.high <= kMostIfRare) field.rare.push_back(rule.value);
    if (rule.kind == distinct && rule.other == 0) field.is_distinct = true;
    if (rule.kind == order && rule.other == id && rule.place == id + 1)
      field.is_below_next =
          rule.relation == Relation::at_least || rule.relation == Relation::greater;
    if (rule.kind >= forest && rule.kind <= acyclic) field.is_edge_end = true;
  }
}

void ValueChooser::note(PlaceId place, Number value) {
  states_[place].latest = value;
  states_[place].drawn_at = ++draws_;
}

Number ValueChooser::small_value(const Allowed& allowed) {
  const std::uint64_t first = allowed.index_of(rng_.pick({0, 1, 1, 1}));
  const std::uint64_t reach = rng_.pick({1, 2, 3, 3, 6});
  return allowed.at(first + rng_.up_to(std::min(reach, allowed.last_index() - first)));
}

Number ValueChooser::choose(PlaceId place, const Allowed& allowed, OnReplay on_replay) {
  using enum Strategy::Style;
  const bool is_known = place < model_.places.size();
  // Letters cannot be sizes.
  const bool is_plain = !allowed.parts.empty() || (is_known && model_.places[place].is_text());
  if (on_replay == OnReplay::any &&
      (is_plain || (is_examined(place) && !model_.places[place].is_size)))
    return draw(rng_.percent(80) ? Palette::even : Palette::mixed, allowed, rng_);
  if (on_replay == OnReplay::any)
    return allowed.at(rng_.up_to(std::min(allowed.last_index(), kReachOfARedrawnSize)));
  if (on_replay == OnReplay::keep && how_.style == simplest) return allowed.nearest(0);
  if (on_replay == OnReplay::keep && how_.style == repeating)
    return allowed.nearest(states_[place].latest.value_or(1));
  if (on_replay == OnReplay::keep && habits_ && is_examined(place)) return by_habit(place, allowed);
  if (is_plain || (allowed.last_index() < 4 && rng_.coin()))
    return draw(Palette::even, allowed, rng_);
  return small_value(allowed);
}

Number ValueChooser::by_habit(PlaceId place, const Allowed& allowed) {
  Habits& habits = habits_.value();
  const ReadPlace& known = model_.places[place];
  if (known.is_size) return habits.value(place, at_most(allowed, ceiling_of(place)));
  if (known.kind != ReadPlace::Kind::letter && is_new_list(place)) {
    const std::vector<PlaceId>& sizes = states_[place].direct_sizes;
    habits.begin_list(place, expected_count(place),
                      outline_[place].is_grid
                          ? std::max<Number>(1, states_[sizes.back()].latest.value_or(1))
                          : 0);
  }
  const Number value = habits.value(place, allowed);
  if (!how_.shunned.has(place, value)) return value;
  const std::uint64_t kinds = allowed.last_index() + 1;
  for (std::uint64_t step = 1; step < kinds; ++step) {
    const Number other = allowed.at((allowed.index_of(value) + step) % kinds);
    if (!how_.shunned.has(place, other)) return other;
  }
  return value;
}

// The greatest value of a size that keeps the input within its volume. In most large recipes, a
// number of cases is kept low enough for every case to have its greatest size.
Number ValueChooser::ceiling_of(PlaceId size) const {
  const bool wants_many_cases =
      how_.manner.theme != Theme::hard && (how_.recipe % 8 == 3 || how_.recipe % 8 == 6);
  const bool leaves_room = how_.manner.scale == Scale::greatest && !wants_many_cases;
  std::array<double, 5> by_power{};
  for (const PlaceId dependent : states_[size].dependents) {
    const ReadPlace& place = model_.places[dependent];
    double draws = place.breadth;
    for (const PlaceId other : states_[dependent].sizes) {
      const ReadPlace& inner = model_.places[other];
      const Number value = other < size ? states_[other].latest.value_or(1)
                           : leaves_room && inner.powers[size] > 0 ? inner.greatest()
                                                                   : inner.widest.low;
      for (int power = 0; power < place.powers[other] && other != size; ++power)
        draws *= static_cast<double>(std::max<Number>(value, 1));
    }
    by_power[place.powers[size]] += draws;
  }
  double ceiling = 9e18;
  for (std::size_t power = 1; power < by_power.size(); ++power) {
    if (by_power[power] == 0) continue;
    // sqrt, unlike pow, rounds the same in every C library, so a seed gives the same case.
    double root = static_cast<double>(how_.volume) / by_power[power];
    for (std::size_t left = power; left > 1; left /= 2) root = std::sqrt(root);
    ceiling = std::min(ceiling, root);
  }
  return std::max<Number>(1, static_cast<Number>(ceiling));
}

bool ValueChooser::is_new_list(PlaceId place) {
  State& state = states_[place];
  const bool is_new = !state.begun_at || std::ranges::any_of(state.sizes, [&](PlaceId size) {
    return states_[size].drawn_at > state.begun_at;
  });
  if (is_new) state.begun_at = draws_;
  return is_new;
}

std::size_t ValueChooser::expected_count(PlaceId place) const {
  double count = model_.places[place].breadth;
  for (const PlaceId size : states_[place].direct_sizes) {
    for (int power = 0; power < model_.places[place].powers[size]; ++power)
      count *= static_cast<double>(std::max<Number>(1, states_[size].latest.value_or(1)));
  }
  return static_cast<std::size_t>(std::min(count, 1e9));
}

// A word with its own size is one list of letters. Words of one shared length form a grid.
void ValueChooser::begin_word(PlaceId length_place, std::size_t length) {
  const PlaceId letters = length_place + 1;
  if (!habits_ || !is_examined(letters)) return;
  if (model_.places[length_place].is_size) return habits_->begin_list(letters, length, 0);
  if (!is_new_list(letters)) return;
  const std::size_t rows = expected_count(length_place);
  habits_->begin_list(letters, rows * length, rows > 1 && length > 1 ? length : 0);
}

Allowed ValueChooser::narrowed(PlaceId place, Span bounds) const {
  if (how_.ignores_model || place >= model_.places.size() || !model_.places[place].is_limited ||
      bounds.low != model_.places[place].widest.low ||
      bounds.high != model_.places[place].widest.high)
    return {bounds};
  return allowed_of(model_.places[place].taken, bounds.low);
}

Allowed ValueChooser::narrowed(PlaceId place, const ReadPlace& seen, Letters letters) const {
  const auto keep = [&](const Letters& wanted) {
    if ((letters & wanted).any()) letters &= wanted;
  };
  const bool is_limited = place < model_.places.size() && model_.places[place].is_limited;
  keep(letters_between(' ', '~') |
       (seen.kind == ReadPlace::Kind::character ? letters_in("\n") : Letters()));
  if (is_limited && (!how_.ignores_model || seen.is_vague)) {
    keep(model_.places[place].taken);
  } else {
    // A pattern that allows any character seldom means it, so we keep to ordinary ones.
    if (seen.is_vague)
      keep(letters_between('0', '9') | letters_between('a', 'z') | letters_between('A', 'Z') |
           letters_of_literals(model_));
    keep(guessed_letters_);
  }
  return allowed_of(letters);
}

std::optional<Number> ValueChooser::tied_length(PlaceId place) const {
  if (how_.ignores_model || place >= model_.places.size() || !model_.places[place].is_tied)
    return std::nullopt;
  const ReadPlace& length = model_.places[place];
  const Number source = std::clamp<Number>(states_[length.tied_to].latest.value_or(0), 0, INT_MAX);
  return length.tie_factor * source + length.tie_offset;
}

std::optional<std::string> ValueChooser::literal_word() {
  const bool is_lost = model_.examples.empty() || (draws_ > kLongRun && model_.ending.empty());
  if (how_.style != Strategy::Style::cautious || !is_lost || model_.literals.empty() ||
      !rng_.percent(30))
    return std::nullopt;
  return rng_.pick(model_.literals);
}

bool ValueChooser::has_had_enough_rounds() {
  if (!habits_) return how_.style != Strategy::Style::cautious || (rounds_++ > 0 && rng_.coin());
  return rounds_++ >= states_[kRounds].latest.value_or(1) || draws_ > 2 * how_.volume;
}

}  // namespace sharkfuzz::backwards
