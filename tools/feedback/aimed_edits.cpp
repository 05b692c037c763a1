#include "tools/feedback/aimed_edits.h"

#include <algorithm>

#include "core/shape/scope.h"

namespace sharkfuzz {
namespace {

// A greater size would make a large input, which is slow to run and is not probed.
constexpr Number kUsualGreatestSize = 1500;
constexpr Number kGreatestSize = 1 << 21;
constexpr Number kGreatestFactorTried = 3000;

// One value of an input.
struct Slot {
  InputColumn* column;
  std::size_t place;

  Number value() const { return column->values[place]; }
  // Returns the value that it got, which is the nearest within its bounds.
  Number set(Wide wanted) const {
    return column->values[place] = static_cast<Number>(
               std::clamp<Wide>(wanted, column->bounds.low, column->bounds.high));
  }
};

class AimedEditor {
 public:
  AimedEditor(InputColumns& columns, Rng& rng) : rng_(rng) {
    const Number most = rng.percent(3) ? kGreatestSize : kUsualGreatestSize;
    for (InputColumn& column : columns) {
      if (column.values.empty() || column.kind == InputColumn::Kind::letter) continue;
      if (column.kind == InputColumn::Kind::size)
        column.bounds.high =
            std::min(column.bounds.high, std::max(most, std::ranges::max(column.values)));
      columns_.push_back(&column);
    }
  }

  bool has_numbers() const { return !columns_.empty(); }
  Number slip() { return rng_.pick({0, 0, 0, 0, 1, -1}); }

  // A column with room for a change of this size, if there is one.
  InputColumn* column_for(Wide amount) {
    InputColumn* column = nullptr;
    for (int tries = 0; tries < 6; ++tries) {
      column = rng_.pick(columns_);
      const Wide room =
          (Wide{column->bounds.high} - column->bounds.low + 1) * std::ssize(column->values);
      if (room > (amount < 0 ? -amount : amount) / 2) break;
    }
    return column;
  }

  // The last value of a list is the likeliest to decide what happens last.
  Slot slot_in(InputColumn* column) {
    const std::size_t count = column->values.size();
    return {column, rng_.percent(35) ? count - 1 : static_cast<std::size_t>(rng_.below(count))};
  }

  // Two different slots if it can: neighbours in a list, or the same place of two columns.
  std::pair<Slot, Slot> pair_for(Wide amount) {
    const Slot first = slot_in(column_for(amount));
    InputColumn* other = column_for(amount);
    const std::size_t count = other->values.size();
    if (other != first.column) return {first, {other, std::min(first.place, count - 1)}};
    return {first, rng_.coin() ? Slot{other, (first.place + count - 1) % count} : slot_in(other)};
  }

  bool replace(Number from, Wide to) {
    std::vector<Slot> matches;
    for (InputColumn* column : columns_) {
      for (std::size_t place = 0; place < column->values.size(); ++place) {
        if (column->values[place] == from) matches.push_back({column, place});
      }
    }
    if (matches.empty()) return false;
    for (const Slot& slot : rng_.percent(25) ? matches : std::vector{rng_.pick(matches)})
      slot.set(to);
    return true;
  }

  // Adds to one value, and whatever does not fit there to those before it, or to other columns.
  void add(Wide amount) {
    for (int columns = 0; columns < 3 && amount != 0; ++columns) {
      Slot slot = slot_in(column_for(amount));
      const std::size_t count = slot.column->values.size();
      for (std::size_t left = count; left > 0 && amount != 0; --left) {
        const Number before = slot.value();
        amount -= Wide{slot.set(before + amount)} - before;
        slot.place = (slot.place + count - 1) % count;
      }
    }
  }

  void scale(Number from, Wide to) {
    const Slot slot = slot_in(column_for(0));
    if (from != 0) slot.set(slot.value() * to / from);
  }

  void make_a_sum(Wide sum) {
    const auto [first, second] = pair_for(sum);
    first.set(sum - second.set(sum - first.value()));
  }

  void make_a_difference(Wide difference) {
    const auto [first, second] = pair_for(difference);
    first.set(second.set(first.value() + difference) - difference);
  }

  // Uses the greatest factor up to a random limit, so that a prime is its own product with 1.
  void make_a_product(Number product) {
    const auto [first, second] = pair_for(0);
    Number factor = rng_.skewed(1, kGreatestFactorTried);
    while (product % factor != 0) --factor;
    first.set(factor);
    second.set(product / factor);
  }

  void make_a_total(Wide total) {
    InputColumn* column = column_for(total);
    const std::size_t count = column->values.size();
    for (std::size_t place = 0; place < count; ++place)
      total -= Slot{column, place}.set(total / static_cast<Number>(count - place));
  }

  void make_multiples(Number unit) {
    InputColumn* column = column_for(unit);
    const bool are_equal = rng_.coin();
    const Number most = std::max<Number>(1, column->bounds.high / unit);
    for (std::size_t place = 0; place < column->values.size(); ++place)
      Slot{column, place}.set(Wide{unit} * (are_equal ? 1 : 1 + static_cast<Number>(place) % most));
  }

  void push() {
    InputColumn* column = column_for(rng_.percent(80) ? kUsualGreatestSize : 0);
    const Number bound = rng_.percent(70) ? column->bounds.high : column->bounds.low;
    const std::size_t count = column->values.size();
    const bool is_whole = rng_.coin();
    const std::size_t begin = is_whole ? 0 : rng_.below(count);
    const std::size_t end = is_whole ? count : begin + 1 + rng_.below(count - begin);
    for (std::size_t place = begin; place < end; ++place) column->values[place] = bound;
  }

 private:
  Rng& rng_;
  std::vector<InputColumn*> columns_;
};

}  // namespace

bool close_the_gap(InputColumns& columns, Operands operands, Rng& rng) {
  AimedEditor editor(columns, rng);
  if (!editor.has_numbers()) return false;
  if (rng.percent(30)) std::swap(operands.left, operands.right);
  const Wide goal = Wide{operands.right} + editor.slip();
  const int way = rng.below(10);
  if (way < 3 && editor.replace(operands.left, goal)) return true;
  if (way == 3)
    editor.scale(operands.left, goal);
  else
    editor.add(way == 4 ? operands.left - goal : goal - operands.left);
  return true;
}

bool plant_constant(InputColumns& columns, Number constant, Rng& rng) {
  AimedEditor editor(columns, rng);
  if (!editor.has_numbers() || constant == 0) return false;
  const Number sign = rng.percent(15) ? -1 : 1;
  const Wide goal = sign * (Wide{constant} + editor.slip());
  switch (rng.below(8)) {
    case 0:
    case 1:
      editor.make_a_sum(goal);
      break;
    case 2:
      editor.make_a_difference(goal);
      break;
    case 3:
      editor.make_a_product(to_number(goal));
      break;
    case 4:
      editor.make_a_total(goal);
      break;
    case 5:
      editor.make_multiples(constant);
      break;
    default:
      editor.slot_in(editor.column_for(goal)).set(goal);
  }
  return true;
}

bool push_to_a_bound(InputColumns& columns, Rng& rng) {
  AimedEditor editor(columns, rng);
  if (editor.has_numbers()) editor.push();
  return editor.has_numbers();
}

}  // namespace sharkfuzz
