#pragma once

#include <optional>
#include <string>

#include "core/shape/shape.h"

namespace sharkfuzz {

struct PastedInput {
  Value value;
  // The title line above the data, if one was skipped.
  std::optional<std::string> title;
};

// Reads an input as people paste it from web pages, spreadsheets and Windows shells. Lines must
// have the right length, unless the whole input is on one. Throws InputError.
PastedInput read_leniently(const Shape& shape, const std::string& bytes);

}  // namespace sharkfuzz
