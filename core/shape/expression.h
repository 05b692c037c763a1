#pragma once

#include <limits>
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
  equal,
  unequal,
  less,
  at_most,
  logical_and,
  logical_or,
  logical_not,
  // These take whole lists.
  sum,
  len,
  count,
  least_of,
  greatest_of,
  distinct,
  sorted,
  increasing,
  tree,
  connected,
  simple,
  acyclic,
};

constexpr bool takes_lists(Op op) { return op >= Op::sum; }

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

  bool is_list() const { return list != kNoNode; }
  bool is_constant() const { return last == kNoNode; }
};

inline Expr constant(Number number) {
  Expr expr;
  expr.number = number;
  return expr;
}

// Builds an Expr, and derives all its other members from the arguments, except `places`.
Expr apply_op(Op op, std::vector<Expr> args);

// Appends each subexpression that names a field, including `expr` itself.
void collect_fields(const Expr& expr, std::vector<const Expr*>& fields);

// Arithmetic saturates at this size. It is far beyond any Number, so results still compare rightly.
inline constexpr Wide kHuge = Wide{1} << 125U;

// Thrown on a division by zero, a negative exponent, or an index outside its list.
struct Undefined {};

// Applies an operation from `add` to `logical_not`. Division rounds down. Throws Undefined.
Wide calculate(Op op, Wide a, Wide b);

}  // namespace sharkfuzz
