#pragma once

#include <string>
#include <vector>

namespace sharkfuzz::drafting {

// A statement's lines as a reader sees them, with formulas in TeX.
struct Page {
  struct Line {
    // A tab stands between the cells of a table's row.
    std::string text;
    // The number of the block of code that the line is in, counted from 1, or 0.
    int block = 0;
    // 1 for a title, 2 for a section's heading and so on, or 0.
    int heading = 0;
  };

  std::vector<Line> lines;
  // Set if the text has no exponent and no subscript. A browser's copy is like that, and may have
  // turned 10^5 into 105.
  bool is_flattened = false;
};

// Reads HTML, Markdown or plain text, in UTF-8. Throws UserError.
Page read_page(std::string_view text);

// Throws UserError if a statement without its markup is too long.
void check_length_of_text(std::size_t bytes);

// Turns the formulas in a line into ASCII, such as 1 <= a_i <= 2*10^5.
std::string in_plain_notation(std::string_view line, bool is_flattened);

}  // namespace sharkfuzz::drafting
