#include "tools/folder/guessing/shape_guess.h"

#include <algorithm>

#include "core/shape/input_error.h"
#include "core/shape/lenient_reader.h"
#include "core/shape/writer.h"
#include "generators/shape/domain.h"
#include "tools/folder/guessing/sample_probes.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLayoutsTried = 4;
// Conditions are tested at sizes up to this.
constexpr Number kGreatestStudiedSize = 12;
constexpr Number kGreatestSmallSize = 100;
constexpr Number kGreatestGuessedSize = 2'000'000;
// No statement allows a grid with more cells than this.
constexpr Number kGreatestArea = 10'000'000;
constexpr int kDrawsOfATest = 16;
constexpr int kLeastValidDraws = 2;
constexpr int kValidDrawsOfAGoodGuess = 12;
constexpr int kDrawsOfASize = 3;
constexpr std::size_t kMostBreaches = 6;

bool is_too_large(const ShapeDraft::Area& area) {
  return Wide{area.rows.high} * area.columns.high > kGreatestArea;
}

// Long strings and huge numbers may make the validator slow, while something else is being tested.
ShapeDraft lightened(ShapeDraft draft) {
  for (SampleLayout::FieldId id = 0; id < draft.fields.size(); ++id) {
    Span& bounds = draft.fields[id].bounds;
    if (draft.fields[id].kind == ShapeDraft::Field::Kind::string)
      bounds.high = std::clamp(kGreatestStudiedSize, bounds.low, bounds.high);
    else if (std::ranges::count(draft.layout.scalars, id) > 0 && !draft.is_size(id))
      bounds.high = std::min(bounds.high, std::max<Number>(bounds.low, 0) + kGreatestSmallSize);
  }
  return draft;
}

// Draws inputs from a draft. A draft that is no shape, or that has no input, gives none.
class DraftInputs {
 public:
  explicit DraftInputs(const ShapeDraft& draft) {
    try {
      domain_ = domain_of_shape(draft.text());
    } catch (const ShapeError&) {
      domain_.reset();
    }
  }

  std::optional<std::string> drawn(int number) {
    if (!domain_) return std::nullopt;
    Rng rng(number);
    const auto profile =
        std::ranges::find(domain_->profiles, number % 2 == 0 ? "uniform" : "small",
                          [](const Profile<Value>& each) { return each.info.name; });
    try {
      return write_text(*domain_->shape, domain_->make(*profile, rng, number % kRecipes));
    } catch (const ShapeError&) {
      domain_.reset();
      return std::nullopt;
    }
  }

  bool allows(const std::string& text) const {
    try {
      if (domain_) read_leniently(*domain_->shape, text);
      return domain_.has_value();
    } catch (const InputError&) {
      return false;
    }
  }

 private:
  std::optional<Domain<Value>> domain_;
};

class DraftStudy {
 public:
  DraftStudy(ShapeDraft given, const ShapeEvidence& evidence)
      : draft(std::move(given)), evidence_(evidence) {}

  void assume_the_conditions_that_the_samples_meet() {
    draft.conditions = draft.usual_conditions();
    // The weaker ones are tested first, so that one strong condition is left and not several weak.
    std::ranges::reverse(draft.conditions);
    for (const Lines& sample : evidence_.samples) drop_conditions_broken_by(join_words(sample));
  }

  // Leaves the conditions that the validator seems to check. One that the others imply cannot be
  // tested, so it is left out, and comes back if one of those proves to be false.
  void drop_needless_conditions() {
    std::vector<ShapeDraft::Condition> unrefuted = draft.conditions;
    for (std::size_t place = 0; place < draft.conditions.size();) {
      ShapeDraft without = draft;
      without.conditions.erase(without.conditions.begin() + static_cast<std::ptrdiff_t>(place));
      const Words breaches = inputs_of_only(without, draft);
      const auto valid = std::ranges::find_if(breaches, evidence_.is_valid);
      if (valid != breaches.end()) {
        const std::string refuted = draft.conditions[place].text;
        std::erase_if(unrefuted, [&](const auto& each) { return each.text == refuted; });
        draft.conditions = unrefuted;
        drop_conditions_broken_by(*valid);
        unrefuted = draft.conditions;
        place = 0;
      } else if (breaches.empty()) {
        draft = std::move(without);
      } else {
        ++place;
      }
    }
  }

  // A size that the validator does not limit stays as it is, since the statement may limit it.
  void raise_sizes_to_their_limits(Number most) {
    for_each_size([&](SampleLayout::FieldId id, Span& bounds) {
      const auto takes = [&](Number size) { return takes_size(id, size); };
      std::optional<Number> limit = limit_above(bounds.high, evidence_.constants, most, takes);
      // A limit such as N * (N - 1) / 2 is no constant of the source.
      if (!limit || *limit == bounds.high + 1)
        limit = limit_above(bounds.high, {400, 1000, 4000, 10'000, 40'000}, most, takes);
      bounds.high = limit.value_or(bounds.high);
      draft.may_fall_short = draft.may_fall_short || !limit;
    });
    // A first number that must stay as it is has probably been a count of test cases all along.
    const ShapeDraft::Field& first = draft.fields[0];
    if (first.kind == ShapeDraft::Field::Kind::number && first.bounds.low == first.bounds.high)
      draft.may_fall_short = true;
  }

  // If each of two sizes may be huge, then it is their product that the statement limits.
  void limit_areas() {
    for (ShapeDraft::Area area : draft.areas()) {
      if (!is_too_large(area)) continue;
      const Number most = std::max(area.rows.high * std::max<Number>(area.columns.low, 1),
                                   area.columns.high * std::max<Number>(area.rows.low, 1));
      area.total.text += " <= " + std::to_string(most);
      draft.conditions.push_back(area.total);
    }
  }

  void widen_sizes(Number most) {
    for_each_size([&](SampleLayout::FieldId id, Span& bounds) {
      const auto takes = [&](Number size) { return takes_size(id, size); };
      for (Number size = 0; size < bounds.low && size <= kGreatestStudiedSize; ++size) {
        if (takes(size)) bounds.low = size;
      }
      if (bounds.high < most)
        bounds.high = takes(most) ? most : greatest_taken({bounds.high, most}, takes);
    });
  }

  // Under a wrong layout, the validator accepts a size only as the samples have it.
  bool can_every_size_vary() {
    bool can_vary = true;
    for_each_size([&](SampleLayout::FieldId /*id*/, const Span& bounds) {
      can_vary = can_vary && bounds.low < bounds.high;
    });
    return can_vary;
  }

  // How many of kDrawsOfATest inputs are valid.
  int yield() const {
    DraftInputs inputs(lightened(draft));
    int valid = 0;
    for (int number = 0; number < kDrawsOfATest; ++number)
      valid += is_valid(inputs.drawn(number)) ? 1 : 0;
    return valid;
  }

  ShapeDraft draft;

 private:
  template <class Visit>
  void for_each_size(const Visit& visit) {
    for (SampleLayout::FieldId id = 0; id < draft.fields.size(); ++id) {
      if (draft.is_size(id)) visit(id, draft.fields[id].bounds);
    }
  }

  void drop_conditions_broken_by(const std::string& input) {
    ShapeDraft with_one = draft;
    std::erase_if(draft.conditions, [&](const ShapeDraft::Condition& condition) {
      with_one.conditions = {condition};
      return !DraftInputs(with_one).allows(input);
    });
  }

  // A few inputs that `freer` allows and `stricter` does not.
  static Words inputs_of_only(const ShapeDraft& freer, const ShapeDraft& stricter) {
    DraftInputs drawing(lightened(freer));
    const DraftInputs reading(stricter);
    Words inputs;
    for (int number = 0; number < kDrawsOfATest && inputs.size() < kMostBreaches; ++number) {
      const std::optional<std::string> text = drawing.drawn(number);
      if (text && !reading.allows(*text)) inputs.push_back(*text);
    }
    return inputs;
  }

  bool is_valid(const std::optional<std::string>& text) const {
    return text && evidence_.is_valid(*text);
  }

  // The other sizes are first kept small. Then they follow this one, as a graph's edges must follow
  // its vertices. Those that come earlier have their bounds already.
  bool takes_size(SampleLayout::FieldId id, Number size) {
    for (const bool others_follow : {false, true}) {
      ShapeDraft pinned = lightened(draft);
      for_each_size([&](SampleLayout::FieldId other, Span bounds) {
        const Number along = std::max(other < id ? std::min(size, bounds.high) : size, bounds.low);
        const Number room = size > kGreatestSmallSize ? 0 : kGreatestStudiedSize;
        const Span small{bounds.low, std::clamp(room, bounds.low, bounds.high)};
        pinned.fields[other].bounds = other == id     ? Span{size, size}
                                      : others_follow ? Span{along, along}
                                                      : small;
      });
      if (std::ranges::any_of(pinned.areas(), is_too_large)) continue;
      DraftInputs inputs(pinned);
      for (int number = 0; number < (size > kGreatestSmallSize ? 1 : kDrawsOfASize); ++number) {
        if (is_valid(inputs.drawn(number))) return true;
      }
    }
    return false;
  }

  const ShapeEvidence& evidence_;
};

}  // namespace

std::optional<ShapeDraft> guess_small_shape(const ShapeEvidence& evidence) {
  std::optional<ShapeDraft> best;
  int best_yield = kLeastValidDraws - 1;
  for (const SampleLayout& layout : layouts_of(evidence.samples, kLayoutsTried)) {
    for (ShapeDraft& seen : drafts_as_seen(layout, evidence)) {
      DraftStudy study(with_widest_values(std::move(seen), evidence), evidence);
      study.assume_the_conditions_that_the_samples_meet();
      study.widen_sizes(kGreatestStudiedSize);
      if (!study.can_every_size_vary()) continue;
      study.drop_needless_conditions();
      study.widen_sizes(kGreatestSmallSize);
      const int yield = study.yield();
      if (yield >= kValidDrawsOfAGoodGuess) return study.draft;
      if (yield > best_yield) std::tie(best, best_yield) = std::pair(study.draft, yield);
    }
  }
  return best;
}

ShapeDraft with_greatest_sizes(ShapeDraft small, const ShapeEvidence& evidence) {
  DraftStudy study(std::move(small), evidence);
  study.raise_sizes_to_their_limits(kGreatestGuessedSize);
  study.limit_areas();
  return study.draft;
}

}  // namespace sharkfuzz
