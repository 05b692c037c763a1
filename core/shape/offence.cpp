#include "core/shape/offence.h"

#include <algorithm>

namespace sharkfuzz {
namespace {

class OffenceFinder {
 public:
  explicit OffenceFinder(Scope& scope) : scope_(scope), shape_(scope.shape()) {}

  Offence against(const Expr& expr) {
    if (expr.op == Op::logical_and) return against(expr.args[scope_.holds(expr.args[0]) ? 1 : 0]);
    if (expr.op >= Op::distinct) return against_lists(expr);
    if (expr.op >= Op::equal && expr.op <= Op::at_most && expr.args[0].op == Op::count &&
        expr.args[0].args[0].op == Op::field)
      return against_count(expr);
    std::string values;
    list_values(expr, values);
    return {values};
  }

 private:
  std::string shown(NodeId field, Wide value) const {
    const Node& node = shape_[field];
    if (node.type == Node::Type::number) return spelling(node, to_number(value));
    return node.extent.allows(to_number(value)) ? "'" + spelling(node, to_number(value)) + "'"
                                                : std::to_string(to_number(value));
  }

  // Appends the values that an expression uses, as in "l is 5, r is 3".
  void list_values(const Expr& expr, std::string& text) {
    const bool is_plain =
        expr.op == Op::field || (!expr.args.empty() && expr.args[0].op == Op::field);
    std::string part;
    if (expr.op == Op::field && !expr.is_list()) {
      part = shape_[expr.field].text + " is " + shown(expr.field, scope_.evaluate(expr));
    } else if (is_plain && (expr.op == Op::sum || expr.op == Op::len)) {
      Node total;
      total.places = expr.places;
      part = (expr.op == Op::sum ? "sum(" : "len(") + shape_[expr.args[0].field].text + ") is " +
             spelling(total, to_number(scope_.evaluate(expr)));
    }
    if (text.find(part) == std::string::npos) text += (text.empty() ? "" : ", ") + part;
    for (const Expr& arg : expr.args) list_values(arg, text);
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

  Offence against_lists(const Expr& test) {
    const std::size_t place = scope_.fault_in(test).value_or(0);
    std::string names;
    std::string values;
    for (const Expr& arg : test.args) {
      Value::Column storage;
      const List list = scope_.list_of(arg, storage);
      if (test.op == Op::acyclic) return {"the edges make a cycle"};
      if (place >= list.size)
        return {test.op == Op::tree || test.op == Op::connected
                    ? "the edges do not join all the vertices"
                    : "the lists differ in length"};
      names += (names.empty() ? "" : " and ") + shape_[arg.field].text;
      values += " " + shown(arg.field, list[place]);
    }
    const std::string cause =
        test.op == Op::distinct
            ? names + values + (test.args.size() > 1 ? " are repeated" : " is repeated")
        : test.op == Op::tree   ? "the edge" + values + " closes a cycle"
        : test.op == Op::simple ? "the edge" + values + " is a loop or is repeated"
                                : names + values + " is out of order";
    return {cause, test.args.back().field, scope_.start_of(test.args.back()) + place};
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
    offence.cause = "an index is out of range, or a divisor is 0";
  }
  offence.cause += (offence.cause.empty() ? "this breaks the rule " : ", which breaks the rule ") +
                   condition.text;
  return offence;
}

}  // namespace sharkfuzz
