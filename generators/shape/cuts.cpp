#include "generators/shape/cuts.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

#include "core/shape/lists.h"
#include "core/shape/scope.h"

namespace sharkfuzz {
namespace {

struct Cut {
  SizeAt size;
  Number amount = 0;
  std::function<bool(NodeId repeat, Number round, Number rounds)> drops;
  // Maps a label's position, from 0, to its new one, or to nothing to drop the label's round.
  std::function<std::optional<Number>(NodeId field, Number position)> moves;
};

bool is_counted_by(const Shape& shape, NodeId repeat, NodeId size) {
  const std::optional<Linear> count = repeat == kNoNode || shape[repeat].kind != Node::Kind::repeat
                                          ? std::nullopt
                                          : as_linear(shape[repeat].expr);
  return count && count->field == size;
}

Number first_label(const Shape& shape, NodeId field) {
  return std::min<Number>(shape[field].extent.low, 1);
}

// The values of a list field in one round of the block that encloses the list.
List stretch_of(const Shape& shape, const Value& value, NodeId field, std::size_t round) {
  const Value::Column& counts = value[shape[field].parent];
  return {value[field].data() + std::accumulate(counts.data(), counts.data() + round, Number{0}),
          static_cast<std::size_t>(counts[round])};
}

// Copies an input, and applies a Cut on the way.
class Cutter {
 public:
  Cutter(const ShapeRules& rules, const Value& from, const Cut& cut)
      : rules_(rules), shape_(rules.shape), from_(from), cut_(cut), taken_(from.columns.size()) {
    to_.columns.resize(from.columns.size());
    for (NodeId id = 0; id < shape_.size(); ++id) to_[id].reserve(from[id].size());
  }

  Value run() {
    copy(0, false);
    return std::move(to_);
  }

 private:
  Number take(NodeId id) { return from_[id][taken_[id]++]; }

  // Copies one round of a block. Returns false if a label in it refers to a dropped position.
  bool copy(NodeId parent, bool is_cut) {
    bool stays = true;
    for (NodeId id = parent + 1; id < shape_[parent].end; id = shape_[id].end) {
      if (shape_[id].kind == Node::Kind::repeat) copy_rounds(id, is_cut);
      if (shape_[id].kind == Node::Kind::either)
        stays = copy(branch_of(shape_, id, to_[id].emplace_back(take(id))), is_cut) && stays;
      if (!shape_[id].is_field()) continue;
      const bool is_the_size = id == cut_.size.field && taken_[id] == cut_.size.place;
      Number& copied = to_[id].emplace_back(take(id));
      if (is_the_size) copied -= cut_.amount;
      is_cut = is_cut || is_the_size;
      if (!is_cut || rules_[id].label_of != cut_.size.field) continue;
      const std::optional<Number> moved = cut_.moves(id, copied - first_label(shape_, id));
      if (moved) copied = *moved + first_label(shape_, id);
      stays = stays && moved;
    }
    return stays;
  }

  void copy_rounds(NodeId id, bool is_cut) {
    const Number rounds = take(id);
    // Drop a round for its label only if the count is a field of this block, and can be lowered.
    const std::optional<Linear> count = as_linear(shape_[id].expr);
    const bool may_lose_rounds = count && shape_[count->field].parent == shape_[id].parent;
    std::vector<std::size_t> lengths(shape_[id].end - id);
    Number kept = 0;
    for (Number round = 0; round < rounds; ++round) {
      for (NodeId inner = id + 1; inner < shape_[id].end; ++inner)
        lengths[inner - id] = to_[inner].size();
      const bool stays =
          (copy(id, is_cut) || !may_lose_rounds) && !(is_cut && cut_.drops(id, round, rounds));
      kept += stays ? 1 : 0;
      for (NodeId inner = id + 1; !stays && inner < shape_[id].end; ++inner)
        to_[inner].resize(lengths[inner - id]);
    }
    to_[id].push_back(kept);
    if (kept < rounds && count && may_lose_rounds && count->field != cut_.size.field)
      to_[count->field].back() =
          std::min(to_[count->field].back(), to_number(Wide{kept} - count->offset));
  }

  const ShapeRules& rules_;
  const Shape& shape_;
  const Value& from_;
  const Cut& cut_;
  std::vector<std::size_t> taken_;
  Value to_;
};

bool is_inner_side(const Shape& shape, NodeId repeat, NodeId size) {
  return is_counted_by(shape, repeat, size) && is_counted_by(shape, shape[repeat].parent, size);
}

}  // namespace

bool counts_a_square(const ShapeRules& rules, NodeId size) {
  for (NodeId id = size; id < rules.shape.size(); ++id) {
    if (is_inner_side(rules.shape, id, size)) return true;
  }
  return false;
}

std::vector<NodeId> edge_ends_of(const ShapeRules& rules, NodeId size) {
  const Shape& shape = rules.shape;
  std::vector<NodeId> ends;
  for (const NodeId id : rules.fields()) {
    const NodeId block = shape[id].parent;
    if (rules[id].is_edge_end && rules[id].label_of == size &&
        shape[block].kind == Node::Kind::repeat && shape[block].parent == shape[size].parent &&
        (ends.empty() || (ends.size() == 1 && shape[ends[0]].parent == block)))
      ends.push_back(id);
  }
  return ends.size() == 2 ? ends : std::vector<NodeId>{};
}

Value without_positions(const ShapeRules& rules, const Value& value, SizeAt size, Chunk positions,
                        Chunk columns) {
  const Shape& shape = rules.shape;
  const Number amount = positions.end - positions.begin;
  const std::vector<NodeId> ends = edge_ends_of(rules, size.field);
  // For a permutation, note the values that are dropped, so that the rest can be renumbered.
  std::map<NodeId, std::vector<Number>> gone;
  for (const NodeId id : rules.fields()) {
    if (!rules[id].is_distinct || rules[id].label_of != size.field ||
        !is_counted_by(shape, shape[id].parent, size.field) ||
        shape[shape[id].parent].parent != shape[size.field].parent)
      continue;
    const List list = stretch_of(shape, value, id, size.place);
    for (std::size_t i = positions.begin; i < std::min<std::size_t>(positions.end, list.size); ++i)
      gone[id].push_back(list[i] - first_label(shape, id));
    std::ranges::sort(gone[id]);
  }

  Cut cut{size, amount};
  cut.drops = [&](NodeId repeat, Number round, Number rounds) {
    if (!is_counted_by(shape, repeat, size.field) ||
        (!ends.empty() && shape[ends[0]].parent == repeat))
      return false;
    // A list of parents has no round for the root, so a vertex's round comes one place earlier.
    const Number shift =
        rules[repeat + 1].is_parent ? as_linear(shape[repeat].expr).value().offset : 0;
    const Number begin = (is_inner_side(shape, repeat, size.field) ? columns : positions).begin;
    const Number first = std::min(std::max<Number>(begin + shift, 0), rounds - amount);
    return round >= first && round < first + amount;
  };
  cut.moves = [&](NodeId field, Number position) -> std::optional<Number> {
    if (const auto found = gone.find(field); found != gone.end())
      return position - (std::ranges::lower_bound(found->second, position) - found->second.begin());
    if (position < positions.begin) return position;
    if (position >= positions.end) return position - amount;
    const bool has_lost_rounds =
        is_counted_by(shape, shape.repeat_round(field), size.field) && !rules[field].is_edge_end;
    return has_lost_rounds ? std::optional<Number>(positions.begin - 1) : std::nullopt;
  };
  return Cutter(rules, value, cut).run();
}

Value with_edges_contracted(const ShapeRules& rules, const Value& value, SizeAt size, Chunk edges) {
  const Shape& shape = rules.shape;
  const std::vector<NodeId> ends = edge_ends_of(rules, size.field);
  const List from = stretch_of(shape, value, ends[0], size.place);
  const List to = stretch_of(shape, value, ends[1], size.place);
  const Number first = std::min(first_label(shape, ends[0]), first_label(shape, ends[1]));
  const auto count =
      static_cast<std::size_t>(std::max(std::ranges::max(from), std::ranges::max(to)) - first + 1);
  DisjointSets merged(count);
  Cut cut{size};
  for (int i = edges.begin; i < edges.end; ++i)
    cut.amount += merged.join(from[i] - first, to[i] - first) ? 1 : 0;
  std::vector<Number> positions(count);
  for (std::size_t vertex = 0, next = 0; vertex < count; ++vertex)
    positions[vertex] = merged.find(vertex) == vertex ? static_cast<Number>(next++)
                                                      : positions[merged.find(vertex)];

  cut.drops = [&](NodeId repeat, Number round, Number /*rounds*/) {
    if (repeat == shape[ends[0]].parent) return round >= edges.begin && round < edges.end;
    const auto vertex = static_cast<std::size_t>(round);
    return is_counted_by(shape, repeat, size.field) && vertex < count &&
           merged.find(vertex) != vertex;
  };
  cut.moves = [&](NodeId field, Number position) -> std::optional<Number> {
    const Number shift = first_label(shape, field) - first;
    const auto vertex = static_cast<std::size_t>(position + shift);
    return vertex < count ? positions[vertex] - shift : position - cut.amount;
  };
  return Cutter(rules, value, cut).run();
}

}  // namespace sharkfuzz
