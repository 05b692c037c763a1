#include "tools/render/board_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace sharkfuzz {
namespace {

struct Look {
  char before;
  char after;
  // Stands alone in an empty cell.
  char alone;
  Tone tone;
};

// By Mark.
constexpr std::array<Look, 10> kLooks = {{{' ', ' ', '.', Tone::plain},
                                          {'o', ' ', 'o', Tone::cool},
                                          {'*', ' ', '*', Tone::cool},
                                          {'#', ' ', '#', Tone::faint},
                                          {'(', ')', '?', Tone::warning},
                                          {'[', ']', '?', Tone::good},
                                          {'!', '!', '!', Tone::bad},
                                          {'(', ')', '~', Tone::warning},
                                          {':', ':', ':', Tone::cool},
                                          {'[', ']', '+', Tone::good}}};

const Look& look_of(Mark mark) { return kLooks[static_cast<int>(mark)]; }

std::string cell_text(const Cell& cell) {
  const Look& look = look_of(cell.mark);
  if (cell.figure == Figure::none) return {' ', look.alone, ' '};
  std::string body = (cell.figure == Figure::shark ? "@" : "") + std::to_string(cell.number);
  if (cell.heading != Heading::none)
    body += std::string_view(" ^v<>")[static_cast<int>(cell.heading)];
  if (cell.mark == Mark::gain)
    body = fmt::format("{}+{}", cell.number - cell.change, static_cast<int>(cell.change));
  return look.before + body + look.after;
}

std::string sample_of(Mark mark) {
  if (mark == Mark::start || mark == Mark::path) return {look_of(mark).alone};
  return std::string(trimmed(look_of(mark).before + std::string(mark == Mark::gain ? "n+k" : "n") +
                             look_of(mark).after));
}

}  // namespace

int cell_width(const Step& step) {
  std::size_t width = std::to_string(step.board.cols()).size() + 2;
  for (const Cell& cell : step.board.cells()) width = std::max(width, cell_text(cell).size());
  return static_cast<int>(width);
}

Window window_on(const Step& step, Point focus, int width_of_cell, int most_rows,
                 int screen_columns) {
  const int rows = std::min(step.board.rows(), most_rows);
  const int cols =
      std::clamp((screen_columns - kRowLabelWidth) / width_of_cell, 1, step.board.cols());
  return {{std::clamp(focus.row - rows / 2, 0, step.board.rows() - rows),
           std::clamp(focus.col - cols / 2, 0, step.board.cols() - cols)},
          rows,
          cols};
}

Words board_lines(const Step& step, const Window& window, int width_of_cell, const Style& style) {
  Words lines(window.rows + 1);
  lines[0].assign(kRowLabelWidth, ' ');
  for (int col = window.first.col; col < window.first.col + window.cols; ++col) {
    const bool pointed = col == step.pointer;
    const std::string label = fmt::format(fmt::runtime(pointed ? "[{}]" : "{} "), col + 1);
    lines[0] += style.paint(fmt::format("{:>{}}", label, width_of_cell),
                            pointed ? Tone::good : Tone::faint);
  }
  for (const Point offset : Points{window.rows, window.cols}) {
    const Point p = window.first + offset;
    std::string& line = lines[offset.row + 1];
    if (offset.col == 0)
      line = style.paint(fmt::format("{:>{}}|", p.row + 1, kRowLabelWidth - 1), Tone::faint);
    line += style.paint(fmt::format("{:>{}}", cell_text(step.board[p]), width_of_cell),
                        look_of(step.board[p].mark).tone);
  }
  return lines;
}

std::string legend_text(const Trace& trace, const std::vector<const Step*>& steps,
                        const Style& style) {
  const auto occurs = [&](const auto& test) {
    return std::ranges::any_of(
        steps, [&](const Step* step) { return std::ranges::any_of(step->board.cells(), test); });
  };
  Words entries;
  if (occurs([](const Cell& cell) { return cell.figure == Figure::shark; }))
    entries.push_back(style.say({"@n shark of size n", "@n 크기가 n인 상어"}));
  for (const LegendEntry& entry : trace.legend) {
    if (occurs([&](const Cell& cell) { return cell.mark == entry.mark; }))
      entries.push_back(sample_of(entry.mark) + " " + style.say(entry.meaning));
  }
  Words lines = {""};
  for (const std::string& entry : entries) {
    if (width_of(lines.back()) + width_of(entry) + 3 > kScreenWidth) lines.emplace_back();
    lines.back() += (lines.back().empty() ? "" : "   ") + entry;
  }
  return entries.empty() ? "" : style.paint(joined(lines, "\n"), Tone::faint) + "\n";
}

}  // namespace sharkfuzz
