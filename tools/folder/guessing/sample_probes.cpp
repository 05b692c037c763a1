#include "tools/folder/guessing/sample_probes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sharkfuzz {
namespace {

constexpr Number kGreatestProbedNumber = 4'000'000'000'000'000'000;
constexpr Number kLongestProbedString = 2'000'000;
// A wider gap is not searched, since a limit is nearly always at a constant or just below it.
constexpr std::uint64_t kWidestSearchedGap = 128;
// A word of digits is a string if it has at least this many, and as many as an earlier field says.
constexpr std::size_t kShortestStringOfDigits = 3;
constexpr int kMostGuessedDecimals = 6;

// Studies one field of a layout.
class FieldProbe {
 public:
  FieldProbe(const SampleLayout& layout, SampleLayout::FieldId id, const ShapeEvidence& evidence)
      : layout_(layout), id_(id), spots_(layout.fields[id].spots), evidence_(evidence) {}

  // What the samples alone show.
  ShapeDraft::Field as_seen() const {
    const auto is_the_length = [&](Spot spot, Number value) {
      return std::ssize(word_at(spot)) == value;
    };
    const auto fits = [&](Count count) {
      return std::ranges::all_of(
          spots_, [&](Spot spot) { return is_the_length(spot, value_of(count, spot.sample)); });
    };
    // In a square sample, the width is the size that does not count the rows.
    std::optional<Count> length = first_scalar(
        {0}, [&](Count count) { return !layout_.is_a_count(count.field) && fits(count); });
    if (!length) length = first_scalar({0}, fits);
    const bool are_numbers =
        std::ranges::all_of(spots_, [&](Spot spot) { return number_at(spot).has_value(); });
    const bool are_digits = length && word_at(spots_[0]).size() >= kShortestStringOfDigits;
    ShapeDraft::Field field{.bounds = {kGreatestNumber, kLeastNumber}};
    if (!layout_.is_a_count(id_) && (!are_numbers || are_digits))
      field = {.kind = Kind::string, .bounds = field.bounds, .tied_to = length};
    for (const Spot spot : spots_) note(field, spot);
    return field;
  }

  void widen(ShapeDraft::Field& field) const {
    if (field.kind == Kind::string) return widen_string(field);
    const auto takes = [&](Number value) { return takes_word(std::to_string(value)); };
    if (field.decimals == 0) field.tied_to = bounding_scalar();
    if (!field.tied_to)
      field.bounds.high = high_bound(field.bounds.high, kGreatestProbedNumber, takes);
    field.bounds.low = -high_bound(-field.bounds.low, kGreatestProbedNumber,
                                   [&](Number value) { return takes(-value); });
    // No one end of a tree's edges may be free to become 1, though labels nearly always start
    // there.
    if (field.tied_to && spots_.size() > evidence_.samples.size())
      field.bounds.low = std::min<Number>(field.bounds.low, 1);
  }

 private:
  using Count = SampleLayout::Count;
  using Kind = ShapeDraft::Field::Kind;
  using Spot = SampleLayout::Spot;

  const std::string& word_at(Spot spot) const {
    return evidence_.samples[spot.sample][spot.line][spot.word];
  }

  // A word with a leading zero, such as 007, is no number.
  std::optional<long double> number_at(Spot spot) const {
    const std::string& word = word_at(spot);
    const std::string whole = word.substr(0, word.find('.'));
    const std::optional<long long> value = integer_in(whole);
    if (!value || (std::to_string(*value) != whole && whole != "-0") ||
        gap(*value, 0) > kGreatestProbedNumber ||
        word.find_first_not_of("0123456789", whole.size() + 1) != std::string::npos)
      return std::nullopt;
    return std::stold(word);
  }

  Number value_of(Count count, std::size_t sample) const {
    const Number value = integer_in(word_at(layout_.fields[count.field].spots[sample])).value();
    return std::clamp(value, -kGreatestProbedNumber, kGreatestProbedNumber) + count.offset;
  }

  void note(ShapeDraft::Field& field, Spot spot) const {
    const std::string& word = word_at(spot);
    const long double value =
        field.kind == Kind::string ? word.size() : number_at(spot).value_or(0);
    field.bounds = {std::min(field.bounds.low, static_cast<Number>(std::floor(value))),
                    std::max(field.bounds.high, static_cast<Number>(std::ceil(value)))};
    if (field.kind == Kind::string) {
      field.letters.insert(word.begin(), word.end());
      field.choices.insert(word);
    } else if (const std::size_t point = word.find('.'); point != std::string::npos) {
      field.decimals =
          std::clamp<int>(word.size() - point - 1, field.decimals, kMostGuessedDecimals);
    }
  }

  template <class Test>
  std::optional<Count> first_scalar(std::initializer_list<int> offsets, const Test& test) const {
    for (const SampleLayout::FieldId scalar : layout_.scalars) {
      for (const int offset : offsets) {
        if (scalar < id_ && test(Count{scalar, offset})) return Count{scalar, offset};
      }
    }
    return std::nullopt;
  }

  // Whether a sample stays valid with one of the field's words changed. Several words are tried,
  // since in a sorted list only the last can grow. `only` limits them to those of one sample.
  bool takes_change(const std::function<std::string(std::string)>& change,
                    std::optional<std::size_t> only = std::nullopt) const {
    std::vector<Spot> spots = spots_;
    std::erase_if(spots, [&](Spot spot) { return spot.sample != only.value_or(spot.sample); });
    if (spots.empty()) return false;
    std::ranges::stable_sort(spots, {}, [&](Spot spot) { return number_at(spot); });
    return std::ranges::any_of(std::set{std::size_t{0}, spots.size() / 2, spots.size() - 1},
                               [&](std::size_t place) {
                                 const auto [sample, line, word] = spots[place];
                                 Lines changed = evidence_.samples[sample];
                                 changed[line][word] = change(changed[line][word]);
                                 return evidence_.is_valid(join_words(changed));
                               });
  }

  bool takes_word(const std::string& word, std::optional<std::size_t> only = std::nullopt) const {
    return takes_change([&](const std::string& /*old*/) { return word; }, only);
  }

  Number high_bound(Number seen, Number most, const TakesNumber& takes) const {
    std::vector<long long> candidates = {-1, 0, 1};
    candidates.insert(candidates.end(), evidence_.constants.begin(), evidence_.constants.end());
    if (const std::optional<Number> limit = limit_above(seen, candidates, most, takes))
      return *limit;
    // A limit that is spelled in a regular expression is no constant of the source.
    return limit_above(seen, {100, 1000, 100'000, 1'000'000'000}, most, takes).value_or(seen);
  }

  // The earlier field that the values go up to, as the labels of vertices go up to their number.
  std::optional<Count> bounding_scalar() const {
    return first_scalar({-1, 0}, [&](Count count) {
      const auto top_at = [&](Spot spot) { return value_of(count, spot.sample); };
      if (std::ranges::any_of(spots_, [&](Spot spot) { return number_at(spot) > top_at(spot); }))
        return false;
      const Spot widest = std::ranges::max(spots_, {}, top_at);
      const Number top = top_at(widest);
      // Values that stop at 1 or 2 are more often kinds, which a size matches by chance.
      if (top <= 2) return false;
      const bool is_reached = std::ranges::any_of(spots_, [&](Spot spot) {
        return spot.sample == widest.sample && number_at(spot) == top;
      });
      return !takes_word(std::to_string(top + 1), widest.sample) &&
             (is_reached || takes_word(std::to_string(top), widest.sample));
    });
  }

  void widen_string(ShapeDraft::Field& field) const {
    const auto takes_letter = [&](char letter) {
      return takes_change(
          [&](std::string word) { return word.replace(word.size() / 2, 1, 1, letter); });
    };
    for (const auto& [first, last] : {std::pair{'a', 'z'}, {'A', 'Z'}, {'0', '9'}}) {
      std::string unseen;
      for (char letter = first; letter <= last; ++letter) {
        if (!field.letters.contains(letter)) unseen += letter;
      }
      const bool is_in_use = std::ssize(unseen) <= last - first;
      if (is_in_use && !unseen.empty() && takes_letter(unseen.front()) &&
          takes_letter(unseen.back()))
        field.letters.insert(unseen.begin(), unseen.end());
    }
    if (field.tied_to) return;
    const auto takes_length = [&](Number length) {
      return length > 0 && takes_change([&](std::string word) {
               word.resize(length, word.back());
               return word;
             });
    };
    const auto is_reversible = [&] {
      return takes_change(
          [](const std::string& word) { return std::string(word.rbegin(), word.rend()); });
    };
    if (!takes_length(field.bounds.high + 1) && !is_reversible()) {
      field.kind = Kind::choice;
      field.letters.clear();
      return;
    }
    field.bounds.high = high_bound(field.bounds.high, kLongestProbedString, takes_length);
    field.bounds.low =
        -high_bound(-field.bounds.low, 0, [&](Number length) { return takes_length(-length); });
  }

  const SampleLayout& layout_;
  const SampleLayout::FieldId id_;
  const std::vector<Spot>& spots_;
  const ShapeEvidence& evidence_;
};

}  // namespace

Number greatest_taken(Span between, const TakesNumber& takes) {
  if (gap(between.high, between.low) > kWidestSearchedGap)
    return takes(between.high - 1) ? between.high - 1 : between.low;
  while (between.low + 1 < between.high) {
    const Number middle = std::midpoint(between.low, between.high);
    (takes(middle) ? between.low : between.high) = middle;
  }
  return between.low;
}

std::optional<Number> limit_above(Number taken, const std::vector<long long>& candidates,
                                  Number most, const TakesNumber& takes) {
  if (!takes(taken + 1)) return taken;
  ++taken;
  for (const Number candidate : candidates) {
    if (candidate < taken || candidate > most) continue;
    if (candidate > taken && !takes(candidate)) return greatest_taken({taken, candidate}, takes);
    if (!takes(candidate + 1)) return candidate;
    taken = candidate + 1;
  }
  return std::nullopt;
}

std::vector<ShapeDraft> drafts_as_seen(const SampleLayout& layout, const ShapeEvidence& evidence) {
  ShapeDraft tied{layout};
  for (SampleLayout::FieldId id = 0; id < layout.fields.size(); ++id)
    tied.fields.push_back(FieldProbe(layout, id, evidence).as_seen());
  ShapeDraft free = tied;
  for (ShapeDraft::Field& field : free.fields) field.tied_to.reset();
  return free.text() == tied.text() ? std::vector{tied} : std::vector{tied, free};
}

ShapeDraft with_widest_values(ShapeDraft draft, const ShapeEvidence& evidence) {
  for (SampleLayout::FieldId id = 0; id < draft.fields.size(); ++id) {
    if (!draft.is_size(id)) FieldProbe(draft.layout, id, evidence).widen(draft.fields[id]);
  }
  return draft;
}

}  // namespace sharkfuzz
