#pragma once

// Boards are plain ASCII: arrows and box lines are two columns wide in some Korean terminals.

#include <string>

#include "reference/common/trace.h"
#include "tools/render/style.h"
#include "tools/support/text.h"

namespace sharkfuzz {

// A part of a board.
struct Window {
  Point first;
  int rows = 0;
  int cols = 0;
};

// The columns that the widest cell of a step takes, with its gap.
int cell_width(const Step& step);

// As much of a board round `focus` as fits in so many rows and screen columns.
Window window_on(const Step& step, Point focus, int width_of_cell, int most_rows,
                 int screen_columns);

// With row and column numbers. Every line takes the same number of columns.
Words board_lines(const Step& step, const Window& window, int width_of_cell, const Style& style);

// Explains the marks that occur in these steps.
std::string legend_text(const Trace& trace, const std::vector<const Step*>& steps,
                        const Style& style);

inline constexpr int kRowLabelWidth = 4;

}  // namespace sharkfuzz
