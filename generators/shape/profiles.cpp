#include "generators/shape/profiles.h"

#include <algorithm>
#include <map>

#include "generators/shape/builder.h"
#include "generators/shape/implied.h"
#include "generators/shape/profile_plans.h"

namespace sharkfuzz {
namespace {

// Work is counted rather than timed, so that a case is the same on any machine. This much work
// takes a second or two.
constexpr std::size_t kMostWork = 150'000'000;
constexpr std::size_t kWorkOfAnAttempt = 20'000;

// Whether an expression uses a field, directly or through the length or upper bound of another.
bool names(const Shape& shape, const Expr& expr, NodeId field) {
  return std::ranges::any_of(fields_in(expr), [&](const Expr* other) {
    std::vector<const Expr*> sizes = {other};
    for (NodeId id = other->field; other->is_list() && id != other->list;)
      collect_fields(shape[id = shape[id].parent].expr, sizes);
    for (const Bounds& bounds : shape[other->field].bounds) collect_fields(bounds.high, sizes);
    return std::ranges::count(sizes, field, &Expr::field) > 0;
  });
}

[[noreturn]] void refuse(const ShapeRules& rules, NodeId obstacle) {
  const Shape& shape = rules.shape;
  if (obstacle == kNoNode)
    throw ShapeError({}, "even the smallest input of this shape is over the limit of 64 MiB");
  if (obstacle == 0)
    throw ShapeError({},
                     "no input was found that can be read in only one way: its data looks like one "
                     "of the literals");
  if (shape[obstacle].kind == Node::Kind::repeat) ++obstacle;
  // Blame the conditions that involve the obstacle. If there are none, blame the bounds.
  std::string conditions;
  Position where = shape[obstacle].position;
  for (NodeId id = obstacle; id < shape.size(); ++id) {
    if (shape[id].kind != Node::Kind::condition ||
        (id != obstacle && !names(shape, shape[id].expr, obstacle)))
      continue;
    if (conditions.empty()) where = shape[id].position;
    conditions += (conditions.empty() ? "'" : " and '") + shape[id].text + "'";
  }
  throw ShapeError(where, conditions.empty()
                              ? "no input was found in which " + shape[obstacle].text +
                                    " and the fields after it keep to their bounds"
                              : "no input was found that satisfies " + conditions);
}

bool starts_range(const Shape& shape, NodeId first) {
  if (first + 1 >= shape.size() || shape[first + 1].bounds.empty()) return false;
  const std::optional<Linear> low = as_linear(shape[first + 1].bounds[0].low);
  return low && low->field == first;
}

bool is_below_next(const Shape& shape, NodeId field) {
  const auto is_field = [](const Expr& side, NodeId id) {
    return side.op == Op::field && side.field == id;
  };
  return std::ranges::any_of(shape.nodes, [&](const Node& node) {
    const Expr& test = node.expr;
    return node.kind == Node::Kind::condition && (test.op == Op::less || test.op == Op::at_most) &&
           is_field(test.args[0], field) && is_field(test.args[1], field + 1);
  });
}

bool counts_shares(const ShapeRules& rules, NodeId field) {
  return std::ranges::any_of(rules.totals, [&](const Total& total) {
    const std::optional<Linear> count = as_linear(rules.shape[total.repeat].expr);
    return total.most && count && count->field == field;
  });
}

// The size that counts the rows of a field's list, if one field does.
NodeId length_of(const ShapeRules& rules, NodeId field) {
  if (rules[field].list == kNoNode) return kNoNode;
  const std::optional<Linear> count = as_linear(rules.shape[rules[field].list].expr);
  return count ? count->field : kNoNode;
}

std::vector<Number> rare_values_of(const NodeRules& field) {
  std::vector<Number> rare = field.counted;
  std::erase_if(rare, [&](Number value) { return !field.common || field.common->allows(value); });
  return rare;
}

Outline outline_of(const ShapeRules& rules) {
  using Kind = FieldTraits::Kind;
  Outline outline{.sizes = rules.sizes()};
  for (NodeId id = 0; id < rules.shape.size(); ++id) {
    const Node& node = rules.shape[id];
    const Kind field = node.type == Node::Type::number ? Kind::number : Kind::other;
    const Kind other = node.kind == Node::Kind::either ? Kind::branch : Kind::none;
    outline.fields.push_back({.kind = node.is_field() ? field : other,
                              .is_size = rules[id].is_size,
                              .degree = rules[id].degree,
                              .is_bounded = node.scope != kNoNode,
                              .has_total = !rules[id].totals.empty(),
                              .counts_shares = counts_shares(rules, id),
                              .is_in_list = rules[id].list != kNoNode,
                              .is_grid = rules[id].is_grid,
                              .is_label = rules[id].label_of != kNoNode,
                              .is_parent = rules[id].is_parent,
                              .starts_range = starts_range(rules.shape, id),
                              .common = rules[id].common,
                              .extent = node.extent,
                              .rare = rare_values_of(rules[id]),
                              .label_of = rules[id].label_of,
                              .length = length_of(rules, id),
                              .is_letter = node.is_field() && node.type == Node::Type::character,
                              .is_distinct = rules[id].is_distinct,
                              .is_below_next = is_below_next(rules.shape, id),
                              .is_edge_end = rules[id].is_edge_end});
  }
  return outline;
}

// Retries after a failure: first unchanged, then with ever smaller sizes, and last in any manner.
Value generate(const ShapeRules& rules, const Outline& outline, Manner manner, int recipe,
               Rng& rng) {
  constexpr int kPlainAttempts = 3;
  constexpr int kFaithfulAttempts = 60;
  std::map<NodeId, int> obstacles;
  double room = 1;
  for (std::size_t work = 0, attempt = 0; work < kMostWork; ++attempt) {
    // Fall back while half of the work is left, so that the small attempts have enough.
    if (attempt >= kFaithfulAttempts || work > kMostWork / 2) {
      manner = {rng.pick({Scale::tiny, Scale::tiny, Scale::small, Scale::small, Scale::medium}),
                rng.coin() ? Theme::any : Theme::even};
      room = 0;
    }
    Habits habits(outline, manner, attempt < kPlainAttempts ? recipe : rng.below(kRecipes), room,
                  rng);
    Built built = build(rules, habits, nullptr, habits.most_bytes());
    if (built.value) return std::move(*built.value);
    ++obstacles[built.obstacle];
    // An input that is too large is worth a dozen more tries, but one with costly conditions is
    // not.
    work += std::max(std::min(built.work, kMostWork / 16), built.work / 8) + kWorkOfAnAttempt;
    if (built.obstacle == kNoNode || attempt >= kPlainAttempts)
      room *= built.obstacle == kNoNode ? 0.7 : 0.85;
  }
  refuse(rules, std::ranges::max_element(obstacles, {}, [](const auto& entry) {
                  return entry.second;
                })->first);
}

// Roughly the size in bytes of the largest input.
double volume_of(const ShapeRules& rules) {
  double bytes = 0;
  for (const NodeId field : rules.fields()) {
    double values = 1;
    for (NodeId id = field; (id = rules.shape.repeat_round(id)) != kNoNode;) {
      const bool is_shared = id != rules.shape.repeat_round(field) && !rules[id].totals.empty();
      values *=
          is_shared ? 1 : static_cast<double>(any_value_of(rules.shape, rules.shape[id].expr).high);
    }
    bytes += values * rules[field].width;
  }
  return bytes;
}

}  // namespace

std::vector<Profile<Value>> profiles_of(const std::shared_ptr<const ShapeRules>& rules) {
  const auto has = [&](auto test) {
    return std::ranges::any_of(rules->fields(), [&](NodeId id) { return test((*rules)[id]); });
  };
  const bool has_lists = has([](const NodeRules& field) { return field.list != kNoNode; });
  const bool has_grids = has([](const NodeRules& field) { return field.is_grid; });
  const auto outline = std::make_shared<const Outline>(outline_of(*rules));
  std::vector<Profile<Value>> profiles;
  for (const ProfilePlan& plan :
       profile_plans({has_lists, has_grids, rules->sizes().size(), volume_of(*rules)})) {
    profiles.push_back({plan.info, [rules, outline, plan](Rng& rng, int recipe) {
                          const Manner manner = plan.manner(rng, recipe);
                          return generate(*rules, *outline, manner, recipe, rng);
                        }});
  }
  return profiles;
}

}  // namespace sharkfuzz
