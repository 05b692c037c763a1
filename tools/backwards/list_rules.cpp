#include "tools/backwards/list_rules.h"

#include <algorithm>
#include <numeric>

#include "core/shape/lists.h"
#include "core/shape/scope.h"
#include "generators/shape/distinct.h"
#include "generators/shape/graphs.h"

namespace sharkfuzz::backwards {
namespace {

using ListValues = std::vector<Number>;

// Values over a wider range than this are not taken for a graph's vertices.
constexpr std::uint64_t kMostVertices = 5'000'000;

bool is_within(Number value, Span span) { return span.low <= value && value <= span.high; }
Span overlap(Span a, Span b) { return {std::max(a.low, b.low), std::min(a.high, b.high)}; }
Span hull(Span a, Span b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }
List list_of(const ListValues& values) { return {values.data(), values.size()}; }

bool satisfies(Number left, Relation relation, Number right) {
  return relation == Relation::unequal ? left != right
                                       : is_within(left, satisfying(relation, right));
}

class Enforcer final : Chooser {
 public:
  Enforcer(const Rule& rule, const Model& model, ValidatorRun& run, const Randomness& randomness,
           Rng& source)
      : Chooser(source), rule_(rule), model_(model), run_(run), randomness_(randomness) {}

  bool run() {
    const std::vector<Spots> lists = lists_of(model_, run_.draws, rule_.place, rule_.scope);
    const std::vector<Spots> others =
        rule_.other != 0 ? lists_of(model_, run_.draws, rule_.other, rule_.scope) : lists;
    if (rule_.kind == Rule::Kind::order) order(lists, others);
    for (std::size_t i = 0; i < std::min(lists.size(), others.size()); ++i) {
      if (lists[i].size() == others[i].size()) on_list(lists[i], others[i]);
    }
    return is_broken_;
  }

 private:
  Number value(NodeId /*node*/, const Allowed& allowed) override { return allowed.low; }
  bool is_random() const override { return randomness_.is_random; }

  Number at(std::size_t spot) const { return run_.draws[spot].value; }
  void set(std::size_t spot, Number to) {
    is_broken_ = is_broken_ || at(spot) != to;
    run_.draws[spot].value = to;
  }
  ListValues values_at(const Spots& spots) const {
    ListValues values;
    values.reserve(spots.size());
    for (const std::size_t spot : spots) values.push_back(at(spot));
    return values;
  }
  // Clamps the values, since another rule may have moved one out of bounds.
  ListValues values_within(const Spots& spots, Span bounds) const {
    ListValues values = values_at(spots);
    for (Number& each : values) each = std::clamp(each, bounds.low, bounds.high);
    return values;
  }
  void set_all(const Spots& spots, const ListValues& values) {
    for (std::size_t i = 0; i < spots.size(); ++i) set(spots[i], values[i]);
  }
  Span bounds_at(const Spots& spots) const {
    Span all = run_.bounds_of(spots[0]);
    for (const std::size_t spot : spots) all = hull(all, run_.bounds_of(spot));
    return all;
  }

  void lower_latest(PlaceId size, std::size_t before, Wide by) {
    is_broken_ = true;
    while (before > 0 && run_.draws[--before].place != size) {
    }
    if (run_.draws[before].place == size) set(before, to_number(at(before) - by));
  }
  // Lowers the list's size if the list has more than `room` items, too many for the rule to hold.
  void shorten(const Spots& list, Wide room) {
    const std::vector<PlaceId> sizes = model_.direct_sizes_of(rule_.place);
    if (room < Wide{list.size()} && sizes.size() == 1)
      lower_latest(sizes[0], list[0], Wide{list.size()} - room);
  }

  void on_list(const Spots& list, const Spots& other) {
    switch (rule_.kind) {
      case Rule::Kind::total:
        return total(list);
      case Rule::Kind::count:
        return count(list);
      case Rule::Kind::pinned:
      case Rule::Kind::symmetric:
        return on_grid(list);
      case Rule::Kind::distinct:
        return distinct(rule_.other != 0 ? std::vector<Spots>{other, list}
                                         : std::vector<Spots>{list});
      case Rule::Kind::sorted:
        return sorted(list);
      case Rule::Kind::parents:
        return parents(list);
      case Rule::Kind::order:
        return;
      default:
        return graph(other, list);
    }
  }

  // Lists of equal length are compared item by item, and others with the other place's last draw.
  void order(const std::vector<Spots>& lists, const std::vector<Spots>& others) {
    std::size_t next = 0;
    for (const Spots& list : lists) {
      while (next < others.size() && others[next][0] < list[0]) ++next;
      if (next == 0) continue;
      const Spots& other = others[next - 1];
      const bool is_paired = other.size() == list.size();
      for (std::size_t i = 0; i < list.size(); ++i)
        order(list[i], is_paired ? other[i] : *--std::ranges::lower_bound(other, list[i]),
              is_paired);
    }
  }

  void order(std::size_t left, std::size_t right, bool may_swap) {
    const Number a = at(left);
    const Number b = at(right);
    if (satisfies(a, rule_.relation, b)) return;
    is_broken_ = true;
    if (may_swap && satisfies(b, rule_.relation, a) && is_within(b, run_.bounds_of(left)) &&
        is_within(a, run_.bounds_of(right))) {
      set(left, b);
      return set(right, a);
    }
    if (!move_across(left, rule_.relation, b)) move_across(right, mirrored(rule_.relation), a);
  }

  // Moves a value to the allowed side of `from`. A random repair mirrors it about `from`, unless it
  // is a size. Otherwise it moves as little as it can.
  bool move_across(std::size_t spot, Relation relation, Number from) {
    const Span bounds = run_.bounds_of(spot);
    if (relation == Relation::unequal)
      relation = from < bounds.high ? Relation::greater : Relation::less;
    const Span room = overlap(bounds, satisfying(relation, from));
    if (room.low > room.high) return false;
    const bool reflects = is_random() && !model_.places[run_.draws[spot].place].is_size;
    set(spot, std::clamp(reflects ? to_number(2 * Wide{from} - at(spot)) : at(spot), room.low,
                         room.high));
    return true;
  }

  void distinct(const std::vector<Spots>& lists) {
    std::vector<ListValues> columns;
    std::vector<Draft> drafts;
    std::vector<List> views;
    Wide room = 1;
    columns.reserve(lists.size());
    for (const Spots& list : lists) {
      ListValues& column = columns.emplace_back(values_within(list, bounds_at(list)));
      drafts.push_back({column, {bounds_at(list)}});
      views.push_back(list_of(column));
      room = calculate(Op::multiply, room, Wide{drafts.back().allowed.last_index()} + 1);
    }
    if (!first_repeat(views)) return;
    is_broken_ = true;
    shorten(lists.back(), room);
    make_distinct(drafts, pair_order(), *this);
    for (std::size_t i = 0; i < lists.size(); ++i) set_all(lists[i], columns[i]);
  }

  // Collects the order rules on this pair of places, so that one repair does not undo another.
  PairOrder pair_order() const {
    PairOrder order{.rising = rule_.other != 0 && model_.places[rule_.place].ends_range};
    for (const Rule& rule : model_.rules) {
      if (rule.kind != Rule::Kind::order || rule.place != rule_.place || rule.other != rule_.other)
        continue;
      order.rising = order.rising || !satisfies(0, rule.relation, 1);
      order.falling = order.falling || !satisfies(1, rule.relation, 0);
      order.unequal = order.unequal || !satisfies(0, rule.relation, 0);
    }
    return order;
  }

  void sorted(const Spots& list) {
    const auto is_out_of_order = [&](auto before, auto spot) {
      return !satisfies(at(spot), rule_.relation, at(before));
    };
    if (std::ranges::adjacent_find(list, is_out_of_order) == list.end()) return;
    is_broken_ = true;
    if (!satisfies(0, rule_.relation, 0)) distinct({list});
    ListValues values = values_at(list);
    std::ranges::sort(values);
    if (satisfies(0, rule_.relation, 1)) std::ranges::reverse(values);
    set_all(list, values);
  }

  void total(const Spots& list) {
    Wide sum = 0;
    Wide floor = 0;
    for (const std::size_t spot : list) {
      sum += at(spot);
      floor += run_.bounds_of(spot).low;
    }
    const Wide wanted = std::clamp<Wide>(sum, rule_.range.low, rule_.range.high);
    if (wanted == sum) return;
    is_broken_ = true;
    if (floor > wanted && floor > 0) shorten(list, Wide{list.size()} * wanted / floor);
    // Half of the random repairs first scale all values down. The rest is taken from the last ones.
    if (sum > wanted && wanted > floor && is_random() && rng.coin()) {
      const double share = static_cast<double>(wanted - floor) / static_cast<double>(sum - floor);
      for (const std::size_t spot : list) {
        const Number low = run_.bounds_of(spot).low;
        sum -= at(spot);
        set(spot,
            to_number(low + static_cast<Wide>(share * static_cast<double>(gap(at(spot), low)))));
        sum += at(spot);
      }
    }
    for (auto spot = list.rbegin(); spot != list.rend() && sum != wanted; ++spot) {
      const Span bounds = run_.bounds_of(*spot);
      const Number to = std::clamp(to_number(at(*spot) + wanted - sum), bounds.low, bounds.high);
      sum += Wide{to} - at(*spot);
      set(*spot, to);
    }
  }

  void count(const Spots& list) {
    Spots hits;
    Spots misses;
    const auto is_counted = [&](Number number) {
      return std::ranges::any_of(model_.rules, [&](const Rule& rule) {
        return rule.kind == Rule::Kind::count && rule.place == rule_.place && rule.value == number;
      });
    };
    for (const std::size_t spot : list) {
      if (at(spot) == rule_.value)
        hits.push_back(spot);
      else if (!is_counted(at(spot)))
        misses.push_back(spot);
    }
    const Number found = std::ssize(hits);
    if (is_within(found, rule_.range)) return;
    is_broken_ = true;
    Spots& changed = found > rule_.range.high ? hits : misses;
    if (is_random()) rng.shuffle(changed);
    for (Number i = rule_.range.high; i < found; ++i)
      set(hits[i],
          is_random() && 4 * misses.size() > list.size() ? at(rng.pick(misses)) : rule_.filler);
    for (Number i = 0; i < std::min<Number>(rule_.range.low - found, std::ssize(misses)); ++i)
      set(misses[i], rule_.value);
  }

  std::vector<Spots> rows_of(const Spots& list) const {
    std::vector<Spots> rows;
    for (std::size_t i = 0; i < list.size(); ++i) {
      const auto draws = run_.draws.begin();
      if (i == 0 || std::any_of(draws + list[i - 1] + 1, draws + list[i] + 1,
                                [](const Draw& draw) { return draw.starts_line; }))
        rows.emplace_back();
      rows.back().push_back(list[i]);
    }
    return rows;
  }

  void on_grid(const Spots& list) {
    const bool is_pinned = rule_.kind == Rule::Kind::pinned;
    if (is_pinned && rule_.zone <= Rule::Zone::last)
      return set(rule_.zone == Rule::Zone::first ? list.front() : list.back(), rule_.value);
    const std::vector<Spots> rows = rows_of(list);
    for (std::size_t r = 0; r < rows.size(); ++r) {
      for (std::size_t c = 0; c < rows[r].size(); ++c) {
        const bool on_border = r == 0 || c == 0 || r + 1 == rows.size() || c + 1 == rows[r].size();
        if (is_pinned && (rule_.zone == Rule::Zone::border ? on_border : r == c))
          set(rows[r][c], rule_.value);
        if (!is_pinned && c < r && r < rows[c].size()) set(rows[r][c], at(rows[c][r]));
      }
    }
  }

  static bool is_forest(const ListValues& from, const ListValues& to, Span vertices) {
    DisjointSets pieces(gap(vertices.high, vertices.low) + 1);
    for (std::size_t i = 0; i < from.size(); ++i) {
      if (!pieces.join(from[i] - vertices.low, to[i] - vertices.low)) return false;
    }
    return true;
  }

  bool is_sound(const ListValues& from, const ListValues& to, Span vertices) const {
    if (rule_.kind == Rule::Kind::simple) return !first_loop_or_double(list_of(from), list_of(to));
    if (rule_.kind == Rule::Kind::acyclic) return !has_cycle(list_of(from), list_of(to));
    if (rule_.kind == Rule::Kind::forest) return is_forest(from, to, vertices);
    return !first_fault_of_connection(list_of(from), list_of(to), vertices, false);
  }

  void graph(const Spots& tails, const Spots& heads) {
    using enum Rule::Kind;
    Span vertices = hull(bounds_at(tails), bounds_at(heads));
    ListValues from = values_within(tails, vertices);
    ListValues to = values_within(heads, vertices);
    const std::uint64_t last = gap(vertices.high, vertices.low);
    if (last > kMostVertices || is_sound(from, to, vertices)) return;
    is_broken_ = true;
    if (rule_.kind == simple) shorten(heads, Wide{last} * (last + 1) / 2);
    if (rule_.kind == forest) shorten(heads, last);
    const bool spans = rule_.kind == connected || rule_.kind == forest;
    if (spans && last > from.size()) {
      if (const PlaceId size = model_.places[rule_.place].label_of;
          size != 0 && rule_.kind == connected)
        lower_latest(size, tails[0], last - from.size());
      vertices.high = vertices.low + std::ssize(from);
    }
    for (ListValues* ends : {&from, &to}) {
      for (Number& end : *ends) end = std::clamp(end, vertices.low, vertices.high);
    }
    const Edges edges{from, to, vertices};
    if (spans && randomness_.tree) draw_tree(edges, *randomness_.tree, rng);
    mend_graph(edges, {spans, rule_.kind == simple, rule_.kind == acyclic}, pair_order(), *this);
    set_all(tails, from);
    set_all(heads, to);
  }

  // Makes a list of parents a tree. Item i is node low + 1 + i, and parent `low` marks the root.
  void parents(const Spots& list) {
    const Span nodes = bounds_at(list);
    if (gap(nodes.high, nodes.low) != list.size()) return;
    ListValues from(list.size());
    std::iota(from.begin(), from.end(), nodes.low + 1);
    ListValues to = values_within(list, nodes);
    if (is_forest(from, to, nodes)) return;
    is_broken_ = true;
    const auto top = std::ranges::find(to, nodes.low);
    const Number root = top != to.end() ? top - to.begin() + 1 : 1;
    // The root keeps its edge to `low`, and the other edges are made into a tree.
    from.erase(from.begin() + root - 1);
    to.erase(to.begin() + root - 1);
    for (Number& end : to) end = std::max(end, nodes.low + 1);
    const Edges edges{from, to, {nodes.low + 1, nodes.high}};
    if (randomness_.tree) draw_tree(edges, *randomness_.tree, rng);
    mend_graph(edges, {true, false, false}, {}, *this);

    std::vector<ListValues> neighbours(list.size() + 1);
    for (std::size_t i = 0; i < from.size(); ++i) {
      neighbours[from[i] - nodes.low].push_back(to[i] - nodes.low);
      neighbours[to[i] - nodes.low].push_back(from[i] - nodes.low);
    }
    for (std::vector<std::pair<Number, Number>> open = {{root, 0}}; !open.empty();) {
      const auto [node, parent] = open.back();
      open.pop_back();
      set(list[node - 1], nodes.low + parent);
      for (const Number next : std::exchange(neighbours[node], {})) {
        if (next != parent) open.emplace_back(next, node);
      }
    }
  }

  const Rule& rule_;
  const Model& model_;
  ValidatorRun& run_;
  const Randomness& randomness_;
  bool is_broken_ = false;
};

}  // namespace

Rule count_rule(const std::map<Number, Number>& tally, Number value) {
  const auto filler = std::ranges::max_element(
      tally, {}, [&](const auto& entry) { return entry.first == value ? -1 : entry.second; });
  return {.kind = Rule::Kind::count, .value = value, .filler = filler->first};
}

Span satisfying(Relation relation, Number right) {
  switch (relation) {
    case Relation::less:
      return {LLONG_MIN, to_number(Wide{right} - 1)};
    case Relation::at_most:
      return {LLONG_MIN, right};
    case Relation::greater:
      return {to_number(Wide{right} + 1), LLONG_MAX};
    case Relation::at_least:
      return {right, LLONG_MAX};
    default:
      return {right, right};
  }
}

Relation mirrored(Relation relation) {
  using enum Relation;
  constexpr std::array kMirrors = {unknown, equal, unequal, greater, at_least, less, at_most};
  return kMirrors.at(static_cast<std::size_t>(relation));
}

bool enforce(const Rule& rule, const Model& model, ValidatorRun& run, const Randomness& randomness,
             Rng& rng) {
  return Enforcer(rule, model, run, randomness, rng).run();
}

bool holds(const Rule& rule, const Model& model, ValidatorRun run) {
  Rng unused(0);
  return !enforce(rule, model, run, {}, unused);
}

}  // namespace sharkfuzz::backwards
