#include "core/shape/expression_parser.h"

#include <array>
#include <initializer_list>
#include <optional>

namespace sharkfuzz {
namespace {

constexpr int kDeepestExpression = 40;
constexpr int kMostTerms = 200;
constexpr int kMostPlaces = 18;
constexpr std::size_t kAnyNumberOf = ~std::size_t{0};

struct Function {
  std::string_view name;
  Op op;
  std::size_t least_args;
  std::size_t most_args;
};

constexpr std::array<Function, 13> kFunctions = {{{"min", Op::min, 1, kAnyNumberOf},
                                                  {"max", Op::max, 1, kAnyNumberOf},
                                                  {"abs", Op::abs, 1, 1},
                                                  {"sum", Op::sum, 1, kAnyNumberOf},
                                                  {"len", Op::len, 1, 1},
                                                  {"count", Op::count, 2, 2},
                                                  {"distinct", Op::distinct, 1, kAnyNumberOf},
                                                  {"sorted", Op::sorted, 1, 1},
                                                  {"increasing", Op::increasing, 1, 1},
                                                  {"tree", Op::tree, 2, 2},
                                                  {"connected", Op::connected, 2, 2},
                                                  {"simple", Op::simple, 2, 2},
                                                  {"acyclic", Op::acyclic, 2, 2}}};

class ExpressionParser {
 public:
  ExpressionParser(Scanner& in, Shape& shape, NodeId block, Spaces spaces)
      : in_(in), shape_(shape), block_(block), brackets_(spaces == Spaces::allowed ? 1 : 0) {}

  Expr number() {
    skip();
    const Scanner start = in_;
    Expr expr = disjunction();
    if (!expr.is_list()) return expr;
    const std::string& name = shape_[expr.field].text;
    start.fail(name + " is a list here, and a number is needed: use " + name +
               "[i], or a function such as max(" + name + ")");
  }

 private:
  void skip() {
    if (brackets_ > 0) in_.skip_blanks();
  }
  bool symbol(std::string_view text) {
    skip();
    return in_.accept(text);
  }
  bool keyword(std::string_view name) {
    skip();
    return in_.accept_name(name);
  }

  void require_side_by_side(const Expr& a, const Expr& b) const {
    if (!a.is_list() || !b.is_list()) return;
    if (shape_[a.field].parent == shape_[b.field].parent) return;
    // Two arrays, as in distinct(x, y), may be paired too. Their lengths are compared on reading.
    if (shape_[a.field].parent == a.list && shape_[b.field].parent == b.list) return;
    in_.fail(shape_[a.field].text + " and " + shape_[b.field].text +
             " are lists from different blocks");
  }

  Expr binary(Op op, Expr a, Expr b) {
    require_side_by_side(a, b);
    const int both = op == Op::multiply ? a.places + b.places : std::max(a.places, b.places);
    if (both > kMostPlaces)
      in_.fail("this has over " + std::to_string(kMostPlaces) + " decimal places");
    if (both > 0 && (op == Op::divide || op == Op::power))
      in_.fail("a decimal cannot be divided or raised to a power");
    if (op != Op::multiply) {
      a = with_places(std::move(a), both);
      b = with_places(std::move(b), both);
    }
    Expr expr = apply_op(op, {std::move(a), std::move(b)});
    expr.places = op < Op::equal ? both : 0;
    return expr;
  }

  Expr disjunction() {
    Expr expr = conjunction();
    while (keyword("or")) expr = binary(Op::logical_or, std::move(expr), conjunction());
    return expr;
  }

  Expr conjunction() {
    Expr expr = negation();
    while (keyword("and")) expr = binary(Op::logical_and, std::move(expr), negation());
    return expr;
  }

  Expr negation() {
    if (!keyword("not")) return comparison();
    count_term();
    return apply_op(Op::logical_not, {negation()});
  }

  // Comparisons can be chained: 1 <= a <= b means 1 <= a and a <= b.
  Expr comparison() {
    struct Sign {
      std::string_view text;
      Op op;
      bool swaps;
    };
    constexpr std::array<Sign, 7> kSigns = {{{"==", Op::equal, false},
                                             {"=", Op::equal, false},
                                             {"!=", Op::unequal, false},
                                             {"<=", Op::at_most, false},
                                             {">=", Op::at_most, true},
                                             {"<", Op::less, false},
                                             {">", Op::less, true}}};
    Expr left = terms();
    std::optional<Expr> all;
    while (true) {
      const auto* sign =
          std::find_if(kSigns.begin(), kSigns.end(), [&](const Sign& s) { return symbol(s.text); });
      if (sign == kSigns.end()) return all ? std::move(*all) : std::move(left);
      if (all) count_copy(left);
      Expr right = terms();
      Expr one = sign->swaps ? binary(sign->op, right, std::move(left))
                             : binary(sign->op, std::move(left), right);
      all = all ? binary(Op::logical_and, std::move(*all), std::move(one)) : std::move(one);
      left = std::move(right);
    }
  }

  template <class Operand>
  Expr chain(std::initializer_list<std::pair<std::string_view, Op>> signs, Operand operand) {
    Expr expr = operand();
    while (true) {
      const auto* sign =
          std::find_if(signs.begin(), signs.end(), [&](const auto& s) { return symbol(s.first); });
      if (sign == signs.end()) return expr;
      expr = binary(sign->second, std::move(expr), operand());
    }
  }

  Expr terms() {
    return chain({{"+", Op::add}, {"-", Op::subtract}}, [&] { return factors(); });
  }
  Expr factors() {
    return chain({{"*", Op::multiply}, {"/", Op::divide}, {"%", Op::remainder}},
                 [&] { return signed_power(); });
  }

  void count_term() {
    if (++terms_ > kMostTerms)
      in_.fail("an expression may have up to " + std::to_string(kMostTerms) + " terms");
  }

  // Counts a copied subexpression against the limit, so that nested copies cannot grow unbounded.
  void count_copy(const Expr& expr) {
    count_term();
    for (const Expr& arg : expr.args) count_copy(arg);
  }

  Expr signed_power() {
    count_term();
    if (symbol("-")) return binary(Op::subtract, constant(0), signed_power());
    Expr base = atom();
    return symbol("^") ? binary(Op::power, std::move(base), signed_power()) : base;
  }

  std::vector<Expr> bracketed(std::string_view close, bool several) {
    if (++brackets_ > kDeepestExpression) in_.fail("the brackets are nested too deeply");
    std::vector<Expr> args = {disjunction()};
    while (several && symbol(",")) args.push_back(disjunction());
    skip();
    in_.expect(close);
    --brackets_;
    return args;
  }

  Expr atom() {
    if (symbol("(")) return std::move(bracketed(")", false)[0]);
    if (Scanner::is_digit(in_.peek())) return literal_number();
    if (in_.peek() == '\'' && in_.peek(2) == '\'')
      return constant(static_cast<unsigned char>(in_.take(3)[1]));
    const Scanner start = in_;
    const std::string name(in_.take(in_.next_name().size()));
    if (name.empty()) in_.expected("a number, a field or '('");
    return in_.accept("(") ? call(start, name) : field(start, name);
  }

  Expr literal_number() {
    const Scanner start = in_;
    Wide value = 0;
    const auto digits = [&](Wide& number) {
      int count = 0;
      for (; Scanner::is_digit(in_.peek()); ++count)
        number = std::min(kHuge / 16, number * 10 + (in_.take(1)[0] - '0'));
      return count;
    };
    digits(value);
    int places = Scanner::is_digit(in_.peek(1)) && in_.accept(".") ? digits(value) : 0;
    Wide exponent = 0;
    if (Scanner::is_digit(in_.peek(1)) && (in_.accept("e") || in_.accept("E"))) digits(exponent);
    for (; exponent > 0 && places > 0; --exponent) --places;
    value = calculate(Op::multiply, value, calculate(Op::power, 10, exponent));
    if (value > Wide{kGreatestNumber} + 1 || places > kMostPlaces)
      start.fail("this number does not fit in 64 bits");
    // 2^63 does not fit in a Number, but -2^63 does, so the literal must be accepted.
    Expr expr = value > kGreatestNumber
                    ? apply_op(Op::add, {constant(kGreatestNumber), constant(1)})
                    : constant(static_cast<Number>(value));
    expr.places = places;
    return expr;
  }

  Expr field(const Scanner& start, const std::string& name) {
    NodeId id = shape_.size() - 1;
    while (id > 0 && !(shape_[id].is_field() && !shape_[id].is_length() && shape_[id].text == name))
      --id;
    if (id == 0) start.fail("there is no field called " + name + " before this");
    Expr expr = field_seen_from(shape_, id, block_);
    if (expr.is_list() && shape_[expr.list].kind == Node::Kind::branch)
      start.fail(name + " belongs to another branch");
    if (expr.is_list()) shape_.nodes[expr.list].is_listed = true;
    if (in_.peek() != '[') return expr;

    std::size_t dimensions = 0;
    for (NodeId block = id; expr.is_list() && block != expr.list; block = shape_[block].parent)
      ++dimensions;
    std::vector<Expr> args = {expr};
    while (in_.accept("[")) {
      args.push_back(std::move(bracketed("]", false)[0]));
      if (args.back().is_list() || args.back().places > 0)
        start.fail("an index must be a whole number");
    }
    const bool is_grid = dimensions == 2 && shape_[expr.list].kind == Node::Kind::repeat;
    if (dimensions == 0) start.fail(name + " is one value here, and takes no index");
    if (args.size() > (is_grid ? 3U : 2U)) start.fail(name + " does not have so many dimensions");
    if (args.size() == 2 && is_grid) start.fail(name + " needs two indexes here");
    Expr element = apply_op(Op::element, std::move(args));
    element.places = expr.places;
    return element;
  }

  Expr call(const Scanner& start, const std::string& name) {
    const auto* function = std::find_if(kFunctions.begin(), kFunctions.end(),
                                        [&](const Function& f) { return f.name == name; });
    if (function == kFunctions.end()) {
      std::string names;
      for (const Function& known : kFunctions)
        names.append(names.empty() ? "" : ", ").append(known.name);
      start.fail("there is no function called " + name + "; there are " + names);
    }
    std::vector<Expr> args = bracketed(")", true);
    if (args.size() < function->least_args || args.size() > function->most_args)
      start.fail(name + " takes " + (function->most_args == 1 ? "one argument" : "two arguments"));
    const Op op = function->op;
    const int places = args[0].places;
    if (op == Op::abs || (op <= Op::sum && (args.size() > 1 || !args[0].is_list())))
      return of_numbers(start, op, std::move(args));
    if (op == Op::distinct && args.size() > 1 &&
        std::none_of(args.begin(), args.end(), [](const Expr& a) { return a.is_list(); }))
      return all_different(args);

    for (std::size_t i = 0; i < args.size(); ++i) {
      const bool wants_list = op != Op::count || i == 0;
      if (args[i].is_list() != wants_list)
        start.fail(wants_list
                       ? name + " needs a list: it must stand after the repeat, not inside it"
                       : "count needs one value to look for");
      if (op >= Op::tree && args[i].op != Op::field)
        start.fail(name + " needs the names of two fields");
      require_side_by_side(args[0], args[i]);
    }
    if (op == Op::count) {
      const int both = std::max(places, args[1].places);
      for (Expr& arg : args) arg = with_places(std::move(arg), both);
    }
    Expr expr = apply_op(op == Op::min   ? Op::least_of
                         : op == Op::max ? Op::greatest_of
                                         : op,
                         std::move(args));
    expr.places = op <= Op::sum ? places : 0;
    return expr;
  }

  // Builds a call of abs, or of min, max or sum on several numbers rather than on a list.
  Expr of_numbers(const Scanner& start, Op op, std::vector<Expr> args) {
    if (op == Op::abs) {
      const int places = args[0].places;
      Expr expr = apply_op(op, std::move(args));
      expr.places = places;
      return expr;
    }
    // Allow sum(len(s)), although len(s) alone is already the total length of the strings.
    if (args.size() == 1 && !(op == Op::sum && takes_lists(args[0].op)))
      start.fail(
          "this needs a list or several numbers: a list stands after the repeat, not inside it");
    Expr expr = std::move(args[0]);
    for (std::size_t i = 1; i < args.size(); ++i)
      expr = binary(op == Op::sum ? Op::add : op, std::move(expr), std::move(args[i]));
    return expr;
  }

  Expr all_different(const std::vector<Expr>& args) {
    Expr all = constant(1);
    for (std::size_t i = 0; i < args.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        count_copy(args[i]);
        count_copy(args[j]);
        all = binary(Op::logical_and, std::move(all), binary(Op::unequal, args[j], args[i]));
      }
    }
    return all;
  }

  Scanner& in_;
  Shape& shape_;
  NodeId block_;
  int brackets_;
  int terms_ = 0;
};

}  // namespace

Expr parse_expression(Scanner& in, Shape& shape, NodeId block, Spaces spaces) {
  return ExpressionParser(in, shape, block, spaces).number();
}

Expr with_places(Expr expr, int places) {
  if (places == expr.places) return expr;
  const auto factor = static_cast<Number>(calculate(Op::power, 10, places - expr.places));
  Expr scaled = apply_op(Op::multiply, {std::move(expr), constant(factor)});
  scaled.places = places;
  return scaled;
}

Expr field_seen_from(const Shape& shape, NodeId field, NodeId block) {
  const auto is_open = [&](NodeId other) {
    NodeId id = block;
    while (id > other) id = shape[id].parent;
    return id == other;
  };
  Expr expr;
  expr.op = Op::field;
  expr.field = expr.last = field;
  expr.places = shape[field].places;
  for (expr.scope = shape[field].parent; !is_open(expr.scope);
       expr.scope = shape[expr.scope].parent) {
    expr.list = expr.scope;
    expr.last = shape[expr.list].end - 1;
  }
  return expr;
}

}  // namespace sharkfuzz
