#pragma once

// Reads the layout of an input off some examples: which numbers count rows or items, and which
// words belong to one field. It says nothing about the values that a field may take.

#include <optional>
#include <string>
#include <vector>

#include "tools/folder/word_edits.h"

namespace sharkfuzz {

struct SampleLayout {
  // An index into `fields`.
  using FieldId = std::size_t;

  struct Spot {
    std::size_t sample;
    std::size_t line;
    std::size_t word;
  };
  // A number of rows or items, such as N or N - 1.
  struct Count {
    FieldId field;
    int offset = 0;
  };
  struct Field {
    std::vector<Spot> spots;
    // Set if the field is a list along its line.
    std::optional<Count> count;
  };
  struct Row {
    // The first word, if it tells this kind of row from the others of its block.
    std::string literal;
    std::vector<FieldId> fields;
  };
  // One line, or as many as `rows` says, each of one of the `kinds`.
  struct Block {
    std::optional<Count> rows;
    std::vector<Row> kinds;
  };

  std::vector<Field> fields;
  std::vector<Block> blocks;
  // The whole numbers that each sample has once, so that `spots` has one for each sample.
  std::vector<FieldId> scalars;

  bool is_a_count(FieldId id) const;
};

// Up to `most` layouts that fit all the samples, the simplest first.
std::vector<SampleLayout> layouts_of(const std::vector<Lines>& samples, std::size_t most);

}  // namespace sharkfuzz
