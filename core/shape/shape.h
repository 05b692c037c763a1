#pragma once

// A shape describes a problem's valid inputs, in the language of docs/shapes.md. Exported
// validators are made from core/shape, so all of it but the lenient reader keeps to standard C++17.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/shape/allowed.h"
#include "core/shape/input_error.h"

namespace sharkfuzz {

inline constexpr std::size_t kLargestInput = std::size_t{64} << 20U;
inline constexpr std::size_t kLongestShape = std::size_t{64} << 10U;
inline constexpr std::size_t kMostShapeNodes = 2000;
inline constexpr int kDeepestShape = 12;

struct Bounds {
  Expr low;
  Expr high;
};

// A literal that a line must have as its word number `word`, counted from 0.
struct Tell {
  std::size_t word;
  std::string text;
  // Whether something may be glued to the literal, so that it is only the start of the word.
  bool is_prefix = false;

  bool fits(std::string_view found) const {
    return (is_prefix ? found.substr(0, text.size()) : found) == text;
  }
};

// A shape is a tree of a few kinds of node. An array is a repeat within a line, and a grid is a
// repeat of such lines. An *open* repeat has no count in the input, and gets a hidden length field.
// A *big number*, which is one beyond 64 bits, is an open repeat of digits that has `bounds`.
struct Node {
  enum class Kind { field, literal, line_end, condition, repeat, either, branch };
  enum class Type { number, character, word, length };
  // Whether each round of a repeat is made of lines, of words on one line, or of one character.
  enum class Rounds { lines, words, characters };

  Kind kind = Kind::branch;
  // The enclosing block. The root is node 0, which is a branch.
  NodeId parent = kNoNode;
  // The node's descendants directly follow it, and this is the first node after them.
  NodeId end = 0;
  Position position;
  // A field's name, a literal, or a condition or a big number's bounds as they were written.
  std::string text;
  // Whether this follows the item before it with no space between them.
  bool is_glued = false;
  // Whether the node is in a line that has glued text or a separator, or holds such a line.
  bool has_glue = false;

  Type type = Type::number;
  std::vector<Bounds> bounds;
  int places = 0;
  // A number with fewer digits than this is written with leading zeros.
  int padding = 0;
  std::vector<std::string> words;
  // The values that a field may take in any input.
  Allowed extent;
  // A field's bounds are fixed during a round of this block. It is kNoNode if they never change.
  NodeId scope = kNoNode;

  // A repeat's count, or a condition.
  Expr expr;
  Rounds rounds = Rounds::lines;
  // The name of a repeat's index, if it has one.
  std::string index;
  // The text between the rounds of a repeat of words, unless that is a space.
  std::optional<std::string> separator;
  // Whether the input gives no count for this repeat. Its length field is then the node before it.
  bool is_open = false;
  // Whether a repeat holds no block or condition and has fixed bounds, so one tight loop does it.
  bool is_table = false;
  // Whether some expression uses a field of this block as a list.
  bool is_listed = false;
  // The literals that identify a branch's line, or that end an open repeat.
  std::vector<Tell> tells;

  bool is_field() const { return kind == Kind::field; }
  bool is_length() const { return is_field() && type == Type::length; }
  bool is_big_number() const { return kind == Kind::repeat && !bounds.empty(); }
};

struct Shape {
  // Throws ShapeError.
  static Shape parse(std::string_view text);

  // The text that the shape was parsed from.
  std::string source;
  // The nodes, in the order in which they appear in an input.
  std::vector<Node> nodes;
  // Whether data can look like a literal that means something else.
  bool may_be_ambiguous = false;

  const Node& operator[](NodeId id) const { return nodes[id]; }
  NodeId size() const { return static_cast<NodeId>(nodes.size()); }
  // The innermost repeat that encloses a node, or kNoNode.
  NodeId repeat_round(NodeId id) const;
  // Whether a field holds the digits of a big number.
  bool is_big_digit(NodeId field) const { return nodes[nodes[field].parent].is_big_number(); }
  // Whether an expression names one string, or a list of strings. Big numbers count as strings.
  bool is_text(const Expr& expr) const {
    return expr.op == Op::field && expr.is_list() &&
           nodes[nodes[expr.field].parent].rounds == Node::Rounds::characters;
  }
  bool is_list_of_strings(const Expr& expr) const {
    return is_text(expr) && expr.list != nodes[expr.field].parent;
  }
  // Whether a condition on lists, such as distinct(w), is about whole strings and not letters.
  bool compares_strings(const Expr& test) const;
  // The field or literal that follows a repeat on its line, or kNoNode if the line ends there.
  NodeId item_after(NodeId repeat) const;
};

// One input. Each node has a column: all the values of a field in the order of the input, how many
// rounds a repeat had each time, or which branches an `either` took.
struct Value {
  using Column = std::vector<Number>;

  std::vector<Column> columns;

  Column& operator[](NodeId id) { return columns[id]; }
  const Column& operator[](NodeId id) const { return columns[id]; }
  friend bool operator==(const Value& a, const Value& b) { return a.columns == b.columns; }
};

// Formats a value as it is written in an input.
std::string spelling(const Node& field, Number value);
// Returns a text such as "0..6 or 9".
std::string describe_allowed(const Node& field, const Allowed& allowed);
// A field's limits, as a statement gives them. `least` and `most` cover only its first range,
// and stop at 64 bits.
struct FieldLimit {
  std::string name;
  Number least;
  Number most;
  std::string allowed;
};
std::vector<FieldLimit> limits_of(const Shape& shape);

// The node of an either's branch number `choice`.
NodeId branch_of(const Shape& shape, NodeId either, Number choice);

}  // namespace sharkfuzz
