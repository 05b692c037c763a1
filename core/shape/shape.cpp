#include "core/shape/shape.h"

#include <algorithm>

#include "core/shape/analysis.h"
#include "core/shape/parser.h"

namespace sharkfuzz {

Shape Shape::parse(std::string_view text) {
  Shape shape = parse_nodes(text);
  shape.source = text;
  analyse(shape);
  return shape;
}

NodeId Shape::repeat_round(NodeId id) const {
  do {
    id = nodes[id].parent;
  } while (id != kNoNode && nodes[id].kind != Node::Kind::repeat);
  return id;
}

bool Shape::compares_strings(const Expr& test) const {
  const auto has_strings = [&](const Expr& arg) { return is_list_of_strings(arg); };
  return test.op == Op::balanced || test.op == Op::matches ||
         (test.op >= Op::distinct && test.op <= Op::among &&
          std::any_of(test.args.begin(), test.args.end(), has_strings));
}

NodeId Shape::item_after(NodeId repeat) const {
  NodeId next = nodes[repeat].end;
  if (next == nodes[nodes[repeat].parent].end) return kNoNode;
  while (nodes[next].kind == Node::Kind::repeat || nodes[next].is_length()) ++next;
  return nodes[next].kind == Node::Kind::line_end ? kNoNode : next;
}

std::string spelling(const Node& field, Number value) {
  if (field.type == Node::Type::character) return {static_cast<char>(value)};
  if (field.type == Node::Type::word) return field.words.at(value);
  std::string digits = std::to_string(gap(value, 0));
  if (const auto places = static_cast<std::size_t>(field.places); places > 0) {
    if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
    digits.insert(digits.size() - places, ".");
  }
  if (const auto least = static_cast<std::size_t>(field.padding); digits.size() < least)
    digits.insert(0, least - digits.size(), '0');
  return value < 0 ? "-" + digits : digits;
}

std::string describe_allowed(const Node& field, const Allowed& allowed) {
  const bool is_character = field.type == Node::Type::character;
  const auto shown = [&](Number value) {
    return is_character ? "'" + spelling(field, value) + "'" : spelling(field, value);
  };
  std::vector<std::string> choices = field.words;
  if (field.type != Node::Type::word) {
    for (const Span part : allowed.ranges())
      choices.push_back(part.low == part.high ? shown(part.low)
                                              : shown(part.low) + ".." + shown(part.high));
  }
  std::string text = choices[0];
  for (std::size_t i = 1; i < choices.size(); ++i)
    text += (i + 1 == choices.size() ? " or " : ", ") + choices[i];
  return text;
}

std::vector<FieldLimit> limits_of(const Shape& shape) {
  std::vector<FieldLimit> limits;
  for (NodeId id = 0; id < shape.size(); ++id) {
    const Node& node = shape[id];
    if (!node.is_field() || (node.is_length() && shape[id + 1].is_big_number())) continue;
    const bool is_big = shape.is_big_digit(id);
    const Allowed& extent = is_big ? shape[node.parent].extent : node.extent;
    const Span first = extent.ranges().front();
    limits.push_back({node.text, first.low, first.high,
                      is_big ? shape[node.parent].text : describe_allowed(node, extent)});
  }
  return limits;
}

NodeId branch_of(const Shape& shape, NodeId either, Number choice) {
  NodeId branch = either + 1;
  for (; choice > 0; --choice) branch = shape[branch].end;
  return branch;
}

}  // namespace sharkfuzz
