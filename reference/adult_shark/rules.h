#pragma once

// The statement, with one function for each rule.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/compass.h"
#include "core/rules.h"
#include "reference/adult_shark/instance.h"

namespace sharkfuzz::adult_shark {

struct Swimmer : Shark {
  int number = 0;
  Point at;
};

struct Scent {
  // 0 if there has never been one.
  int owner = 0;
  int laid = 0;
};

struct Rules : RulesBase {
  int scent_time = 0;
  int stated_last = 0;
  int second = 0;
  // Those that are left, by number.
  std::vector<Swimmer> sharks;
  Grid<Scent> scents;

  virtual bool has_time_left() { return second < stated_last; }
  virtual int lifetime() const { return scent_time; }
  // The number of the shark whose scent is on a cell, or 0.
  virtual int scent_at(Point cell) {
    return second <= scents[cell].laid + lifetime() ? scents[cell].owner : 0;
  }
  virtual Point step_of(int direction) const { return compass::kSides[direction]; }

  std::optional<int> first_with(const Swimmer& shark, int scent) {
    for (const int direction : shark.preferences[shark.facing]) {
      const Point to = shark.at + step_of(direction);
      if (scents.contains(to) && scent_at(to) == scent) return direction;
    }
    return std::nullopt;
  }
  // The direction that a shark takes when no cell beside it is free.
  virtual std::optional<int> retreat(const Swimmer& shark) {
    return first_with(shark, shark.number);
  }

  virtual void swim(Swimmer& shark, int direction, bool /*is_retreat*/) {
    shark.at = shark.at + step_of(direction);
    shark.facing = direction;
  }

  // The place in `sharks` of the one that keeps a cell, of two that are in it.
  virtual std::size_t winner(std::size_t earlier, std::size_t /*later*/) const { return earlier; }
  virtual void expel(const Swimmer& /*loser*/) {}
  virtual void lay_scent(const Swimmer& shark) { scents[shark.at] = {shark.number, second}; }

  void move_all() {
    for (Swimmer& shark : sharks) {
      const std::optional<int> free = first_with(shark, 0);
      const std::optional<int> direction = free ? free : retreat(shark);
      if (survey) note_move(shark, direction.value_or(0), !free);
      if (direction) swim(shark, *direction, !free);
    }
  }

  void settle() {
    for (std::size_t i = 0; i < sharks.size(); ++i) {
      std::size_t& keeper = keepers_[sharks[i].at];
      keeper = keeper == 0 ? i + 1 : winner(keeper - 1, i) + 1;
    }
    losers_.clear();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < sharks.size(); ++i)
      (keepers_[sharks[i].at] == i + 1 ? sharks[kept++] : losers_.emplace_back()) = sharks[i];
    sharks.resize(kept);
    for (const Swimmer& shark : sharks) {
      keepers_[shark.at] = 0;
      lay_scent(shark);
    }
    for (const Swimmer& loser : losers_) expel(loser);
  }

  std::string run(const Instance& instance) {
    scent_time = instance.scent_time;
    stated_last = instance.last_second();
    scents = Grid<Scent>(instance.side(), instance.side());
    keepers_ = Grid<std::size_t>(instance.side(), instance.side());
    sharks.resize(instance.sharks.size());
    for (const Point p : instance.cells.points()) {
      if (const int number = instance.cells[p])
        sharks[number - 1] = {instance.sharks[number - 1], number, p};
    }
    settle();
    if (trace) draw_start();
    while (sharks.size() > 1 && has_time_left()) {
      ++second;
      move_all();
      settle();
      if (survey) note_meetings();
      if (trace) draw_second();
    }
    if (survey) note_end(instance);
    if (trace) draw_end();
    return answer_text(sharks.size() == 1 ? second : -1);
  }

 private:
  // During settle(): a place in `sharks`, from 1.
  Grid<std::size_t> keepers_;
  std::vector<Swimmer> losers_;

#ifndef EXPORTED
  void note_move(const Swimmer& shark, int direction, bool is_retreat) {
    const Scent ahead = scents[shark.at + compass::kSides[direction]];
    Events& events = survey->met;
    EVENT(events, 0, "retreats", is_retreat, "a shark has no free cell, and takes its own scent",
          "냄새 없는 칸이 없어 자기 냄새로 감");
    EVENT(events, 1, "retreats-sideways", is_retreat && direction != (shark.facing ^ 1),
          "it takes its own scent, but not the way it came", "온 길이 아닌 쪽의 자기 냄새로 감");
    EVENT(events, 2, "just-faded", ahead.owner != 0 && second == ahead.laid + scent_time + 1,
          "a shark enters a cell whose scent has just gone", "냄새가 막 사라진 칸으로 들어감");
    MEASURE_SUM(1, "moves", 1, "moves by all sharks", "모든 상어의 이동 횟수");
  }

  void note_meetings() {
    for (const Swimmer& loser : losers_) {
      const auto there = std::ranges::count(losers_, loser.at, &Swimmer::at);
      EVENT(survey->met, 3, "three-meet", there >= 2, "three or more sharks meet in a cell",
            "한 칸에서 세 마리 이상이 만남");
      EVENT(survey->met, 4, "others-meet", loser.at != sharks[0].at,
            "sharks meet away from shark 1", "1번이 아닌 상어끼리 만남");
    }
  }

  // An answer of -1 hides all that has happened.
  void note_end(const Instance& instance) {
    const bool has_ended = sharks.size() == 1;
    Events& events = survey->decisive;
    if (has_ended) events = survey->met;
    EVENT(events, 5, "never-alone", !has_ended, "the answer is -1", "정답이 -1");
    EVENT(events, 6, "first-second", second == 1, "the answer is 1", "정답이 1");
    EVENT(events, 7, "last-second", has_ended && second == stated_last,
          "shark 1 is alone in the last second that counts", "인정되는 마지막 초에 1번만 남음");
    EVENT(events, 8, "shortest-scent", has_ended && scent_time == 1, "a scent lasts 1 second",
          "냄새가 1초 동안 남음");
    EVENT(events, 9, "greatest-side", has_ended && instance.side() == kMostSide,
          "shark 1 is left alone on a 20 by 20 board", "20 x 20 격자에서 1번만 남음");
    MEASURE_MAX(0, "answer", has_ended ? second : 0, "the answer", "정답");
    MEASURE_MAX(2, "expelled", has_ended ? std::ssize(instance.sharks) - 1 : 0,
                "sharks that leave, where shark 1 ends alone", "1번만 남을 때 쫓겨난 상어 수");
  }

  enum : Figure { kShark = 1, kScent };
  enum : Mark { kMeeting = 1 };

  void draw_start() {
    trace->boards = {{scents.rows(), scents.cols()}};
    trace->legend = {{"answer", "답"},
                     {looks::shark("Sn", {"S1 shark 1", "S1 1번 상어"}),
                      {"scent", "n:",
                       Wording{"1:3 scent of shark 1, for 3 more moves",
                               "1:3 이동 3번 동안 남는 1번 상어의 냄새"},
                       pictures::kCloud, "cloud", true}},
                     {looks::chosen("meeting", {"where sharks have met", "상어가 만난 칸"})}};
    draw().caption = {
        phrase({"{0} sharks lay their scents", "상어 {0}마리가 냄새를 남김"}, sharks.size())};
  }

  Step& draw() {
    Step& step = trace->add_step(answer_text(second));
    Board& board = step.boards[0];
    for (const Point p : scents.points()) {
      const int left = scents[p].laid + lifetime() - second;
      if (scents[p].owner != 0 && left > 0) board.add(p, {kScent, scents[p].owner, 0, left});
    }
    for (const Swimmer& shark : sharks)
      board.put(shark.at, {kShark, shark.number, heading_of(step_of(shark.facing))});
    return step;
  }

  void draw_second() {
    if (second > 2 * stated_last) return;
    Step& step = draw();
    step.caption = {phrase({"second {0}: the sharks move", "{0}초: 상어가 움직임"}, second)};
    for (const Swimmer& loser : losers_) step.boards[0].mark(loser.at, kMeeting);
    if (losers_.size() == 1)
      step.caption.push_back(
          phrase({"shark {0} is driven out at {1}", "{0}번 상어가 {1} 칸에서 쫓겨남"},
                 losers_[0].number, place(losers_[0].at)));
    if (losers_.size() > 1)
      step.caption.push_back(phrase({"{0} are driven out", "{0}마리가 쫓겨남"}, losers_.size()));
  }

  void draw_end() {
    if (sharks.size() == 1) return;
    Step& step = draw();
    step.total = "-1";
    step.caption = {phrase({"time is up, with {0} sharks left", "{0}마리가 남은 채 시간이 다 됨"},
                           sharks.size())};
  }
#endif
};

using QuickRules = Rules;

}  // namespace sharkfuzz::adult_shark
