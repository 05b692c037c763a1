#pragma once

// What Habits needs to know about one field. It can come from a shape or from a validator.

#include <optional>
#include <vector>

#include "core/shape/shape.h"

namespace sharkfuzz {

struct FieldTraits {
  // A branch is a choice that has no value of its own in the input.
  enum class Kind { none, branch, number, other };

  Kind kind = Kind::none;
  bool is_size = false;
  // The input's length grows as this size to the power of `degree`.
  int degree = 0;
  // Whether the field's bounds depend on another field.
  bool is_bounded = false;
  // Whether the sum of the field's values has a limit.
  bool has_total = false;
  // Whether it counts the rounds among which such a limit is shared out.
  bool counts_shares = false;
  bool is_in_list = false;
  bool is_grid = false;
  // Whether the field is a label: an index up to some size, such as a row or a vertex.
  bool is_label = false;
  // Whether the label goes up to its own place in the list, as a vertex's parent does.
  bool is_parent = false;
  // Whether this field and the next form a range, as in l:1..N r:l..N.
  bool starts_range = false;
  // The field's allowed values, less those that must be rare, such as the start of a maze.
  std::optional<Allowed> common;

  // Only the hard families look at the rest. `extent` has the values of the field in any input.
  Allowed extent;
  // The values that must be rare, in the order in which the conditions name them.
  std::vector<Number> rare;
  // The size that bounds a label, and the size that counts the rows of the field's list.
  NodeId label_of = kNoNode;
  NodeId length = kNoNode;
  bool is_letter = false;
  bool is_distinct = false;
  // Whether a condition says that the field is at most the next one.
  bool is_below_next = false;
  // Whether a condition says that the field is an end of a graph's edges.
  bool is_edge_end = false;

  bool is_field() const { return kind >= Kind::number; }
};

struct Outline {
  std::vector<FieldTraits> fields;
  std::vector<NodeId> sizes;

  const FieldTraits& operator[](NodeId id) const { return fields[id]; }
  NodeId size() const { return static_cast<NodeId>(fields.size()); }
  // Whether a field and the next are drawn side by side, as the two ends of an edge are.
  bool shares_row_with_next(NodeId id) const {
    return id >= 0 && id + 1 < size() && fields[id].is_field() && fields[id + 1].is_field() &&
           fields[id].is_in_list == fields[id + 1].is_in_list &&
           fields[id].length == fields[id + 1].length;
  }
};

}  // namespace sharkfuzz
