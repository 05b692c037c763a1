#include "generators/shape/mutation.h"

#include <algorithm>

#include "core/shape/scope.h"
#include "generators/shape/builder.h"
#include "generators/shape/cuts.h"
#include "generators/shape/list_sampler.h"

namespace sharkfuzz {
namespace {

// Supplies the new values when a size grows, by copying others of the same field or drawing afresh.
class Filler final : public Chooser {
 public:
  Filler(const ShapeRules& rules, const Value& original, Rng& source)
      : Chooser(source), rules_(rules), original_(original) {}

  Number value(NodeId node, const Allowed& allowed) override {
    const Value::Column& column = original_[node];
    if (!column.empty() && (rules_[node].is_size || rng.coin()))
      return allowed.nearest(rng.pick(column));
    return draw(rules_[node].is_size ? Palette::low : Palette::mixed, allowed, rng);
  }
  bool is_random() const override { return true; }

 private:
  const ShapeRules& rules_;
  const Value& original_;
};

// Longer lists are picked more often, but their weight is capped so that single values get a turn.
NodeId pick_field(const ShapeRules& rules, const Value& value, Rng& rng) {
  const auto weight = [&](NodeId id) {
    return std::min<std::size_t>(value[id].size(), rules[id].is_size ? 1 : 12);
  };
  std::size_t sum = 0;
  for (const NodeId id : rules.fields()) sum += weight(id);
  std::size_t ticket = rng.below(sum);
  for (const NodeId id : rules.fields()) {
    if (ticket < weight(id)) return id;
    ticket -= weight(id);
  }
  return kNoNode;
}

void change_size(const ShapeRules& rules, Value& draft, SizeAt size, Rng& rng) {
  Number& count = draft[size.field][size.place];
  if (count > std::max<Number>(rules.shape[size.field].extent.low, 0) && count < (1 << 26) &&
      rng.percent(40)) {
    const int row = rng.below(count);
    const int column = rng.below(count);
    draft = without_positions(rules, draft, size, {row, row + 1}, {column, column + 1});
  } else {
    count = to_number(Wide{count} + rng.pick<Number>({1, 1, 1, 2, count / 4 + 1}));
  }
}

void change_value(const ShapeRules& rules, Value& draft, NodeId field, std::size_t place,
                  Rng& rng) {
  Value::Column& column = draft[field];
  const Allowed& extent = rules.common_values_of(field);
  const std::size_t other = rng.below(column.size());
  const std::size_t row = rules[field].is_grid ? draft[rules.shape[field].parent].back() : 1;
  const std::size_t beside =
      std::min(column.size() - 1, place + rng.pick({std::size_t{1}, row, row + 1, row - 1}));
  const auto first = column.begin() + static_cast<std::ptrdiff_t>(place);
  const auto last = column.begin() +
                    static_cast<std::ptrdiff_t>(std::min(column.size(), place + rng.skewed(2, 64)));
  // Mostly keep a label, such as a vertex, within this input's size rather than the shape's limit.
  const Allowed seen{{extent.low, std::ranges::max(column)}, {}};
  const Allowed& range = rules[field].label_of != kNoNode && rng.percent(80) ? seen : extent;
  if (rules[field].list == kNoNode && rng.coin()) {
    // A value outside any list has no neighbours to copy, so copy from another field.
    const Value::Column& source = draft[pick_field(rules, draft, rng)];
    const Number copied = rng.pick(source);
    column[place] = to_number(Wide{copied} + rng.pick({0, 0, 1, -1}));
    return;
  }
  switch (column.size() == 1 ? rng.below(6) : rng.below(15)) {
    case 0:
    case 1:
      column[place] = draw(Palette::even, range, rng);
      break;
    case 2:
      column[place] = draw(Palette::ends, range, rng);
      break;
    case 3:
      column[place] = draw(rng.coin() ? Palette::low : Palette::round, range, rng);
      break;
    case 4:
      column[place] = to_number(Wide{column[place]} + rng.pick({-1, 1}));
      break;
    case 5:
      column[place] = rng.coin() ? column[place] / 2 : to_number(Wide{column[place]} * 2);
      break;
    case 6:
    case 7:
      column[place] = column[other];
      break;
    case 8:
    case 9:
      std::swap(column[place], column[other]);
      break;
    case 10:
    case 11:
      std::swap(column[place], column[beside]);
      break;
    case 12:
      std::fill(first, last, column[other]);
      break;
    case 13:
      rng.coin() ? std::reverse(first, last) : std::sort(first, last);
      break;
    default: {
      // Move a grid's rare value, such as its start cell, which a random place would seldom hit.
      const auto rare =
          std::ranges::find_if(column, [&](Number each) { return !extent.allows(each); });
      std::swap(rare == column.end() ? column[other] : *rare, column[place]);
    }
  }
}

}  // namespace

Value mutated(const ShapeRules& rules, const Value& value, Rng& rng) {
  Value draft = value;
  for (int changes = rng.pick({1, 1, 2, 2, 3, 8}); changes > 0; --changes) {
    const NodeId field = pick_field(rules, draft, rng);
    if (field == kNoNode) break;
    const std::size_t place = rng.below(draft[field].size());
    if (!rules[field].is_size) {
      change_value(rules, draft, field, place, rng);
      continue;
    }
    // A cut needs a valid input, so discard the changes made so far.
    draft = value;
    change_size(rules, draft, {field, place}, rng);
    break;
  }
  Filler filler(rules, value, rng);
  return build(rules, filler, &draft).value.value_or(value);
}

}  // namespace sharkfuzz
