#include "core/shape/expression_parser.h"

#include <array>
#include <initializer_list>
#include <memory>
#include <optional>

#include "core/shape/analysis.h"
#include "core/shape/scope.h"
#include "core/shape/word_pattern.h"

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

constexpr std::array<Function, 26> kFunctions = {{{"min", Op::min, 1, kAnyNumberOf},
                                                  {"max", Op::max, 1, kAnyNumberOf},
                                                  {"abs", Op::abs, 1, 1},
                                                  {"sum", Op::sum, 1, kAnyNumberOf},
                                                  {"gcd", Op::gcd, 1, kAnyNumberOf},
                                                  {"prime", Op::prime, 1, 1},
                                                  {"len", Op::len, 1, 1},
                                                  {"count", Op::count, 2, 2},
                                                  {"all", Op::all, 2, kAnyNumberOf},
                                                  {"any", Op::any, 2, kAnyNumberOf},
                                                  {"distinct", Op::distinct, 1, kAnyNumberOf},
                                                  {"sorted", Op::sorted, 1, 1},
                                                  {"increasing", Op::increasing, 1, 1},
                                                  {"decreasing", Op::decreasing, 1, 1},
                                                  {"disjoint", Op::disjoint, 2, 2},
                                                  {"among", Op::among, 2, 2},
                                                  {"balanced", Op::balanced, 1, 1},
                                                  {"matches", Op::matches, 2, 2},
                                                  {"convex", Op::convex, 2, 2},
                                                  {"polygon", Op::polygon, 2, 2},
                                                  {"tree", Op::tree, 2, 2},
                                                  {"connected", Op::connected, 2, 2},
                                                  {"simple", Op::simple, 2, 2},
                                                  {"acyclic", Op::acyclic, 2, 2},
                                                  {"bipartite", Op::bipartite, 2, 2},
                                                  {"reachable", Op::reachable, 3, 4}}};

Expr big_constant(BigInt number) {
  Expr expr;
  expr.op = Op::big_constant;
  expr.is_big = true;
  expr.big = std::make_shared<const BigInt>(std::move(number));
  return expr;
}

bool is_big_list(const Expr& expr) { return expr.op == Op::field && expr.is_big; }

void require_few_places(const Scanner& where, Wide places) {
  if (places > kMostPlaces)
    where.fail("this has over " + std::to_string(kMostPlaces) + " decimal places");
}

class ExpressionParser {
 public:
  ExpressionParser(Scanner& in, Shape& shape, NodeId block, Spaces spaces)
      : in_(in), shape_(shape), block_(block), brackets_(spaces == Spaces::allowed ? 1 : 0) {}

  Expr number() {
    skip();
    const Scanner start = in_;
    return one_value(start, disjunction());
  }

 private:
  Expr one_value(const Scanner& start, Expr expr) const {
    if (!expr.is_list()) return expr;
    const std::string& name = shape_[expr.field].text;
    start.fail(name + " is a list here, and a number is needed: use a function such as max(" +
               name + "), or " + name + "[i] within all(i:1..N, ...)");
  }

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

  // With `by_string`, a list of strings has one item for each string, and not for each letter.
  void require_side_by_side(const Expr& a, const Expr& b, bool by_string = false) const {
    if (!a.is_list() || !b.is_list()) return;
    const auto block_of = [&](const Expr& list) {
      const NodeId parent = shape_[list.field].parent;
      return by_string && shape_.is_list_of_strings(list) ? shape_[parent].parent : parent;
    };
    if (block_of(a) == block_of(b)) return;
    // Two arrays, as in distinct(x, y), may be paired too. Their lengths are compared on reading.
    if (block_of(a) == a.list && block_of(b) == b.list) return;
    in_.fail(shape_[a.field].text + " and " + shape_[b.field].text +
             " are lists from different blocks");
  }

  void refuse_big_list(const Expr& expr) const {
    if (!is_big_list(expr)) return;
    const std::string& name = shape_[expr.field].text;
    in_.fail(name + " has numbers beyond 64 bits, so here it must be used one at a time, as " +
             name + "[i]");
  }

  Expr binary(Op op, Expr a, Expr b) {
    refuse_big_list(a);
    refuse_big_list(b);
    require_side_by_side(a, b);
    const int both = op == Op::multiply ? a.places + b.places : std::max(a.places, b.places);
    require_few_places(in_, both);
    if (both > 0 && (op == Op::divide || op == Op::power || op == Op::gcd))
      in_.fail("a decimal cannot be divided or raised to a power");
    if (op != Op::multiply) {
      a = with_places(std::move(a), both);
      b = with_places(std::move(b), both);
    }
    Expr expr = exact(apply_op(op, {std::move(a), std::move(b)}));
    expr.places = op < Op::equal ? both : 0;
    return expr;
  }

  // Works out a constant such as 10^100 once, since plain arithmetic would saturate on it.
  Expr exact(Expr expr) const {
    if (!expr.is_constant() || !is_arithmetic(expr.op)) return expr;
    Value empty;
    Scope scope(shape_, empty);
    try {
      if (!expr.is_big && calculate(Op::abs, scope.evaluate(expr), 0) < kHuge) return expr;
      return big_constant(scope.evaluate_big(expr));
    } catch (const Undefined&) {
      return expr;
    } catch (const TooCostly&) {
      in_.fail(kTooLargeANumber);
    }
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
  Expr chain(std::initializer_list<std::pair<std::string_view, Op>> signs, Operand read_side) {
    Expr expr = read_side();
    while (true) {
      const auto* sign =
          std::find_if(signs.begin(), signs.end(), [&](const auto& s) { return symbol(s.first); });
      if (sign == signs.end()) return expr;
      expr = binary(sign->second, std::move(expr), read_side());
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

  void open_bracket() {
    if (++brackets_ > kDeepestExpression) in_.fail("the brackets are nested too deeply");
  }
  void close_bracket(std::string_view close) {
    skip();
    in_.expect(close);
    --brackets_;
  }

  std::vector<Expr> bracketed(std::string_view close, bool several) {
    open_bracket();
    std::vector<Expr> args = {disjunction()};
    while (several && symbol(",")) args.push_back(disjunction());
    close_bracket(close);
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
    const auto take_digits = [&] {
      return std::string(in_.take(in_.rest().find_first_not_of("0123456789")));
    };
    std::string digits = take_digits();
    const std::string fraction =
        Scanner::is_digit(in_.peek(1)) && in_.accept(".") ? take_digits() : "";
    const bool has_exponent =
        Scanner::is_digit(in_.peek(1)) && (in_.accept("e") || in_.accept("E"));
    const Wide exponent = has_exponent ? BigInt::parse(take_digits()).saturated() : 0;
    const Wide places = Wide{fraction.size()} - exponent;
    require_few_places(start, places);
    if (-places >= Wide{kMostBigDigits}) start.fail(kTooLargeANumber);
    digits += fraction + std::string(places < 0 ? static_cast<std::size_t>(-places) : 0, '0');
    BigInt value = BigInt::parse(digits);
    const Wide plain = value.saturated();
    // 2^63 does not fit in a Number, but -2^63 does, so that literal is no big number.
    Expr expr = plain <= kGreatestNumber ? constant(static_cast<Number>(plain))
                : plain - 1 == kGreatestNumber
                    ? apply_op(Op::add, {constant(kGreatestNumber), constant(1)})
                    : big_constant(std::move(value));
    expr.places = places > 0 ? static_cast<int>(places) : 0;
    return expr;
  }

  // The latest field, or index of an enclosing repeat, that has this name.
  NodeId node_named(const Scanner& start, const std::string& name) const {
    for (NodeId id = shape_.size() - 1, enclosing = block_; id > 0; --id) {
      const Node& node = shape_[id];
      if (node.is_field() && !node.is_length() && node.text == name) return id;
      if (id == enclosing && node.index == name) return id;
      if (id == enclosing) enclosing = node.parent;
    }
    start.fail("there is no field called " + name + " before this" +
               (name == "i" || name == "j"
                    ? ". An index is named as in a[i:N], repeat i:N or all(i:1..N, ...)"
                    : ""));
  }

  Expr field(const Scanner& start, const std::string& name) {
    if (const auto bound = std::find(variables_.rbegin(), variables_.rend(), name);
        bound != variables_.rend())
      return variable(static_cast<int>(variables_.rend() - bound) - 1);
    const NodeId id = node_named(start, name);
    Expr expr;
    if (!shape_[id].is_field()) {
      expr.op = Op::index;
      expr.field = expr.last = expr.scope = id;
      return expr;
    }
    expr = field_seen_from(shape_, id, block_);
    if (expr.is_list() && shape_[expr.list].kind == Node::Kind::branch)
      start.fail(name + " belongs to another branch");
    if (expr.is_list()) shape_.nodes[expr.list].is_listed = true;
    expr.is_big = shape_.is_big_digit(id);
    const bool is_one_big_number = expr.is_big && !shape_.is_list_of_strings(expr);
    if (in_.peek() != '[' && !is_one_big_number) return expr;

    std::size_t dimensions = 0;
    for (NodeId block = expr.is_big ? shape_[id].parent : id; expr.is_list() && block != expr.list;
         block = shape_[block].parent)
      ++dimensions;
    std::vector<Expr> args = {expr};
    while (in_.accept("[")) args.push_back(whole(start, std::move(bracketed("]", false)[0])));
    const bool is_grid =
        dimensions == 2 && shape_[expr.list].kind == Node::Kind::repeat && !expr.is_big;
    if (dimensions == 0 && args.size() > 1)
      start.fail(name + " is one value here, and takes no index");
    if (args.size() > (is_grid ? 3U : 2U)) start.fail(name + " does not have so many dimensions");
    if (args.size() == 2 && is_grid)
      start.fail(
          name + " needs two indexes here" +
          (shape_.is_text(expr) ? ", since only the letters of strings can be compared" : ""));
    Expr element = apply_op(expr.is_big ? Op::big_field : Op::element, std::move(args));
    element.places = expr.places;
    element.is_big = expr.is_big;
    return element;
  }

  static Expr whole(const Scanner& start, Expr index) {
    if (index.is_list() || index.places > 0) start.fail("an index must be a whole number");
    return index;
  }

  // Parses "i:1..N, j:1..N, condition". Each index gets a quantifier of its own.
  Expr quantifier(Op op) {
    skip();
    const Scanner start = in_;
    std::string name = in_.index_name();
    if (name.empty()) in_.expected("an index such as i:1..N");
    const auto number = static_cast<int>(variables_.size());
    if (number == kMostVariables)
      start.fail("a condition may have up to " + std::to_string(kMostVariables) + " indexes");
    Expr first = whole(start, terms());
    Expr last = symbol("..") ? whole(start, terms()) : std::exchange(first, constant(1));
    if (!symbol(",")) in_.expected("a comma, and then a condition");
    variables_.push_back(name);
    skip();
    const Scanner rest = in_;
    Expr condition =
        Scanner(in_).index_name().empty() ? one_value(rest, disjunction()) : quantifier(op);
    if (!is_test(condition.op)) in_.expected("a comparison such as <= or =");
    variables_.pop_back();
    Expr expr = quantified(op, number, std::move(first), std::move(last), std::move(condition));
    expr.name = std::move(name);
    return expr;
  }

  Expr pattern_test(const Scanner& start) {
    Expr expr = apply_op(Op::matches, {disjunction()});
    require_string(start, "matches", expr.args[0]);
    if (!symbol(",")) in_.expected("a comma, and then a pattern in quotes");
    skip();
    const Scanner quote = in_;
    try {
      expr.pattern = std::make_shared<const WordPattern>(in_.quoted(),
                                                         extent_so_far(shape_, expr.args[0].field));
    } catch (const std::invalid_argument& error) {
      quote.fail(error.what());
    }
    return expr;
  }

  void require_string(const Scanner& start, const std::string& function, const Expr& arg) const {
    if (!shape_.is_text(arg) || arg.is_big)
      start.fail(function + " needs the name of a string, such as s in s[1..50]:\"a-z\"");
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
    const Op op = function->op;
    if (is_quantifier(op) || op == Op::matches) {
      open_bracket();
      Expr expr = op == Op::matches ? pattern_test(start) : quantifier(op);
      close_bracket(")");
      return expr;
    }
    std::vector<Expr> args = bracketed(")", true);
    if (args.size() < function->least_args || args.size() > function->most_args) {
      constexpr std::array<const char*, 3> kCounts = {"one argument", "two arguments",
                                                      "three or four arguments"};
      start.fail(name + " takes " + kCounts[function->least_args - 1]);
    }
    if (op == Op::abs || op == Op::prime ||
        (op <= Op::sum && (args.size() > 1 || !args[0].is_list())))
      return of_numbers(start, op, std::move(args));
    if (op == Op::distinct && args.size() > 1 &&
        std::none_of(args.begin(), args.end(), [](const Expr& a) { return a.is_list(); }))
      return all_different(args);
    check_lists(start, *function, args);
    // The later list is the one that is blamed, and repaired.
    if (op == Op::disjoint && args[0].field < args[1].field) std::swap(args[0], args[1]);
    const int places = args[0].places;
    if (op == Op::count) {
      const int both = std::max(places, args[1].places);
      for (Expr& arg : args) arg = with_places(std::move(arg), both);
    }
    Expr expr = apply_op(op == Op::min   ? Op::least_of
                         : op == Op::max ? Op::greatest_of
                         : op == Op::gcd ? Op::gcd_of
                                         : op,
                         std::move(args));
    expr.places = op <= Op::sum ? places : 0;
    return expr;
  }

  void check_lists(const Scanner& start, const Function& function,
                   const std::vector<Expr>& args) const {
    const Op op = function.op;
    const std::string name(function.name);
    const std::size_t lists = op == Op::count ? 1 : op == Op::reachable ? 2 : args.size();
    const bool looks_up = op == Op::disjoint || op == Op::among;
    for (std::size_t i = 0; i < args.size(); ++i) {
      if (i >= lists && args[i].is_list())
        start.fail(op == Op::count ? "count needs one value to look for"
                                   : "reachable needs a vertex or two after the edges");
      if (i >= lists) continue;
      if (op == Op::balanced) require_string(start, name, args[i]);
      if (!args[i].is_list())
        start.fail(name + " needs a list: it must stand after the repeat, not inside it");
      if (op >= Op::disjoint && args[i].op != Op::field)
        start.fail(name + " needs the names of two fields");
      if (op == Op::gcd || op == Op::len || op == Op::count || op > Op::among)
        refuse_big_list(args[i]);
      if (!looks_up) require_side_by_side(args[0], args[i], op == Op::distinct);
    }
    if (!looks_up) return;
    const bool has_strings =
        shape_.is_list_of_strings(args[0]) || shape_.is_list_of_strings(args[1]);
    const Node& first = shape_[args[0].field];
    const Node& second = shape_[args[1].field];
    if (args[0].is_big != args[1].is_big || first.type != second.type ||
        first.places != second.places || first.words != second.words ||
        (has_strings && shape_.is_text(args[0]) != shape_.is_text(args[1])))
      start.fail(first.text + " and " + second.text + " hold different kinds of value");
  }

  // Builds a call of abs or prime, or of min, max, sum or gcd on several numbers.
  Expr of_numbers(const Scanner& start, Op op, std::vector<Expr> args) {
    if (op == Op::abs || op == Op::prime) {
      refuse_big_list(args[0]);
      if (op == Op::prime && (args[0].is_big || args[0].places > 0))
        start.fail("prime needs a whole number below 2^63");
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
  // The names of the indexes of the enclosing quantifiers, the outermost first.
  std::vector<std::string> variables_;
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
