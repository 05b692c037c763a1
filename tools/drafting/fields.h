#pragma once

#include <vector>

#include "tools/drafting/layout.h"

namespace sharkfuzz::drafting {

enum class FieldType { whole, decimal, character, string };

// A layout, with what its fields are.
struct Fields {
  Fields(Layout of, const Claims& claims, const std::vector<SampleLines>& samples);

  Layout layout;
  Observation seen;
  std::vector<FieldType> types;

  bool is_text(FieldId id) const { return types[id] >= FieldType::character; }
  // The repeats that give a field several values within one test case.
  std::vector<StepId> rows_of(FieldId id) const;
  bool has_many_values(FieldId id) const {
    return layout.fields[id].form == Layout::Form::list || !rows_of(id).empty();
  }
};

}  // namespace sharkfuzz::drafting
