#include "tools/backwards/tape_shrinks.h"

#include <algorithm>
#include <map>
#include <set>

#include "generators/shape/ladder.h"

namespace sharkfuzz::backwards {
namespace {

// Each step costs several runs, so a long input is only cut coarsely until it is short.
constexpr std::size_t kMostSizes = 40;
constexpr int kMostChunks = 127;
constexpr std::size_t kMostValues = 300;
constexpr Number kMostMergedLabels = 24;
constexpr Number kLargeNumber = 1000;
constexpr int kFirstValues = 4;

using TapeShrinkStep = std::function<std::optional<Tape>()>;

// What is dropped for a size: the lines that it counts, the values within lines, or both.
enum class Direction { both, rows, columns };

class TapeShrinks {
 public:
  TapeShrinks(const Model& model, const ValidatorRun& run)
      : model_(model), run_(run), tape_(run.draws) {}

  std::vector<TapeShrinkStep> steps_of(int pass) {
    constexpr std::array<void (TapeShrinks::*)(), kTapeShrinkPasses> kPasses = {
        &TapeShrinks::lower_sizes,  &TapeShrinks::drop_rounds,  &TapeShrinks::drop_items,
        &TapeShrinks::merge_labels, &TapeShrinks::lower_places, &TapeShrinks::lower_values};
    (this->*kPasses.at(pass))();
    return std::move(steps_);
  }

 private:
  const ReadPlace& place_at(std::size_t at) const { return model_.places[tape_[at].place]; }
  Number simplest_at(std::size_t at) const {
    return std::clamp<Number>(0, run_.bounds_of(at).low, run_.bounds_of(at).high);
  }

  // The positions of the sizes that can still be lowered, with outer sizes first.
  Spots sizes() const {
    Spots spots;
    for (std::size_t at = 0; at < tape_.size(); ++at) {
      if (place_at(at).is_size && tape_[at].value > simplest_at(at)) spots.push_back(at);
    }
    std::ranges::stable_sort(spots, {}, [&](std::size_t at) { return tape_[at].place; });
    spots.resize(std::min(spots.size(), kMostSizes));
    return spots;
  }

  // Adds the steps that give all these draws one simpler value.
  void add_ladder(const Spots& spots) {
    const Number value = tape_[spots[0]].value;
    const Number simplest = simplest_at(spots[0]);
    const auto add = [&](Number to) {
      steps_.emplace_back([this, spots, to] {
        Tape draft = tape_;
        for (const std::size_t at : spots) draft[at].value = to;
        return draft;
      });
    };
    if (value == simplest) return;
    if (tape_[spots[0]].is_letter) {
      add(simplest);
      return add(value - 1);
    }
    const Ladder ladder({{std::min(simplest, value), std::max(simplest, value)}}, simplest,
                        kFirstValues);
    for (int rung = 0; rung < ladder.rungs(); ++rung) {
      if (const std::optional<Number> to = ladder.at(value, rung)) add(*to);
    }
  }

  void lower_sizes() {
    for (const std::size_t at : sizes()) add_ladder({static_cast<std::uint32_t>(at)});
  }

  Tape without(const std::vector<bool>& is_dropped, const Tape& from) const {
    Tape draft;
    bool starts_line = false;
    for (std::size_t at = 0; at < from.size(); ++at) {
      // A line that loses its first draw starts with its next.
      starts_line = from[at].starts_line || starts_line;
      if (is_dropped[at]) continue;
      draft.push_back(from[at]);
      draft.back().starts_line = std::exchange(starts_line, false);
    }
    return draft;
  }

  static void mark(std::vector<bool>& is_dropped, std::size_t begin, std::size_t end) {
    std::fill(is_dropped.begin() + static_cast<std::ptrdiff_t>(begin),
              is_dropped.begin() + static_cast<std::ptrdiff_t>(end), true);
  }

  void drop_rounds() {
    if (model_.ending.empty()) return;
    Spots starts;
    for (std::size_t at = 0; at < tape_.size(); ++at) {
      if (tape_[at].starts_line && tape_[at].place == model_.ending[0].place) starts.push_back(at);
    }
    const std::size_t rounds = std::max<std::size_t>(starts.size(), 1) - 1;
    for (int index = 0; index < std::min(chunk_count(rounds), kMostChunks); ++index) {
      const Chunk chunk = chunk_at(rounds, index);
      steps_.emplace_back([this, begin = starts[chunk.begin], end = starts[chunk.end]] {
        std::vector<bool> is_dropped(tape_.size());
        mark(is_dropped, begin, end);
        return without(is_dropped, tape_);
      });
    }
  }

  std::size_t end_of_scope(std::size_t size) const {
    std::size_t end = size + 1;
    while (end < tape_.size() && tape_[end].place != tape_[size].place) ++end;
    return end;
  }

  bool is_size_of(std::size_t size, std::size_t at) const {
    return place_at(at).powers[tape_[size].place] > 0;
  }

  // A list may have one item more or less than its size says.
  bool is_counted_by(std::size_t size, std::size_t items) const {
    return items > 0 && gap(static_cast<Number>(items), tape_[size].value) <= 1;
  }

  // Marks the chunk's rows. A row lasts until the next row, or a line unrelated to the size.
  void mark_rows(std::size_t size, Chunk chunk, std::vector<bool>& is_dropped) const {
    const std::size_t end = end_of_scope(size);
    std::map<PlaceId, std::size_t> lines;
    for (std::size_t at = size + 1; at < end; ++at) {
      if (tape_[at].starts_line && is_size_of(size, at)) ++lines[tape_[at].place];
    }
    std::map<PlaceId, int> seen;
    bool drops = false;
    for (std::size_t at = size + 1; at < end; ++at) {
      if (tape_[at].starts_line && !is_size_of(size, at)) drops = false;
      if (tape_[at].starts_line && is_counted_by(size, lines[tape_[at].place])) {
        const int row = seen[tape_[at].place]++;
        drops = row >= chunk.begin && row < chunk.end;
      }
      is_dropped[at] = is_dropped[at] || drops;
    }
  }

  void mark_columns(std::size_t size, Chunk chunk, std::vector<bool>& is_dropped) const {
    const std::size_t end = end_of_scope(size);
    for (std::size_t line = size; line < end; line = end_of_line(tape_, line)) {
      std::map<PlaceId, Spots> columns;
      for (std::size_t at = line, last = std::min(end, end_of_line(tape_, line)); at < last; ++at) {
        if (is_size_of(size, at)) columns[tape_[at].place].push_back(at);
      }
      for (const auto& [place, spots] : columns) {
        for (int i = chunk.begin;
             i < std::min<int>(chunk.end, spots.size()) && is_counted_by(size, spots.size()); ++i)
          mark(is_dropped, spots[i],
               tape_[spots[i]].is_letter ? spots[i] + 1 : end_of_token(tape_, spots[i]));
      }
    }
  }

  // Replaces the labels in `gone` with `replacement`, and moves higher labels down to close the
  // gap.
  void relabel(Tape& draft, std::size_t size, Span gone, Number replacement) const {
    for (std::size_t at = size + 1, end = end_of_scope(size); at < end; ++at) {
      Number& label = draft[at].value;
      if (place_at(at).label_of != tape_[size].place || place_at(at).is_size) continue;
      if (label >= gone.low && label <= gone.high) label = replacement;
      if (label > gone.high) label -= gone.high - gone.low + 1;
    }
  }

  std::optional<Number> first_label_of(std::size_t size) const {
    for (std::size_t at = size + 1, end = end_of_scope(size); at < end; ++at) {
      if (place_at(at).label_of == tape_[size].place && !place_at(at).is_size)
        return run_.bounds_of(at).low;
    }
    return std::nullopt;
  }

  std::optional<Tape> dropped(std::size_t size, Chunk chunk, Direction direction) const {
    std::vector<bool> rows(tape_.size());
    std::vector<bool> columns(tape_.size());
    mark_rows(size, chunk, rows);
    mark_columns(size, chunk, columns);
    const bool has_both =
        std::ranges::count(rows, true) > 0 && std::ranges::count(columns, true) > 0;
    if (direction != Direction::both && !has_both) return std::nullopt;
    if (direction == Direction::both) mark_columns(size, chunk, rows);
    Tape draft = tape_;
    draft[size].value -= chunk.end - chunk.begin;
    if (const std::optional<Number> first = first_label_of(size))
      relabel(draft, size, {*first + chunk.begin, *first + chunk.end - 1},
              *first + chunk.begin - 1);
    return without(direction == Direction::columns ? columns : rows, draft);
  }

  void drop_items() {
    for (const std::size_t size : sizes()) {
      const Number items = std::min<Number>(tape_[size].value, std::ssize(tape_));
      for (int index = 0; index < std::min(chunk_count(items), kMostChunks); ++index) {
        const Chunk chunk = chunk_at(items, index);
        if (tape_[size].value - (chunk.end - chunk.begin) < simplest_at(size)) continue;
        for (const Direction direction : {Direction::both, Direction::rows, Direction::columns})
          steps_.emplace_back([=, this] { return dropped(size, chunk, direction); });
      }
    }
  }

  // Drops one item of a list of labels, and its label too. This contracts an edge of a graph, and
  // keeps a permutation valid.
  std::optional<Tape> contracted(std::size_t size, std::size_t count, int item) const {
    std::vector<bool> is_dropped(tape_.size());
    mark_rows(count, {item, item + 1}, is_dropped);
    mark_columns(count, {item, item + 1}, is_dropped);
    std::set<Number> labels;
    for (std::size_t at = size; at < tape_.size(); ++at) {
      if (is_dropped[at] && place_at(at).label_of == tape_[size].place)
        labels.insert(tape_[at].value);
    }
    if (labels.empty()) return std::nullopt;
    Tape draft = tape_;
    const Number gone = *labels.rbegin();
    relabel(draft, size, {gone, gone}, labels.size() > 1 ? *labels.begin() : gone - 1);
    for (const std::size_t at : {size, count}) draft[at].value = tape_[at].value - 1;
    return without(is_dropped, draft);
  }

  void merge_labels() {
    const Spots all = sizes();
    for (const std::size_t size : all) {
      const std::optional<Number> first = first_label_of(size);
      if (!first) continue;
      for (const std::size_t count : all) {
        for (int item = 0; count >= size && count < end_of_scope(size) &&
                           item < std::min<Number>(tape_[count].value, kMostChunks);
             ++item)
          steps_.emplace_back([=, this] { return contracted(size, count, item); });
      }
      for (Number gone = *first; gone < *first + std::min(tape_[size].value, kMostMergedLabels);
           ++gone) {
        steps_.emplace_back([=, this] {
          Tape draft = tape_;
          relabel(draft, size, {gone, gone}, gone - 1);
          --draft[size].value;
          return draft;
        });
      }
    }
  }

  // Lowers all the values of a place at once: to 0, to their ranks, or to half.
  void lower_places() {
    std::map<PlaceId, Spots> columns;
    for (std::size_t at = 0; at < tape_.size(); ++at) {
      if (!place_at(at).is_size && place_at(at).kind != ReadPlace::Kind::goes_on)
        columns[tape_[at].place].push_back(at);
    }
    Spots numbers;
    for (const auto& [place, spots] : columns) {
      if (model_.places[place].kind == ReadPlace::Kind::integer)
        numbers.insert(numbers.end(), spots.begin(), spots.end());
    }
    if (!numbers.empty()) columns[kRounds] = numbers;
    for (const auto& [place, spots] : columns) {
      for (int form = 0; form < (tape_[spots[0]].is_letter ? 1 : 3); ++form)
        steps_.emplace_back([this, form, spots = spots] {
          std::vector<Number> ranked;
          ranked.reserve(spots.size());
          for (const std::size_t at : spots) ranked.push_back(tape_[at].value);
          std::ranges::sort(ranked);
          ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());
          const auto rank_of = [&](Number value) {
            return std::ranges::lower_bound(ranked, value) - ranked.begin();
          };
          Tape draft = tape_;
          for (const std::size_t at : spots) {
            const Number value = tape_[at].value;
            draft[at].value = form == 0   ? 0
                              : form == 2 ? value / 2
                                          : rank_of(value) - rank_of(0) + (ranked[0] > 0 ? 1 : 0);
          }
          return draft;
        });
    }
  }

  // Large numbers may depend on each other, so all are lowered together: by subtracting the least
  // of them, or by dropping their high bits.
  void lower_large_numbers() {
    Spots spots;
    Number least = LLONG_MAX;
    for (std::size_t at = 0; at < tape_.size(); ++at) {
      if (place_at(at).kind != ReadPlace::Kind::integer || place_at(at).is_size ||
          tape_[at].value < kLargeNumber)
        continue;
      spots.push_back(at);
      least = std::min(least, tape_[at].value);
    }
    const auto add = [&](auto lowered) {
      steps_.emplace_back([this, spots, lowered] {
        Tape draft = tape_;
        for (const std::size_t at : spots) draft[at].value = lowered(tape_[at].value);
        return draft;
      });
    };
    if (spots.size() < 2) return;
    for (const Number floor : {0, 1}) add([=](Number value) { return value - least + floor; });
    for (Number modulus = 16; modulus < least / 16; modulus *= 16)
      add([=](Number value) { return value % modulus; });
  }

  void lower_values() {
    lower_large_numbers();
    std::map<Number, Spots> equals;
    Spots spots;
    for (std::size_t at = 0; at < tape_.size() && spots.size() < kMostValues; ++at) {
      if (place_at(at).is_size || place_at(at).is_tied || tape_[at].value == simplest_at(at))
        continue;
      spots.push_back(at);
      equals[tape_[at].value].push_back(at);
    }
    for (const auto& [value, together] : equals) {
      if (together.size() > 1) add_ladder(together);
    }
    for (const std::uint32_t at : spots) add_ladder({at});
  }

  const Model& model_;
  const ValidatorRun& run_;
  const Tape& tape_;
  std::vector<TapeShrinkStep> steps_;
};

}  // namespace

ShrinkSteps<Tape> tape_shrinks(const Model& model, const ValidatorRun& run, int pass) {
  const auto shrinks = std::make_shared<TapeShrinks>(model, run);
  std::vector<TapeShrinkStep> steps = shrinks->steps_of(pass);
  const auto count = static_cast<int>(steps.size());
  return {count, [shrinks, steps = std::move(steps)](int step) { return steps[step](); }};
}

}  // namespace sharkfuzz::backwards
