#include "reference/rain_wizard/recorder.h"

#include <array>

#include "reference/rain_wizard/reference.h"

namespace sharkfuzz::rain_wizard {
namespace {

constexpr std::array<Wording, 8> kDirectionNames = {{{"left", "왼쪽"},
                                                     {"up-left", "왼쪽 위"},
                                                     {"up", "위"},
                                                     {"up-right", "오른쪽 위"},
                                                     {"right", "오른쪽"},
                                                     {"down-right", "오른쪽 아래"},
                                                     {"down", "아래"},
                                                     {"down-left", "왼쪽 아래"}}};

}  // namespace

Recorder::Recorder(const Instance& instance)
    : trace{{"water", "물의 합"},
            {{Mark::cloud, {"cloud", "구름"}},
             {Mark::rain, {"rain", "비"}},
             {Mark::gain, {"gain from diagonals", "대각선에서 얻은 물"}}},
            {}} {
  Step step = draw(instance.water, first_clouds(instance.side()), Mark::cloud);
  step.caption = {
      phrase({"four clouds start at the bottom left", "왼쪽 아래에서 구름 네 개로 시작"})};
  trace.steps.push_back(std::move(step));
}

Step Recorder::draw(const Grid<int>& water, const Clouds& clouds, Mark mark) const {
  Step step{{}, Grid<Cell>(water.rows(), water.cols())};
  for (const Point p : water.points()) {
    const int before = trace.steps.empty() ? water[p] : trace.steps.back().board[p].number;
    step.board[p] = {.number = water[p],
                     .figure = Figure::water,
                     .change = static_cast<std::int8_t>(water[p] - before)};
    step.total += water[p];
  }
  for (const Point cloud : clouds) step.board[cloud].mark = mark;
  return step;
}

void Recorder::rained(Move move, const Grid<int>& water, const Clouds& clouds) {
  Step step = draw(water, clouds, Mark::rain);
  ++moves_;
  step.caption = {
      clouds.empty()
          ? phrase({"move {0}: there is no cloud to move", "{0}번째 이동: 움직일 구름이 없음"},
                   moves_)
          : phrase({"move {0}: {1} cloud(s) go {2} by {3} and rain 1 each",
                    "{0}번째 이동: 구름 {1}개가 {2} 방향으로 {3}칸 가서 비를 1씩 내림"},
                   moves_, clouds.size(), kDirectionNames[move.direction - 1], move.distance)};
  trace.steps.push_back(std::move(step));
}

void Recorder::gained(const Grid<int>& water, const Clouds& clouds) {
  Step step = draw(water, clouds, Mark::gain);
  step.caption = {phrase({"rained cells gain 1 for each wet diagonal: {0} in all",
                          "비 맞은 칸이 물 있는 대각선마다 1씩, 모두 {0} 얻음"},
                         step.total - trace.steps.back().total)};
  trace.steps.push_back(std::move(step));
}

void Recorder::formed(const Grid<int>& water, const Clouds& clouds) {
  Step step = draw(water, clouds, Mark::cloud);
  step.caption = {clouds.empty() ? phrase({"no new cloud forms", "새 구름이 생기지 않음"})
                                 : phrase({"{0} cell(s) lose 2 and get a new cloud",
                                           "{0}칸에서 물이 2 줄고 새 구름이 생김"},
                                          clouds.size())};
  trace.steps.push_back(std::move(step));
}

}  // namespace sharkfuzz::rain_wizard
