#include "core/shape/offence.h"

#include <algorithm>
#include <tuple>

namespace sharkfuzz {
namespace {

constexpr std::string_view kFor = "for ";

class OffenceFinder {
 public:
  explicit OffenceFinder(Scope& scope) : scope_(scope), shape_(scope.shape()) {}

  Offence against(const Expr& expr) {
    if (expr.op == Op::logical_and) return against(expr.args[scope_.holds(expr.args[0]) ? 1 : 0]);
    if (expr.op == Op::all) return against_all(expr);
    if (expr.op == Op::any) return {"no " + expr.name + " will do"};
    if (expr.op >= Op::distinct) return against_lists(expr);
    if (is_comparison(expr.op) && expr.args[0].op == Op::count &&
        expr.args[0].args[0].op == Op::field)
      return against_count(expr);
    Offence offence;
    list_values(expr, offence);
    return offence;
  }

  // The cause if an expression is undefined. It follows the first argument that is so too.
  std::string undefined_part_of(const Expr& expr) {
    for (const Expr& arg : expr.args) {
      try {
        // This leaves the indexes of an `all` at the values for which it is undefined.
        if (!arg.is_list()) scope_.evaluate(arg);
      } catch (const Undefined&) {
        return undefined_part_of(arg);
      }
    }
    return expr.op == Op::element || expr.op == Op::big_field
               ? "there is no " + name_of_element(expr)
               : "a part of the rule has no value, as when a divisor is 0";
  }

 private:
  std::string name_of_element(const Expr& element) {
    std::string name = shape_[element.args[0].field].text;
    for (std::size_t i = 1; i < element.args.size(); ++i)
      name += "[" + std::to_string(to_number(scope_.evaluate(element.args[i]))) + "]";
    return name;
  }

  std::string shown(NodeId field, Wide value) const {
    const Node& node = shape_[field];
    if (node.type == Node::Type::number) return spelling(node, to_number(value));
    return node.extent.allows(to_number(value)) ? "'" + spelling(node, to_number(value)) + "'"
                                                : std::to_string(to_number(value));
  }

  Offence against_all(const Expr& all) {
    scope_.find_index(all, false);
    const std::string index = all.name + " = " + std::to_string(scope_.variable_of(all));
    Offence offence = against(all.args[2]);
    if (all.args[2].op == Op::all)
      offence.cause.insert(kFor.size(), index + " and ");
    else
      offence.cause =
          std::string(kFor) + index + (offence.cause.empty() ? "" : ", ") + offence.cause;
    return offence;
  }

  // Describes a value that an expression names, as in "a[2] is 5". It is empty for other
  // operations.
  std::string value_named_by(const Expr& expr) {
    if (expr.op == Op::field && !expr.is_list())
      return shape_[expr.field].text + " is " + shown(expr.field, scope_.evaluate(expr));
    if (expr.args.empty() || expr.args[0].op != Op::field) return "";
    const NodeId field = expr.args[0].field;
    std::string name = shape_[field].text;
    if (expr.op == Op::sum || expr.op == Op::len || expr.op == Op::gcd_of) {
      name = (expr.op == Op::sum ? "sum(" : expr.op == Op::len ? "len(" : "gcd(") + name + ")";
    } else if (expr.op == Op::count) {
      name = "count(" + name + ", " + shown(field, scope_.evaluate(expr.args[1])) + ")";
    } else if (expr.op == Op::element || expr.op == Op::big_field) {
      name = name_of_element(expr);
    } else {
      return "";
    }
    if (expr.is_big) return name + " is " + abridged_number(scope_.evaluate_big(expr).text());
    if (expr.op == Op::element) return name + " is " + shown(field, scope_.evaluate(expr));
    Node total;
    total.places = expr.places;
    return name + " is " + spelling(total, to_number(scope_.evaluate(expr)));
  }

  // Appends the values that an expression uses, as in "l is 5, r is 3". Of the elements that an
  // index picks, the one that comes last in the input is blamed.
  void list_values(const Expr& expr, Offence& offence) {
    if (is_quantifier(expr.op)) return;
    try {
      const std::string part = value_named_by(expr);
      if (offence.cause.find(part) == std::string::npos)
        offence.cause += (offence.cause.empty() ? "" : ", ") + part;
      if (expr.op == Op::element && expr.uses_a_variable() &&
          std::pair(expr.args[0].field, scope_.place_of(expr)) >
              std::pair(offence.field, offence.place))
        std::tie(offence.field, offence.place) =
            std::pair(expr.args[0].field, scope_.place_of(expr));
    } catch (const Undefined&) {
      // An `and` or an `or` has passed over this part.
      return;
    }
    for (const Expr& arg : expr.args) list_values(arg, offence);
  }

  Offence against_count(const Expr& comparison) {
    const Expr& counted = comparison.args[0].args[0];
    Value::Column storage;
    const List list = scope_.list_of(counted, storage);
    const Wide wanted = scope_.evaluate(comparison.args[0].args[1]);
    const Wide most = scope_.evaluate(comparison.args[1]) - (comparison.op == Op::less ? 1 : 0);
    const std::string what = shown(counted.field, wanted) + " in " + shape_[counted.field].text;
    Number seen = 0;
    for (std::size_t i = 0; i < list.size; ++i) {
      if (list[i] != wanted || ++seen <= most || comparison.op == Op::unequal) continue;
      return {(seen == 2 ? "found a second " : "found one too many of ") + what, counted.field,
              scope_.start_of(counted) + i};
    }
    return {(seen == 0 ? "found no " : "found " + std::to_string(seen) + " of ") + what};
  }

  std::string shown_item(const Expr& test, const Expr& list, List item) const {
    constexpr std::size_t kLongestQuote = 24;
    if (list.is_big) return abridged_number(item.text());
    if (!shape_.compares_strings(test) || !shape_.is_text(list)) return shown(list.field, item[0]);
    return "'" + item.text().substr(0, kLongestQuote) + (item.size > kLongestQuote ? "...'" : "'");
  }

  // The cause if no one item of the lists is to blame.
  static std::string fault_of_whole(Op op, std::size_t count) {
    if (op == Op::acyclic) return "the edges make a cycle";
    if (op == Op::reachable) return "a vertex cannot be reached";
    if (op == Op::tree || op == Op::connected) return "the edges do not join all the vertices";
    if (op != Op::convex && op != Op::polygon) return "the lists differ in length";
    return count < 3          ? "there are fewer than 3 corners"
           : op == Op::convex ? "the corners go round more than once"
                              : "two sides touch or cross";
  }

  // `item` is the names of the lists followed by `values`, which are those that are to blame.
  std::string fault_of_item(const Expr& test, const std::string& item, const std::string& values) {
    switch (test.op) {
      case Op::distinct:
        return item + (test.args.size() > 1 ? " are repeated" : " is repeated");
      case Op::disjoint:
        return item + " is also in " + shape_[test.args[1].field].text;
      case Op::among:
        return item + " is not in " + shape_[test.args[1].field].text;
      case Op::balanced:
        return item + " has a bracket with no partner";
      case Op::matches:
        return item + " does not match the pattern";
      case Op::convex:
        return "the corner" + values + " does not turn left";
      case Op::polygon:
        return "the corner" + values + " is repeated";
      case Op::tree:
        return "the edge" + values + " closes a cycle";
      case Op::simple:
        return "the edge" + values + " is a loop or is repeated";
      case Op::bipartite:
        return "the edge" + values + " closes a cycle of odd length";
      default:
        return item + " is out of order";
    }
  }

  Offence against_lists(const Expr& test) {
    const std::size_t fault = scope_.fault_in(test).value_or(0);
    const std::size_t lists =
        test.op == Op::disjoint || test.op == Op::among ? 1 : test.args.size();
    Offence offence;
    std::string names;
    std::string values;
    for (std::size_t i = 0; i < lists; ++i) {
      const Expr& arg = test.args[i];
      Value::Column storage;
      const std::vector<List> items = scope_.items_of(test, arg, storage);
      if (fault >= items.size()) return {fault_of_whole(test.op, items.size())};
      const List item = items[fault];
      names += (names.empty() ? "" : " and ") + shape_[arg.field].text;
      values += " " + shown_item(test, arg, item);
      const bool is_in_string = test.op == Op::balanced || test.op == Op::matches;
      const std::size_t letter =
          is_in_string ? std::min(first_fault_in_string(test, item).value_or(0), item.size - 1) : 0;
      // An empty string has no place in the input that could be blamed.
      offence.field = item.size > 0 ? arg.field : kNoNode;
      offence.place = scope_.start_of(arg) + (item.data - items[0].data) + letter;
    }
    offence.cause = fault_of_item(test, names + values, values);
    return offence;
  }

  Scope& scope_;
  const Shape& shape_;
};

}  // namespace

Offence offence_against(const Node& condition, Scope& scope) {
  Offence offence;
  try {
    scope.evaluate(condition.expr);
    offence = OffenceFinder(scope).against(condition.expr);
  } catch (const Undefined&) {
    offence.cause = OffenceFinder(scope).undefined_part_of(condition.expr);
  }
  offence.cause += (offence.cause.empty() ? "this breaks the rule " : ", which breaks the rule ") +
                   condition.text;
  return offence;
}

}  // namespace sharkfuzz
