#include "tools/backwards/structure.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace sharkfuzz::backwards {
namespace {

constexpr Strategy kRepeating{.style = Strategy::Style::repeating};
constexpr Number kLongestWord = Number{1} << 21U;
constexpr std::size_t kMostRounds = 110'000;
constexpr std::size_t kMostDrawsOfRounds = 600'000;
// If the validator does not limit the rounds, the statement still may, so we stay moderate.
constexpr Number kRoundsIfUnlimited = 10'000;
constexpr int kBasesOfAnExperiment = 2;

std::size_t first_draw_at(const Tape& tape, PlaceId place, std::size_t from = 0) {
  while (from < tape.size() && tape[from].place != place) ++from;
  return from;
}

// Pairs each draw at `length` with the latest value at `other`.
std::vector<std::pair<Number, Number>> lengths_beside(const Runs& valid, PlaceId length,
                                                      PlaceId other) {
  std::vector<std::pair<Number, Number>> pairs;
  for (const ValidatorRun& run : valid) {
    Number latest = 0;
    for (const Draw& draw : run.draws) {
      if (draw.place == length)
        pairs.emplace_back(draw.value, std::clamp<Number>(latest, 0, INT_MAX));
      if (draw.place == other) latest = draw.value;
    }
  }
  return pairs;
}

void learn_tie(Model& model, const Runs& valid, PlaceId id) {
  ReadPlace& place = model.places[id];
  place.is_tied = false;
  // Simplest first: an earlier value (1), a constant (0), then |factor| * value + an offset.
  for (const Number factor : {1, 0, -1, 2, 3}) {
    for (PlaceId other = id - 1; other > 0 || (other == 0 && factor == 0); --other) {
      const auto pairs = lengths_beside(valid, id, other);
      if (pairs.empty()) return;
      const Number offset = factor == 1 ? 0 : pairs[0].first - std::abs(factor) * pairs[0].second;
      const bool fits = std::ranges::all_of(pairs, [&](const auto& pair) {
        return pair.first == std::abs(factor) * pair.second + offset;
      });
      if (fits && model.places[other].is_number()) {
        place.is_tied = true;
        place.tied_to = other;
        place.tie_factor = std::abs(factor);
        place.tie_offset = offset;
        return;
      }
      if (other == 0) break;
    }
  }
}

// What a replay drew at each place, between one draw of a candidate size and the next.
struct SizeTrial {
  Number size = 0;
  std::array<Number, kMostPlaces> counts{};
  std::array<std::optional<Number>, kMostPlaces> first_values;
  std::array<Number, kMostPlaces> first_highs{};
};

class SizeExperiment {
 public:
  SizeExperiment(LoadedValidator& validator, const ValidatorRun& base, PlaceId size)
      : validator_(validator),
        size_(size),
        at_(first_draw_at(base.draws, size)),
        bounds_(base.bounds_of(at_)),
        script_(stretch_of(base.draws, 0, first_draw_at(base.draws, size, at_ + 1))) {}

  // Returns false if the place's bounds are too narrow to experiment with.
  bool run() {
    const std::uint64_t room = gap(bounds_.high, bounds_.low);
    if (room < 2) return false;
    const Number step = room < 8 ? 1 : 2;
    const Number points = static_cast<Number>(std::min<std::uint64_t>(room, 3)) + 1;
    // The values start above 0 if they can, since a size of 0 may end the input.
    const Number first = std::clamp<Number>(std::clamp<Number>(script_[at_].value, 1, 8),
                                            bounds_.low, bounds_.high - step * (points - 1));
    std::vector<SizeTrial> trials = {trial_for(first), trial_for(first + step)};
    note_labels(trials[0], trials[1]);
    if (std::ranges::equal(trials[0].counts, trials[1].counts, std::greater_equal())) return true;
    for (Number point = 2; point < points; ++point)
      trials.push_back(trial_for(first + point * step));
    note_growth(trials);
    return true;
  }

 private:
  SizeTrial trial_for(Number value) {
    script_[at_].value = value;
    const ValidatorRun run = validator_.replay(script_, kRepeating);
    SizeTrial trial{value};
    for (std::size_t at = at_ + 1; at < run.draws.size() && run.draws[at].place != size_; ++at) {
      const PlaceId place = run.draws[at].place;
      if (trial.counts[place]++ > 0) continue;
      trial.first_values[place] = run.draws[at].value;
      trial.first_highs[place] = run.bounds_of(at).high;
    }
    return trial;
  }

  void note_labels(const SizeTrial& a, const SizeTrial& b) {
    std::vector<ReadPlace>& places = validator_.model.places;
    for (std::size_t id = 1; id < places.size(); ++id) {
      if (places[id].kind == ReadPlace::Kind::integer && a.counts[id] > 0 && b.counts[id] > 0 &&
          Wide{b.first_highs[id]} - a.first_highs[id] == b.size - a.size &&
          gap(a.first_highs[id], a.size) <= 1 && places[id].label_of == 0)
        places[id].label_of = size_;
    }
  }

  // Returns 0 if the counts do not grow, 1 if linearly, 2 if as a square, and 4 if faster.
  static int power_of(std::vector<Number> counts) {
    int power = 0;
    for (; counts.size() > 1; ++power) {
      for (std::size_t i = 0; i + 1 < counts.size(); ++i) counts[i] = counts[i + 1] - counts[i];
      counts.pop_back();
      if (std::ranges::min(counts) <= 0) break;
    }
    return power == 3 ? 4 : power;
  }

  void note_growth(const std::vector<SizeTrial>& trials) {
    std::vector<ReadPlace>& places = validator_.model.places;
    for (std::size_t id = 1; id < places.size(); ++id) {
      std::vector<Number> counts;
      counts.reserve(trials.size());
      for (const SizeTrial& trial : trials) counts.push_back(trial.counts[id]);
      // A list may grow only because its own size was forced up, as more vertices need more edges.
      const auto was_pushed = [&](PlaceId other) {
        return other != size_ && trials[0].first_values[other] != trials.back().first_values[other];
      };
      const int power = power_of(counts);
      if (power == 0 || std::ranges::any_of(validator_.model.sizes_of(id), was_pushed)) continue;
      places[id].powers[size_] = power;
      places[size_].is_size = true;
    }
  }

  LoadedValidator& validator_;
  PlaceId size_;
  std::size_t at_;
  Span bounds_;
  Tape script_;
};

// What one valid input has at a place.
struct PlaceTally {
  Number count = 0;
  Number value = 0;
  Number high = 0;
};
using PlaceTallies = std::array<PlaceTally, kMostPlaces>;

// Whether an amount at `place` is the value of `size`, give or take the same one, in every input.
bool follows(const std::vector<PlaceTallies>& inputs, PlaceId place, Number PlaceTally::*amount,
             PlaceId size) {
  constexpr std::size_t kFewestValues = 3;
  std::set<Number> values;
  std::set<Wide> offsets;
  for (const PlaceTallies& input : inputs) {
    if (input[size].count != 1) return false;
    if (input[place].count == 0) continue;
    values.insert(input[size].value);
    offsets.insert(Wide{input[place].*amount} - input[size].value);
  }
  return values.size() >= kFewestValues && offsets.size() == 1 && *offsets.begin() >= -1 &&
         *offsets.begin() <= 1;
}

// An experiment repeats a row, and a validator may crash on that, as on a second copy of an edge.
// The sizes and labels that it hid then still show in the valid inputs.
void add_what_valid_inputs_show(Model& model, const Runs& runs) {
  std::vector<PlaceTallies> inputs;
  for (const ValidatorRun& run : runs) {
    if (!run.is_valid()) continue;
    PlaceTallies& input = inputs.emplace_back();
    for (std::size_t at = 0; at < run.draws.size(); ++at) {
      PlaceTally& tally = input[run.draws[at].place];
      tally = {tally.count + 1, run.draws[at].value, run.bounds_of(at).high};
    }
  }
  for (std::size_t id = 1; id < model.places.size(); ++id) {
    ReadPlace& place = model.places[id];
    for (std::size_t size = 1; size < id && place.kind == ReadPlace::Kind::integer; ++size) {
      if (model.places[size].kind != ReadPlace::Kind::integer) continue;
      if (place.label_of == 0 && follows(inputs, id, &PlaceTally::high, size))
        place.label_of = size;
      if (!model.sizes_of(id).empty() || !follows(inputs, id, &PlaceTally::count, size)) continue;
      place.powers[size] = 1;
      model.places[size].is_size = true;
    }
  }
}

void inherit_sizes(ReadPlace& place, const ReadPlace& from) {
  for (std::size_t size = 0; size < kMostPlaces; ++size) {
    if (place.powers[size] == 0) place.powers[size] = from.powers[size];
  }
}

// An experiment repeats one kind of line, so places on other kinds inherit their sizes here.
void spread_sizes(Model& model, const Runs& runs) {
  for (const ValidatorRun& run : runs) {
    PlaceId head = 0;
    for (const Draw& draw : run.draws) {
      if (draw.starts_line) head = draw.place;
      if (draw.place > head && !model.places[draw.place].is_size &&
          !model.places[draw.place].has_sizes())
        inherit_sizes(model.places[draw.place], model.places[head]);
    }
  }
  for (std::size_t id = 1; id < model.places.size(); ++id) {
    ReadPlace& place = model.places[id];
    if (place.kind == ReadPlace::Kind::letter) inherit_sizes(place, model.places[id - 1]);
    for (const PlaceId size : model.sizes_of(id)) inherit_sizes(place, model.places[size]);
    place.powers[id] = 0;
  }
}

void measure_lists(Model& model, const ValidatorRun& run) {
  for (std::size_t id = 1; id < model.places.size(); ++id) {
    const std::vector<Spots> lists = lists_of(model, run.draws, id, Rule::Scope::list);
    if (lists.empty()) continue;
    ReadPlace& place = model.places[id];
    const std::size_t first = lists[0][0];
    auto breadth = static_cast<double>(lists[0].size());
    for (const PlaceId size : model.direct_sizes_of(id)) {
      const std::size_t at = first_draw_at(run.draws, size);
      for (int power = 0; power < place.powers[size] && at < first; ++power)
        breadth /= static_cast<double>(std::max<Number>(1, run.draws[at].value));
    }
    const bool is_round = !model.ending.empty() && model.ending[0].place == id;
    place.breadth = is_round ? 1 : std::max(1, static_cast<int>(breadth));
    place.ends_range =
        !place.has_fixed_bounds && first > 0 && !run.draws[first].starts_line &&
        std::ranges::all_of(lists[0],
                            [&](std::size_t at) {
                              return gap(run.bounds_of(at).low, run.draws[at - 1].value) <= 1;
                            }) &&
        place.widest.low != run.bounds_of(first).low;
  }
}

// As in a shape, a value that bounds a list's items counts as a size too.
void add_bounding_sizes(Model& model) {
  for (const ReadPlace& place : model.places) {
    if (place.label_of == 0 || !place.has_sizes()) continue;
    ReadPlace& bound = model.places[place.label_of];
    bound.is_size = bound.is_size || bound.powers != place.powers;
  }
}

// Searches `range` for the greatest amount that the validator accepts, and returns nothing if it
// finds no limit. Conditions that already fail at range.low are about something else, and ignored.
std::optional<Number> limit_of(const LoadedValidator& validator, Span range,
                               const std::function<ValidatorRun(Number)>& run_with) {
  std::set<int> other_lines;
  for (const Rejection& failure : run_with(range.low).failures)
    other_lines.insert(failure.breach.line);
  std::optional<Number> refused;
  for (Number taken = range.low;
       taken < refused.value_or(range.high + 1) - 1 && !validator.is_out_of_time();) {
    const Number amount =
        refused ? std::midpoint(taken, *refused) : std::min(8 * taken, range.high);
    const ValidatorRun run = run_with(amount);
    const auto found = std::ranges::find_if(run.failures, [&](const Rejection& failure) {
      return failure.breach.line > 0 && !other_lines.contains(failure.breach.line);
    });
    if (found == run.failures.end()) {
      taken = amount;
      if (refused == taken + 1) return taken;
      continue;
    }
    const auto [line, relation, left, right] = found->breach;
    // A failed `amount <= limit` gives the limit directly.
    if (relation == Relation::at_most && right >= taken && (left == amount || left == right + 1) &&
        right < amount)
      return right;
    refused = amount;
    if (refused == taken + 1) return taken;
  }
  return std::nullopt;
}

}  // namespace

void learn_ties(Model& model, const Runs& valid) {
  for (std::size_t id = 1; id < model.places.size(); ++id) {
    if (model.places[id].kind != ReadPlace::Kind::length) continue;
    learn_tie(model, valid, id);
    if (!model.places[id].is_tied) continue;
    model.places[id].is_size = false;
    for (ReadPlace& place : model.places) place.powers[id] = 0;
  }
}

// If the validator accepts the rounds twice over, the input has no count of them.
void learn_ending(LoadedValidator& validator, const Runs& valid) {
  Model& model = validator.model;
  int tries = 2;
  for (const ValidatorRun& run : valid) {
    if (run.draws.empty()) continue;
    std::size_t last = start_of_line(run.draws, run.draws.size() - 1);
    // The ending may take two lines.
    if (last > 0 && first_draw_at(run.draws, run.draws[last].place) == last)
      last = start_of_line(run.draws, last - 1);
    const std::size_t first = first_draw_at(run.draws, run.draws[last].place);
    if (first == last) continue;
    if (model.ending.empty() && tries-- > 0) {
      Tape twice = stretch_of(run.draws, 0, last);
      twice.insert(twice.end(), run.draws.data() + first, run.draws.data() + run.draws.size());
      const ValidatorRun longer = validator.replay(twice, {.ignores_model = true});
      if (longer.end == ValidatorRun::End::finished && longer.draws.size() == twice.size())
        model.ending = stretch_of(run.draws, last, run.draws.size());
    }
    if (model.ending.empty() || run.draws[last].place != model.ending[0].place) continue;
    model.places[kRounds].is_size = true;
    for (std::size_t at = first; at < last; ++at)
      model.places[run.draws[at].place].powers[kRounds] = 1;
  }
}

void learn_most_rounds(LoadedValidator& validator, const Runs& valid) {
  Model& model = validator.model;
  if (model.ending.empty()) return;
  const PlaceId head = model.ending[0].place;
  Tape round;
  Tape script;
  for (const ValidatorRun& run : valid) {
    const std::size_t first = first_draw_at(run.draws, head);
    const std::size_t second = first_draw_at(run.draws, head, first + 1);
    if (second >= run.draws.size() || (!round.empty() && second - first >= round.size())) continue;
    script = stretch_of(run.draws, 0, first);
    round = stretch_of(run.draws, first, second);
  }
  if (round.empty()) return;
  const auto with_rounds = [&](Number rounds) {
    Tape longer = script;
    while (rounds-- > 0) longer.insert(longer.end(), round.begin(), round.end());
    return validator.replay(longer, {.ignores_model = true});
  };
  const auto most = static_cast<Number>(std::min(kMostRounds, kMostDrawsOfRounds / round.size()));
  model.places[kRounds].widest.high =
      limit_of(validator, {2, most}, with_rounds).value_or(kRoundsIfUnlimited);
}

void learn_sizes(LoadedValidator& validator, const Runs& runs, Rng& rng) {
  Model& model = validator.model;
  // Inner sizes go first, so that their lists are not attributed to an outer size.
  for (std::size_t id = model.places.size(); id-- > 1 && !validator.is_out_of_time();) {
    std::vector<const ValidatorRun*> bases;
    for (const ValidatorRun& run : runs) {
      if (first_draw_at(run.draws, id) < run.draws.size()) bases.push_back(&run);
    }
    rng.shuffle(bases);
    int wanted = model.places[id].is_examined ? 1 : kBasesOfAnExperiment;
    const bool may_be_size = model.places[id].is_number() &&
                             model.places[id].kind != ReadPlace::Kind::real &&
                             !model.places[id].is_tied;
    bool was_tried =
        !may_be_size ||
        (!bases.empty() && gap(model.places[id].widest.high, model.places[id].widest.low) < 2 &&
         model.places[id].has_fixed_bounds);
    for (std::size_t i = 0; i < bases.size() && may_be_size && wanted > 0; ++i) {
      if (!SizeExperiment(validator, *bases[i], id).run()) continue;
      was_tried = true;
      --wanted;
    }
    model.places[id].is_examined = model.places[id].is_examined || was_tried;
  }
  add_what_valid_inputs_show(model, runs);
  spread_sizes(model, runs);
  add_bounding_sizes(model);
  // The longest run is the most informative, so it goes last and overwrites the others.
  std::vector<const ValidatorRun*> by_length;
  for (const ValidatorRun& run : runs) by_length.push_back(&run);
  std::ranges::stable_sort(by_length, {},
                           [](const ValidatorRun* run) { return run->draws.size(); });
  for (const ValidatorRun* run : by_length) measure_lists(model, *run);
}

void learn_longest_words(LoadedValidator& validator, const Runs& valid) {
  for (std::size_t id = 1; id < validator.model.places.size(); ++id) {
    const ReadPlace place = validator.model.places[id];
    const auto length_in = [&](const ValidatorRun& run) {
      const std::size_t at = first_draw_at(run.draws, id);
      return at < run.draws.size() ? run.draws[at].value : kLongestWord;
    };
    const auto base = std::ranges::min_element(valid, {}, length_in);
    if (place.kind != ReadPlace::Kind::length || !place.is_size || place.widest.high < INT_MAX ||
        base == valid.end() || length_in(*base) == kLongestWord)
      continue;
    Tape script = base->draws;
    Number& length = script[first_draw_at(script, id)].value;
    const Number known = std::max<Number>(length, 1);
    const std::optional<Number> limit =
        limit_of(validator, {known, kLongestWord}, [&](Number wanted) {
          length = wanted;
          return validator.run(
              {.script = &script, .strategy = kRepeating, .most_draws = kMostDraws});
        });
    // With no limit found, words stay short, since the statement may have one. A limit right at the
    // known length is ignored, because the longer word was probably refused for its letters.
    validator.model.places[id].longest =
        limit > known + 1 ? *limit : std::max(place.longest, 2 * known);
  }
}

}  // namespace sharkfuzz::backwards
