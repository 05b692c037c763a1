#include "generators/shape/shrinks.h"

#include <algorithm>
#include <array>
#include <bit>
#include <set>

#include "core/shape/scope.h"
#include "generators/shape/builder.h"
#include "generators/shape/cuts.h"
#include "generators/shape/ladder.h"

namespace sharkfuzz {
namespace {

// Each step on a large input costs a long run, so a long list is cut only in large chunks. That is
// enough to make the input small, unless the failure needs its size.
constexpr Number kLongList = 2048;
constexpr int kCoarseChunks = 63;
constexpr std::size_t kMostCases = 32;
constexpr Number kLongestCut = Number{1} << 26U;

using Edit = std::function<std::optional<Value>(int step)>;

// The numbered steps of one pass. Each add() appends a range of steps that make drafts in one way.
class Steps {
 public:
  explicit Steps(const ShapeRules& rules) : rules_(&rules) {}

  void add(int count, Edit edit) {
    if (count > 0) runs_.emplace_back(count_ += count, std::move(edit));
  }

  int count() const { return count_; }

  std::optional<Value> operator()(int step) const {
    const auto run = std::ranges::upper_bound(runs_, step, {}, &Run::first);
    const std::optional<Value> draft =
        run->second(step - (run == runs_.begin() ? 0 : (run - 1)->first));
    return draft ? mend(*rules_, *draft) : std::nullopt;
  }

 private:
  using Run = std::pair<int, Edit>;

  const ShapeRules* rules_;
  int count_ = 0;
  std::vector<Run> runs_;
};

int chunks_of(Number items) { return items > kLongList ? kCoarseChunks : chunk_count(items); }

// Calls `visit` with each size, how many positions it counts, and how many of them may go.
template <class Visit>
void for_each_size(const ShapeRules& rules, const Value& value, Visit visit) {
  for (const NodeId field : rules.sizes()) {
    for (std::size_t place = 0; place < std::min(value[field].size(), kMostCases); ++place) {
      const Number count = value[field][place];
      if (count > 0 && count <= kLongestCut)
        visit(SizeAt{field, place}, static_cast<int>(count),
              count - std::max<Number>(rules.shape[field].extent.low, 0));
    }
  }
}

// Cuts each power of two from either end, which bisects down to the size that the failure needs.
void cut_ends(const ShapeRules& rules, const Value& value, Steps& steps) {
  constexpr int kBits = std::bit_width(static_cast<std::uint64_t>(kLongestCut));
  for_each_size(rules, value, [&](SizeAt size, int count, Number spare) {
    const int corners = counts_a_square(rules, size.field) ? 4 : 2;
    steps.add(kBits * corners, [&, size, count, spare, corners](int step) -> std::optional<Value> {
      const int amount = 1 << (kBits - 1 - step / corners);
      if (amount > spare) return std::nullopt;
      const auto end = [&](bool front) {
        return front ? Chunk{0, amount} : Chunk{count - amount, count};
      };
      const int corner = step % corners;
      return without_positions(rules, value, size, end(corner % 2 == 1),
                               end(corner == 1 || corner == 2));
    });
  });
}

bool counts_a_string(const ShapeRules& rules, NodeId size) {
  return rules[size].degree == 1 && std::ranges::any_of(rules.shape.nodes, [&](const Node& node) {
           return node.kind == Node::Kind::repeat && node.rounds == Node::Rounds::characters &&
                  node.expr.field == size;
         });
}

// A palindrome or a bracket sequence survives only if it loses characters in pairs. So drop as many
// from each end, or two that are side by side.
void drop_pairs(const ShapeRules& rules, const Value& value, SizeAt size, int count, Number spare,
                Steps& steps) {
  const int bits = std::bit_width(static_cast<unsigned>(count));
  steps.add(bits, [&, size, count, spare, bits](int step) -> std::optional<Value> {
    const int amount = 1 << (bits - 1 - step);
    if (2 * amount > spare) return std::nullopt;
    const Chunk back{count - amount, count};
    return without_positions(rules, without_positions(rules, value, size, back, back), size,
                             {0, amount}, {0, amount});
  });
  steps.add(spare >= 2 && count <= kLongList ? count - 1 : 0, [&, size](int step) {
    return without_positions(rules, value, size, {step, step + 2}, {step, step + 2});
  });
}

void drop_chunks(const ShapeRules& rules, const Value& value, Steps& steps) {
  for_each_size(rules, value, [&](SizeAt size, int count, Number spare) {
    if (const std::vector<NodeId> ends = edge_ends_of(rules, size.field); !ends.empty()) {
      const Number edges = value[rules.shape[ends[0]].parent][size.place];
      steps.add(chunks_of(edges), [&, size, edges](int step) {
        return with_edges_contracted(rules, value, size, chunk_at(edges, step));
      });
    }
    steps.add(chunks_of(count), [&, size, count, spare](int step) -> std::optional<Value> {
      const Chunk chunk = chunk_at(count, step);
      if (chunk.end - chunk.begin > spare) return std::nullopt;
      return without_positions(rules, value, size, chunk, chunk);
    });
    if (counts_a_string(rules, size.field)) drop_pairs(rules, value, size, count, spare, steps);
  });
}

void cut_a_row_and_a_column(const ShapeRules& rules, const Value& value, Steps& steps) {
  for_each_size(rules, value, [&](SizeAt size, int count, Number spare) {
    if (spare <= 0 || Number{count} * count > 2 * kLongList || !counts_a_square(rules, size.field))
      return;
    steps.add(count * count, [&, size, count](int step) {
      return without_positions(rules, value, size, {step / count, step / count + 1},
                               {step % count, step % count + 1});
    });
  });
}

bool is_movable(const ShapeRules& rules, NodeId field, Number value) {
  return value != rules[field].simplest &&
         (!rules[field].common || rules[field].common->allows(value));
}

std::vector<std::size_t> movable_places(const ShapeRules& rules, const Value& value, NodeId field) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < value[field].size(); ++place) {
    if (is_movable(rules, field, value[field][place])) places.push_back(place);
  }
  return places;
}

Ladder ladder_of(const ShapeRules& rules, NodeId field) {
  constexpr int kFirstValues = 13;
  return {rules.common_values_of(field), rules[field].simplest, kFirstValues};
}

template <class Change>
std::optional<Value> with_column(const ShapeRules& rules, const Value& value, NodeId field,
                                 Change change) {
  Value draft = value;
  for (Number& each : draft[field]) {
    if (is_movable(rules, field, each)) each = change(each);
  }
  return draft[field] == value[field] ? std::nullopt : std::optional(std::move(draft));
}

void simplify_chunks(const ShapeRules& rules, const Value& value, Steps& steps) {
  for (const NodeId field : rules.fields()) {
    if (rules[field].is_size) continue;
    std::vector<std::size_t> places = movable_places(rules, value, field);
    const int count = chunks_of(std::ssize(places));
    steps.add(count, [&, field, places = std::move(places)](int step) {
      Value draft = value;
      const Chunk chunk = chunk_at(places.size(), step);
      for (int i = chunk.begin; i < chunk.end; ++i) draft[field][places[i]] = rules[field].simplest;
      return draft;
    });
  }
}

// Lowers a whole list at once, in ways that keep the order of its values.
void lower_lists(const ShapeRules& rules, const Value& value, Steps& steps) {
  for (const NodeId field : rules.fields()) {
    const Value::Column& column = value[field];
    if (rules[field].is_size || column.size() < 2) continue;
    const Number simplest = rules[field].simplest;
    steps.add(1, [&, field, simplest](int /*step*/) {
      Value::Column sorted = column;
      std::ranges::sort(sorted);
      sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
      const auto rank = [&](Number each) {
        return std::ranges::lower_bound(sorted, each) - sorted.begin();
      };
      const Number gap_left = std::ranges::binary_search(sorted, simplest) || simplest != 0 ? 0 : 1;
      return with_column(rules, value, field, [&](Number each) {
        return to_number(Wide{simplest} + rank(each) - rank(simplest) +
                         (each > simplest ? gap_left : 0));
      });
    });
    steps.add(1, [&, field, simplest](int /*step*/) {
      return with_column(rules, value, field, [&](Number each) {
        return to_number(simplest + (Wide{each} - simplest) / 2);
      });
    });
    const Ladder ladder = ladder_of(rules, field);
    const auto [least, greatest] = std::ranges::minmax(column);
    steps.add(
        2 * ladder.rungs(),
        [&, field, ladder, least = least, greatest = greatest](int step) -> std::optional<Value> {
          // The first steps cap all the values, and the rest lower them all by the same amount.
          const bool caps = step < ladder.rungs();
          const std::optional<Number> to =
              ladder.at(caps ? greatest : least, step % ladder.rungs());
          if (!to) return std::nullopt;
          return with_column(rules, value, field, [&](Number each) {
            return caps ? std::min(each, *to) : to_number(Wide{each} - least + *to);
          });
        });
  }
}

// Lowers a repeated value in all fields of its type at once, as a failure often needs them equal.
void lower_equal_values(const ShapeRules& rules, const Value& value, Steps& steps) {
  constexpr std::size_t kMostValues = 32;
  if (size_of(rules, value).extent > kLongList) return;
  std::multiset<Number> all;
  const auto is_plain = [&](NodeId field) { return rules[field].degree == 0; };
  for (const NodeId field : rules.fields()) {
    if (is_plain(field)) all.insert(value[field].begin(), value[field].end());
  }
  std::set<Number> done;
  for (const NodeId field : rules.fields()) {
    for (const Number shared : value[field]) {
      if (!is_plain(field) || !is_movable(rules, field, shared) || done.size() == kMostValues ||
          done.contains(shared) || all.count(shared) < 2)
        continue;
      done.insert(shared);
      const Ladder ladder = ladder_of(rules, field);
      steps.add(ladder.rungs(), [&, field, ladder, shared](int rung) -> std::optional<Value> {
        const std::optional<Number> to = ladder.at(shared, rung);
        if (!to) return std::nullopt;
        Value draft = value;
        for (const NodeId other : rules.fields()) {
          if (rules[other].degree == 0 && rules.shape[other].type == rules.shape[field].type)
            std::ranges::replace(draft[other], shared, *to);
        }
        return draft;
      });
    }
  }
}

void lower_each_value(const ShapeRules& rules, const Value& value, Steps& steps) {
  for (const NodeId field : rules.fields()) {
    std::vector<std::size_t> places = movable_places(rules, value, field);
    const bool is_too_many =
        std::ssize(places) > 2 * kLongList ||
        (size_of(rules, value).extent > 4 * kLongList && places.size() > kMostCases);
    if (is_too_many) continue;
    const Ladder ladder = ladder_of(rules, field);
    const int count = static_cast<int>(places.size()) * ladder.rungs();
    steps.add(
        count, [&, field, ladder, places = std::move(places)](int step) -> std::optional<Value> {
          const std::size_t place = places[step / ladder.rungs()];
          const std::optional<Number> to = ladder.at(value[field][place], step % ladder.rungs());
          if (!to) return std::nullopt;
          Value draft = value;
          draft[field][place] = *to;
          return draft;
        });
  }
}

// Drops a round and puts the numbers at a limit, since an overflow needs fewer values if larger.
void trade_size_for_values(const ShapeRules& rules, const Value& value, Steps& steps) {
  for_each_size(rules, value, [&](SizeAt size, int count, Number spare) {
    steps.add(spare > 0 ? 2 : 0, [&, size, count](int step) {
      const Chunk last{count - 1, count};
      Value draft = without_positions(rules, value, size, last, last);
      for (const NodeId field : rules.fields()) {
        const Allowed& all = rules.common_values_of(field);
        if (rules.shape[field].type != Node::Type::number || rules[field].is_size ||
            rules[field].label_of != kNoNode || rules[field].list == kNoNode)
          continue;
        std::ranges::fill(draft[field], step == 1 && all.low < 0 ? all.low : all.high);
      }
      return draft;
    });
  });
}

}  // namespace

Size size_of(const ShapeRules& rules, const Value& value) {
  Size size{};
  for (const NodeId field : rules.fields()) {
    const Number simplest = rules[field].simplest;
    size.extent += std::ssize(value[field]);
    for (const Number each : value[field]) {
      // In two halves, so that the sum cannot overflow. -5 is a little further than 5.
      const std::uint64_t distance = gap(each, simplest);
      size.pieces += each != simplest ? 1 : 0;
      size.weight += static_cast<Number>(distance >> 32U);
      size.fine_weight += static_cast<Number>(distance & 0xFFFFFFFFU) + (each < simplest ? 1 : 0);
    }
  }
  return size;
}

std::vector<ShrinkPass<Value>> shrink_passes_of(const std::shared_ptr<const ShapeRules>& rules) {
  std::vector<ShrinkPass<Value>> passes;
  constexpr std::array kPasses = {
      cut_ends,    drop_chunks,        simplify_chunks,  cut_a_row_and_a_column,
      lower_lists, lower_equal_values, lower_each_value, trade_size_for_values};
  static_assert(kPasses.size() == kShapeShrinkPasses);
  passes.reserve(kPasses.size());
  for (const auto pass : kPasses) {
    passes.emplace_back([rules, pass](const Value& value) {
      Steps steps(*rules);
      pass(*rules, value, steps);
      const int count = steps.count();
      return ShrinkSteps<Value>{count, std::move(steps)};
    });
  }
  return passes;
}

}  // namespace sharkfuzz
