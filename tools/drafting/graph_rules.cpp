#include "tools/drafting/graph_rules.h"

#include <map>

namespace sharkfuzz::drafting {
namespace {

struct Edges {
  Term from;
  Term to;
  // How many there are.
  Term count;
  StepId step;
};

// All the rows that start with two whole numbers.
std::vector<Edges> possible_edges(const Fields& fields) {
  const Layout& layout = fields.layout;
  std::vector<Edges> all;
  for (FieldId id = 0; id + 1 < layout.fields.size(); ++id) {
    const std::vector<StepId> rows = fields.rows_of(id);
    const StepId step = layout.fields[id].step;
    const auto is_an_end = [&](FieldId each) {
      return fields.types[each] == FieldType::whole &&
             layout.fields[each].form == Layout::Form::single && layout.fields[each].step == step;
    };
    if (rows.empty() || layout.steps[step].fields[0] != id ||
        !layout.steps[step].literals.empty() || !is_an_end(id) || !is_an_end(id + 1))
      continue;
    if (const std::optional<Term>& count = layout.steps[rows.back()].count)
      all.push_back({Term::of_field(id), Term::of_field(id + 1), *count, step});
  }
  return all;
}

bool is_one_less(const Term& count) {
  return count.calls("-") && count.plus(1).is(Term::Kind::field);
}

// The field that counts the vertices: the n of n-1 edges, or else the first one of the test case.
std::optional<Term> vertices_of(const Edges& edges, const Fields& fields) {
  if (is_one_less(edges.count)) return edges.count.plus(1);
  const auto repeats = [&](FieldId id) {
    return fields.layout.repeats_round(fields.layout.fields[id].step).size();
  };
  for (FieldId id = 0; id < edges.from.field; ++id) {
    if (repeats(id) + 1 == repeats(edges.from.field))
      return Term::of_field(id) != edges.count ? std::optional(Term::of_field(id)) : std::nullopt;
  }
  return std::nullopt;
}

// A tree may also be given by the parents of the vertices 2 to n. Each then comes before its child.
std::optional<std::vector<Rule>> parent_rules(const Fields& fields, const Claim& claim) {
  const Layout& layout = fields.layout;
  for (FieldId id = 0; id < layout.fields.size(); ++id) {
    const Layout::Field& field = layout.fields[id];
    const std::vector<StepId> rows = fields.rows_of(id);
    const bool is_a_column = field.form == Layout::Form::single && rows.size() == 1 &&
                             layout.steps[field.step].fields[0] == id;
    const std::optional<Term> count = is_a_column ? layout.steps[rows[0]].count : field.count;
    if (!count || !is_one_less(*count) || fields.types[id] != FieldType::whole) continue;
    const Term i = Term::name("i");
    const Term parent = Term::of_field(id, {i});
    const long long first = is_a_column ? layout.steps[rows[0]].first_index : field.first_index;
    return std::vector<Rule>{
        {Rule::Kind::at_most_by_default, {Term::number(1), parent}, claim.sentence},
        {Rule::Kind::at_most, {parent, i.plus(1 - first)}, claim.sentence}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<GraphRules> graph_rules(std::string_view verb, const Fields& fields,
                                      const Claim& claim) {
  // The function of the shape language for each verb.
  static const std::map<std::string_view, std::string> kFunctions = {
      {"tree", "tree"},
      {"tree_by_its_count", "tree"},
      {"connected", "connected"},
      {"simple", "simple"},
      {"acyclic", "acyclic"},
      {"bipartite", "bipartite"},
      {"simple_with_directions", "distinct"},
      {"no_loops", ""},
      {"vertices", ""}};
  const auto function = kFunctions.find(verb);
  if (function == kFunctions.end()) return std::nullopt;

  std::vector<Edges> all = possible_edges(fields);
  const auto prefer = [&](auto test) {
    if (std::ranges::any_of(all, test)) std::erase_if(all, std::not_fn(test));
  };
  const auto is_in_mind = [&](const Edges& edges) {
    return claim.line && fields.layout.steps[edges.step].line == claim.line;
  };
  if (verb == "tree_by_its_count")
    std::erase_if(all, [](const Edges& edges) { return !is_one_less(edges.count); });
  if (verb == "tree") prefer([](const Edges& edges) { return is_one_less(edges.count); });
  // Rows about the vertices, which come first, are counted by the number of vertices.
  if (verb != "vertices")
    prefer([&](const Edges& edges) { return vertices_of(edges, fields).has_value(); });
  prefer(is_in_mind);
  if (verb == "tree" && (all.empty() || !is_one_less(all[0].count))) {
    if (const std::optional<std::vector<Rule>> rules = parent_rules(fields, claim))
      return GraphRules{true, *rules};
  }
  // "The numbers of two vertices" is only a hint at bounds, so it need not fit.
  if (all.empty() || (verb == "vertices" && !is_in_mind(all[0])))
    return GraphRules{verb == "vertices"};

  GraphRules result{true};
  const auto add = [&](Rule::Kind kind, std::vector<Term> terms) {
    result.rules.push_back({kind, std::move(terms), claim.sentence});
  };
  // Two lists of n-1 rows are two trees, but rows of another count are queries.
  if (verb != "tree" || !is_one_less(all[0].count)) all.resize(1);
  for (const Edges& edges : all) {
    if (const std::optional<Term> vertices = vertices_of(edges, fields)) {
      for (const Term& end : {edges.from, edges.to}) {
        add(Rule::Kind::at_most_by_default, {Term::number(1), end});
        add(Rule::Kind::at_most_by_default, {end, *vertices});
      }
    }
    if (verb == "no_loops" || verb == "simple_with_directions")
      add(Rule::Kind::condition, {Term::comparison(edges.from, "!=", edges.to)});
    const bool makes_a_tree = verb == "connected" && is_one_less(edges.count);
    if (!function->second.empty())
      add(Rule::Kind::condition,
          {Term::call(makes_a_tree ? "tree" : function->second, {edges.from, edges.to})});
  }
  return result;
}

}  // namespace sharkfuzz::drafting
