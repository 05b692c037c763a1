#pragma once

// Boards are plain ASCII: arrows and box lines are two columns wide in some Korean terminals.

#include <string>

#include "core/text.h"
#include "core/trace.h"
#include "tools/render/style.h"

namespace sharkfuzz {

// A rectangular part of a board.
struct Window {
  Point first;
  int rows = 0;
  int cols = 0;
};

// Lays out one board of one step, for one run or two, within `screen_columns`.
class BoardLayout {
 public:
  BoardLayout(const Legend& legend, const std::vector<const Step*>& steps, std::size_t board,
              int screen_columns);

  // The largest window around `focus` that fits.
  Window round(Point focus, int most_rows) const;
  // All rows, and as many columns from `col` on as fit. It is empty if `col` is past the last.
  Window band_from(int col) const;

  // Draws the window with row and column numbers, padded to the screen columns.
  Words lines(const Step& step, const Window& window, const Style& style) const;

 private:
  int pointer_of(const Step& step) const { return board_ == 0 ? step.pointer : -1; }

  const Legend& legend_;
  std::size_t board_;
  int rows_;
  int screen_columns_;
  // The width of each column of the board.
  std::vector<int> widths_;
};

// Explains the figures and marks that occur in these steps.
std::string legend_text(const Legend& legend, const std::vector<const Step*>& steps,
                        const Style& style);

}  // namespace sharkfuzz
