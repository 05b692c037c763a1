#pragma once

#include <string>
#include <string_view>

namespace sharkfuzz {

// A small change within one line of a source.
struct SourceEdit {
  enum class Kind {
    comparison,
    arithmetic,
    logic,
    constant,
    off_by_one,
    name,
    swap,
    twin,
    text,
    wider_type,
    narrowing,
    wrapping,
    dropped_part,
    indent,
    deleted_line,
  };

  Kind kind = Kind::constant;
  // Lines are counted from 1.
  int line = 0;
  // The bytes of the source from `begin` up to `end` are replaced by `text`.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;
  // How rarely people need an edit like this one. The commonest edits have 0.
  int rarity = 0;

  std::string applied_to(std::string_view source) const;
  // The whole edited line, without its line end. A deleted line is empty after the edit.
  std::string line_before(std::string_view source) const;
  std::string line_after(std::string_view source) const;
};

}  // namespace sharkfuzz
