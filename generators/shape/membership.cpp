#include "generators/shape/membership.h"

#include <algorithm>

#include "core/shape/estimate.h"
#include "generators/shape/distinct.h"

namespace sharkfuzz {
namespace {

// Picks the members of one list that the items of another may become.
class MemberPicker {
 public:
  MemberPicker(const Expr& test, Building& input)
      : members_(input.scope.sorted_items(test)),
        values_(input.allowed_in(test.args[0])),
        is_random_(input.chooser.is_random()),
        salt_(is_random_ ? input.chooser.rng.next() : 0) {
    const Shape& shape = input.rules.shape;
    const NodeId string = shape[test.args[0].field].parent;
    if (shape.compares_strings(test) && shape[string].is_open)
      lengths_ = Estimator(input.scope, test.args[0].list).allowed(string - 1);
    if (input.rules[test.args[0].field].is_distinct) is_taken_.resize(members_.size());
  }

  // Whether an item can stay. In a list of distinct items, a member can stay only once.
  bool claim(List item) {
    const std::size_t place = place_of(item);
    return place < members_.size() && std::ranges::equal(members_[place], item) && take(place);
  }

  // Equal items get the same member, so that the list keeps its habit. When shrinking it is the
  // nearest one, so that an item follows its member as that is made simpler.
  List replacement_for(List item) {
    if (members_.empty()) return item;
    std::uint64_t hash = salt_;
    for (const Number each : item) hash = Rng::mix(hash, each);
    std::size_t place = std::min(place_of(item), members_.size() - 1);
    if (is_random_) place = hash % members_.size();
    // A search that may have to pass many members goes on from where the last one ended.
    if (next_) place = *next_;
    for (std::size_t left = is_hopeless_ ? 0 : members_.size(); left > 0; --left) {
      if (fits(members_[place], item) && take(place)) return members_[place];
      place = (place + 1) % members_.size();
      if (members_.size() - left > kLongSearch) next_ = place;
    }
    is_hopeless_ = true;
    return item;
  }

 private:
  static constexpr std::size_t kLongSearch = 64;

  std::size_t place_of(List item) const {
    const auto is_before = [](List a, List b) { return comes_before(a, b); };
    return std::ranges::lower_bound(members_, item, is_before) - members_.begin();
  }
  bool fits(List member, List item) const {
    return (lengths_ ? lengths_->allows(static_cast<Number>(member.size))
                     : member.size == item.size) &&
           std::ranges::all_of(member, [&](Number each) { return values_.allows(each); });
  }
  bool take(std::size_t place) {
    if (is_taken_.empty()) return true;
    if (is_taken_[place] || (place > 0 && std::ranges::equal(members_[place - 1], members_[place])))
      return false;
    is_taken_[place] = true;
    return true;
  }

  const std::vector<List>& members_;
  Allowed values_;
  std::optional<Allowed> lengths_;
  bool is_random_;
  std::uint64_t salt_;
  std::vector<bool> is_taken_;
  std::optional<std::size_t> next_;
  bool is_hopeless_ = false;
};

}  // namespace

void make_members(const Expr& test, Building& input) {
  const Expr& list = test.args[0];
  Value::Column unused;
  std::vector<List> items = input.scope.items_of(test, list, unused);
  MemberPicker picker(test, input);
  std::vector<List*> strangers;
  for (List& item : items) {
    if (!picker.claim(item)) strangers.push_back(&item);
  }
  for (List* item : strangers) *item = picker.replacement_for(*item);
  if (!input.rules.shape.compares_strings(test)) {
    std::ranges::transform(items, input.values_of(list).begin(), [](List item) { return item[0]; });
    return;
  }
  std::vector<std::string> strings(items.size());
  std::ranges::transform(items, strings.begin(), &List::text);
  input.replace_strings(list.field, strings);
}

// The different values of both lists are put in one, in which the shared ones are then repeats.
void make_outsiders(const Expr& test, Building& input) {
  const std::span<Number> values = input.values_of(test.args[0]);
  const Allowed allowed = input.allowed_in(test.args[0]);
  const auto set_of = [&](std::span<const Number> list) {
    Value::Column set;
    std::ranges::copy_if(list, std::back_inserter(set),
                         [&](Number n) { return allowed.allows(n); });
    std::ranges::sort(set);
    set.erase(std::unique(set.begin(), set.end()), set.end());
    return set;
  };
  const Value::Column own = set_of(values);
  const Value::Column others = set_of(input.values_of(test.args[1]));
  Value::Column both = others;
  both.insert(both.end(), own.begin(), own.end());
  make_distinct({{both, allowed}}, {}, input.chooser);
  // If there were too few values to go round, some of the list must share one.
  const std::span<Number> renamed = std::span(both).last(own.size());
  const auto is_free = [&](Number each) { return !std::ranges::binary_search(others, each); };
  const auto free = std::ranges::find_if(renamed, is_free);
  for (Number& each : values) {
    const auto place = std::ranges::lower_bound(own, each);
    if (place == own.end() || free == renamed.end()) continue;
    each = is_free(renamed[place - own.begin()]) ? renamed[place - own.begin()] : *free;
  }
}

}  // namespace sharkfuzz
