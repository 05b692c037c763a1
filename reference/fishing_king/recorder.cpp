#include "reference/fishing_king/recorder.h"

#include <algorithm>
#include <map>

namespace sharkfuzz::fishing_king {
namespace {

// A caption stays on one line by naming only this many moves or fights.
constexpr std::size_t kMostNamed = 2;

Heading heading_of(Direction direction) {
  if (is_vertical(direction)) return is_forward(direction) ? Heading::down : Heading::up;
  return is_forward(direction) ? Heading::right : Heading::left;
}

Phrase fight(Point cell, int winner, std::vector<int> sizes) {
  std::erase(sizes, winner);
  if (sizes.size() > 3) {
    return phrase({"{0} eats {1} sharks at {2}", "{2}에서 크기 {0} 상어가 {1}마리를 먹음"}, winner,
                  sizes.size(), place(cell));
  }
  std::string losers;
  for (const int size : sizes)
    losers.append(losers.empty() ? "" : ", ").append(std::to_string(size));
  return phrase({"{0} eats {1} at {2}", "{2}에서 크기 {0} 상어가 크기 {1} 상어를 먹음"}, winner,
                losers, place(cell));
}

}  // namespace

Recorder::Recorder(const Instance& instance)
    : trace{{"caught", "잡은 크기의 합"},
            {{Mark::chosen, {"caught", "잡힘"}},
             {Mark::start, {"a shark left", "상어가 떠난 칸"}},
             {Mark::clash, {"ate the others here", "여기서 다른 상어를 먹음"}}},
            {}},
      rows_(instance.rows),
      cols_(instance.cols) {
  trace.steps.push_back({{phrase({"{0} shark(s), each shown by its size, direction and speed",
                                  "상어 {0}마리, 크기와 방향과 속력으로 표시"},
                                 instance.sharks.size())},
                         draw(instance.sharks)});
}

Grid<Cell> Recorder::draw(const Sharks& sharks) const {
  Grid<Cell> board(rows_, cols_);
  for (const Shark& shark : sharks) {
    if (!board.contains(shark.at)) continue;  // A mistaken run can lose a shark over the edge.
    board[shark.at] = {.number = shark.size,
                       .figure = Figure::fish,
                       .heading = heading_of(shark.direction),
                       .speed = static_cast<std::int16_t>(shark.speed)};
  }
  return board;
}

void Recorder::fished(int column, const Sharks& sharks, const Shark* caught, Answer total) {
  Step step{{}, draw(sharks), total, column};
  if (caught == nullptr) {
    step.caption = {
        phrase({"nothing is caught in column {0}", "{0}열에서는 잡은 상어가 없음"}, column + 1)};
  } else {
    if (step.board.contains(caught->at)) step.board[caught->at].mark = Mark::chosen;
    // A mistaken run is recorded too, so the reason is given only when the rules bear it out.
    const bool topmost = std::ranges::none_of(sharks, [&](const Shark& other) {
      return other.at.col == column && other.at.row < caught->at.row;
    });
    step.caption = {
        phrase(topmost ? Wording{"{0} is caught, the topmost in column {1}",
                                 "{1}열에서 가장 위에 있는 크기 {0} 상어를 잡음"}
                       : Wording{"{0} is caught in column {1}", "{1}열에서 크기 {0} 상어를 잡음"},
               caught->size, column + 1)};
  }
  trace.steps.push_back(std::move(step));
}

void Recorder::swam(const Sharks& before, const Sharks& arrived, const Sharks& survivors) {
  Step step{{}, draw(survivors), trace.steps.back().total, trace.steps.back().pointer};
  for (const Shark& shark : before) {
    if (step.board.contains(shark.at) && step.board[shark.at].figure == Figure::none) {
      step.board[shark.at].mark = Mark::start;
    }
  }

  std::map<Point, std::vector<int>> crowds;
  if (survivors.size() < arrived.size()) {
    for (const Shark& shark : arrived) crowds[shark.at].push_back(shark.size);
  }
  std::vector<Phrase> fights;
  for (const auto& [cell, sizes] : crowds) {
    if (sizes.size() < 2 || !step.board.contains(cell)) continue;
    step.board[cell].mark = Mark::clash;
    fights.push_back(fight(cell, step.board[cell].number, sizes));
  }

  if (before.empty()) {
    step.caption = {phrase({"no shark is left to swim", "헤엄칠 상어가 없음"})};
  } else if (before.size() > kMostNamed || !fights.empty()) {
    step.caption = {phrase({"{0} sharks swim", "상어 {0}마리가 이동"}, before.size())};
  } else {
    for (std::size_t i = 0; i < before.size(); ++i) {
      step.caption.push_back(phrase({"{0} swims {1} to {2}", "크기 {0} 상어가 {1}칸 가서 {2} 도착"},
                                    before[i].size, before[i].speed, place(arrived[i].at)));
    }
  }
  for (std::size_t i = 0; i < std::min(fights.size(), kMostNamed); ++i)
    step.caption.push_back(fights[i]);
  if (survivors.size() < crowds.size()) {
    step.caption.push_back(
        phrase({"{0} lost before all had moved", "모두 움직이기 전에 {0}마리가 사라짐"},
               crowds.size() - survivors.size()));
  }
  if (fights.size() > kMostNamed) {
    step.caption.push_back(
        phrase({"{0} more fight(s)", "그 밖에 {0}곳에서 충돌"}, fights.size() - kMostNamed));
  }
  trace.steps.push_back(std::move(step));
}

}  // namespace sharkfuzz::fishing_king
