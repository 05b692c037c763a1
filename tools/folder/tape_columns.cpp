#include "tools/folder/tape_columns.h"

#include <algorithm>

namespace sharkfuzz {
namespace {

InputColumn::Kind kind_of_place(const backwards::ReadPlace& place) {
  using enum backwards::ReadPlace::Kind;
  if (place.is_text()) return InputColumn::Kind::letter;
  if (place.is_size || !place.is_examined || place.kind == length || place.kind == goes_on)
    return InputColumn::Kind::size;
  return place.label_of != 0 ? InputColumn::Kind::label : InputColumn::Kind::number;
}

}  // namespace

InputColumns columns_of_run(const backwards::Model& model, const backwards::ValidatorRun& run) {
  InputColumns columns(model.places.size());
  for (std::size_t at = 0; at < run.draws.size(); ++at) {
    const backwards::Draw& draw = run.draws[at];
    InputColumn& column = columns[draw.place];
    const Span bounds = run.bounds_of(at);
    if (column.values.empty()) column = {kind_of_place(model.places[draw.place]), bounds};
    column.bounds = {std::min(column.bounds.low, bounds.low),
                     std::max(column.bounds.high, bounds.high)};
    column.values.push_back(draw.value);
    if (!draw.is_letter) continue;
    if (!run.draws[at - 1].is_letter) column.lengths.push_back(0);
    ++column.lengths.back();
  }
  return columns;
}

backwards::Tape with_columns(backwards::Tape tape, const InputColumns& columns) {
  std::vector<std::size_t> taken(columns.size());
  for (backwards::Draw& draw : tape) draw.value = columns[draw.place].values[taken[draw.place]++];
  return tape;
}

}  // namespace sharkfuzz
