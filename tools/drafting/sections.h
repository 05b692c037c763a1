#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text.h"
#include "tools/drafting/page.h"

namespace sharkfuzz::drafting {

// An example as the page has it. A function's input is its arguments, as in `a = [1], k = 2`.
struct Example {
  std::string input;
  std::string answer;
};

// A page, sorted by its headings. All lines but the examples' are in plain notation.
struct Sections {
  explicit Sections(const Page& page);

  std::optional<std::string> title;
  Words story;
  Words input;
  Words constraints;
  Words output;
  // Notes, subtasks and the explanations of examples.
  Words notes;
  std::vector<Example> examples;
  // Every line that is not an example's, for the limits and the signature, which can be anywhere.
  std::string all;
  bool is_flattened;
  // The whole statement as Markdown.
  std::string markdown;
};

Words sentences_of(const std::string& line);

}  // namespace sharkfuzz::drafting
