#include "generators/shape/repairs.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "generators/shape/distinct.h"
#include "generators/shape/graphs.h"
#include "generators/shape/membership.h"
#include "generators/shape/polygon_repairs.h"
#include "generators/shape/satisfy.h"
#include "generators/shape/string_repairs.h"

namespace sharkfuzz {
namespace {

class Repairer {
 public:
  Repairer(const Clause& clause, Building& input) : clause_(clause), input_(input) {}

  void run() {
    using Kind = Clause::Kind;
    if (clause_.kind == Kind::other) return try_values();
    if (clause_.kind == Kind::among) return make_members(clause_.test, input_);
    if (clause_.kind == Kind::strings) return mend_strings(clause_.test, input_);
    if (clause_.kind == Kind::disjoint) return make_outsiders(clause_.test, input_);
    std::vector<Draft> lists;
    for (const Expr& arg : clause_.call.args) {
      if (!arg.is_list()) continue;
      lists.push_back(draft_of(arg));
      if (lists.back().values.size() != lists[0].values.size() || lists.back().allowed.is_empty())
        return;
    }
    const Draft& list = lists[0];
    if (list.values.empty()) return;
    switch (clause_.kind) {
      case Kind::count:
        return mend_count(list);
      case Kind::sum:
        return mend_sum(list);
      case Kind::clamp:
        return clamp(list);
      case Kind::graph:
        return mend_edges({list.values, lists[1].values, scope_.vertices(clause_.call)});
      case Kind::convex:
        return make_convex(list, lists[1], chooser_);
      case Kind::polygon:
        return make_simple_polygon(list, lists[1], chooser_);
      default:
        if (clause_.kind != Kind::sorted) make_distinct(lists, clause_.order, chooser_);
        if (clause_.kind != Kind::distinct) std::ranges::sort(list.values);
        if (clause_.test.op == Op::decreasing) std::ranges::reverse(list.values);
    }
  }

 private:
  Draft draft_of(const Expr& list) { return {input_.values_of(list), input_.allowed_in(list)}; }

  void mend_edges(Edges edges) {
    mend_graph(edges, clause_.graph, clause_.order, chooser_);
    if (clause_.test.op != Op::reachable) return;
    Route route{.start = to_number(scope_.evaluate(clause_.test.args[2]))};
    if (!reaches_all(clause_.test)) route.goal = to_number(scope_.evaluate(clause_.test.args[3]));
    make_reachable(edges, route, clause_.graph, clause_.order);
  }

  Wide least() { return clause_.least ? scope_.evaluate(*clause_.least) : -kHuge; }
  Wide most() { return clause_.most ? scope_.evaluate(*clause_.most) : kHuge; }

  // The order in which to overwrite a list's places. If random, it favours corners and the middle.
  std::vector<std::size_t> places_in(const Draft& list, NodeId field, std::size_t wanted) {
    const std::size_t count = list.values.size();
    std::vector<std::size_t> places(count);
    std::iota(places.begin(), places.end(), 0);
    if (!chooser_.is_random()) {
      std::stable_partition(places.begin(), places.end(), [&](std::size_t i) {
        return list.values[i] == rules_[field].simplest;
      });
      return places;
    }
    constexpr std::size_t kSpare = 8;
    for (std::size_t i = 0; i < std::min(count, wanted + kSpare); ++i)
      std::swap(places[i], places[i + rng_.up_to(count - 1 - i)]);
    const std::size_t row = std::min<std::size_t>(
        count, rules_[field].is_grid ? input_.value[rules_.shape[field].parent].back() : count);
    const std::size_t middle = count / row / 2 * row + row / 2;
    // It may also start opposite another counted value, as a maze's exit is opposite its start.
    const auto other = std::ranges::find_first_of(list.values, rules_[field].counted);
    const std::size_t across =
        count - 1 - std::min<std::size_t>(other - list.values.begin(), count - 1);
    if (other != list.values.end() && rng_.percent(40))
      std::swap(places[0], *std::ranges::find(places, across));
    else if (rng_.percent(60))
      std::swap(places[0], *std::ranges::find(places, rng_.pick({0UL, row - 1, count - row,
                                                                 count - 1, middle, middle})));
    return places;
  }

  void mend_count(const Draft& list) {
    const NodeId field = clause_.call.args[0].field;
    const Number counted = to_number(scope_.evaluate(clause_.call.args[1]));
    const std::vector<Number>& taken = rules_[field].counted;
    const Wide now = std::ranges::count(list.values, counted);
    Wide change = std::clamp(std::max(now, least()), Wide{0},
                             std::max<Wide>(0, std::min<Wide>(most(), list.values.size()))) -
                  now;
    Number other = list.allowed.nearest(rules_[field].simplest);
    for (std::uint64_t i = 0;
         (other == counted || std::ranges::count(taken, other) > 0) &&
         i <= std::min<std::uint64_t>(list.allowed.last_index(), taken.size() + 1);
         ++i)
      other = list.allowed.at(i);
    const std::vector<std::size_t> places =
        places_in(list, field, change > 0 ? change : list.values.size());
    // Overwrite the values that another clause counts only as a last resort.
    for (const bool spares_counted : {true, false}) {
      for (std::size_t i = 0; i < places.size() && change != 0; ++i) {
        Number& each = list.values[places[i]];
        if (change < 0 && each == counted) {
          each = other;
          ++change;
        } else if (change > 0 && each != counted && list.allowed.allows(counted) &&
                   !(spares_counted && std::ranges::count(taken, each) > 0)) {
          each = counted;
          --change;
        }
      }
    }
  }

  // Scales all values toward one bound, which keeps their pattern, and then spreads the remainder.
  void mend_sum(const Draft& list) {
    const auto sum = [&] {
      return std::accumulate(list.values.begin(), list.values.end(), Wide{0});
    };
    const Wide before = sum();
    const Wide goal = before > most() ? most() : least();
    const Number end = before > goal ? list.allowed.low : list.allowed.high;
    const Wide at_end = Wide{end} * Wide{list.values.size()};
    if (before == at_end) return;
    const long double kept = std::clamp(
        static_cast<long double>(goal - at_end) / static_cast<long double>(before - at_end), 0.0L,
        1.0L);
    // Sometimes skip the scaling, so that the first values stay and the last go to the bound.
    if (!chooser_.is_random() || rng_.percent(70)) {
      for (Number& each : list.values)
        each = list.allowed.nearest(
            to_number(end + static_cast<Wide>(static_cast<long double>(Wide{each} - end) * kept)));
    }
    Wide missing = goal - sum();
    for (const bool one_each : {true, false}) {
      if (one_each && (missing > Wide{list.values.size()} || -missing > Wide{list.values.size()}))
        continue;
      for (std::size_t i = list.values.size(); i-- > 0 && missing != 0;) {
        const Number changed = list.allowed.nearest(
            to_number(list.values[i] + (one_each ? std::clamp<Wide>(missing, -1, 1) : missing)));
        missing -= Wide{changed} - std::exchange(list.values[i], changed);
      }
    }
  }

  void clamp(const Draft& list) {
    const Number low = list.allowed.nearest(to_number(least()));
    const Number high = list.allowed.nearest(to_number(most()));
    if (clause_.call.op == Op::greatest_of) {
      for (Number& each : list.values) each = std::min(each, high);
      Number& greatest = *std::ranges::max_element(list.values);
      greatest = std::max(greatest, low);
    } else {
      for (Number& each : list.values) each = std::max(each, low);
      Number& smallest = *std::ranges::min_element(list.values);
      smallest = std::min(smallest, high);
    }
  }

  // Collects the elements that `expr` indexes into `spots`, and the numbers it uses into `hints`.
  void look_through(const Expr& expr, std::vector<std::pair<const Expr*, std::size_t>>& spots,
                    std::vector<Number>& hints) {
    if (!expr.is_list() &&
        (expr.op < Op::equal || (takes_lists(expr.op) && expr.op < Op::distinct)))
      hints.push_back(to_number(scope_.evaluate(expr)));
    if (expr.op == Op::element)
      spots.emplace_back(expr.args.data(), scope_.place_of(expr) - scope_.start_of(expr.args[0]));
    for (const Expr& arg : expr.args) look_through(arg, spots, hints);
  }

  // The fallback for a clause with no repair of its own: tries changing one value at a time.
  void try_values() {
    constexpr int kTries = 24;
    std::vector<const Expr*> lists = fields_in(clause_.test);
    std::erase_if(lists, [&](const Expr* field) {
      return !field->is_list() || input_.values_of(*field).empty();
    });
    if (lists.empty()) return;
    std::vector<std::pair<const Expr*, std::size_t>> spots;
    std::vector<Number> hints;
    look_through(clause_.test, spots, hints);
    // Each try reads the whole of a long list, and one changed value will seldom mend that.
    constexpr std::size_t kLongList = 10'000;
    const bool is_costly = spots.empty() && input_.values_of(*lists[0]).size() > kLongList;
    for (int i = 0; i < (is_costly ? 3 : kTries); ++i) {
      const Expr* any = rng_.pick(lists);
      const auto [list, place] = spots.empty()
                                     ? std::pair(any, rng_.up_to(input_.values_of(*any).size() - 1))
                                     : rng_.pick(spots);
      const Draft draft = draft_of(*list);
      const Number before = draft.values[place];
      const Wide near = hints.empty() || rng_.percent(25) ? before : rng_.pick(hints);
      draft.values[place] = i % 3 == 2
                                ? draft.allowed.at(rng_.up_to(draft.allowed.last_index()))
                                : draft.allowed.nearest(to_number(near + rng_.pick({0, 0, -1, 1})));
      scope_.forget(list->field);
      if (scope_.holds(clause_.test)) return;
      draft.values[place] = before;
    }
  }

  const Clause& clause_;
  Building& input_;
  const ShapeRules& rules_ = input_.rules;
  Scope& scope_ = input_.scope;
  Chooser& chooser_ = input_.chooser;
  Rng& rng_ = chooser_.rng;
};

}  // namespace

bool repair(const Clause& clause, Building& input) {
  bool is_known_to_hold = false;
  try {
    if (clause.kind == Clause::Kind::solved)
      is_known_to_hold = satisfy(clause.test, input);
    else
      Repairer(clause, input).run();
  } catch (const Undefined&) {
    // An undefined clause does not hold, as the check below will find.
    is_known_to_hold = false;
  }
  for (const Expr& list : clause.changed) input.scope.forget(list.field);
  return is_known_to_hold || input.scope.holds(clause.test);
}

}  // namespace sharkfuzz
