#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/wording.h"
#include "tools/drafting/rules.h"

namespace sharkfuzz::drafting {

struct ShapeText {
  // The lines, each with the words that it came from as a comment.
  std::string text;
  // What the statement does not say, and the samples had to.
  std::vector<Phrase> guesses;
};

// Returns nothing if the shape language cannot say one of the rules.
std::optional<ShapeText> write_shape(const Claims& claims, const Fields& fields,
                                     const std::vector<Rule>& rules, Locale locale);

// A sentence on one line, cut short if it is too long for a comment.
std::string as_comment(std::string_view sentence);

}  // namespace sharkfuzz::drafting
