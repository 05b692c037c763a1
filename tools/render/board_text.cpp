#include "tools/render/board_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/terminal_text.h"

namespace sharkfuzz {
namespace {

constexpr int kRowLabelWidth = 4;

// Once a cell's text would be longer than this, its other things are only counted.
constexpr std::size_t kLongestList = 20;

Tone tone_of(const Cell& cell, const Legend& legend) {
  constexpr std::array kByInk = {Tone::plain, Tone::faint,   Tone::cool,
                                 Tone::good,  Tone::warning, Tone::bad};
  return cell.mark == 0 ? Tone::plain
                        : kByInk.at(static_cast<int>(legend.marks[cell.mark - 1].ink));
}

std::string thing_text(const Thing& thing, bool as_sum, const Legend& legend) {
  const FigureLook& look = legend.figures[thing.figure - 1];
  std::string text(look.text);
  if (const std::size_t n = text.find('n'); n != std::string::npos) {
    text.replace(n, 1,
                 as_sum ? fmt::format("{}+{}", thing.number - thing.change, thing.change)
                        : std::to_string(thing.number));
  }
  if (thing.heading != 0) text += legend.headings[thing.heading - 1].text;
  if (look.has_speed) text += std::to_string(thing.speed);
  return text;
}

std::string cell_text(const Cell& cell, const Legend& legend) {
  const MarkLook* mark = cell.mark == 0 ? nullptr : &legend.marks[cell.mark - 1];
  if (cell.things.empty() && mark != nullptr && !mark->text_alone.empty())
    return fmt::format(" {} ", mark->text_alone);
  const std::string_view frame = mark != nullptr ? mark->text : "n";
  const bool as_sum = contains(frame, "n+k");
  std::string body = cell.things.empty() ? "." : thing_text(cell.things[0], as_sum, legend);
  for (std::size_t i = 1; i < cell.things.size(); ++i) {
    const std::string next = thing_text(cell.things[i], as_sum, legend);
    if (body.size() + next.size() >= kLongestList) {
      body += fmt::format(",+{}", cell.things.size() - i);
      break;
    }
    body.append(",").append(next);
  }
  const std::size_t n = std::min(frame.find('n'), frame.size());
  return fmt::format("{:1}{}{:1}", frame.substr(0, n), body,
                     frame.substr(std::min(n + (as_sum ? 3 : 1), frame.size())));
}

}  // namespace

BoardLayout::BoardLayout(const Legend& legend, const std::vector<const Step*>& steps,
                         std::size_t board, int screen_columns)
    : legend_(legend),
      board_(board),
      rows_(steps[0]->boards[board].rows()),
      screen_columns_(screen_columns),
      widths_(steps[0]->boards[board].cols()) {
  for (const Step* step : steps) {
    for (const Point p : step->boards[board].points()) {
      const std::size_t label =
          std::to_string(p.col + 1).size() + (p.col == pointer_of(*step) ? 2 : 1);
      widths_[p.col] = std::max<int>(
          widths_[p.col], std::max(label, cell_text(step->boards[board][p], legend).size()));
    }
  }
  // Columns of equal width read better, where there is room for them.
  const int widest = std::ranges::max(widths_);
  for (const int even : {widest + 1, widest}) {
    if (kRowLabelWidth + even * std::ssize(widths_) > screen_columns) continue;
    std::ranges::fill(widths_, even);
    break;
  }
}

Window BoardLayout::band_from(int col) const {
  Window window{{0, col}, rows_, 0};
  for (int used = kRowLabelWidth;
       col < std::ssize(widths_) && (used += widths_[col]) <= screen_columns_; ++col)
    ++window.cols;
  return window;
}

Window BoardLayout::round(Point focus, int most_rows) const {
  Window window = band_from(0);
  while (focus.col > window.first.col + window.cols / 2 &&
         window.first.col + window.cols < std::ssize(widths_)) {
    window = band_from(window.first.col + 1);
  }
  window.rows = std::min(rows_, most_rows);
  window.first.row = std::clamp(focus.row - window.rows / 2, 0, rows_ - window.rows);
  return window;
}

Words BoardLayout::lines(const Step& step, const Window& window, const Style& style) const {
  Words lines = {std::string(kRowLabelWidth, ' ')};
  for (int row = 0; row < window.rows; ++row)
    lines.push_back(style.paint(
        fmt::format("{:>{}}|", window.first.row + row + 1, kRowLabelWidth - 1), Tone::faint));
  int used = kRowLabelWidth;
  for (int col = window.first.col; col < window.first.col + window.cols; used += widths_[col++]) {
    const auto add = [&](std::string& line, const std::string& text, Tone tone) {
      line += style.paint(fmt::format("{:>{}}", text, widths_[col]), tone);
    };
    const bool pointed = col == pointer_of(step);
    add(lines[0], fmt::format(fmt::runtime(pointed ? "[{}]" : "{} "), col + 1),
        pointed ? Tone::good : Tone::faint);
    for (int row = 0; row < window.rows; ++row) {
      const Cell cell = step.boards[board_][{window.first.row + row, col}];
      add(lines[row + 1], cell_text(cell, legend_), tone_of(cell, legend_));
    }
  }
  for (std::string& line : lines) line.append(screen_columns_ - used, ' ');
  return lines;
}

std::string legend_text(const Legend& legend, const std::vector<const Step*>& steps,
                        const Style& style) {
  std::vector<bool> figure_occurs(legend.figures.size() + 1);
  std::vector<bool> mark_occurs(legend.marks.size() + 1);
  for (const Step* step : steps) {
    for (const Board& board : step->boards) {
      for (const Point p : board.points()) {
        mark_occurs[board[p].mark] = true;
        for (const Thing& thing : board[p].things) figure_occurs[thing.figure] = true;
      }
    }
  }
  Words entries;
  for (std::size_t i = 0; i < legend.figures.size(); ++i) {
    const std::optional<Wording>& key = legend.figures[i].key;
    if (key && figure_occurs[i + 1]) entries.push_back(style.say(*key));
  }
  for (std::size_t i = 0; i < legend.marks.size(); ++i) {
    const MarkLook& mark = legend.marks[i];
    if (!mark_occurs[i + 1]) continue;
    entries.push_back(fmt::format("{} {}", mark.text_alone.empty() ? mark.text : mark.text_alone,
                                  style.say(mark.meaning)));
  }
  Words lines = {""};
  for (const std::string& entry : entries) {
    if (width_of(lines.back()) + width_of(entry) + 3 > kScreenWidth) lines.emplace_back();
    lines.back() += (lines.back().empty() ? "" : "   ") + entry;
  }
  return entries.empty() ? "" : style.paint(joined(lines, "\n"), Tone::faint) + "\n";
}

}  // namespace sharkfuzz
