#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/shape/allowed.h"
#include "tools/folder/guessing/sample_layout.h"

namespace sharkfuzz {

// A layout with bounds and conditions, which can be written as a shape.
struct ShapeDraft {
  struct Field {
    enum class Kind { number, string, choice };

    Kind kind = Kind::number;
    // For a number its values, and for a string its lengths.
    Span bounds;
    // An earlier field that takes the place of the upper bound, or gives a string's exact length.
    std::optional<SampleLayout::Count> tied_to;
    int decimals = 0;
    std::set<char> letters;
    std::set<std::string> choices;
  };
  struct Condition {
    std::size_t block;
    // Whether it is about each row of the block, and not about the block as a whole.
    bool is_of_each_row;
    std::string text;
  };

  // A field that has many values in each of many rows, as a grid has.
  struct Area {
    Span rows;
    Span columns;
    // The start of a condition on how many values there are in all.
    Condition total;
  };

  SampleLayout layout;
  std::vector<Field> fields;
  std::vector<Condition> conditions;
  // Whether the statement may well allow larger inputs than this does.
  bool may_fall_short = false;

  // Whether a field says how many rows, items or letters there are.
  bool is_size(SampleLayout::FieldId id) const;
  std::vector<Area> areas() const;
  std::string text() const;
  // The conditions that inputs of this layout often have. The stronger of two comes first.
  std::vector<Condition> usual_conditions() const;
};

}  // namespace sharkfuzz
