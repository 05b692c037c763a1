#include "generators/shape/satisfy.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <unordered_set>

#include "generators/shape/distinct.h"

namespace sharkfuzz {
namespace {

constexpr int kMostSweeps = 10;
constexpr int kRandomTries = 8;
// How far on each side to look for a value that no equation gives, such as a prime.
constexpr int kNeighbours = 400;
// A sweep is given up once so many of those searches have been in vain.
constexpr int kMostVainSearches = 32;

// One value of a list, which solve() may change.
struct ElementSpot {
  using Type = Wide;

  Number& value;
  const Allowed& allowed;
  // The values that it must not be given, since its list is of distinct values and has them.
  const std::unordered_set<Number>& taken;

  Wide get() const { return value; }
  bool is_free() const { return !taken.contains(value); }
  void set(Wide wish) const { value = allowed.nearest(to_number(wish)); }
  static Wide evaluate(Scope& scope, const Expr& expr) { return scope.evaluate(expr); }
};

// A big number, which solve() may change. In a list it keeps its length, or the rest would move.
// A shorter number gets leading zeros, which the builder's next pass removes.
struct BigSpot {
  using Type = BigInt;

  const Expr& number;
  Building& input;
  NodeId field = number.args[0].field;
  BigAllowed allowed = input.scope.big_allowed(input.rules.shape[field].parent);

  BigInt get() const { return input.scope.evaluate_big(number); }
  static bool is_free() { return true; }
  void set(const BigInt& wish) const {
    std::string text = allowed.nearest(wish).text();
    if (number.args.size() == 1) return input.replace_strings(field, {text});
    const List digits = input.scope.digits_of(number);
    Value::Column& column = input.value[field];
    if (text.size() > digits.size) return;
    text.insert(text[0] == '-' ? 1 : 0, digits.size - text.size(), '0');
    std::ranges::copy(text, column.begin() + (digits.data - column.data()));
  }
  static BigInt evaluate(Scope& scope, const Expr& expr) { return scope.evaluate_big(expr); }
};

// Whether an expression uses an index other than to pick an element, as p[i] != i does.
bool reads_an_index(const Expr& expr) {
  return expr.op == Op::variable ||
         (expr.op != Op::element && std::ranges::any_of(expr.args, reads_an_index));
}

bool is_linear(const Expr& test) {
  return !has_part(test, [](const Expr& part) {
    return part.op == Op::prime || (part.op > Op::multiply && is_arithmetic(part.op));
  });
}

// If `expr` is a[i + k], returns k.
std::optional<Number> offset_of(const Expr& expr) {
  if (expr.op != Op::element || expr.args.size() != 2) return std::nullopt;
  const Expr& index = expr.args[1];
  if (index.op == Op::variable) return 0;
  if ((index.op != Op::add && index.op != Op::subtract) || index.args[0].op != Op::variable ||
      index.args[1].op != Op::constant)
    return std::nullopt;
  return index.op == Op::add ? index.args[1].number : -index.args[1].number;
}

// Deals the values of two lists out in turn and in order, which makes ranges that do not overlap.
void deal_in_order(const Expr& first, const Expr& second, Building& input) {
  const std::array lists = {input.values_of(first), input.values_of(second)};
  const std::array allowed = {input.allowed_in(first), input.allowed_in(second)};
  Value::Column all(lists[0].begin(), lists[0].end());
  all.insert(all.end(), lists[1].begin(), lists[1].end());
  const Allowed both{{allowed[0].low, std::max(allowed[0].high, allowed[1].high)}, {}};
  for (Number& each : all) each = both.nearest(each);
  make_distinct({{all, both}}, {}, input.chooser);
  std::ranges::sort(all);
  for (std::size_t i = 0; i < all.size(); ++i) lists[i % 2][i / 2] = allowed[i % 2].nearest(all[i]);
}

// Sorts the lists of a condition such as all(i:2..N, a[i-1] + K <= a[i]). Solving it pair by pair
// would push nearly all of the values against one bound.
void sort_chain(const Expr& test, Building& input) {
  if (test.op != Op::all || (test.args[2].op != Op::less && test.args[2].op != Op::at_most)) return;
  const Expr& sum = test.args[2].args[0];
  const Expr& lesser = sum.op == Op::add ? sum.args[0] : sum;
  const Expr& greater = test.args[2].args[1];
  const std::optional<Number> from = offset_of(lesser);
  const std::optional<Number> to = offset_of(greater);
  if (!from || !to || gap(*from, *to) != 1) return;
  const NodeId start = greater.args[0].field;
  const NodeId end = lesser.args[0].field;
  if (*from < *to && start < end &&
      input.rules.shape[start].parent == input.rules.shape[end].parent)
    return deal_in_order(greater.args[0], lesser.args[0], input);
  for (const Expr* element : {&lesser, &greater}) {
    const std::span<Number> values = input.values_of(element->args[0]);
    if (element == &greater && greater.args[0].field == lesser.args[0].field) break;
    std::ranges::sort(values);
    if (*from > *to) std::ranges::reverse(values);
  }
}

class Satisfier {
 public:
  explicit Satisfier(Building& input)
      : input_(input), scope_(input.scope), rng_(input.chooser.rng) {}

  // A change can break what was mended before it, so only a sweep that changes nothing shows that
  // the condition holds. Odd sweeps go backwards, which mends a chain that has run into a bound.
  bool run(const Expr& test) {
    const std::vector<const Expr*> fields = fields_in(test);
    for (sweep_ = 0; sweep_ < kMostSweeps && vain_searches_ < kMostVainSearches; ++sweep_) {
      for (const Expr* field : fields) scope_.forget(field->field);
      has_changed_ = false;
      const bool holds = make(test, true);
      if (!has_changed_) return holds;
    }
    return false;
  }

 private:
  // An element that a comparison uses, and its place in its column.
  struct Use {
    const Expr* list;
    std::size_t place;
  };

  bool is(const Expr& test, bool wanted) { return (scope_.evaluate(test) != 0) == wanted; }
  bool goes_backwards() const { return sweep_ % 2 == 1; }

  // Tries to give a test the truth that is wanted.
  bool make(const Expr& test, bool wanted) {
    if (test.op == Op::logical_not) return make(test.args[0], !wanted);
    if (is_quantifier(test.op) && (test.op == Op::all) == wanted) return make_each(test, wanted);
    if (is(test, wanted)) return true;
    if (is_quantifier(test.op)) return make_one(test, wanted);
    if (test.op != Op::logical_and && test.op != Op::logical_or)
      return change_a_value(test, wanted);
    if ((test.op == Op::logical_and) == wanted)
      return make(test.args[0], wanted) && make(test.args[1], wanted);
    const int first = input_.chooser.is_random() ? rng_.below(2) : 1;
    return make(test.args[first], wanted) || make(test.args[1 - first], wanted);
  }

  bool make_each(const Expr& quantifier, bool wanted) {
    const Span range = scope_.range_of(quantifier);
    const Expr& test = quantifier.args[2];
    bool holds = true;
    for (Number step = 0; range.low + step <= range.high && vain_searches_ < kMostVainSearches;
         ++step) {
      scope_.variable_of(quantifier) = goes_backwards() ? range.high - step : range.low + step;
      if (is_quantifier(test.op) || !is(test, wanted)) holds = make(test, wanted) && holds;
    }
    return holds;
  }

  // The ends are favoured, since a program may miss the only index that matters if it is there.
  bool make_one(const Expr& quantifier, bool wanted) {
    const Span range = scope_.range_of(quantifier);
    for (int tries = 0; tries < kRandomTries && range.low <= range.high; ++tries) {
      const Number any = range.low + static_cast<Number>(rng_.up_to(gap(range.high, range.low)));
      scope_.variable_of(quantifier) = rng_.pick({range.low, range.high, any, any});
      if (make(quantifier.args[2], wanted)) return true;
    }
    return false;
  }

  void collect_spots(const Expr& expr) {
    if (is_quantifier(expr.op)) return;
    if (expr.op == Op::element) uses_.push_back({expr.args.data(), scope_.place_of(expr)});
    if (expr.op == Op::big_field) big_numbers_.push_back(&expr);
    for (const Expr& arg : expr.args) collect_spots(arg);
  }

  // Changes the value that the sweep has met last, or else another. A value that bounds others is
  // the last choice, since they would have to follow it.
  bool change_a_value(const Expr& test, bool wanted) {
    uses_.clear();
    big_numbers_.clear();
    collect_spots(test);
    std::ranges::sort(uses_, {}, [&](const Use& use) {
      const auto place = static_cast<Number>(use.place - scope_.start_of(*use.list));
      return std::tuple(input_.rules[use.list->field].bounds_others, -use.list->list,
                        goes_backwards() ? place : -place, -use.list->field);
    });
    std::ranges::sort(big_numbers_, std::greater(), &Expr::last);
    has_changed_ = has_changed_ || !uses_.empty() || !big_numbers_.empty();
    const auto by_element = [&](const Use& use) { return change_element(test, wanted, use); };
    const auto by_number = [&](const Expr* number) {
      return solve(test, wanted, BigSpot{*number, input_});
    };
    return std::ranges::any_of(uses_, by_element) || std::ranges::any_of(big_numbers_, by_number);
  }

  bool change_element(const Expr& test, bool wanted, const Use& use) {
    const NodeId field = use.list->field;
    Number& value = input_.value[field][use.place];
    const std::span<Number> list = input_.values_of(*use.list);
    // A swap keeps the list's other conditions, as that it is a permutation or has one 'S'. But a
    // value that is wrong wherever it stands, such as one that is no prime, is only passed on.
    const bool may_swap = input_.rules[field].keeps_its_values &&
                          (sweep_ < 2 || uses_.size() > 1 || reads_an_index(test));
    for (int tries = may_swap ? kRandomTries : 0; tries > 0; --tries) {
      Number& other = list[rng_.up_to(list.size() - 1)];
      std::swap(value, other);
      if (is(test, wanted)) return true;
      std::swap(value, other);
    }
    const auto [known, is_new] = choices_.try_emplace(field);
    auto& [allowed, taken] = known->second;
    const bool is_distinct = input_.rules[field].is_distinct;
    if (is_new) allowed = input_.allowed_in(*use.list);
    if (is_new && is_distinct) taken.insert(list.begin(), list.end());
    if (input_.rules[field].keeps_limits) allowed = {input_.limits[field][use.place], {}};
    const Number before = value;
    if (!replace_element(test, wanted, {value, allowed, taken})) return false;
    taken.erase(before);
    if (is_distinct) taken.insert(value);
    return true;
  }

  bool replace_element(const Expr& test, bool wanted, const ElementSpot& spot) {
    const Number before = spot.value;
    const auto by_chance = [&](bool searches_there) {
      for (int tries = 0; tries < (searches_there ? 2 : kRandomTries); ++tries) {
        spot.value = spot.allowed.at(rng_.up_to(spot.allowed.last_index()));
        if ((spot.is_free() && is(test, wanted)) || (searches_there && solve(test, wanted, spot)))
          return true;
      }
      spot.value = before;
      return false;
    };
    // The nearest values crowd together, so if two sweeps were not enough, spread them out.
    return (sweep_ > 1 && by_chance(!spot.taken.empty())) || solve(test, wanted, spot) ||
           (!is_comparison(test.op) && by_chance(false));
  }

  // Tries the values round the one at which the two sides would be equal if they changed evenly.
  // Then, unless they do change evenly, it tries the spot's neighbours.
  template <class Spot>
  bool solve(const Expr& test, bool wanted, const Spot& spot) {
    using Type = typename Spot::Type;
    const Type before = spot.get();
    const auto works = [&](const Type& wish) {
      spot.set(wish);
      return spot.is_free() && is(test, wanted);
    };
    if (is_comparison(test.op)) {
      const auto difference = [&] {
        return calculate(Op::subtract, Spot::evaluate(scope_, test.args[0]),
                         Spot::evaluate(scope_, test.args[1]));
      };
      const Type here = difference();
      if (works(before + 1) || (spot.get() == before && works(before - 1))) return true;
      const Type slope = calculate(Op::multiply, difference() - here, spot.get() - before);
      const Type root = slope == 0 ? before : before - calculate(Op::divide, here, slope);
      if (works(root) || works(root + 1) || works(root - 1)) return true;
    }
    if (!is_linear(test)) {
      for (int step = 1; step <= kNeighbours; ++step) {
        if (works(before + step) || works(before - step)) return true;
      }
      ++vain_searches_;
    }
    spot.set(before);
    return false;
  }

  Building& input_;
  Scope& scope_;
  Rng& rng_;
  int sweep_ = 0;
  int vain_searches_ = 0;
  bool has_changed_ = false;
  std::vector<Use> uses_;
  std::vector<const Expr*> big_numbers_;
  // For each list that has been changed, its allowed values and those that are taken.
  std::map<NodeId, std::pair<Allowed, std::unordered_set<Number>>> choices_;
};

}  // namespace

bool satisfy(const Expr& test, Building& input) {
  sort_chain(test, input);
  return Satisfier(input).run(test);
}

}  // namespace sharkfuzz
