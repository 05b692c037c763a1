#pragma once

// The statement, with one function for each rule.

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "core/compass.h"
#include "core/rules.h"
#include "reference/tornado_wizard/instance.h"

namespace sharkfuzz::tornado_wizard {

// A share of the sand, and where it lands from the entered cell, as the tornado faces.
struct Share {
  int ahead;
  int leftwards;
  int percent;
};
using Shares = std::array<Share, 9>;
inline constexpr Shares kShares = {{{2, 0, 5},
                                    {1, 1, 10},
                                    {1, -1, 10},
                                    {0, 1, 7},
                                    {0, -1, 7},
                                    {0, 2, 2},
                                    {0, -2, 2},
                                    {-1, 1, 1},
                                    {-1, -1, 1}}};

// One step's sand, as it is handed out.
struct Gust {
  int whole = 0;
  int inside = 0;
  int outside = 0;
};

struct Rules : RulesBase {
  Grid<int> sand;
  Answer lost = 0;

  virtual std::vector<Point> path() const { return compass::spiral(sand.rows()); }
  virtual Shares shares(Point /*step*/) { return kShares; }
  virtual int amount_of(const Gust& gust, int percent) const { return gust.whole * percent / 100; }
  virtual int rest_of(const Gust& gust) const { return gust.whole - gust.inside - gust.outside; }
  virtual void land(Point cell, int amount) { sand[cell] += amount; }
  virtual void lose(int amount, bool /*is_the_rest*/) { lost += amount; }

  void scatter(Point cell, Point step) {
    Gust gust{std::exchange(sand.at(cell), 0)};
    for (const Share share : shares(step)) {
      const Point to = cell + step * share.ahead + compass::turned_left(step) * share.leftwards;
      const int amount = amount_of(gust, share.percent);
      (sand.contains(to) ? gust.inside : gust.outside) += amount;
      sand.contains(to) ? land(to, amount) : lose(amount, false);
    }
    sand.contains(cell + step) ? land(cell + step, rest_of(gust)) : lose(rest_of(gust), true);
    if (survey) note_gust(cell, step, gust);
    if (trace) draw_gust(cell, step, gust);
  }

  std::string run(const Instance& instance) {
    sand = instance.sand;
    if (trace) draw_start();
    const std::vector<Point> cells = path();
    for (std::size_t i = 1; i < cells.size(); ++i) scatter(cells[i], cells[i] - cells[i - 1]);
    if (survey) note_end();
    return answer_text(lost);
  }

#ifndef EXPORTED
 private:
  // Only the sand near the edge is sure to reach the answer.
  void note_gust(Point cell, Point step, const Gust& gust) {
    MEASURE_MAX(1, "most-sand", gust.whole, "most sand scattered in one step",
                "한 번에 흩어진 모래의 최댓값");
    if (!sand.on_edge(cell)) return;
    Events& events = survey->decisive;
    EVENT(events, 0, "rest-is-lost", gust.whole > 0 && !sand.contains(cell + step),
          "what remains of a step lands outside", "남은 모래가 밖으로 나감");
    EVENT(events, 1, "last-step-counts", gust.whole > 0 && cell == Point{},
          "the last step scatters sand", "마지막 걸음에서 모래가 흩어짐");
    EVENT(events, 2, "all-shares-lost", gust.whole >= 100, "even the 1% share carries sand outside",
          "1% 몫도 밖으로 나감");
    EVENT(events, 3, "no-shares", gust.whole > 0 && gust.whole < 10 && !sand.contains(cell + step),
          "sand is lost whose shares all round to 0", "모든 몫이 0인 모래가 밖으로 나감");
    EVENT(events, 4, "piles-up", gust.whole > kMostSand, "a cell at the edge holds over 1000",
          "가장자리 칸의 모래가 1000을 넘음");
  }

  void note_end() {
    Events& events = survey->decisive;
    EVENT(events, 5, "least-side", sand.rows() == 3 && lost > 0, "the board is 3 by 3",
          "3 x 3 격자");
    EVENT(events, 6, "greatest-side", sand.rows() == kMostSide && lost > 0,
          "the board is 499 by 499", "499 x 499 격자");
    EVENT(events, 7, "nothing-lost", lost == 0, "the answer is 0", "정답이 0");
    MEASURE_MAX(0, "total", lost, "the answer", "정답");
  }

  enum : Figure { kSand = 1 };
  enum : Mark { kTornado = 1, kRest };

  void draw_start() {
    trace->boards = {{sand.rows(), sand.cols()}};
    trace->legend = {{"lost", "밖으로 나간 모래"},
                     {{.name = "sand", .colour = "fish"}},
                     {looks::chosen("tornado", {"the tornado", "토네이도"}),
                      looks::noted("rest", {"where the rest landed", "남은 모래가 간 칸"})}};
    drawn_ = sand;
    draw({sand.rows() / 2, sand.cols() / 2}).caption = {
        phrase({"the tornado starts at the centre", "토네이도가 한가운데에서 출발"})};
  }

  Step& draw(Point tornado) {
    Step& step = trace->add_step(answer_text(lost));
    for (const Point p : sand.points()) {
      if (sand[p] != 0)
        step.boards[0].add(
            p,
            {.figure = kSand, .number = sand[p], .change = is_small() ? sand[p] - drawn_[p] : 0});
    }
    step.boards[0].mark(tornado, kTornado);
    drawn_ = sand;
    return step;
  }

  bool is_small() const { return sand.rows() < 28; }

  void draw_gust(Point cell, Point way, const Gust& gust) {
    const auto cells = std::ssize(sand.cells());
    if (!is_drawn(++steps_, cells - 1, cells) && steps_ < cells - 2) return;
    Step& step = draw(cell);
    if (gust.whole > 0) step.boards[0].mark(cell + way, kRest);
    step.caption = {phrase({"step {0} goes {1} to {2} and scatters {3}",
                            "{0}번째 걸음: {1} 방향의 {2} 칸에서 모래 {3}만큼 흩어짐"},
                           steps_, way_of(way), place(cell), gust.whole)};
  }

  Grid<int> drawn_;
  long long steps_ = 0;
#endif
};

using QuickRules = Rules;

}  // namespace sharkfuzz::tornado_wizard
