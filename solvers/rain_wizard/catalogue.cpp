#include "solvers/rain_wizard/catalogue.h"

#include "solvers/rain_wizard/mistakes.h"

namespace sharkfuzz::rain_wizard {

std::vector<Mistake<Instance, Observer>> mistakes() {
  using M = Mistake<Instance, Observer>;
  using enum Verdict;
  return {
      M::of<DiagonalsWrap>("diagonals-wrap", {wrong_answer},
                           {"You count diagonal neighbours across the edge: only clouds wrap, so "
                            "check the bounds (index -1 too).",
                            "경계를 넘어 대각선 칸을 세고 있습니다. 경계를 넘는 것은 구름뿐이니 "
                            "범위(인덱스 -1 포함)를 확인하세요."}),
      M::of<NegativeWrap>(
          "negative-wrap", {wrong_answer, runtime_error},
          {"A cloud that crosses the top or left edge lands wrongly: wrap with (x % N + N) % N.",
           "위나 왼쪽 끝을 넘은 구름의 위치가 틀립니다. (x % N + N) % N으로 계산하세요."}),
      M::of<WrapOffsetTooSmall>(
          "wrap-offset-too-small", {runtime_error},
          {"Adding a few N does not lift a long move above zero: wrap with (x % N + N) % N.",
           "N을 몇 번 더하는 것만으로는 먼 이동이 음수로 남습니다. (x % N + N) % N으로 "
           "계산하세요."}),
      M::of<CloudsReform>(
          "clouds-reform", {wrong_answer},
          {"New clouds form where it has just rained: mark those cells and leave them out.",
           "방금 비가 내린 칸에 구름이 생깁니다. 그 칸을 표시해 두고 빼세요."}),
      M::of<MarksNeverCleared>(
          "marks-never-cleared", {wrong_answer},
          {"A cell that was ever rained on never gets a cloud again: clear the marks before each "
           "move.",
           "한 번 비를 맞은 칸에 다시는 구름이 생기지 않습니다. 이동마다 표시를 지우세요."}),
      M::of<MarksBeforeMoving>(
          "marks-before-moving", {wrong_answer},
          {"You leave out the cells where the clouds started: leave out those where they rained.",
           "구름이 출발한 칸을 빼고 있습니다. 비가 내린 칸을 빼세요."}),
      M::of<ThresholdOffByOne>(
          "threshold-off-by-one", {wrong_answer},
          {"The threshold for a new cloud is off by one: it forms at 2 or more.",
           "구름이 생기는 기준이 1 어긋났습니다. 물이 2 이상일 때 생깁니다."}),
      M::of<DiagonalNeedsTwo>(
          "diagonal-needs-two", {wrong_answer},
          {"A diagonal that holds 1 is not counted: any water at all counts.",
           "물이 1인 대각선 칸을 세지 않고 있습니다. 물이 조금이라도 있으면 세세요."}),
      M::of<WaterToNeighbours>("water-to-neighbours", {wrong_answer},
                               {"The extra water goes to the diagonal neighbours: it goes to the "
                                "cell that was rained on.",
                                "대각선 칸의 물을 늘리고 있습니다. 비를 맞은 칸의 물을 늘리세요."}),
      M::of<GainsBeforeAllRain>(
          "gains-before-all-rain", {wrong_answer},
          {"You count diagonals before every cloud has rained: finish the rain in a loop of its "
           "own.",
           "비가 모두 내리기 전에 대각선을 세고 있습니다. 비를 내리는 반복문을 먼저 끝내세요."}),
      M::of<WrongCorner>("wrong-corner", {wrong_answer},
                         {"The first clouds are in the wrong corner: they cover the last two rows "
                          "of the first two columns.",
                          "처음 구름의 위치가 틀렸습니다. 마지막 두 행의 첫 두 열에 두세요."}),
      M::of<LastCloudsSkipped>(
          "last-clouds-skipped", {wrong_answer},
          {"No clouds form after the last move: they do, and take 2 from each of their cells.",
           "마지막 이동 뒤에 구름을 만들지 않고 있습니다. 마지막에도 구름이 생기며 물이 2씩 "
           "줄어듭니다."}),
      M::of<CodetreeDirections>("codetree-directions", {wrong_answer},
                                {"This solves CodeTree's version, whose directions are mirrored: "
                                 "here 1 is left, and they go on clockwise.",
                                 "방향이 좌우로 뒤집힌 코드트리의 '나무 타이쿤' 풀이입니다. 이 "
                                 "문제는 1이 왼쪽이고 시계 방향으로 이어집니다."}),
      M::of<DirectionsOffByOne>("directions-off-by-one", {wrong_answer, runtime_error},
                                {"Directions count from 1 and your table from 0: subtract 1.",
                                 "방향은 1부터, 방향 배열은 0부터 세고 있습니다. 1을 빼세요."}),
      M::of<NarrowWater>("narrow-water", {wrong_answer},
                         {"A cell's water overflows its type: it can reach 600.",
                          "한 칸의 물이 자료형의 범위를 넘습니다. 600까지 커질 수 있습니다."}),
      M::of<NarrowTotal>(
          "narrow-total", {wrong_answer},
          {"The total overflows its type: it can pass 600000, so keep it in an int.",
           "합이 자료형의 범위를 넘습니다. 600000을 넘을 수 있으니 int에 담으세요."}),
      M::of<CloudArrayTooSmall>(
          "cloud-array-too-small", {runtime_error},
          {"You crash when there are many clouds: make room for N times N.",
           "구름이 많으면 런타임 에러가 납니다. N x N개를 담을 수 있게 하세요."}),
      M::of<PackedMarks>(
          "packed-marks", {wrong_answer},
          {"On a wide board, distant cells share one rain mark: number a cell as row times N plus "
           "column.",
           "넓은 격자에서 서로 다른 칸이 같은 표시를 씁니다. 칸 번호는 행 x N + 열로 매기세요."}),
      M::of<StopsWithoutClouds>(
          "stops-without-clouds", {wrong_answer},
          {"You stop once there are no clouds: new ones can still form in the next move.",
           "구름이 없으면 멈추고 있습니다. 다음 이동에서 새 구름이 생길 수 있습니다."}),
      M::of<WholeLapSkipped>(
          "whole-lap-skipped", {wrong_answer},
          {"A move whose distance is a multiple of N is skipped: the clouds stay put, but they "
           "still rain.",
           "거리가 N의 배수인 이동을 건너뛰고 있습니다. 구름이 제자리여도 비는 내립니다."}),
      M::of<EdgeDiagonalsMissed>(
          "edge-diagonals-missed", {wrong_answer},
          {"Diagonals in the first or last row and column are not counted: your bounds check is "
           "off by one.",
           "첫 또는 마지막 행과 열의 대각선 칸을 세지 않고 있습니다. 범위 검사가 1 어긋났습니다."}),
      M::of<WrapByAddition>("wrap-by-addition", {},
                            {"You wrap by adding N again and again: use the remainder.",
                             "N을 거듭 더해서 경계를 넘기고 있습니다. 나머지 연산을 쓰세요."}),
      M::of<ListSearch>("list-search", {},
                        {"You search the cloud list for every cell: keep a board of marks.",
                         "칸마다 구름 목록을 뒤지고 있습니다. 격자에 표시해 두세요."}),
  };
}

Answer simulate(const Instance& instance, Observer* observer) {
  return Simulation().run(instance, observer);
}

Answer simulate_fork(const Instance& instance, const Fork& fork) {
  struct Forked : Simulation {
    Fork fork;
    int moves = 0;
    Point shift(Move move) override {
      return Simulation::shift(move) + (moves++ == fork.step ? fork.other : Point{});
    }
  } simulation;
  simulation.fork = fork;
  return simulation.run(instance);
}

}  // namespace sharkfuzz::rain_wizard
