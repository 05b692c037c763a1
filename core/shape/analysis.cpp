#include "core/shape/analysis.h"

#include <algorithm>
#include <cmath>

#include "core/shape/estimate.h"

namespace sharkfuzz {
namespace {

using Kind = Node::Kind;

bool fits_64_bits(Interval values) {
  return values.low >= kLeastNumber && values.high <= kGreatestNumber;
}

// Derives `scope` and `extent` for the fields and big numbers.
void derive_extents(Shape& shape, Scope& nothing_read) {
  for (NodeId id = 0; id < shape.size(); ++id) {
    Node& node = shape.nodes[id];
    for (const Bounds& bounds : node.bounds) {
      if (!bounds.low.is_constant() || !bounds.high.is_constant())
        node.scope = std::max({node.scope, bounds.low.scope, bounds.high.scope});
    }
    if (!node.bounds.empty()) node.extent = Estimator(nothing_read, 0).allowed(id);
  }
}

// An upper bound on the decimal logarithm of an expression's size.
double digits_of(const Shape& shape, Estimator& estimator, const Expr& expr) {
  // No input has room for a list of 10^8 values.
  constexpr double kDigitsOfALength = 8;
  const Interval values = estimator.of(expr);
  if (!is_saturated(values.low) && !is_saturated(values.high))
    return std::log10(static_cast<double>(std::max({-values.low, values.high, Wide{1}})));
  if (expr.op == Op::big_constant) return static_cast<double>(expr.big->digits());
  if (expr.op == Op::field)
    return static_cast<double>(shape[shape[expr.field].parent - 1].extent.high);
  const double first = digits_of(shape, estimator, expr.args[0]);
  if (expr.op == Op::sum) return first + kDigitsOfALength;
  if (expr.op == Op::power) return first * static_cast<double>(estimator.of(expr.args[1]).high);
  if (!is_arithmetic(expr.op) || expr.op == Op::abs || expr.op == Op::divide) return first;
  const double second = digits_of(shape, estimator, expr.args[1]);
  if (expr.op == Op::multiply) return first + second;
  return std::max(first, second) + (expr.op <= Op::subtract ? std::log10(2) : 0);
}

void check_bounds(const Node& node, const std::string& name, Scope& nothing_read) {
  bool may_have_a_value = node.is_big_number() ? node.scope != kNoNode : !node.extent.is_empty();
  for (const Bounds& bounds : node.bounds) {
    if (!bounds.low.is_constant() || !bounds.high.is_constant()) continue;
    try {
      const BigInt low = nothing_read.evaluate_big(bounds.low);
      const BigInt high = nothing_read.evaluate_big(bounds.high);
      may_have_a_value = may_have_a_value || !(high < low);
      if (!node.is_big_number() && !fits_64_bits({low.saturated(), high.saturated()}))
        throw ShapeError(node.position, "the bounds of " + name + " do not fit in 64 bits");
    } catch (const Undefined&) {
      throw ShapeError(node.position, "the bounds of " + name + " cannot be worked out");
    } catch (const TooCostly&) {
      throw ShapeError(node.position, kTooLargeANumber);
    }
  }
  if (node.type == Node::Type::character &&
      (node.extent.low < ' ' || node.extent.high > '~' || node.places > 0))
    throw ShapeError(node.position, "a character must be printable ASCII");
  if (!may_have_a_value)
    throw ShapeError(node.position, name + " can have no value: its least is above its greatest");
}

// Whether the item that starts at this node is glued to the one before it.
bool starts_glued(const Shape& shape, NodeId id) {
  return shape[shape[id].is_length() ? id + 1 : id].is_glued;
}

// The literals of the line that starts at `first`, up to the first item that may not be one word.
std::vector<Tell> tells_from(const Shape& shape, NodeId first) {
  std::vector<Tell> tells;
  for (NodeId id = first; id < shape.size(); ++id) {
    const Node& node = shape[id];
    const bool is_word = node.is_field() && !node.is_length() &&
                         !(node.type == Node::Type::character && node.extent.allows(' '));
    if (node.is_glued && id > first) break;
    if (node.kind == Kind::literal)
      tells.push_back(
          {static_cast<std::size_t>(id - first), node.text, starts_glued(shape, id + 1)});
    else if (!is_word)
      break;
  }
  return tells;
}

void analyse_either(Shape& shape, NodeId either) {
  for (NodeId branch = either + 1; branch < shape[either].end; branch = shape[branch].end) {
    const std::vector<Tell>& tells = shape.nodes[branch].tells = tells_from(shape, branch + 1);
    for (NodeId other = either + 1; other < branch; other = shape[other].end) {
      std::size_t same = 0;
      bool differ = false;
      for (const Tell& a : tells) {
        for (const Tell& b : shape[other].tells) {
          if (a.word == b.word && a.text == b.text) ++same;
          differ = differ || (a.word == b.word && a.text != b.text);
        }
      }
      if (same == tells.size() && same == shape[other].tells.size()) {
        throw ShapeError(shape[branch].position, "this cannot be told from line " +
                                                     std::to_string(shape[other].position.line) +
                                                     ": start each with a literal of its own");
      }
      shape.may_be_ambiguous = shape.may_be_ambiguous || !differ;
    }
  }
}

// Whether the text of a field or a literal may start with one of these characters.
bool may_start_with(const Node& item, const Allowed& letters) {
  if (item.kind == Kind::literal) return letters.allows(item.text[0]);
  for (char letter = ' '; letter <= '~'; ++letter) {
    const auto starts_word = [&](const std::string& word) { return word[0] == letter; };
    const bool may_be_first =
        item.type == Node::Type::character ? item.extent.allows(letter)
        : item.type == Node::Type::word
            ? std::any_of(item.words.begin(), item.words.end(), starts_word)
            : (letter >= '0' && letter <= '9') || (letter == '-' && item.extent.low < 0);
    if (may_be_first && letters.allows(letter)) return true;
  }
  return false;
}

bool string_shows_its_end(const Shape& shape, NodeId id) {
  const Allowed& letters = shape[id + 1].extent;
  const Node& parent = shape[shape[id].parent];
  if (const NodeId next = shape.item_after(id);
      next != kNoNode && starts_glued(shape, shape[id].end))
    return !may_start_with(shape[next], letters);
  if (shape[id].end == parent.end && parent.separator)
    return !parent.separator->empty() && !letters.allows(parent.separator->front());
  return shape[id - 1].extent.low > 0 && !letters.allows(' ');
}

// Whether a digit may follow a number with nothing between them.
bool may_touch_a_digit(const Shape& shape, NodeId number) {
  const Allowed digits{{'0', '9'}, {}};
  const auto starts_with_a_digit = [&](NodeId item) {
    while (shape[item].is_length() || shape[item].kind == Kind::repeat) ++item;
    return may_start_with(shape[item], digits);
  };
  for (NodeId id = number;; id = shape[id].parent) {
    const Node& parent = shape[shape[id].parent];
    for (NodeId next = shape[id].end; next < parent.end; next = shape[next].end) {
      if (shape[next].kind == Kind::line_end || !starts_glued(shape, next)) return false;
      if (starts_with_a_digit(next)) return true;
      // A string that may be empty lets the item after it touch the number.
      if (!shape[next].is_length() || shape[next].extent.low > 0) return false;
      ++next;
    }
    if (parent.separator && (parent.separator->empty() ? starts_with_a_digit(shape[id].parent)
                                                       : digits.allows(parent.separator->front())))
      return true;
  }
}

// Such a number can be read only if all its values are equally wide. Padding then marks its end.
void analyse_number_before_a_digit(Shape& shape, NodeId id) {
  Node& number = shape.nodes[id];
  const auto width_of = [&](Number value) {
    return std::max(number.padding, static_cast<int>(std::to_string(value).size()));
  };
  if (number.is_big_number() || number.extent.low < 0 ||
      width_of(number.extent.low) != width_of(number.extent.high))
    throw ShapeError(number.position,
                     "nothing shows where this number ends, since a digit may follow it. Give all "
                     "its values one width, as in 00..99");
  number.padding = width_of(number.extent.high);
}

// Analyses an open repeat within a line: a string, or a row of words.
void analyse_open_row(Shape& shape, NodeId id) {
  Node& repeat = shape.nodes[id];
  const NodeId next = shape.item_after(id);
  const bool is_string = repeat.rounds == Node::Rounds::characters;
  // A round of several fields may be ended by as many literals, as pairs are by 0 0.
  const NodeId most_literals = is_string || next != repeat.end ? 0
                               : repeat.has_glue               ? 1
                                                               : repeat.end - id - 1;
  for (NodeId at = 0; at < most_literals && next + at < shape[repeat.parent].end &&
                      shape[next + at].kind == Kind::literal;
       ++at)
    repeat.tells.push_back({static_cast<std::size_t>(at), shape[next + at].text});
  const bool shows_its_end =
      is_string ? string_shows_its_end(shape, id)
                : !repeat.tells.empty() || (repeat.separator && !repeat.separator->empty() &&
                                            shape[id - 1].extent.low > 0);
  if (!shows_its_end && (next != kNoNode || repeat.end == shape[repeat.parent].end))
    throw ShapeError(repeat.position,
                     is_string ? "nothing shows where this ends, so it must be the last thing on "
                                 "its line, or come before a character that it cannot have"
                               : "nothing shows where this ends, so it must be the last thing on "
                                 "its line, or come before a literal such as -1");
  // A reader can miss a round that is empty, or a string that starts with a space.
  shape.may_be_ambiguous =
      shape.may_be_ambiguous || repeat.end > id + 2 || !repeat.tells.empty() ||
      (shape[id + 1].type == Node::Type::character && shape[id + 1].extent.allows(' '));
}

void analyse_open_repeat(Shape& shape, NodeId id) {
  Node& repeat = shape.nodes[id];
  if (repeat.rounds != Node::Rounds::lines) return analyse_open_row(shape, id);
  NodeId next = repeat.end;
  const NodeId block_end = shape[repeat.parent].end;
  while (next < block_end && shape[next].kind == Kind::condition) ++next;
  if (next == shape.size() && repeat.parent == 0) return;
  repeat.tells = next < block_end ? tells_from(shape, next) : std::vector<Tell>{};
  const auto words = static_cast<NodeId>(repeat.tells.size());
  if (words == 0 || repeat.tells.back().word + 1 != repeat.tells.size() ||
      shape[next + words].kind != Kind::line_end)
    throw ShapeError(
        repeat.position,
        "a repeat with no count must come last, or before a line of literals such as END");
  shape.may_be_ambiguous = true;
}

void analyse_repeat(Shape& shape, NodeId id) {
  Node& repeat = shape.nodes[id];
  const auto first = shape.nodes.begin() + id + 1;
  const auto last = shape.nodes.begin() + repeat.end;
  if (std::all_of(first, last, [](const Node& node) { return node.kind == Kind::condition; }))
    throw ShapeError(repeat.position, "this block has no line of input");
  repeat.is_table = std::all_of(first, last, [&](const Node& node) {
    return node.kind <= Kind::line_end && node.scope != id;
  });
  if (repeat.is_open && !repeat.is_big_number()) analyse_open_repeat(shape, id);
}

}  // namespace

void analyse(Shape& shape) {
  Value empty;
  Scope nothing_read(shape, empty);
  derive_extents(shape, nothing_read);
  for (NodeId id = 0; id < shape.size(); ++id) {
    const Node& node = shape[id];
    if (!node.bounds.empty())
      check_bounds(node, shape[node.is_big_number() ? id + 1 : id].text, nothing_read);
    shape.may_be_ambiguous = shape.may_be_ambiguous || node.has_glue;
  }
  for (NodeId id = 0; id < shape.size(); ++id) {
    const Node& node = shape[id];
    const bool is_whole_number =
        node.is_big_number() ||
        (node.is_field() && node.type == Node::Type::number && node.places == 0);
    if (is_whole_number && node.has_glue && may_touch_a_digit(shape, id))
      analyse_number_before_a_digit(shape, id);
    if (shape[id].kind == Kind::repeat) analyse_repeat(shape, id);
    if (shape[id].kind == Kind::either) analyse_either(shape, id);
  }
}

const Allowed& extent_so_far(Shape& shape, NodeId field) {
  Value empty;
  Scope nothing_read(shape, empty);
  derive_extents(shape, nothing_read);
  return shape[field].extent;
}

// An estimate may be far too wide, as that of sum(a) often is. So a bound that depends on fields
// makes a big number only if it has one in it already, or has a power.
std::optional<Number> length_if_big(Shape& shape, const std::vector<Bounds>& bounds) {
  const auto may_be_big = [](const Expr& end) {
    return end.is_big || (end.is_constant() && end.op != Op::constant) ||
           has_part(end,
                    [](const Expr& part) { return part.op == Op::power && !part.is_constant(); });
  };
  const auto has_big_end = [&](const Bounds& each) {
    return may_be_big(each.low) || may_be_big(each.high);
  };
  if (std::none_of(bounds.begin(), bounds.end(), has_big_end)) return std::nullopt;
  Value empty;
  Scope nothing_read(shape, empty);
  derive_extents(shape, nothing_read);
  Estimator estimator(nothing_read, 0);
  bool is_big = false;
  double length = 1;
  for (const auto& [low, high] : bounds) {
    const Interval values{estimator.of(low).low, estimator.of(high).high};
    is_big = is_big || (may_be_big(low) && values.low < kLeastNumber) ||
             (may_be_big(high) && values.high > kGreatestNumber);
    for (const Expr* end : {&low, &high}) {
      // The logarithm gets a margin for rounding, unless it is a constant's exact count of digits.
      const double margin = end->op == Op::big_constant ? 0 : 1.001;
      const double sign = end == &low && values.low < 0 ? 1 : 0;
      length = std::max(length, digits_of(shape, estimator, *end) + margin + sign);
    }
  }
  // A power of plain fields may be far too long to work out. Such a bound stops at 64 bits.
  const bool has_big_part = std::any_of(bounds.begin(), bounds.end(), [](const Bounds& each) {
    return each.low.is_big || each.high.is_big;
  });
  if (!is_big || (!has_big_part && length > kMostPowerDigits)) return std::nullopt;
  return static_cast<Number>(std::min<double>(length, kMostBigDigits));
}

}  // namespace sharkfuzz
