#include "tools/folder/guessing/sample_layout.h"

#include <algorithm>
#include <map>

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostFieldsOfARow = 10;
constexpr std::size_t kMostKindsOfRow = 6;
constexpr std::size_t kMostLayoutFields = 30;
constexpr int kMostLayoutsExtended = 1500;

// A best-first search, which adds one block at a time to all the samples at once.
class LayoutSearch {
 public:
  explicit LayoutSearch(const std::vector<Lines>& samples) : samples_(samples) {}

  std::vector<SampleLayout> run(std::size_t most) {
    std::vector<SampleLayout> found;
    open_.emplace(0, Partial{.lines_read = std::vector<std::size_t>(samples_.size())});
    for (int turn = 0; turn < kMostLayoutsExtended && found.size() < most && !open_.empty();
         ++turn) {
      const Partial partial = std::move(open_.extract(open_.begin()).mapped());
      if (std::ranges::equal(partial.lines_read, samples_, {}, {}, &Lines::size)) {
        found.push_back(partial.layout);
      } else if (partial.layout.fields.size() < kMostLayoutFields) {
        for (const Count rows : counts_in(partial.layout)) add_blocks(partial, rows);
        add_blocks(partial, std::nullopt);
      }
    }
    return found;
  }

 private:
  using Count = SampleLayout::Count;
  using Spot = SampleLayout::Spot;
  // The first words of some lines.
  using Rows = std::vector<Spot>;

  struct Partial {
    SampleLayout layout;
    std::vector<std::size_t> lines_read;
    // How unlikely the counts are. A count is most often used once, and as it stands.
    std::size_t oddness = 0;
  };

  const Words& line_at(Spot spot) const { return samples_[spot.sample][spot.line]; }
  long long width_at(Spot spot) const { return std::ssize(line_at(spot)); }
  std::optional<long long> number_at(Spot spot) const {
    return integer_in(line_at(spot)[spot.word]);
  }

  long long value_of(const SampleLayout& layout, Count count, std::size_t sample) const {
    return std::max(number_at(layout.fields[count.field].spots[sample]).value(), -1LL) +
           count.offset;
  }

  static std::vector<Count> counts_in(const SampleLayout& layout) {
    std::vector<Count> counts;
    for (const SampleLayout::FieldId id : layout.scalars)
      counts.insert(counts.end(), {{id, 0}, {id, -1}});
    return counts;
  }

  // N - 1 is common for the first size, as with the edges of a tree, and rare for a later one.
  static void charge(Partial& partial, Count count) {
    if (count.offset != 0) partial.oddness += count.field == partial.layout.scalars[0] ? 1 : 2;
    if (partial.layout.is_a_count(count.field)) ++partial.oddness;
  }

  // Adds a field to the last row. False if it would mix numbers with other words.
  bool add_field(SampleLayout& layout, Rows spots, std::optional<Count> count = {}) const {
    const auto numbers = std::ranges::count_if(spots, [&](Spot spot) {
      return line_at(spot)[spot.word].find_first_not_of("-.0123456789") == std::string::npos;
    });
    // A row of a grid may happen to have only digits or dots.
    const bool stands_alone = !spots.empty() && width_at(spots[0]) == 1;
    if (spots.empty() || (numbers > 0 && numbers < std::ssize(spots) && !stands_alone))
      return false;
    SampleLayout::Block& block = layout.blocks.back();
    if (!block.rows && !count &&
        std::ranges::all_of(spots, [&](Spot spot) { return number_at(spot).has_value(); }))
      layout.scalars.push_back(layout.fields.size());
    block.kinds.back().fields.push_back(layout.fields.size());
    layout.fields.push_back({std::move(spots), count});
    return true;
  }

  bool add_columns(SampleLayout& layout, Rows rows, std::size_t first) const {
    const std::size_t width = line_at(rows[0]).size();
    bool fits = width > 0 && width <= kMostFieldsOfARow &&
                std::ranges::all_of(rows, [&](Spot row) { return line_at(row).size() == width; });
    for (std::size_t word = first; word < width && fits; ++word) {
      for (Spot& row : rows) row.word = word;
      fits = add_field(layout, rows);
    }
    return fits;
  }

  // The words of the rows, but for `before` at the start of each and `after` at its end.
  Rows items_in(const Rows& rows, std::size_t before, std::size_t after) const {
    Rows items;
    for (Spot spot : rows) {
      for (spot.word = before; spot.word + after < line_at(spot).size(); ++spot.word)
        items.push_back(spot);
    }
    return items;
  }

  void offer(Partial partial) {
    const std::size_t cost = 2 * partial.layout.fields.size() + partial.oddness;
    open_.emplace(cost, std::move(partial));
  }

  // A row is a list whose length came earlier, and perhaps one more word.
  void offer_list(Partial partial, Rows rows, Count count, int further_words) {
    if (!std::ranges::all_of(rows, [&](Spot row) {
          const long long items = value_of(partial.layout, count, row.sample);
          return items >= 0 && width_at(row) - further_words == items;
        }))
      return;
    charge(partial, count);
    if (!add_field(partial.layout, items_in(rows, 0, further_words), count)) return;
    for (Spot& row : rows) row.word = line_at(row).size() - 1;
    if (further_words == 0 || add_field(partial.layout, rows)) offer(std::move(partial));
  }

  // A row is a list that starts with its own length.
  void offer_counted_list(Partial partial, const Rows& rows) {
    const Count own{partial.layout.fields.size()};
    const auto counts_the_rest = [&](Spot row) {
      return width_at(row) > 0 && number_at(row) == width_at(row) - 1;
    };
    if (std::ranges::all_of(rows, counts_the_rest) && add_field(partial.layout, rows) &&
        add_field(partial.layout, items_in(rows, 1, 0), own))
      offer(std::move(partial));
  }

  // The first word of a row says how many follow, as with several kinds of query.
  void offer_kinds(Partial partial, const Rows& rows) {
    std::map<std::string, Rows> by_first_word;
    for (const Spot row : rows) {
      if (width_at(row) == 0) return;
      by_first_word[line_at(row)[0]].push_back(row);
    }
    if (by_first_word.size() > kMostKindsOfRow) return;
    partial.layout.blocks.back().kinds.clear();
    for (const auto& [word, alike] : by_first_word) {
      partial.layout.blocks.back().kinds.push_back({word});
      if (!add_columns(partial.layout, alike, 1)) return;
    }
    partial.oddness += by_first_word.size();
    offer(std::move(partial));
  }

  void add_blocks(Partial partial, std::optional<Count> count) {
    Rows rows;
    for (std::size_t sample = 0; sample < samples_.size(); ++sample) {
      const long long wanted = count ? value_of(partial.layout, *count, sample) : 1;
      std::size_t& read = partial.lines_read[sample];
      if (wanted < 0 || static_cast<std::size_t>(wanted) > samples_[sample].size() - read) return;
      for (long long row = 0; row < wanted; ++row) rows.push_back({sample, read++, 0});
    }
    if (rows.empty()) return;
    if (count) charge(partial, *count);
    partial.layout.blocks.push_back({count, {{}}});
    for (const Count items : counts_in(partial.layout)) {
      for (const int further_words : {0, 1}) offer_list(partial, rows, items, further_words);
    }
    offer_counted_list(partial, rows);
    if (Partial plain = partial; add_columns(plain.layout, rows, 0))
      offer(std::move(plain));
    else if (count)
      offer_kinds(partial, rows);
  }

  const std::vector<Lines>& samples_;
  // By their cost. Those of equal cost stay in the order in which they were found.
  std::multimap<std::size_t, Partial> open_;
};

}  // namespace

bool SampleLayout::is_a_count(FieldId id) const {
  const auto is_it = [&](const std::optional<Count>& count) { return count && count->field == id; };
  return std::ranges::any_of(fields, is_it, &Field::count) ||
         std::ranges::any_of(blocks, is_it, &Block::rows);
}

std::vector<SampleLayout> layouts_of(const std::vector<Lines>& samples, std::size_t most) {
  return samples.empty() ? std::vector<SampleLayout>{} : LayoutSearch(samples).run(most);
}

}  // namespace sharkfuzz
