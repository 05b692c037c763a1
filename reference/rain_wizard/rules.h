#pragma once

// The statement, with one function for each rule.

#include <array>
#include <string>
#include <vector>

#include "core/rules.h"
#include "reference/rain_wizard/instance.h"

namespace sharkfuzz::rain_wizard {

struct Rules : RulesBase {
  Edition edition = Edition::original;
  int side = 0;
  int moves_left = 0;
  Grid<int> water;
  std::vector<Point> clouds;
  // 1 where it has just rained.
  Grid<int> rained;

  virtual Point first_corner() const { return {side - 2, 0}; }
  virtual Point direction(Move move) const { return move.step(edition); }
  virtual void clear_marks() { rained.cells().assign(rained.cells().size(), 0); }
  virtual bool is_wet(Point neighbour) const {
    return water.contains(neighbour) && water[neighbour] > 0;
  }
  virtual bool may_form_cloud(Point cell) { return rained[cell] == 0 && water[cell] >= 2; }

  // One cell at a time, coming back on the other side at an edge.
  virtual void drift(Move move) {
    const Point step = direction(move);
    for (Point& cloud : clouds) {
      Point at = cloud;
      for (int left = move.distance; left > 0; --left) {
        at = at + step;
        if (at.row < 0) at.row = side - 1;
        if (at.col < 0) at.col = side - 1;
        if (at.row == side) at.row = 0;
        if (at.col == side) at.col = 0;
      }
      cloud = at;
    }
  }

  virtual void rain_on(Point cloud) {
    ++water.at(cloud);
    rained[cloud] = 1;
  }

  int wet_diagonals(Point cell) const {
    int wet = 0;
    for (const Point diagonal : kDiagonals) wet += is_wet(cell + diagonal) ? 1 : 0;
    return wet;
  }
  virtual void gain(Point cloud) { water[cloud] += wet_diagonals(cloud); }

  virtual void form_clouds() {
    std::vector<Point> formed;
    formed.reserve(water.cells().size());
    for (const Point cell : water.points()) {
      if (!may_form_cloud(cell)) continue;
      water[cell] -= 2;
      formed.push_back(cell);
    }
    clouds.swap(formed);
  }

  Answer all_water() const {
    Answer sum = 0;
    for (const int amount : water.cells()) sum += amount;
    return sum;
  }
  virtual Answer total() const { return all_water(); }

  std::string run(const Instance& instance) {
    edition = instance.edition;
    side = instance.side();
    moves_left = static_cast<int>(instance.moves.size());
    water = instance.water;
    rained = Grid<int>(side, side);
    if (survey || trace || alternative) moves_ = moves_left;
    if (survey) note_start();
    if (trace) draw_start();
    for (const Point offset : Points{2, 2}) clouds.push_back(first_corner() + offset);
    for (const Move move : instance.moves) {
      --moves_left;
      clear_marks();
      drift(move);
      if (alternative) land_elsewhere();
      for (const Point cloud : clouds) rain_on(cloud);
      if (survey) note_rain(move);
      if (trace) draw_rain(move);
      for (const Point cloud : clouds) gain(cloud);
      if (survey) note_gains();
      if (trace) draw_gains();
      form_clouds();
      if (survey) note_new_clouds();
      if (trace) draw_new_clouds();
    }
    if (survey) MEASURE_MAX(0, "total", total(), "the answer", "정답");
    return answer_text(total());
  }

#ifndef EXPORTED
 private:
  int moves_ = 0;
  bool was_cloudless_ = false;

  // Counted from 1.
  int move_number() const { return moves_ - moves_left; }

  void note_start() {
    const std::vector<int>& cells = water.cells();
    const auto wet = std::ssize(cells) - std::ranges::count(cells, 0);
    Events& events = survey->decisive;
    EVENT(events, 0, "least-side", side == kSide.least, "the board is 2 by 2", "2 x 2 격자");
    EVENT(events, 1, "greatest-side", side == kSide.most, "the board is 50 by 50", "50 x 50 격자");
    EVENT(events, 2, "one-move", moves_ == kMoves.least, "there is only one move", "이동이 한 번");
    EVENT(events, 3, "most-moves", moves_ == kMoves.most, "there are 100 moves", "이동이 100번");
    EVENT(events, 4, "all-dry", wet == 0, "every cell starts at 0", "처음에 모든 칸이 비어 있음");
    EVENT(events, 5, "all-full", std::ranges::min(cells) == kWater.most, "every cell starts at 100",
          "처음에 모든 칸의 물이 100");
    EVENT(events, 6, "nearly-empty", side >= 30 && wet >= 1 && wet <= 20,
          "a board of side 30 or more has only 1 to 20 wet cells",
          "한 변이 30칸 이상인 격자에 물 있는 칸이 1~20개");
  }

  // How the clouds moved is decisive if landing them one cell off changes the answer.
  void note_drift(Move move) {
    const bool backwards = move.step(edition).row < 0 || move.step(edition).col < 0;
    Events events;
    EVENT(events, 7, "first-direction", move.direction == kDirection.least,
          "clouds move in direction 1", "구름이 1번 방향으로 이동");
    EVENT(events, 8, "last-direction", move.direction == kDirection.most,
          "clouds move in direction 8", "구름이 8번 방향으로 이동");
    EVENT(events, 9, "least-distance", move.distance == kDistance.least, "clouds move 1 cell",
          "구름이 1칸 이동");
    EVENT(events, 10, "greatest-distance", move.distance == kDistance.most, "clouds move 50 cells",
          "구름이 50칸 이동");
    for (const Point cloud : clouds) {
      const Point from = cloud + move.step(edition) * -move.distance;
      EVENT(events, 11, "wraps-back", from.row >= side || from.col >= side,
            "a cloud crosses the top or left edge", "구름이 위나 왼쪽 끝을 넘음");
      EVENT(events, 12, "wraps-forward", from.row < 0 || from.col < 0,
            "a cloud crosses the bottom or right edge", "구름이 아래나 오른쪽 끝을 넘음");
      EVENT(events, 13, "wraps-corner",
            !water.contains({from.row, 0}) && !water.contains({0, from.col}),
            "a cloud crosses two edges in one move", "구름이 한 번에 두 방향의 끝을 넘음");
    }
    EVENT(events, 14, "many-wraps", move.distance > 2 * side,
          "a move is more than twice as long as the board's side",
          "이동 거리가 한 변의 두 배를 넘음");
    EVENT(events, 15, "most-wraps", backwards && side == 3 && move.distance >= 49,
          "clouds go up or left for 16 laps or more of a 3 by 3 board",
          "3 x 3 격자에서 위나 왼쪽으로 16바퀴 이상 이동");
    EVENT(events, 16, "whole-laps", move.distance % side == 0, "a move ends where it began",
          "구름이 제자리로 돌아옴");
    survey->meet_at({move_number(), {1, 1}, events});
  }

  void land_elsewhere() {
    if (move_number() != alternative->step) return;
    const Point off = alternative->other;
    for (Point& cloud : clouds)
      cloud = {(cloud.row + off.row) % side, (cloud.col + off.col) % side};
  }

  void note_rain(Move move) {
    const auto count = std::ssize(clouds);
    if (count > 0) note_drift(move);
    Events& events = survey->decisive;
    for (const Point cloud : clouds) {
      const int wet = wet_diagonals(cloud);
      EVENT(events, 17, "rain-on-dry", water[cloud] == 1, "it rains on an empty cell",
            "빈 칸에 비가 내림");
      EVENT(events, 18, "rain-on-edge", water.on_edge(cloud), "it rains on the edge of the board",
            "가장자리에 비가 내림");
      EVENT(events, 19, "no-wet-diagonal", wet == 0, "it rains on a cell with no wet diagonal",
            "비 맞은 칸의 대각선에 물이 없음");
      EVENT(events, 20, "four-wet-diagonals", wet == 4,
            "it rains on a cell with four wet diagonals", "비 맞은 칸의 대각선 네 곳에 물이 있음");
      if (water[cloud] != 1) continue;
      for (const Point diagonal : kDiagonals) {
        EVENT(events, 21, "fresh-diagonal",
              rained.contains(cloud + diagonal) && rained[cloud + diagonal] != 0,
              "a diagonal is wet only from this move's rain", "대각선 칸의 물이 방금 내린 비뿐임");
      }
    }
    was_cloudless_ = was_cloudless_ || count == 0;
    EVENT(events, 24, "no-clouds", count == 0, "a move has no clouds", "구름 없이 이동");
    EVENT(events, 25, "clouds-return", count > 0 && was_cloudless_,
          "clouds form again after a move with none", "구름이 없다가 다시 생김");
    EVENT(events, 26, "one-cloud", count == 1, "a move has a single cloud", "구름 하나만 이동");
    EVENT(events, 27, "sky-full", count >= kSide.most * kSide.most - 4,
          "2496 clouds or more move at once", "구름 2496개 이상이 한 번에 이동");
    MEASURE_MAX(2, "most-clouds", count, "most clouds in one move",
                "한 번에 이동한 구름의 최대 수");
    MEASURE_SUM(3, "clouds-in-all", count, "clouds moved, over all moves", "이동한 구름 수의 합");
    MEASURE_SUM(4, "cloud-steps", count * move.distance,
                "steps taken when moving clouds cell by cell",
                "구름을 한 칸씩 옮길 때의 이동 횟수");
    MEASURE_SUM(6, "cloudless-moves", count == 0 ? 1 : 0, "moves with no clouds",
                "구름이 없던 이동의 수");
  }

  void note_gains() {
    const int most = std::ranges::max(water.cells());
    EVENT(survey->decisive, 28, "brimming", most == 600, "the water in a cell reaches 600",
          "한 칸의 물이 최댓값(600)까지 참");
    MEASURE_MAX(1, "most-water", most, "most water in a cell", "한 칸의 물의 최댓값");
  }

  void note_new_clouds() {
    const auto dried = std::ranges::count_if(clouds, [&](Point p) { return water[p] == 0; });
    EVENT(survey->decisive, 22, "one-is-too-little", std::ranges::count(water.cells(), 1) > 0,
          "a cell holds just 1 when clouds form", "구름이 생길 때 물이 1만큼만 있는 칸");
    EVENT(survey->decisive, 23, "dries-out", dried > 0, "a new cloud takes all of a cell's water",
          "구름이 생기며 칸의 물이 바닥남");
    MEASURE_MAX(5, "cells-dried", dried, "most cells emptied by one move",
                "한 번에 물이 바닥난 칸의 최대 수");
  }

  enum : Figure { kBucket = 1 };
  enum : Mark { kCloud = 1, kRain, kGain };

  void draw_start() {
    trace->boards = {{side, side}};
    trace->legend = {{"water", "물의 합"},
                     {{.name = "water", .is_amount = true}},
                     {{.name = "cloud",
                       .meaning = {"cloud", "구름"},
                       .text = "(n)",
                       .ink = Ink::warning,
                       .picture = pictures::kCloud,
                       .colour = "cloud",
                       .is_state = true,
                       .interest = 1},
                      {.name = "rain",
                       .meaning = {"rain", "비"},
                       .text = ":n:",
                       .ink = Ink::cool,
                       .picture = pictures::kDrop,
                       .colour = "shark",
                       .is_state = true,
                       .interest = 1},
                      {.name = "gain",
                       .meaning = {"gain from diagonals", "대각선에서 얻은 물"},
                       .text = "[n+k]",
                       .ink = Ink::good,
                       .outline = "2px dotted",
                       .colour = "good",
                       .is_state = true,
                       .interest = 1}}};
    Step& step = draw(kCloud);
    for (const Point offset : Points{2, 2})
      step.boards[0].mark(Rules::first_corner() + offset, kCloud);
    step.caption = {
        phrase({"four clouds start at the bottom left", "왼쪽 아래에서 구름 네 개로 시작"})};
  }

  // The water, with `mark` under each cloud.
  Step& draw(Mark mark) {
    if (trace->steps.empty()) drawn_ = water;
    Step& step = trace->add_step(answer_text(all_water()));
    for (const Point p : water.points()) {
      // As a byte, it is what was added even where a mistake's narrow type has wrapped round.
      const int change = (water[p] - drawn_[p] + 1152) % 256 - 128;
      step.boards[0].add(p, {.figure = kBucket, .number = water[p], .change = change});
    }
    for (const Point cloud : clouds) step.boards[0].mark(cloud, mark);
    drawn_ = water;
    drawn_total_ = all_water();
    return step;
  }

  void draw_rain(Move move) {
    draw(kRain).caption = {
        clouds.empty()
            ? phrase({"move {0}: there is no cloud to move", "{0}번째 이동: 움직일 구름이 없음"},
                     move_number())
            : phrase(
                  {"move {0}: {1} {1|cloud goes|clouds go} {2} by {3} and {1|rains 1|rain 1 each}",
                   "{0}번째 이동: 구름 {1}개가 {2} 방향으로 {3}칸 가서 비를 1씩 내림"},
                  move_number(), clouds.size(), way_of(move.step(edition)), move.distance)};
  }

  void draw_gains() {
    const Answer gained = all_water() - drawn_total_;
    draw(kGain).caption = {phrase({"cells where it rained gain 1 for each wet diagonal: {0} in all",
                                   "비 맞은 칸이 물 있는 대각선마다 1씩, 모두 {0} 얻음"},
                                  gained)};
  }

  void draw_new_clouds() {
    draw(kCloud).caption = {
        clouds.empty() ? phrase({"no new cloud forms", "새 구름이 생기지 않음"})
                       : phrase({"{0} {0|cell loses 2 and gets|cells lose 2 and get} a new cloud",
                                 "{0}칸에서 물이 2 줄고 새 구름이 생김"},
                                clouds.size())};
  }

  // The water as the last step drew it.
  Grid<int> drawn_;
  Answer drawn_total_ = 0;
#endif
};

// The same run, sooner: where each row and each column ends up is worked out once for a move.
struct QuickRules : Rules {
  virtual int wrap(int coordinate) const { return (coordinate % side + side) % side; }

  void drift(Move move) override {
    const Point by = direction(move) * move.distance;
    std::array<Point, kSide.most> ends;
    for (int line = 0; line < side; ++line) ends[line] = {wrap(line + by.row), wrap(line + by.col)};
    for (Point& cloud : clouds) cloud = {ends[cloud.row].row, ends[cloud.col].col};
  }
};

}  // namespace sharkfuzz::rain_wizard
