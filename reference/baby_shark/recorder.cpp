#include "reference/baby_shark/recorder.h"

#include "reference/baby_shark/choice.h"

namespace sharkfuzz::baby_shark {
namespace {

Grid<Cell> draw(const Grid<int>& sea, int size) {
  Grid<Cell> board(sea.rows(), sea.cols());
  for (const Point p : sea.points()) {
    if (sea[p] == 0) continue;
    board[p] = {
        .number = sea[p], .figure = Figure::fish, .mark = sea[p] > size ? Mark::wall : Mark::none};
  }
  return board;
}

// A mistaken run is recorded too, so the reason is given only when the rules bear it out.
Phrase reason(const Choice& choice, Point meal, Answer seconds) {
  const std::vector<Point>& tied = choice.nearest;
  if (tied.empty() || tied[0] != meal) {
    return phrase({"goes to {0} in {1} s", "{0}까지 {1}초 동안 이동"}, place(meal), seconds);
  }
  if (tied.size() == 1) {
    return phrase({"the nearest food is {0}, at distance {1}", "가장 가까운 먹이는 거리 {1}의 {0}"},
                  place(meal), seconds);
  }
  if (tied[0].row < tied[1].row) {
    return phrase({"{0} fish at distance {1}; the upper one, {2}, wins",
                   "거리 {1}에 물고기 {0}마리, 가장 위의 {2} 선택"},
                  tied.size(), seconds, place(meal));
  }
  if (tied[0].row == tied.back().row) {
    return phrase({"{0} fish at distance {1}, in one row; the left one, {2}, wins",
                   "거리 {1}에 물고기 {0}마리, 같은 행에서 왼쪽인 {2} 선택"},
                  tied.size(), seconds, place(meal));
  }
  return phrase({"{0} fish at distance {1}; the upper left one, {2}, wins",
                 "거리 {1}에 물고기 {0}마리, 가장 위에서 왼쪽인 {2} 선택"},
                tied.size(), seconds, place(meal));
}

}  // namespace

Recorder::Recorder(const Instance& instance)
    : trace{{"seconds", "걸린 시간"},
            {{Mark::start, {"came from", "출발한 칸"}},
             {Mark::path, {"path", "경로"}},
             {Mark::chosen, {"shark after its meal", "먹은 뒤의 상어"}},
             {Mark::rival, {"food not taken", "먹지 않은 먹이"}},
             {Mark::wall, {"too big to pass", "커서 못 지나감"}}},
            {}} {
  Grid<Cell> board = draw(instance.sea, kStartSize);
  board[instance.shark] = {.number = kStartSize, .figure = Figure::shark};
  trace.steps.push_back(
      {{phrase({"the shark starts at {0}, at size 2", "상어가 {0}에서 크기 2로 출발"},
               place(instance.shark))},
       board});
}

void Recorder::ate(const Grid<int>& sea, const Grid<int>& distance, const Shark& before,
                   const Shark& after) {
  const Choice choice = choice_in(sea, distance, before.size);
  Step step{{reason(choice, after.at, after.seconds - before.seconds)},
            draw(sea, before.size),
            after.seconds};
  for (const Point p : path_to(after.at, distance)) step.board[p].mark = Mark::path;
  for (const Point p : choice.nearest) step.board[p].mark = Mark::rival;
  step.board[before.at].mark = Mark::start;
  step.board[after.at] = {.number = after.size, .figure = Figure::shark, .mark = Mark::chosen};
  step.caption.push_back(
      after.size > before.size
          ? phrase({"grows to {0}", "크기 {0}(으)로 성장"}, after.size)
          : phrase({"meal {0} of {1}", "먹은 수 {0}/{1}"}, after.eaten, after.size));
  trace.steps.push_back(std::move(step));
}

void Recorder::stopped(const Grid<int>& sea, const Grid<int>& distance, const Shark& shark) {
  const Choice choice = choice_in(sea, distance, shark.size);
  Step step{{}, draw(sea, shark.size), shark.seconds};
  for (const Point p : sea.points()) {
    if (sea[p] != 0 && sea[p] < shark.size) step.board[p].mark = Mark::rival;
  }
  step.board[shark.at] = {.number = shark.size, .figure = Figure::shark};
  if (choice.fish == 0) {
    step.caption = {phrase({"no fish is left", "남은 물고기가 없음"})};
  } else if (choice.edible == 0) {
    step.caption = {
        phrase({"no fish is smaller than {0}", "크기 {0}보다 작은 물고기가 없음"}, shark.size)};
  } else if (choice.edible_in_reach == 0) {
    step.caption = {
        phrase({"{0} smaller fish cannot be reached", "더 작은 물고기 {0}마리에 닿을 수 없음"},
               choice.edible)};
  }
  step.caption.push_back(phrase({"the shark stops", "상어가 멈춤"}));
  trace.steps.push_back(std::move(step));
}

}  // namespace sharkfuzz::baby_shark
