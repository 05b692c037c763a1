#include "tools/feedback/grown_patterns.h"

#include <algorithm>

#include "core/shape/scope.h"

namespace sharkfuzz {
namespace {

// Maps a value of the pattern to the long column. A label keeps its place between the bounds, so
// that the last vertex is still the last.
Wide rescaled(Wide value, const InputColumn& from, const InputColumn& to) {
  const Wide range = Wide{from.bounds.high} - from.bounds.low;
  if (from.kind != InputColumn::Kind::label || range == 0) return value;
  return to.bounds.low + (value - from.bounds.low) * (Wide{to.bounds.high} - to.bounds.low) / range;
}

// How much each copy of a chained pattern is above the one before. Copies of a graph share a
// vertex, and a number's copies rise by no more than its bounds allow.
Wide rise_of(const InputColumn& pattern, const InputColumn& column) {
  if (pattern.kind == InputColumn::Kind::label)
    return Wide{pattern.bounds.high} - pattern.bounds.low;
  if (pattern.kind == InputColumn::Kind::letter) return 0;
  const auto [least, greatest] = std::ranges::minmax(pattern.values);
  const Wide copies = std::ssize(column.values) / std::ssize(pattern.values) + 1;
  return std::min(Wide{greatest} - least, (Wide{column.bounds.high} - greatest) / copies);
}

void grow_column(const InputColumn& pattern, Growing way, InputColumn& column) {
  const Number count = std::ssize(pattern.values);
  const Number length = std::ssize(column.values);
  const Wide rise = way == Growing::chained ? rise_of(pattern, column) : 0;
  const bool is_tiled = way == Growing::chained || way == Growing::repeated;
  for (Number place = 0; place < length; ++place) {
    const Number source = is_tiled ? place % count : place * count / length;
    Wide value = pattern.values[source] + rise * (place / count);
    if (!is_tiled) value = rescaled(value, pattern, column);
    if (way == Growing::interpolated && source + 1 < count)
      value += (rescaled(pattern.values[source + 1], pattern, column) - value) *
               (place * count % length) / length;
    column.values[place] = to_number(value);
  }
}

}  // namespace

bool grow_pattern(const InputColumns& pattern, Growing way, InputColumns& columns) {
  bool has_grown = false;
  for (std::size_t field = 0; field < std::min(pattern.size(), columns.size()); ++field) {
    if (columns[field].kind == InputColumn::Kind::size || pattern[field].values.empty()) continue;
    const bool is_longer = columns[field].values.size() > pattern[field].values.size();
    has_grown = has_grown || is_longer;
    grow_column(pattern[field], is_longer ? way : Growing::stretched, columns[field]);
  }
  return has_grown;
}

}  // namespace sharkfuzz
