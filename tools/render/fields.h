#pragma once

// Splits an input into the fields that its shape names, as plain data for the views to draw.

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "core/shape/shape.h"
#include "core/text.h"

namespace sharkfuzz {

struct Field {
  enum class Kind { literal, value, list, grid };
  static constexpr std::array<std::string_view, 4> kKindNames = {"literal", "value", "list",
                                                                 "grid"};

  Kind kind = Kind::value;
  // For a list of groups, this holds the names of the group's fields. It is empty for a literal.
  std::string name;
  // There is one row, unless the field is a grid. Only the first few rows and columns may be kept.
  std::vector<Words> rows;
  std::size_t row_count = 1;
  // The length of the longest row.
  std::size_t column_count = 1;
  bool has_characters = false;

  bool is_cut() const;
};

// One line of the input, or all the lines of a grid.
struct FieldLine {
  // The line's round in each enclosing repeat, counted from 1 and with the outermost first.
  std::vector<std::size_t> rounds;
  std::vector<Field> fields;
  // The line of the input at which this starts, counted from 0.
  std::size_t line = 0;
};

struct FieldLimits {
  std::size_t lines;
  std::size_t rows;
  std::size_t columns;
};

struct Fields {
  std::vector<FieldLine> lines;
  // The number of input lines that come after `lines`.
  std::size_t lines_left_out = 0;
};

Fields fields_in(const Shape& shape, const Value& value, const FieldLimits& limits);

}  // namespace sharkfuzz
