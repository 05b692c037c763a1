#include "core/shape/analysis.h"

#include <algorithm>

#include "core/shape/estimate.h"

namespace sharkfuzz {
namespace {

using Kind = Node::Kind;

void analyse_field(Node& field, Scope& nothing_read, NodeId id) {
  for (const Bounds& bounds : field.bounds) {
    if (!bounds.low.is_constant() || !bounds.high.is_constant()) {
      field.scope = std::max({field.scope, bounds.low.scope, bounds.high.scope});
      continue;
    }
    try {
      if (nothing_read.evaluate(bounds.low) < kLeastNumber ||
          nothing_read.evaluate(bounds.high) > kGreatestNumber)
        throw ShapeError(field.position, "the bounds of " + field.text + " do not fit in 64 bits");
    } catch (const Undefined&) {
      throw ShapeError(field.position, "the bounds of " + field.text + " cannot be worked out");
    }
  }
  field.extent = Estimator(nothing_read, 0).allowed(id);
  if (field.type == Node::Type::character &&
      (field.extent.low < ' ' || field.extent.high > '~' || field.places > 0))
    throw ShapeError(field.position, "a character must be printable ASCII");
  if (field.extent.is_empty())
    throw ShapeError(field.position,
                     field.text + " can have no value: its least is above its greatest");
}

// The literals of the line that starts at `first`, up to the first item that may not be one word.
std::vector<Tell> tells_from(const Shape& shape, NodeId first) {
  std::vector<Tell> tells;
  for (NodeId id = first; id < shape.size(); ++id) {
    const Node& node = shape[id];
    const bool is_word = node.is_field() && !node.is_length() &&
                         !(node.type == Node::Type::character && node.extent.allows(' '));
    if (node.kind == Kind::literal)
      tells.push_back({static_cast<std::size_t>(id - first), node.text});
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

void analyse_open_repeat(Shape& shape, NodeId id) {
  Node& repeat = shape.nodes[id];
  NodeId next = repeat.end;
  const NodeId block_end = shape[repeat.parent].end;
  while (next < block_end && shape[next].kind == Kind::condition) ++next;
  if (repeat.rounds != Node::Rounds::lines) {
    const bool is_word = repeat.rounds == Node::Rounds::characters &&
                         shape[id - 1].extent.low > 0 && !shape[id + 1].extent.allows(' ');
    if (!is_word && (next == block_end || shape[next].kind != Kind::line_end))
      throw ShapeError(repeat.position,
                       "nothing shows where this ends, so it must be the last thing on its line");
    // A reader can miss a round that is empty, or a string that starts with a space.
    shape.may_be_ambiguous =
        shape.may_be_ambiguous || repeat.end > id + 2 ||
        (shape[id + 1].type == Node::Type::character && shape[id + 1].extent.allows(' '));
    return;
  }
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
  if (repeat.is_open) analyse_open_repeat(shape, id);
}

}  // namespace

void analyse(Shape& shape) {
  Value empty;
  Scope nothing_read(shape, empty);
  for (NodeId id = 0; id < shape.size(); ++id) {
    if (shape[id].is_field()) analyse_field(shape.nodes[id], nothing_read, id);
  }
  for (NodeId id = 0; id < shape.size(); ++id) {
    if (shape[id].kind == Kind::repeat) analyse_repeat(shape, id);
    if (shape[id].kind == Kind::either) analyse_either(shape, id);
  }
}

}  // namespace sharkfuzz
