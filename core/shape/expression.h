#pragma once

#include <limits>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace sharkfuzz {

// A field's value. A decimal is scaled to a whole number, a character is its code, and a word is
// its index in the field's list of words.
using Number = long long;
// Sums and products of numbers need more bits than a number has.
// NOLINTNEXTLINE(modernize-use-using): an alias cannot be marked as an extension.
__extension__ typedef __int128 Wide;

inline constexpr Number kLeastNumber = std::numeric_limits<Number>::min();
inline constexpr Number kGreatestNumber = std::numeric_limits<Number>::max();

// The index of a node in Shape::nodes.
using NodeId = int;
inline constexpr NodeId kNoNode = -1;

enum class Op {
  // `element` is a[i] or g[r][c]. Its arguments are the list and then the indexes.
  constant,
  field,
  element,
  // The number of the current round of the repeat `field`.
  index,
  // The index of an enclosing `all` or `any`. `number` says how many others enclose that one.
  variable,
  big_constant,
  // A big number. Its arguments are its digits and, if it is one of a list, its index.
  big_field,
  // Given a list, these operations work on each of its values in turn.
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  abs,
  min,
  max,
  gcd,
  equal,
  unequal,
  less,
  at_most,
  logical_and,
  logical_or,
  logical_not,
  prime,
  // Whether some string of this length matches `pattern`. Only implied conditions use it.
  fits_length,
  // The quantifiers. Their arguments are the first index, the last index and the condition.
  all,
  any,
  // These take whole lists.
  sum,
  len,
  count,
  least_of,
  greatest_of,
  gcd_of,
  distinct,
  sorted,
  increasing,
  decreasing,
  // These two look each item of the first list up in the second.
  disjoint,
  among,
  balanced,
  matches,
  convex,
  polygon,
  // These take the edges of a graph. `reachable` also takes a start, and perhaps a goal.
  tree,
  connected,
  simple,
  acyclic,
  bipartite,
  reachable,
};

constexpr bool takes_lists(Op op) { return op >= Op::sum; }
constexpr bool is_arithmetic(Op op) { return op >= Op::add && op < Op::equal; }
constexpr bool is_comparison(Op op) { return op >= Op::equal && op <= Op::at_most; }
constexpr bool is_quantifier(Op op) { return op == Op::all || op == Op::any; }
// Whether the result is true or false.
constexpr bool is_test(Op op) { return (op >= Op::equal && op <= Op::any) || op >= Op::distinct; }

// How many quantifiers may enclose one another.
inline constexpr int kMostVariables = 6;

class BigInt;
class WordPattern;

struct Expr {
  Op op = Op::constant;
  Number number = 0;
  std::vector<Expr> args;
  // The field that the expression names. For arithmetic on lists, this is one of the lists' fields.
  NodeId field = kNoNode;
  // For a list, the block that it is gathered from: the outermost that has ended since the field.
  NodeId list = kNoNode;
  // The expression keeps its value throughout one round of this block.
  NodeId scope = 0;
  // The last node that must be read before the expression can be evaluated.
  NodeId last = kNoNode;
  // The number of decimal places.
  int places = 0;
  // The outermost variable that it uses and does not bind, or kMostVariables if there is none.
  int free_variable = kMostVariables;
  // Whether it must be worked out with BigInt. For a field, whether it is a list of big numbers.
  bool is_big = false;
  // The name of a quantifier's variable.
  std::string name;
  std::shared_ptr<const BigInt> big;
  std::shared_ptr<const WordPattern> pattern;

  bool is_list() const { return list != kNoNode; }
  bool uses_a_variable() const { return free_variable < kMostVariables; }
  bool is_constant() const { return last == kNoNode && !uses_a_variable(); }
};

inline Expr constant(Number number) {
  Expr expr;
  expr.number = number;
  return expr;
}

// Builds an Expr, and derives all its other members from the arguments, except `places`.
Expr apply_op(Op op, std::vector<Expr> args);

Expr variable(int number);
// Builds an `all` or an `any` whose variable has this number.
Expr quantified(Op op, int number, Expr first, Expr last, Expr condition);

// Whether `test` is true of some subexpression, or of `expr` itself.
template <class Test>
bool has_part(const Expr& expr, Test test) {
  bool found = test(expr);
  for (const Expr& arg : expr.args) found = found || has_part(arg, test);
  return found;
}

// Appends each subexpression that names a field, including `expr` itself.
void collect_fields(const Expr& expr, std::vector<const Expr*>& fields);

// Arithmetic saturates at this size. It is far beyond any Number, so results still compare rightly.
inline constexpr Wide kHuge = Wide{1} << 125U;

// Whether a result may stand for a greater one, as that of 2^200 - 1 does.
constexpr bool is_saturated(Wide value) { return value > kHuge / 2 || value < -kHuge / 2; }
// Whether an operation may go wrong if those of its operands have saturated, as 2^200 % 10 does.
constexpr bool needs_all_digits(Op op, bool first, bool second) {
  return op == Op::divide || op == Op::remainder || op == Op::gcd
             ? first || second
             : first && second && (op == Op::add || op == Op::subtract || is_comparison(op));
}

// Thrown on a division by zero, a negative exponent, or an index outside its list.
struct Undefined {};
// Thrown in place of a calculation that would take many seconds.
struct TooCostly {};

// Applies an operation from `add` to `prime`. Division rounds down. Throws Undefined.
Wide calculate(Op op, Wide a, Wide b);

}  // namespace sharkfuzz
