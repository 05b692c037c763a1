#include "tools/backwards/rule_finding.h"

#include <algorithm>
#include <map>
#include <set>

#include "tools/backwards/list_rules.h"
#include "tools/backwards/spelling.h"

namespace sharkfuzz::backwards {
namespace {

// Two places are compared only if their ids are at most this far apart.
constexpr int kFarthestPair = 10;
constexpr std::size_t kWitnesses = 4;
constexpr std::size_t kMostRulesTriedForALine = 14;
constexpr std::uint64_t kFewIntegers = 16;
constexpr std::size_t kMostCountedValues = 12;
constexpr Number kFewOfAValue = 20;
constexpr int kMostAlphabetProbes = 400;

bool is_listed(const ReadPlace& place) { return place.has_sizes() || place.breadth > 1; }

// Lists the rules that all valid runs obey. Weaker rules come first, so that they are preferred.
class CandidateRules {
 public:
  CandidateRules(const Model& model, const Runs& valid) : model_(model), valid_(valid) {
    using enum Relation;
    for (const Relation relation : {unequal, at_least, at_most, greater, less, equal})
      add_pairs({.kind = Rule::Kind::order, .relation = relation}, false);
    add_pairs({.kind = Rule::Kind::distinct}, true);
    for (const Rule::Kind kind :
         {Rule::Kind::simple, Rule::Kind::connected, Rule::Kind::acyclic, Rule::Kind::forest})
      add_pairs({.kind = kind}, true);
    for (std::size_t id = 1; id < model.places.size(); ++id) {
      if (is_listed(model.places[id]) && model.places[id].kind != ReadPlace::Kind::length)
        add_of_list(id);
    }
  }

  std::vector<Rule> rules;

 private:
  void add(const Rule& rule) {
    if (std::ranges::all_of(valid_,
                            [&](const ValidatorRun& run) { return holds(rule, model_, run); }))
      rules.push_back(rule);
  }

  void add_pairs(Rule rule, bool of_rows) {
    const std::vector<ReadPlace>& places = model_.places;
    for (int apart = 1; apart <= (of_rows ? 2 : kFarthestPair); ++apart) {
      for (std::size_t id = apart + 1; id < places.size(); ++id) {
        const ReadPlace& a = places[id - apart];
        const ReadPlace& b = places[id];
        const bool are_columns = is_listed(a) && a.powers == b.powers &&
                                 a.kind == ReadPlace::Kind::integer && b.kind == a.kind;
        if (!a.is_number() || !b.is_number() || a.decimals != b.decimals ||
            (of_rows && !are_columns))
          continue;
        rule.place = id;
        rule.other = id - apart;
        add(rule);
      }
    }
  }

  void add_of_list(PlaceId place) {
    using enum Relation;
    for (const Rule::Scope scope : {Rule::Scope::line, Rule::Scope::list}) {
      add({.kind = Rule::Kind::distinct, .place = place, .scope = scope});
      for (const Relation relation : {at_least, at_most, greater, less})
        add({.kind = Rule::Kind::sorted, .place = place, .scope = scope, .relation = relation});
    }
    add({.kind = Rule::Kind::symmetric, .place = place});
    if (model_.places[place].label_of != 0) add({.kind = Rule::Kind::parents, .place = place});

    std::vector<std::map<Number, Number>> tallies;
    std::map<Number, Number> all;
    for (const ValidatorRun& run : valid_) {
      for (const Spots& list : lists_of(model_, run.draws, place, Rule::Scope::list)) {
        tallies.emplace_back();
        for (const std::size_t at : list) {
          ++tallies.back()[run.draws[at].value];
          ++all[run.draws[at].value];
        }
      }
    }
    if (tallies.empty()) return;
    for (const auto& [value, times] :
         tallies[0].size() <= kMostCountedValues ? tallies[0] : std::map<Number, Number>()) {
      using enum Rule::Zone;
      for (const Rule::Zone zone : {first, last, diagonal, border})
        add({.kind = Rule::Kind::pinned, .place = place, .zone = zone, .value = value});
    }
    if (all.size() <= 5 * kMostCountedValues) add_counts(place, tallies, all);
  }

  void add_counts(PlaceId place, std::vector<std::map<Number, Number>>& tallies,
                  const std::map<Number, Number>& all) {
    for (const auto& [value, times] : all) {
      Span seen{LLONG_MAX, 0};
      for (auto& tally : tallies)
        seen = {std::min(seen.low, tally[value]), std::max(seen.high, tally[value])};
      Rule rule = count_rule(all, value);
      rule.place = place;
      const auto offer = [&](bool suits, Span range) {
        rule.range = range;
        if (suits) rules.push_back(rule);
      };
      offer(seen.low > 0, {seen.low, LLONG_MAX});
      offer(seen.high <= kFewOfAValue, {0, seen.high});
      offer(seen.low > 0 && seen.high <= kFewOfAValue, seen);
    }
  }

  const Model& model_;
  const Runs& valid_;
};

bool fails_at(const ValidatorRun& run, int line) {
  return std::ranges::any_of(run.failures,
                             [&](const Rejection& failure) { return failure.breach.line == line; });
}

// Whether enforcing the rule makes `line` pass. A replay that stops earlier does not count.
bool repairs(LoadedValidator& validator, const Rule& rule, ValidatorRun witness, int line,
             Rng& rng) {
  const ValidatorRun before = witness;
  enforce(rule, validator.model, witness, {.is_random = true}, rng);
  const ValidatorRun next = validator.replay(witness.draws, {.style = Strategy::Style::repeating});
  return !fails_at(next, line) &&
         (next.end == ValidatorRun::End::finished || next.draws.size() >= before.draws.size());
}

std::optional<Rule> rule_for(LoadedValidator& validator, const std::vector<Rule>& candidates,
                             const std::vector<const ValidatorRun*>& runs, int line, Rng& rng) {
  // The longest runs are used, since a wrong rule is least likely to repair them by chance.
  std::vector<const ValidatorRun*> witnesses = runs;
  std::ranges::stable_sort(witnesses, std::greater(),
                           [](const ValidatorRun* run) { return run->draws.size(); });
  witnesses.resize(std::min(witnesses.size(), kWitnesses));
  std::size_t tried = 0;
  for (const Rule& rule : candidates) {
    if (std::ranges::any_of(
            runs, [&](const ValidatorRun* run) { return holds(rule, validator.model, *run); }))
      continue;
    if (++tried > kMostRulesTriedForALine || validator.is_out_of_time()) break;
    std::size_t misses = 0;
    for (std::size_t i = 0; i < witnesses.size() && 2 * misses < witnesses.size(); ++i)
      misses += repairs(validator, rule, *witnesses[i], line, rng) ? 0 : 1;
    if (2 * misses < witnesses.size()) return rule;
  }
  return std::nullopt;
}

// Whether some valid input stays valid when one draw at `place` is set to `value`.
bool takes(LoadedValidator& validator, const Runs& valid, PlaceId place, Number value, Rng& rng) {
  for (int tries = 0, runs = 0; tries < 20 && runs < 2; ++tries) {
    Tape script = valid[rng.below(valid.size())].draws;
    const std::vector<Spots> spots = lists_of(validator.model, script, place, Rule::Scope::input);
    if (spots.empty()) continue;
    script[rng.pick(spots[0])].value = value;
    const ValidatorRun run = validator.replay(script);
    const auto has_it = [&](const Draw& draw) {
      return draw.place == place && draw.value == value;
    };
    if (run.is_valid() && std::ranges::any_of(run.draws, has_it)) return true;
    ++runs;
  }
  return false;
}

// The letters to probe. For a vague place, only the classes already seen and the source's literals.
Letters letters_in_doubt(const Model& model, const ReadPlace& place, const Letters& seen) {
  if (!place.is_text()) return ~Letters() >> (255 - gap(place.widest.high, place.widest.low));
  if (!place.is_vague) return place.alphabet & letters_between(' ', '~');
  Letters letters;
  for (const Letters& kind :
       {letters_between('0', '9'), letters_between('a', 'z'), letters_between('A', 'Z')})
    letters |= (kind & seen).any() ? kind : Letters();
  return (letters | letters_of_literals(model)) & place.alphabet;
}

}  // namespace

void learn_rules(LoadedValidator& validator, const Runs& valid, const Runs& failed, Rng& rng) {
  Model& model = validator.model;
  std::map<int, std::vector<const ValidatorRun*>> by_line;
  for (const ValidatorRun& run : failed) {
    std::set<int> lines;
    for (const Rejection& failure : run.failures) lines.insert(failure.breach.line);
    for (const int line : lines) by_line[line].push_back(&run);
  }
  if (by_line.empty()) return;
  const std::vector<Rule> candidates = CandidateRules(model, valid).rules;
  for (const auto& [line, runs] : by_line) {
    // A rule for an earlier line may cover this one too, as a tree's rule also forbids loops.
    if (runs.size() < 2 || rule_for(validator, model.rules, runs, line, rng)) continue;
    if (const std::optional<Rule> rule = rule_for(validator, candidates, runs, line, rng))
      model.rules.push_back(*rule);
  }
  std::ranges::stable_sort(model.rules, {}, &Rule::kind);
}

void learn_alphabets(LoadedValidator& validator, const Runs& valid, Rng& rng) {
  int probes = kMostAlphabetProbes;
  for (std::size_t id = 1; id < validator.model.places.size() && !valid.empty(); ++id) {
    const ReadPlace place = validator.model.places[id];
    const bool has_few = place.kind == ReadPlace::Kind::integer && place.has_fixed_bounds &&
                         !place.is_size && gap(place.widest.high, place.widest.low) < kFewIntegers;
    if (!has_few && !place.is_text()) continue;
    const Number lowest = has_few ? place.widest.low : 0;
    Letters taken = place.taken;
    for (const ValidatorRun& run : valid) {
      for (const Draw& draw : run.draws) {
        if (draw.place == id) taken.set((draw.value - lowest) & UCHAR_MAX);
      }
    }
    validator.model.places[id].is_limited = false;
    const Letters in_doubt = letters_in_doubt(validator.model, place, taken);
    for (std::size_t code = 0; code < taken.size() && taken.any(); ++code) {
      if (in_doubt[code] && !taken[code] && probes-- > 0 && !validator.is_out_of_time())
        taken[code] = takes(validator, valid, id, lowest + static_cast<Number>(code), rng);
    }
    validator.model.places[id].taken = taken;
    validator.model.places[id].is_limited =
        taken.any() && (place.is_vague || (in_doubt & ~taken).any());
  }
}

}  // namespace sharkfuzz::backwards
