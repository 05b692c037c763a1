#include "generators/shape/rules.h"

#include <algorithm>
#include <set>

#include "generators/shape/implied.h"

namespace sharkfuzz {
namespace {

std::vector<const Expr*> fields_in_bounds(const Node& field) {
  std::vector<const Expr*> fields;
  for (const Bounds& bounds : field.bounds) {
    collect_fields(bounds.low, fields);
    collect_fields(bounds.high, fields);
  }
  return fields;
}

int repeat_depth(const Shape& shape, NodeId id) {
  int depth = 0;
  while ((id = shape.repeat_round(id)) != kNoNode) ++depth;
  return depth;
}

// Rewrites an expression on lists as the term that one round of their block contributes.
Expr as_term(const Shape& shape, Expr expr) {
  if (!expr.is_list()) return expr;
  if (expr.op == Op::field) {
    expr.scope = shape[expr.field].parent;
    expr.last = expr.field;
    expr.list = kNoNode;
    return expr;
  }
  for (Expr& arg : expr.args) arg = as_term(shape, std::move(arg));
  return apply_op(expr.op, std::move(expr.args));
}

PairOrder order_of(const Shape& shape, const Expr& call) {
  PairOrder order;
  if (call.args.size() != 2 && call.op != Op::reachable) return order;
  const NodeId u = call.args[0].field;
  const NodeId v = call.args[1].field;
  const auto note = [&](NodeId lower, NodeId higher, bool strictly) {
    order.rising = order.rising || (lower == u && higher == v);
    order.falling = order.falling || (lower == v && higher == u);
    order.unequal = order.unequal || (strictly && std::minmax(lower, higher) == std::minmax(u, v));
  };
  const NodeId later = std::max(u, v);
  if (const auto low = as_linear(shape[later].bounds[0].low))
    note(low->field, later, low->offset > 0);
  if (const auto high = as_linear(shape[later].bounds[0].high))
    note(later, high->field, high->offset < 0);
  for (const Node& node : shape.nodes) {
    const Expr& test = node.expr;
    if (node.kind != Node::Kind::condition || test.args.size() != 2 ||
        test.args[0].op != Op::field || test.args[1].op != Op::field)
      continue;
    if (test.op == Op::less || test.op == Op::at_most)
      note(test.args[0].field, test.args[1].field, test.op == Op::less);
    if (test.op == Op::unequal &&
        std::minmax(test.args[0].field, test.args[1].field) == std::minmax(u, v))
      order.unequal = true;
  }
  return order;
}

// Fills in a clause of the form `function(list) <= X`, with <, <= or =, and either way round.
void read_comparison(Clause& clause) {
  const Expr& test = clause.test;
  const std::size_t side = takes_lists(test.args[0].op) ? 0 : 1;
  if (!takes_lists(test.args[side].op)) return;
  clause.call = test.args[side];
  const Expr limit = test.op == Op::less
                         ? apply_op(Op::add, {test.args[1 - side], constant(side == 0 ? -1 : 1)})
                         : test.args[1 - side];
  if (test.op == Op::equal || side == 0) clause.most = limit;
  if (test.op == Op::equal || side == 1) clause.least = limit;
  if (clause.call.args[0].op != Op::field) return;
  if (clause.call.op == Op::count) clause.kind = Clause::Kind::count;
  if (clause.call.op == Op::sum) clause.kind = Clause::Kind::sum;
  if (clause.call.op == Op::least_of || clause.call.op == Op::greatest_of)
    clause.kind = Clause::Kind::clamp;
}

Clause::Kind kind_of_call(const Shape& shape, const Expr& call) {
  using Kind = Clause::Kind;
  if (call.op == Op::among) return Kind::among;
  if (shape.compares_strings(call)) return Kind::strings;
  switch (call.op) {
    case Op::distinct:
      return Kind::distinct;
    case Op::sorted:
      return Kind::sorted;
    case Op::increasing:
    case Op::decreasing:
      return Kind::monotonic;
    case Op::disjoint:
      return Kind::disjoint;
    case Op::convex:
      return Kind::convex;
    case Op::polygon:
      return Kind::polygon;
    default:
      return Kind::graph;
  }
}

Clause clause_of(const Shape& shape, const Expr& test) {
  Clause clause{.test = test};
  const auto is_arithmetic_on_lists = [](const Expr& arg) {
    return arg.is_list() && arg.op != Op::field;
  };
  if (test.op >= Op::distinct && std::ranges::none_of(test.args, is_arithmetic_on_lists)) {
    clause.call = test;
    clause.kind = kind_of_call(shape, test);
    clause.order = order_of(shape, test);
  } else if (has_quantifier(test) || has_part(test, [](const Expr& part) { return part.is_big; })) {
    clause.kind = Clause::Kind::solved;
  } else if (test.op == Op::equal || test.op == Op::less || test.op == Op::at_most) {
    read_comparison(clause);
  }
  return clause;
}

// If `expr` is an index plus a constant, returns the index's repeat, and otherwise kNoNode.
NodeId repeat_of_index(const Expr& expr) {
  const bool is_shifted =
      (expr.op == Op::add || expr.op == Op::subtract) && expr.args[1].op == Op::constant;
  const Expr& index = is_shifted ? expr.args[0] : expr;
  return index.op == Op::index ? index.field : kNoNode;
}

}  // namespace

std::vector<const Expr*> fields_in(const Expr& expr) {
  std::vector<const Expr*> fields;
  collect_fields(expr, fields);
  return fields;
}

bool has_quantifier(const Expr& expr) {
  return has_part(expr, [](const Expr& part) { return is_quantifier(part.op); });
}

std::optional<Linear> as_linear(const Expr& expr) {
  if (expr.op == Op::field && !expr.is_list()) return Linear{expr.field, 0};
  if ((expr.op != Op::add && expr.op != Op::subtract) || expr.args[1].op != Op::constant ||
      expr.args[0].op != Op::field)
    return std::nullopt;
  return Linear{expr.args[0].field,
                expr.op == Op::add ? expr.args[1].number : -expr.args[1].number};
}

Allowed without_value(const Allowed& allowed, Number value) {
  std::vector<Span> spans;
  for (const Span part : allowed.ranges()) {
    if (part.low < value) spans.push_back({part.low, std::min(part.high, value - 1)});
    if (part.high > value) spans.push_back({std::max(part.low, value + 1), part.high});
  }
  return spans.empty() ? allowed : Allowed::of(spans);
}

ShapeRules::ShapeRules(Shape parsed) : shape(std::move(parsed)), nodes_(shape.nodes.size()) {
  find_sizes();
  for (NodeId id = 0; id < shape.size(); ++id) {
    if (shape[id].kind == Node::Kind::condition) add_clauses(id, shape[id].expr);
    if (shape[id].kind == Node::Kind::either) nodes_[id].list = shape.repeat_round(id);
    if (shape[id].kind != Node::Kind::repeat) continue;
    if (const std::optional<Expr> guard = implied_by_last_line(shape, id)) {
      add_guard(id + 1, *guard);
      if (shape[id].tells.size() == 1)
        nodes_[id + 1].sentinel = std::stoll(shape[id].tells[0].text);
    }
    for (const Expr& test : implied_by_earlier_lists(shape, id))
      note_changes(id, nodes_[id].clauses.emplace_back(clause_of(shape, test)));
  }
  merge_graphs();
  note_uses();
  for (const NodeId id : fields_) describe_field(id);
}

void ShapeRules::find_sizes() {
  // Go backwards, since a field in the bounds of a size is itself a size.
  for (NodeId id = shape.size(); id-- > 0;) {
    const Node& node = shape[id];
    for (const Expr* field : fields_in_bounds(node)) {
      if (!field->is_list() &&
          (nodes_[id].is_size || repeat_depth(shape, id) > repeat_depth(shape, field->field)))
        nodes_[field->field].is_size = true;
    }
    if (node.kind != Node::Kind::repeat) continue;
    for (const Expr* field : fields_in(node.expr)) {
      NodeRules& size = nodes_[field->field];
      size.is_size = true;
      for (NodeId inner = id + 1; inner < node.end; ++inner)
        size.degree = std::max(size.degree, repeat_depth(shape, inner));
    }
  }
  for (NodeId id = 0; id < shape.size(); ++id) {
    if (shape[id].is_field()) fields_.push_back(id);
    if (nodes_[id].is_size) sizes_.push_back(id);
  }
}

void ShapeRules::describe_field(NodeId id) {
  const Node& field = shape[id];
  NodeRules& rules = nodes_[id];
  if (shape.is_big_digit(id)) rules.common = Allowed{{'0', '9'}, {}};
  const Allowed& values = common_values_of(id);
  rules.simplest =
      values.nearest(field.type == Node::Type::character && values.allows('.') ? '.' : 0);
  const auto length = [&](Number value) { return static_cast<int>(spelling(field, value).size()); };
  rules.width =
      field.is_length() ? 0 : std::max(length(field.extent.low), length(field.extent.high)) + 1;
  for (const std::string& word : field.words)
    rules.width = std::max(rules.width, static_cast<int>(word.size()) + 1);

  rules.list = shape.repeat_round(id);
  const NodeId outer = rules.list == kNoNode ? kNoNode : shape[rules.list].parent;
  rules.is_grid = outer != kNoNode && shape[outer].kind == Node::Kind::repeat &&
                  (shape[rules.list].is_table || shape[rules.list].end == rules.list + 2) &&
                  rules.list == outer + 1 && shape[rules.list].expr.scope < outer &&
                  shape[rules.list].end + 1 == shape[outer].end &&
                  shape[rules.list].rounds != Node::Rounds::lines;
  if (rules.is_grid) rules.list = outer;

  const NodeId indexed = repeat_of_index(field.bounds[0].high);
  const std::optional<Linear> high =
      as_linear(indexed == kNoNode ? field.bounds[0].high : shape[indexed].expr);
  rules.is_parent = indexed == rules.list && indexed != kNoNode && field.bounds.size() == 1 &&
                    field.bounds[0].low.is_constant();
  if (high && field.bounds.size() == 1 && !rules.is_size && field.extent.low >= 0 &&
      field.places == 0)
    rules.label_of = nodes_[high->field].is_size ? high->field : nodes_[high->field].label_of;
  if (const std::optional<Expr> guard = implied_by_bounds(field)) add_guard(id, *guard);
}

void ShapeRules::add_clauses(NodeId condition, const Expr& test) {
  if (test.op == Op::logical_and) {
    for (const Expr& part : test.args) add_clauses(condition, part);
    return;
  }
  Clause clause = clause_of(shape, test);
  std::vector<const Clause*> before;
  for (const NodeRules& node : nodes_) {
    for (const Clause& other : node.clauses) before.push_back(&other);
  }
  for (const Expr& guard : implied_by_clause(shape, condition, clause, before))
    add_guard(condition, guard);
  if (clause.kind == Clause::Kind::strings &&
      clause.call.args[0].scope == shape[condition].parent) {
    const NodeId field = clause.call.args[0].field;
    for (const Expr& guard : implied_by_string(shape, test)) add_guard(shape[field].parent, guard);
    if (test.pattern) nodes_[field].pattern = test.pattern;
  }
  note_changes(condition, clause);
  // Trying values one by one against a test that reads whole lists is far slower than its repair.
  const bool is_better_repaired = (has_quantifier(test) || test.op == Op::reachable) &&
                                  !clause.changed.empty() && !clause.unsettles;
  if (!is_better_repaired) add_guard(condition, test);
  add_total(clause);
  nodes_[condition].clauses.push_back(std::move(clause));
}

void ShapeRules::note_changes(NodeId at, Clause& clause) {
  const bool looks_up = clause.call.op == Op::among || clause.call.op == Op::disjoint;
  for (const Expr* list : fields_in(looks_up ? clause.test.args[0] : clause.test)) {
    if (!list->is_list() || std::ranges::count(clause.changed, list->field, &Expr::field) > 0)
      continue;
    clause.changed.push_back(*list);
    // A string may change its length. And earlier rounds may have relied on a list from outside.
    clause.unsettles = clause.unsettles || list->is_big || shape.compares_strings(clause.call) ||
                       shape.repeat_round(at) > list->scope;
    NodeRules& rules = nodes_[list->field];
    rules.keeps_limits = rules.keeps_limits || (clause.kind == Clause::Kind::solved &&
                                                shape[list->field].scope >= list->list);
    rules.keeps_its_values = rules.keeps_its_values || clause.kind == Clause::Kind::distinct ||
                             clause.kind == Clause::Kind::count || clause.kind == Clause::Kind::sum;
  }
}

void ShapeRules::merge_graphs() {
  std::vector<Clause*> graphs;
  for (NodeRules& node : nodes_) {
    for (Clause& clause : node.clauses) {
      if (clause.kind == Clause::Kind::graph) graphs.push_back(&clause);
    }
  }
  for (Clause* clause : graphs) {
    const Clause* first = nullptr;
    for (const Clause* other : graphs) {
      if (other->call.args[0].field != clause->call.args[0].field ||
          other->call.args[0].list != clause->call.args[0].list)
        continue;
      const Op op = other->call.op;
      clause->graph.connected = clause->graph.connected || op == Op::tree || op == Op::connected ||
                                reaches_all(other->call);
      clause->graph.simple = clause->graph.simple || op == Op::tree || op == Op::simple;
      clause->graph.acyclic = clause->graph.acyclic || op == Op::acyclic;
      clause->graph.bipartite = clause->graph.bipartite || op == Op::bipartite;
      if (first == nullptr) first = other;
    }
    clause->starts_graph = first == clause;
  }
}

void ShapeRules::add_total(const Clause& clause) {
  if (!clause.most || (clause.call.op != Op::sum && clause.call.op != Op::len)) return;
  const Expr& list = clause.call.args[0];
  if (clause.most->last >= list.list) return;
  // The repeats that share the limit out, the outermost first. Each round of the last adds a term.
  const bool is_length = clause.call.op == Op::len;
  std::vector<NodeId> repeats;
  for (NodeId id = list.field; id != list.list;) {
    id = shape[id].parent;
    if (shape[id].kind != Node::Kind::repeat) return;
    if (is_length && length_within(shape, list.field, id)) repeats.clear();
    repeats.insert(repeats.begin(), id);
  }
  const NodeId repeat = repeats.back();
  const bool is_in_step = std::ranges::all_of(fields_in(list), [&](const Expr* f) {
    return f->is_list() ? shape[f->field].parent == repeat : f->field < list.list;
  });
  // The sum of a plain list is better repaired afterwards, which keeps the list's pattern.
  if (!is_length && (!is_in_step || (list.op == Op::field && !nodes_[list.field].is_size))) return;
  const Expr term =
      is_length ? length_within(shape, list.field, repeat).value() : as_term(shape, list);
  Wide least = any_value_of(shape, term).low;
  if (term.last < repeat || least < 0 || (repeats.size() > 1 && shape[repeat].is_table)) return;

  const std::size_t first = totals.size();
  for (const NodeId each : repeats) {
    nodes_[each].totals.push_back(totals.size());
    totals.push_back({.repeat = each});
  }
  totals[first].most = clause.most;
  totals.back().term = term;
  for (const Expr* field : fields_in(term)) {
    if (shape[field->field].parent == repeat)
      nodes_[field->field].totals.push_back(totals.size() - 1);
  }
  for (std::size_t i = totals.size(); i-- > first;) {
    Total& total = totals[i];
    total.least_term = least;
    least = calculate(Op::multiply, least,
                      std::max<Wide>(0, any_value_of(shape, shape[total.repeat].expr).low));
  }
}

void ShapeRules::note_uses() {
  constexpr Number kRare = 8;
  std::vector<int> uses(nodes_.size());
  for (NodeId id = 0; id < shape.size(); ++id) {
    for (const Expr* field : fields_in_bounds(shape[id])) {
      uses[field->field] += 2;
      nodes_[field->field].bounds_others = true;
    }
    if (shape[id].kind == Node::Kind::repeat) {
      for (const Expr* field : fields_in(shape[id].expr)) uses[field->field] += 2;
    }
    for (const Clause& clause : nodes_[id].clauses) {
      std::set<NodeId> named;
      for (const Expr* field : fields_in(clause.test)) {
        // A solved clause is checked as a whole, however often it names a field.
        if (!named.insert(field->field).second && clause.kind == Clause::Kind::solved) continue;
        const bool is_merged = clause.kind == Clause::Kind::graph && !clause.starts_graph;
        uses[field->field] += is_merged && clause.call.op != Op::reachable ? 0 : 1;
        NodeRules& rules = nodes_[field->field];
        rules.is_edge_end =
            rules.is_edge_end || (clause.kind == Clause::Kind::graph && field->is_list());
        rules.is_distinct =
            rules.is_distinct || (clause.call.op == Op::distinct && clause.call.args.size() == 1);
      }
      if (clause.kind != Clause::Kind::count || !clause.call.args[1].is_constant()) continue;
      const NodeId field = clause.call.args[0].field;
      const Number value = to_number(any_value_of(shape, clause.call.args[1]).low);
      NodeRules& rules = nodes_[field];
      rules.counted.push_back(value);
      if (shape[field].scope == kNoNode && clause.most &&
          any_value_of(shape, *clause.most).high <= kRare)
        rules.common = without_value(common_values_of(field), value);
    }
  }
  for (const NodeId id : fields_) nodes_[id].is_read_again = uses[id] > 1;
}

// Adds the guard to each earlier field that it depends on, directly or as a list's length or bound.
void ShapeRules::add_guard(NodeId at, const Expr& guard) {
  if (!any_value_of(shape, guard).may_be_false()) return;
  std::vector<const Expr*> fields = fields_in(guard);
  for (const Expr* list : fields_in(guard)) {
    if (!list->is_list()) continue;
    for (const Expr* field : fields_in_bounds(shape[list->field])) fields.push_back(field);
    for (NodeId block = list->field; block != list->list;)
      collect_fields(shape[block = shape[block].parent].expr, fields);
  }
  std::vector<NodeId> ids;
  for (const Expr* field : fields) {
    if (!field->is_list() && std::ranges::count(ids, field->field) == 0)
      ids.push_back(field->field);
  }
  // For a field outside a repeat, the guard applies only if the repeat has a round. Stop at a
  // branch, which need not be taken at all.
  Expr outside = guard;
  for (NodeId block = shape[at].parent;; block = shape[block].parent) {
    for (const NodeId id : ids) {
      if (shape[id].parent == block) nodes_[id].guards.push_back(outside);
    }
    if (shape[block].kind != Node::Kind::repeat) return;
    const Expr is_empty = apply_op(Op::at_most, {shape[block].expr, constant(0)});
    if (any_value_of(shape, is_empty).may_be_true())
      outside = apply_op(Op::logical_or, {is_empty, outside});
  }
}

}  // namespace sharkfuzz
