#include "tools/render/run_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/terminal_text.h"
#include "tools/render/board_text.h"

namespace sharkfuzz {
namespace {

constexpr int kHalfScreen = kScreenWidth / 2 - 1;
constexpr int kMostRows = 20;
constexpr std::size_t kMostLinesUnasked = 150;

void add_lines(std::string& text, const Words& lines) {
  for (const std::string& line : lines)
    text.append(line, 0, line.find_last_not_of(' ') + 1).push_back('\n');
}

class RunPrinter {
 public:
  RunPrinter(const Explanation& explanation, const Style& style)
      : explanation_(explanation), style_(style) {}

  std::string text;

  // `whole` draws all of a large board, in bands of columns.
  void step(std::size_t number, bool whole, int most_rows = kMostRows) {
    const bool paired = explanation_.mistaken.has_value();
    const Step* right = step_of(explanation_.right, number);
    const Step* wrong = paired ? step_of(explanation_.mistaken->trace, number) : nullptr;
    std::vector<const Step*> shown = {right, wrong};
    std::erase(shown, nullptr);
    drawn_.insert(drawn_.end(), shown.begin(), shown.end());
    if (paired) {
      side_by_side(heading(style_.say(kRightRun), right, {.output = explanation_.answer}),
                   heading(explanation_.problem->exact_name_of(explanation_.mistaken->solver),
                           wrong, explanation_.mistaken->solution));
    } else {
      caption(number);
    }

    for (std::size_t board = 0; board < explanation_.right.boards.size(); ++board) {
      const BoardInfo& info = explanation_.right.boards[board];
      if (info.name) text += style_.paint(style_.say(*info.name) + ":", Tone::faint) + "\n";
      const BoardLayout layout(explanation_.right.legend, shown, board,
                               paired ? kHalfScreen : kScreenWidth);
      Window window =
          whole ? layout.band_from(0) : layout.round(explanation_.focus(number, board), most_rows);
      cropped_ = cropped_ || (!whole && window.rows * window.cols < info.rows * info.cols);
      for (; window.cols > 0;
           window = whole ? layout.band_from(window.first.col + window.cols) : Window{}) {
        const auto draw = [&](const Step* step) {
          return step != nullptr ? layout.lines(*step, window, style_) : Words{};
        };
        side_by_side(draw(right), draw(wrong));
      }
    }
  }

  void caption(std::size_t number) {
    text += style_.labelled(fmt::format("{}.", number),
                            caption_with_total(explanation_.right.steps[number]), 5);
  }

  void difference(int most_rows) {
    const std::optional<std::size_t> at = explanation_.mistaken.value().first_difference;
    if (!at) {
      text += style_.paragraph(
          style_.say({"The two runs agree at every step.", "두 실행은 모든 단계에서 같습니다."}));
      return;
    }
    text += style_.paint(style_.say({"The runs first differ at step {0}:",
                                     "두 실행은 {0}단계에서 처음 달라집니다:"},
                                    *at),
                         Tone::strong) +
            "\n";
    step(*at, false, most_rows);
  }

  void legend() {
    text += legend_text(explanation_.right.legend, drawn_, style_);
    if (cropped_)
      text += style_.paragraph(
          style_.say({"Only part of the board is shown: use --step to see all of it.",
                      "격자의 일부만 보입니다. 전체를 보려면 --step 옵션을 쓰세요."}));
  }

 private:
  static const Step* step_of(const Trace& trace, std::size_t number) {
    return number < trace.steps.size() ? &trace.steps[number] : nullptr;
  }

  std::string caption_with_total(const Step& step) const {
    return fmt::format("{} [{}: {}]", caption_of(step, style_.locale),
                       style_.say(explanation_.right.legend.total_name), on_one_line(step.total));
  }

  Words heading(const std::string& name, const Step* step, const Solution& solution) const {
    Words lines = wrapped(
        name + ": " +
            (step != nullptr ? caption_with_total(*step) : ending_of(solution).in(style_.locale)),
        kHalfScreen);
    for (std::string& line : lines) line = padded(line, kHalfScreen);
    lines[0].replace(0, name.size(), style_.paint(name, Tone::strong));
    return lines;
  }

  // The left lines are already padded, since colour codes hide their width.
  void side_by_side(Words left, const Words& right) {
    left.resize(std::max(left.size(), right.size()), std::string(kHalfScreen, ' '));
    for (std::size_t i = 0; i < right.size(); ++i) left[i] += "  " + right[i];
    add_lines(text, left);
  }

  const Explanation& explanation_;
  const Style& style_;
  std::vector<const Step*> drawn_;
  bool cropped_ = false;
};

void summarise(RunPrinter& printer, const Explanation& explanation, const Style& style) {
  const std::size_t steps = explanation.steps();
  std::size_t lines_per_step = 2;
  for (const BoardInfo& board : explanation.right.boards)
    lines_per_step += std::min(board.rows, kMostRows) + (board.name ? 2 : 1);
  const std::size_t room = kMostLinesUnasked / lines_per_step;
  const std::size_t head = steps <= room ? steps : std::max<std::size_t>(2, room / 2);
  for (std::size_t number = 0; number < steps;
       number = number + 1 == head ? std::max(head, steps - 1) : number + 1) {
    if (number > head) {
      printer.text +=
          style.paragraph(style.say(
              {"... steps {0} to {1} are left out: see them with --step {0}-{1}, or --html FILE",
               "... {0}~{1}단계는 생략했습니다. --step {0}-{1} 또는 --html FILE 옵션으로 볼 수 "
               "있습니다"},
              head, number - 1)) +
          "\n";
    }
    printer.step(number, false);
    printer.text += '\n';
  }
}

}  // namespace

std::string explanation_text(const Explanation& explanation, std::optional<StepRange> range,
                             const Style& style) {
  RunPrinter printer(explanation, style);
  if (range) {
    for (std::size_t number = range->first; number <= range->last; ++number) {
      if (explanation.mistaken)
        printer.text +=
            style.paint(style.say({"Step {0}:", "{0}단계:"}, number), Tone::strong) + "\n";
      printer.step(number, true);
      printer.text += '\n';
    }
  } else if (explanation.mistaken) {
    printer.difference(kMostRows);
  } else {
    summarise(printer, explanation, style);
  }
  printer.legend();
  printer.text +=
      style.paint(style.say({"Answer: {0}", "정답: {0}"}, on_one_line(explanation.answer)),
                  Tone::strong) +
      "\n";
  if (const auto& mistaken = explanation.mistaken) {
    const MistakeInfo& mistake = explanation.problem->info.mistakes[mistaken->solver.mistake];
    printer.text += style.paragraph(fmt::format("{}: {}. {}", mistake.name,
                                                ending_of(mistaken->solution).in(style.locale),
                                                style.say(mistake.summary)));
  }
  return printer.text;
}

std::string brief_explanation_text(const Explanation& explanation, int most_lines,
                                   const Style& style) {
  const auto fits = [&](const RunPrinter& printer) {
    return std::ranges::count(printer.text, '\n') <= most_lines;
  };
  if (explanation.mistaken && explanation.mistaken->first_difference) {
    RunPrinter printer(explanation, style);
    printer.difference(std::clamp(most_lines - 6, 4, 8));
    printer.legend();
    return printer.text;
  }
  if (std::cmp_greater(explanation.right.steps.size(), most_lines)) return "";
  // Draws the boards if there is room for them, and otherwise only the captions.
  const Explanation alone{explanation.problem, explanation.input, explanation.answer,
                          explanation.right};
  for (const bool boards : {true, false}) {
    RunPrinter printer(alone, style);
    printer.text = style.paint(style.say(kRightRun) + ":", Tone::strong) + "\n";
    for (std::size_t number = 1; number < alone.steps(); ++number)
      boards ? printer.step(number, false) : printer.caption(number);
    printer.legend();
    if (fits(printer)) return printer.text;
  }
  return "";
}

}  // namespace sharkfuzz
