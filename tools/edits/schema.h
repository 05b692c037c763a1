#pragma once

// A schema is one C, C++ or Java source that holds many edits and picks one by number at run time,
// so that they are all compiled at once. It may behave slightly differently from a plainly edited
// source, so it only filters the edits. An edit that is reported is built again by itself.

#include <string>
#include <vector>

#include "tools/edits/edit.h"
#include "tools/source/outline.h"

namespace sharkfuzz {

struct Schema {
  std::string text;
  // For each edit's number, its index in the list that the schema was made from.
  std::vector<std::size_t> edits;
  // For each line, counted from 0, the numbers of the edits to blame for a compile error there.
  std::vector<std::vector<int>> owners;

  // Appends the text and a line end. The edits with these numbers own the new lines.
  void add_lines(std::string_view lines, const std::vector<int>& numbers = {});
};

// The expression with which a schema reads the number of the chosen edit.
std::string_view choice_in(Syntax syntax);

// A schema that switches between edits at each statement, condition or initial value. It leaves out
// the edits that cannot be switched at run time, such as those of a type or an array's size.
Schema switching_schema(const SourceOutline& code, const std::vector<SourceEdit>& edits);

// A schema with a whole copy of the source for each edit, so it suits only a few. It is not for C,
// which has no namespaces. `entry` is the source's Java main class. The schema's is kCopiesEntry.
Schema copying_schema(const SourceOutline& code, const std::vector<SourceEdit>& edits,
                      std::string_view entry);
inline constexpr std::string_view kCopiesEntry = "SharkfuzzCopies";

}  // namespace sharkfuzz
